//! The player's settings.

mod keys;
pub mod names;
mod seat_keys;

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::Resource;
pub use keys::{Binding, Key, Keys};
pub use seat_keys::{FourKeys, SeatKey, SeatKeys};

use crate::setup::{Difficulty, MatchSetup, Mode, Party, RobotKind};

const MOST_RECENT_FILES: usize = 6;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    /// Of the profile whose settings these are. The first has none until it is given one.
    pub name: String,
    pub is_a_child: bool,
    /// The menu's choices. The seed and the maze file last only until the game ends.
    pub options: MatchSetup,
    /// These two are the lobby, as it was left.
    pub party: Party,
    pub party_options: MatchSetup,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    /// These two are the campaign's.
    pub difficulty: Difficulty,
    pub runs_with_ghost: bool,
    pub theme: ThemeName,
    pub language: Language,
    /// In per cent, as `ui_scale` is.
    pub volume: u32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub ui_scale: u32,
    pub fullscreen: bool,
    /// In logical pixels.
    pub window_width: u32,
    pub window_height: u32,
    pub keys: Keys,
    pub seat_keys: SeatKeys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Dark,
    Light,
    Bright,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Bright, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    System,
    English,
    Chinese,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            is_a_child: false,
            options: MatchSetup::default(),
            party: Party::default(),
            party_options: MatchSetup { mode: Mode::Duel, ..MatchSetup::default() },
            recent_files: Vec::new(),
            difficulty: Difficulty::default(),
            runs_with_ghost: true,
            theme: ThemeName::Dark,
            language: Language::System,
            volume: 60,
            muted: false,
            reduced_motion: false,
            ui_scale: 100,
            fullscreen: false,
            window_width: 1280,
            window_height: 720,
            keys: Keys::default(),
            seat_keys: SeatKeys::default(),
        }
    }
}

impl Settings {
    pub const UI_SCALES: RangeInclusive<u32> = 70..=130;
    pub const WINDOW_SIDES: RangeInclusive<u32> = 360..=8000;

    /// For a new profile, which keeps what suits this profile_list and this screen.
    pub fn for_newcomer(&self, name: &str) -> Self {
        let Self { theme, language, volume, ui_scale, .. } = *self;
        Self { name: name.trim().into(), theme, language, volume, ui_scale, ..Self::default() }.in_the_window_of(self)
    }

    /// Changing the profile leaves the window as it is.
    pub fn in_the_window_of(self, other: &Self) -> Self {
        let Self { fullscreen, window_width, window_height, .. } = *other;
        Self { fullscreen, window_width, window_height, ..self }
    }

    /// It also sets what suits a child, or sets that back. Each of those can be changed afterwards.
    pub fn set_child(&mut self, is_a_child: bool) {
        if self.is_a_child != is_a_child {
            self.is_a_child = is_a_child;
            self.options.for_children = is_a_child;
            self.options.movement.auto_run = is_a_child;
            let suitable = MatchSetup { for_children: is_a_child, ..MatchSetup::default() }.as_played();
            self.party_options.size = suitable.size;
            self.party_options.monster_speed = suitable.monster_speed;
            self.difficulty = if is_a_child { Difficulty::Gentle } else { Difficulty::default() };
            self.theme = if is_a_child { ThemeName::Bright } else { Self::default().theme };
            self.keep_programs_from_a_child();
        }
    }

    /// Chooses Oracle in a child's profile whose rival is a program, since the menu there does not offer one.
    pub fn keep_programs_from_a_child(&mut self) {
        if self.is_a_child && self.options.robot == RobotKind::Program {
            self.options.robot = RobotKind::Oracle;
        }
    }

    pub fn remember_file(&mut self, path: PathBuf) {
        self.recent_files.retain(|recent| *recent != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MOST_RECENT_FILES);
    }
}
