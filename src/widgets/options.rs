//! Rows of match options. Each function adds its row to the current column. A `label` is a message id.

use std::{ops::RangeInclusive, path::Path};

use super::{Page, fonts::TextStyle, inputs::CONTROL_HEIGHT, layout::Flex};
use crate::{
    formats::Format,
    generate::{Generator, Loops, chase::MOST_MONSTERS},
    maze::Size,
    setup::{self, BestOf, MatchOptions, Mode, Opponent, RobotKind, Speed},
    words::SPEED_NAMES,
};

/// The least width of a row's label. The label takes a fifth of a row that is wide enough.
const LABEL_WIDTH: f32 = 108.0;
/// A row that leaves less width than this for its controls has its label above them.
const CONTROLS_WIDTH: f32 = 200.0;
/// The width of the value that is written beside a slider.
const READOUT_WIDTH: f32 = 104.0;
const READOUT: TextStyle = TextStyle::plain(15.0).right().one_line();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MazeChoice {
    Generated(Size),
    Puzzle,
    File,
}

impl MazeChoice {
    /// Returns the choice that takes effect with `options`.
    fn of(options: &MatchOptions) -> Self {
        match options.given_maze {
            Some(_) => Self::File,
            None if options.puzzles && options.takes_terrain() => Self::Puzzle,
            None => Self::Generated(options.size),
        }
    }
}

