//! Rows of match options. Each function cuts the height of its row off the top of `room`. A `label` is a message id.

use std::{ops::RangeInclusive, path::Path};

use bevy_egui::egui::{Align, Rect};

use crate::widgets::{Page, by_rect::controls::label_width, fonts::TextStyle, page::Cut};
use crate::{
    formats::Format,
    generate::{Generator, Loops, chase::MOST_MONSTERS},
    maze::Size,
    setup::{self, BestOf, Mode, Opponent, RobotKind, Speed},
    words::SPEED_NAMES,
};

/// The height of a row's control.
const ROW_HEIGHT: f32 = 34.0;
const GAP: f32 = 10.0;
/// The height that one row takes up, including the gap below it.
pub const PITCH: f32 = ROW_HEIGHT + GAP;
/// The width of the value that is written beside a slider.
const READOUT_WIDTH: f32 = 104.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MazeChoice {
    Generated(Size),
    File,
}

impl Page<'_> {
    /// Cuts off a row, writes its label, and returns the room for its control.
    pub fn row_in(&self, room: &mut Rect, label: &str) -> Rect {
        self.labelled(room.cut_top(PITCH).cut_top(ROW_HEIGHT), label)
    }

    pub fn mode_row_in(&mut self, room: &mut Rect, mode: &mut Mode) {
        let row = self.row_in(room, "mode");
        self.choices_in(row, &[Mode::Race, Mode::Duel, Mode::Chase].map(|each| (each, self.words.mode(each))), mode);
    }

    pub fn speed_presets_row_in(&mut self, room: &mut Rect, mode: Mode, speed: &mut Speed) {
        let row = self.row_in(room, if mode.terms().has_robots { "robot-speed" } else { "monster-speed" });
        self.choices_in(row, &SPEED_NAMES.map(|(preset, name)| (preset, self.words.get(name))), speed);
    }

    /// Draws two rows: the speed presets and a slider. For a child, the slider's row is left empty.
    pub fn speed_rows_in(&mut self, room: &mut Rect, mode: Mode, speed: &mut Speed) {
        self.speed_presets_row_in(room, mode, speed);
        let mut row = room.cut_top(PITCH).cut_top(ROW_HEIGHT);
        if self.words.are_for_a_child {
            return;
        }
        row.cut_left(label_width(row));
        let mut readout = row.cut_right(READOUT_WIDTH);
        let range = Speed::SLOWEST.cells_per_second()..=Speed::FASTEST.cells_per_second();
        if let Some(moved) = self.slider_in(row, speed.cells_per_second(), range, 0.1) {
            *speed = Speed::nearest(moved);
        }
        if speed.is_exhibition() {
            let label = self.words.get("exhibition");
            self.text_in(readout.cut_bottom(14.0), Align::Max, &label, TextStyle::plain(12.0), self.theme.accent);
        }
        self.text_in(readout, Align::Max, &self.words.speed(*speed), TextStyle::plain(15.0), self.theme.text);
    }

    /// Returns whether a robot was picked.
    pub fn rival_row_in(&mut self, room: &mut Rect, kinds: &[RobotKind], robot: &mut RobotKind) -> bool {
        let row = self.row_in(room, "rival");
        let kinds: Vec<_> = kinds.iter().map(|&kind| (kind, self.words.rival(Opponent::Robot(kind)))).collect();
        self.choices_in(row, &kinds, robot)
    }

    /// Draws the choice of maze: the preset sizes, `own_size` if there is one, and a file. Returns what was picked,
    /// even if that is `current` again.
    pub fn maze_row_in(
        &mut self,
        room: &mut Rect,
        mut current: MazeChoice,
        own_size: Option<Size>,
    ) -> Option<MazeChoice> {
        let names = ["size-small", "size-medium", "size-large", "size-huge"].map(|name| self.words.get(name));
        let mut choices: Vec<_> = Size::PRESETS.map(MazeChoice::Generated).into_iter().zip(names).collect();
        choices.extend(
            own_size.map(|size| (MazeChoice::Generated(size), format!("{} × {}", size.width(), size.height()))),
        );
        choices.push((MazeChoice::File, self.words.get("size-file")));
        let row = self.row_in(room, "maze");
        self.choices_in(row, &choices, &mut current).then_some(current)
    }

    /// Draws a text field for a maze size, whose help changes colour while the size is invalid. Returns whether `typed`
    /// was changed.
    pub fn custom_size_row_in(&mut self, room: &mut Rect, typed: &mut String) -> bool {
        let mut row = self.row_in(room, "custom-size");
        let changed = self.text_field_in(row.cut_left(row.width() * 0.4), typed, "");
        let colour = if setup::parse_size(typed).is_ok() { self.theme.dim } else { self.theme.player };
        row.cut_left(14.0);
        self.text_in(row, Align::Min, &self.words.get("custom-size-help"), TextStyle::SMALL, colour);
        changed
    }

    pub fn best_of_row_in(&mut self, room: &mut Rect, best_of: &mut BestOf) {
        let row = self.row_in(room, "best-of");
        self.choices_in(row, &BestOf::ALL.map(|length| (length, length.to_string())), best_of);
    }

    pub fn monsters_row_in(&mut self, room: &mut Rect, monsters: &mut usize) {
        let row = self.row_in(room, "monsters");
        self.choices_in(
            row,
            &(1..=MOST_MONSTERS).map(|count| (count, count.to_string())).collect::<Vec<_>>(),
            monsters,
        );
    }

    pub fn generator_row_in(&mut self, room: &mut Rect, generator: &mut Generator) {
        let row = self.row_in(room, "generator");
        self.choices_in(
            row,
            &Generator::ALL.map(|each| (each, self.words.get(&format!("generator-{each}")))),
            generator,
        );
    }

    pub fn loops_row_in(&mut self, room: &mut Rect, loops: &mut Loops) {
        let text = self.words.with("loops-share", [("percent", loops.percent().into())]);
        if let Some(share) = self.slider_row_in(room, "loops", &text, loops.share(), 0.0..=1.0, 0.05) {
            *loops = Loops::new(share).unwrap_or(*loops);
        }
    }

    /// Draws a slider with its label, and with `text` as its value. Returns the new value if the slider was moved.
    pub fn slider_row_in(
        &mut self,
        room: &mut Rect,
        label: &str,
        text: &str,
        value: f64,
        range: RangeInclusive<f64>,
        step: f64,
    ) -> Option<f64> {
        let mut row = self.row_in(room, label);
        self.text_in(row.cut_right(READOUT_WIDTH), Align::Max, text, TextStyle::plain(15.0), self.theme.text);
        self.slider_in(row, value, range, step)
    }

    /// Draws the choice of file format, and keeps `format` and the extension of `path` in step when either changes.
    pub fn format_row_in(&mut self, room: &mut Rect, format: &mut Format, path: &mut String) {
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
        let row = self.row_in(room, "format");
        if self.choices_in(row, &formats.map(|(format, name)| (format, self.words.get(name))), format) {
            *path = Path::new(path).with_extension(format.extension()).display().to_string();
        }
    }

    /// Returns whether `seed` was changed.
    pub fn seed_row_in(&mut self, room: &mut Rect, seed: &mut String) -> bool {
        let row = self.row_in(room, "seed");
        self.text_field_in(row, seed, &self.words.get("seed-help"))
    }

    /// Returns whether Off or On was picked.
    pub fn switch_row_in(&mut self, room: &mut Rect, label: &str, value: &mut bool) -> bool {
        let row = self.row_in(room, label);
        self.switch_in(row, value)
    }
}
