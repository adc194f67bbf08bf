//! Rows of match options. Each cuts its own height off the top of `room`.

use std::{ops::RangeInclusive, path::Path};

use bevy_egui::egui::{Align, Rect};

use super::{Page, controls::label_width, fonts::Style, page::Cut};
use crate::{
    formats::Format,
    generate::{Generator, Loops, chase::MOST_MONSTERS},
    maze::Size,
    setup::{self, BestOf, Mode, Opponent, RobotKind, Speed},
    words::SPEED_NAMES,
};

const ROW: f32 = 34.0;
const GAP: f32 = 10.0;
/// The height that one row takes up.
pub const PITCH: f32 = ROW + GAP;
/// The width of the figure beside a slider.
const READOUT: f32 = 104.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MazeChoice {
    Generated(Size),
    File,
}

impl Page<'_> {
    /// Cuts off a row, writes its label, and returns the room for its control.
    pub fn row(&self, room: &mut Rect, label: &str) -> Rect {
        self.labelled(room.cut_top(PITCH).cut_top(ROW), label)
    }

    pub fn mode_row(&mut self, room: &mut Rect, mode: &mut Mode) {
        let row = self.row(room, "mode");
        self.choices(row, &[Mode::Race, Mode::Duel, Mode::Chase].map(|each| (each, self.words.mode(each))), mode);
    }

    pub fn speed_presets_row(&mut self, room: &mut Rect, mode: Mode, speed: &mut Speed) {
        let row = self.row(room, if mode.terms().has_robots { "robot-speed" } else { "monster-speed" });
        self.choices(row, &SPEED_NAMES.map(|(preset, name)| (preset, self.words.get(name))), speed);
    }

    /// Takes two rows.
    pub fn speed_rows(&mut self, room: &mut Rect, mode: Mode, speed: &mut Speed) {
        self.speed_presets_row(room, mode, speed);
        let mut row = room.cut_top(PITCH).cut_top(ROW);
        if self.words.are_for_a_child {
            return;
        }
        row.cut_left(label_width(row));
        let mut readout = row.cut_right(READOUT);
        let range = Speed::SLOWEST.cells_per_second()..=Speed::FASTEST.cells_per_second();
        if let Some(moved) = self.slider(row, speed.cells_per_second(), range, 0.1) {
            *speed = Speed::nearest(moved);
        }
        if speed.is_exhibition() {
            let label = self.words.get("exhibition");
            self.text(readout.cut_bottom(14.0), Align::Max, &label, Style::plain(12.0), self.theme.accent);
        }
        self.text(readout, Align::Max, &self.words.speed(*speed), Style::plain(15.0), self.theme.text);
    }

    pub fn rival_row(&mut self, room: &mut Rect, kinds: &[RobotKind], robot: &mut RobotKind) -> bool {
        let row = self.row(room, "rival");
        let kinds: Vec<_> = kinds.iter().map(|&kind| (kind, self.words.rival(Opponent::Robot(kind)))).collect();
        self.choices(row, &kinds, robot)
    }

    /// `own_size` is offered beside the presets. Returns what was picked, even if that is `current` again.
    pub fn maze_row(&mut self, room: &mut Rect, mut current: MazeChoice, own_size: Option<Size>) -> Option<MazeChoice> {
        let names = ["size-small", "size-medium", "size-large", "size-huge"].map(|name| self.words.get(name));
        let mut choices: Vec<_> = Size::PRESETS.map(MazeChoice::Generated).into_iter().zip(names).collect();
        choices.extend(
            own_size.map(|size| (MazeChoice::Generated(size), format!("{} × {}", size.width(), size.height()))),
        );
        choices.push((MazeChoice::File, self.words.get("size-file")));
        let row = self.row(room, "maze");
        self.choices(row, &choices, &mut current).then_some(current)
    }

    /// Returns whether `typed` was changed.
    pub fn custom_size_row(&mut self, room: &mut Rect, typed: &mut String) -> bool {
        let mut row = self.row(room, "custom-size");
        let changed = self.text_field(row.cut_left(row.width() * 0.4), typed, "");
        let colour = if setup::parse_size(typed).is_ok() { self.theme.dim } else { self.theme.player };
        row.cut_left(14.0);
        self.text(row, Align::Min, &self.words.get("custom-size-help"), Style::SMALL, colour);
        changed
    }

    pub fn best_of_row(&mut self, room: &mut Rect, best_of: &mut BestOf) {
        let row = self.row(room, "best-of");
        self.choices(row, &BestOf::ALL.map(|length| (length, length.to_string())), best_of);
    }

    pub fn monsters_row(&mut self, room: &mut Rect, monsters: &mut usize) {
        let row = self.row(room, "monsters");
        self.choices(row, &(1..=MOST_MONSTERS).map(|count| (count, count.to_string())).collect::<Vec<_>>(), monsters);
    }

    pub fn generator_row(&mut self, room: &mut Rect, generator: &mut Generator) {
        let row = self.row(room, "generator");
        self.choices(row, &Generator::ALL.map(|each| (each, self.words.get(&format!("generator-{each}")))), generator);
    }

    pub fn loops_row(&mut self, room: &mut Rect, loops: &mut Loops) {
        let text = self.words.with("loops-share", [("percent", loops.percent().into())]);
        if let Some(share) = self.slider_row(room, "loops", &text, loops.share(), 0.0..=1.0, 0.05) {
            *loops = Loops::new(share).unwrap_or(*loops);
        }
    }

    /// A slider with its label, and with its value as `text`. Returns the new value if it was moved.
    pub fn slider_row(
        &mut self,
        room: &mut Rect,
        label: &str,
        text: &str,
        value: f64,
        range: RangeInclusive<f64>,
        step: f64,
    ) -> Option<f64> {
        let mut row = self.row(room, label);
        self.text(row.cut_right(READOUT), Align::Max, text, Style::plain(15.0), self.theme.text);
        self.slider(row, value, range, step)
    }

    /// The format and the extension of `path` follow each other.
    pub fn format_row(&mut self, room: &mut Rect, format: &mut Format, path: &mut String) {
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
        let row = self.row(room, "format");
        if self.choices(row, &formats.map(|(format, name)| (format, self.words.get(name))), format) {
            *path = Path::new(path).with_extension(format.extension()).display().to_string();
        }
    }

    pub fn seed_row(&mut self, room: &mut Rect, seed: &mut String) -> bool {
        let row = self.row(room, "seed");
        self.text_field(row, seed, &self.words.get("seed-help"))
    }

    pub fn switch_row(&mut self, room: &mut Rect, label: &str, value: &mut bool) -> bool {
        let row = self.row(room, label);
        self.switch(row, value)
    }
}
