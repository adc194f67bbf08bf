//! What the menu's panels share: its state, its actions and its main button.

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::Rect;

use super::poster::Poster;
use crate::{
    records::{
        Contest, Suspended,
        standings::{Campaign, Daily, Ladder},
    },
    setup::{MatchSetup, Mode, ShareCode},
    widgets::{Page, controls::Emphasis, nav::NavKey, page::Cut},
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play,
    Enter(Contest),
    Continue,
    DiscardSuspended,
    Copy(String),
    PasteCode,
    OpenCampaign,
    OpenRecords,
    OpenSettings,
    PickFile,
    OpenLab,
    Quit,
}

/// What the menu shows beyond the options themselves.
#[derive(Resource, Default)]
pub struct Menu {
    /// `None` for a match of the chosen mode.
    pub(super) special: Option<Card>,
    pub(super) more_options: bool,
    /// The custom size, once it has been typed in.
    pub(super) typed_size: Option<String>,
    /// The share code, while what is typed is not one.
    pub(super) typed_code: Option<String>,
    pub(super) has_been_shown: bool,
    pub(super) has_switched_children: bool,
    pub(super) is_asking_to_discard: bool,
    pub(super) mode_on_entry: Mode,
    pub(super) poster: Poster,
    pub(super) terrain_cursor: usize,
    /// In place of the keys, for this frame.
    pub(super) hint: Option<String>,
    /// Why the last attempt to play was refused.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Card {
    Match(Mode),
    Continue,
    Campaign,
    Ladder,
    Daily,
    Lab,
}

/// What the menu needs from the player's records.
pub struct MenuModel<'a> {
    pub campaign: Campaign,
    pub ladder: Ladder,
    pub daily: Daily,
    /// Oldest first.
    pub suspended: &'a [Suspended],
}

impl Menu {
    /// A whole code sets the options. Anything else stays in the field to be corrected.
    pub fn enter_code(&mut self, text: String, setup: &mut MatchSetup) {
        match text.parse::<ShareCode>() {
            Ok(code) => {
                *setup = setup.clone().starting_with(&code.round);
                self.typed_code = None;
                self.typed_size = None;
            }
            Err(_) => {
                setup.exact_seed = None;
                self.typed_code = Some(text);
            }
        }
    }
}

/// The button at the bottom right, which Enter presses from anywhere but another button.
pub(super) fn main_button(page: &mut Page, mut footer: Rect, label: &str) -> bool {
    let label = format!("{} ↵", page.words.get(label));
    page.button(footer.cut_right(220.0), &label, Emphasis::Primary) || page.nav.take(&[NavKey::Accept])
}