impl Page<'_> {
    /// Adds a row with a label, to which `controls` adds the rest. An empty `label` leaves the label's room blank.
    pub fn option_row<R>(&mut self, label: &str, controls: impl FnOnce(&mut Page) -> R) -> R {
        let text = if label.is_empty() { String::new() } else { self.words.get(label) };
        self.container(Flex::row(0.0).wrap().min_height(CONTROL_HEIGHT), |page| {
            let label = Flex::row(0.0).width_fraction(0.2).min_width(LABEL_WIDTH);
            page.container(label, |page| {
                page.label(&text, TextStyle::LABEL, page.theme.dim);
                page.place(Flex::item().width(8.0));
            });
            page.container(Flex::row(0.0).share(CONTROLS_WIDTH), controls)
        })
    }

    /// Adds a row with a label and [`Page::choices`]. Returns whether a choice was picked.
    pub fn choice_row<T: Copy + PartialEq>(&mut self, label: &str, options: &[(T, String)], value: &mut T) -> bool {
        self.option_row(label, |page| page.choices(Flex::item().grow(), options, value))
    }

    /// Adds a row with a label and a [`Page::text_field`]. Returns whether the text was changed.
    pub fn field_row(&mut self, label: &str, text: &mut String, help: &str) -> bool {
        self.option_row(label, |page| page.text_field(Flex::item().grow(), text, help))
    }

    pub fn mode_row(&mut self, mode: &mut Mode) {
        self.choice_row("mode", &Mode::ALL.map(|each| (each, self.words.mode(each))), mode);
    }

    pub fn speed_presets_row(&mut self, mode: Mode, speed: &mut Speed) {
        self.choice_row(
            if mode.terms().has_robots { "robot-speed" } else { "monster-speed" },
            &SPEED_NAMES.map(|(preset, name)| (preset, self.words.get(name))),
            speed,
        );
    }

    /// Adds two rows: the speed presets and a slider.
    pub fn speed_rows(&mut self, mode: Mode, speed: &mut Speed) {
        self.speed_presets_row(mode, speed);
        self.speed_slider_row("", speed);
    }

    /// Adds the slider for any speed. For a child, who sees speeds only by name, the row is left empty.
    pub fn speed_slider_row(&mut self, label: &str, speed: &mut Speed) {
        self.option_row(if self.words.are_for_a_child { "" } else { label }, |page| {
            if page.words.are_for_a_child {
                return;
            }
            let range = Speed::SLOWEST.cells_per_second()..=Speed::FASTEST.cells_per_second();
            if let Some(moved) = page.slider(Flex::item().grow(), speed.cells_per_second(), range, 0.1) {
                *speed = Speed::nearest(moved);
            }
            page.container(Flex::column(0.0).width(READOUT_WIDTH), |page| {
                page.label(&page.words.speed(*speed), READOUT, page.theme.text);
                if speed.is_exhibition() {
                    page.label(&page.words.get("exhibition"), TextStyle::TINY.right(), page.theme.accent);
                }
            });
        });
    }

    /// Returns whether a robot was picked.
    pub fn rival_row(&mut self, kinds: &[RobotKind], robot: &mut RobotKind) -> bool {
        let kinds: Vec<_> = kinds.iter().map(|&kind| (kind, self.words.rival(Opponent::Robot(kind)))).collect();
        self.choice_row("rival", &kinds, robot)
    }

    /// Adds the choice of maze among `offered`, leaving out the puzzle if the mode or a robot cannot play terrain. A
    /// size or the puzzle is applied to `options`. Returns what was picked, even if that was the choice already.
    pub fn maze_row(&mut self, offered: &[MazeChoice], options: &mut MatchOptions) -> Option<MazeChoice> {
        let name_of = |choice| match choice {
            MazeChoice::Generated(Size::SMALL) => self.words.get("size-small"),
            MazeChoice::Generated(Size::MEDIUM) => self.words.get("size-medium"),
            MazeChoice::Generated(Size::LARGE) => self.words.get("size-large"),
            MazeChoice::Generated(size) => format!("{} × {}", size.width(), size.height()),
            MazeChoice::Puzzle => self.words.get("puzzle"),
            MazeChoice::File => self.words.get("size-file"),
        };
        let playable = offered.iter().filter(|&&choice| choice != MazeChoice::Puzzle || options.takes_terrain());
        let choices: Vec<_> = playable.map(|&choice| (choice, name_of(choice))).collect();
        let mut choice = MazeChoice::of(options);
        if !self.choice_row("maze", &choices, &mut choice) {
            return None;
        }
        if let MazeChoice::Generated(size) = choice {
            options.size = size;
        }
        if choice != MazeChoice::File {
            options.given_maze = None;
            options.puzzles = choice == MazeChoice::Puzzle;
        }
        Some(choice)
    }

    /// Adds a text field for a maze size, whose help changes colour while the size is invalid. Returns whether `typed`
    /// was changed.
    pub fn custom_size_row(&mut self, typed: &mut String) -> bool {
        self.option_row("custom-size", |page| {
            let changed = page.text_field(Flex::item().share(40.0), typed, "");
            let colour = if setup::parse_size(typed).is_ok() { page.theme.dim } else { page.theme.player };
            let help = Flex::item().share(60.0).margin(14.0, 0.0);
            page.label_in(help, &page.words.get("custom-size-help"), TextStyle::SMALL, colour);
            changed
        })
    }

    pub fn best_of_row(&mut self, best_of: &mut BestOf) {
        self.choice_row("best-of", &BestOf::ALL.map(|length| (length, length.to_string())), best_of);
    }

    pub fn monsters_row(&mut self, monsters: &mut usize) {
        self.choice_row(
            "monsters",
            &(1..=MOST_MONSTERS).map(|count| (count, count.to_string())).collect::<Vec<_>>(),
            monsters,
        );
    }

    pub fn generator_row(&mut self, generator: &mut Generator) {
        self.choice_row(
            "generator",
            &Generator::ALL.map(|each| (each, self.words.get(&format!("generator-{each}")))),
            generator,
        );
    }

    pub fn loops_row(&mut self, loops: &mut Loops) {
        let text = self.words.with("loops-share", [("percent", loops.percent().into())]);
        if let Some(share) = self.slider_row("loops", &text, loops.share(), 0.0..=1.0, 0.05) {
            *loops = Loops::new(share).unwrap_or(*loops);
        }
    }

    /// Adds a slider with its label, and with `text` as its value. Returns the new value if the slider was moved.
    pub fn slider_row(
        &mut self,
        label: &str,
        text: &str,
        value: f64,
        range: RangeInclusive<f64>,
        step: f64,
    ) -> Option<f64> {
        self.option_row(label, |page| {
            let moved = page.slider(Flex::item().grow(), value, range, step);
            page.label_in(Flex::item().width(READOUT_WIDTH), text, READOUT, page.theme.text);
            moved
        })
    }

    /// Adds the choice of file format, and keeps `format` and the extension of `path` in step when either changes.
    pub fn format_row(&mut self, format: &mut Format, path: &mut String) {
        let formats = [
            (Format::Walls, "format-walls"),
            (Format::Blocks, "format-blocks"),
            (Format::Level, "format-level"),
            (Format::Png, "format-png"),
            (Format::Picture, "format-picture"),
            (Format::Svg, "format-svg"),
            (Format::Worksheet, "format-worksheet"),
        ];
        *format = Format::named_by(Path::new(path))
            .filter(|named| named.extension() != format.extension())
            .unwrap_or(*format);
        if self.choice_row("format", &formats.map(|(format, name)| (format, self.words.get(name))), format) {
            *path = Path::new(path).with_extension(format.extension()).display().to_string();
        }
    }

    /// Returns whether Off or On was picked.
    pub fn switch_row(&mut self, label: &str, value: &mut bool) -> bool {
        self.option_row(label, |page| page.switch(Flex::item().grow(), value))
    }
}
