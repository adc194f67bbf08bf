//! The player's settings.

mod keys;
pub mod names;
mod seat_keys;

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::Resource;
pub use keys::{Binding, Key, Keys};
pub use seat_keys::{SeatKey, SeatKeys};

use crate::{
    rush::{Hat, RunSetup},
    setup::{Difficulty, MatchOptions, Mode, Party, RobotKind, Speed},
};

const MOST_RECENT_FILES: usize = 6;

/// The settings of one profile.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    /// The profile's name. It is empty for the first profile until that is given one.
    pub name: String,
    /// Whether this is a child's profile. See [`Settings::set_child`].
    pub is_a_child: bool,
    /// The menu's choices. The seed and the maze file last only until the game ends.
    pub options: MatchOptions,
    /// The members of the lobby, as it was last left.
    pub party: Party,
    /// The match options of the lobby, as it was last left.
    pub party_options: MatchOptions,
    /// The starting speed that was last chosen for Rush.
    pub rush_speed: Speed,
    /// The hat that the player's figure wears.
    pub hat: Option<Hat>,
    /// The maze files that were used last, newest first.
    pub recent_files: Vec<PathBuf>,
    /// The campaign's difficulty.
    pub difficulty: Difficulty,
    /// Whether a campaign level shows the ghost of the player's best run.
    pub runs_with_ghost: bool,
    pub theme: ThemeName,
    pub language: Language,
    /// The volume of the sound effects, in per cent.
    pub volume: u32,
    /// The volume of the music, in per cent. At 0, no music is synthesized.
    pub music_volume: u32,
    /// Whether both the effects and the music are silenced.
    pub muted: bool,
    pub reduced_motion: bool,
    /// The size of the interface, in per cent.
    pub ui_scale: u32,
    pub fullscreen: bool,
    /// The window's width in logical pixels, which is the unit of its height too.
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
            options: MatchOptions::default(),
            party: Party::default(),
            party_options: MatchOptions { mode: Mode::Duel, ..MatchOptions::default() },
            rush_speed: RunSetup::USUAL_SPEED,
            hat: None,
            recent_files: Vec::new(),
            difficulty: Difficulty::default(),
            runs_with_ghost: true,
            theme: ThemeName::Dark,
            language: Language::System,
            volume: 60,
            music_volume: 50,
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

    /// Returns the settings for a new profile. They are the defaults, except for the theme, language, volumes, scale and
    /// window, which are copied.
    pub fn for_new_profile(&self, name: &str) -> Self {
        let Self { theme, language, volume, music_volume, ui_scale, .. } = *self;
        let name = name.trim().into();
        Self { name, theme, language, volume, music_volume, ui_scale, ..Self::default() }.with_window_of(self)
    }

    /// Returns these settings with the window of `other`, so that changing the profile leaves the window as it is.
    pub fn with_window_of(self, other: &Self) -> Self {
        let Self { fullscreen, window_width, window_height, .. } = *other;
        Self { fullscreen, window_width, window_height, ..self }
    }

    /// Marks the profile as a child's or not. A change also applies the options that suit a child, or restores their
    /// defaults. Each of those options can be changed afterwards.
    pub fn set_child(&mut self, is_a_child: bool) {
        if self.is_a_child != is_a_child {
            self.is_a_child = is_a_child;
            self.options.for_children = is_a_child;
            self.options.movement.auto_run = is_a_child;
            let suitable = MatchOptions { for_children: is_a_child, ..MatchOptions::default() }.as_played();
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

    /// Puts `path` first in the list of recent files.
    pub fn remember_file(&mut self, path: PathBuf) {
        self.recent_files.retain(|recent| *recent != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MOST_RECENT_FILES);
    }
}
