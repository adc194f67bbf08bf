//! What the menu's panels share: its state, its actions and its main button.

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::Rect;

use super::{poster::Poster, scene::Scene};
use crate::{
    maze::Size,
    records::{
        Contest, RoundId, Suspended,
        standings::{Campaign, Daily, Ladder},
    },
    setup::{CodeError, MatchSetup, ShareCode},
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
    OpenLobby,
    OpenProfiles,
    OpenRecords,
    Watch(RoundId),
    OpenSettings,
    PickFile,
    OpenChallenge,
    OpenLab,
    Quit,
}

/// What the menu shows beyond the options themselves.
#[derive(Resource, Default)]
pub struct Menu {
    pub(super) entry: Entry,
    pub(super) sheet: Sheet,
    /// The last size that was no preset.
    pub(super) own_size: Option<Size>,
    /// The custom size, once it has been typed in.
    pub(super) typed_size: Option<String>,
    /// The share code, while what is typed is not one.
    pub(super) typed_code: Option<String>,
    pub(super) has_been_shown: bool,
    pub(super) has_switched_children: bool,
    pub(super) is_asking_to_discard: bool,
    pub(super) poster: Poster,
    pub(super) terrain_cursor: usize,
    /// In place of the keys, for this frame.
    pub(super) hint: Option<String>,
    /// Why the last attempt to play was refused.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Entry {
    Continue,
    #[default]
    Match,
    Campaign,
    Party,
    Ladder,
    Daily,
    Lab,
}

/// The part of a match's options that is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sheet {
    #[default]
    Main,
    More,
    Share,
}

/// What the menu needs from the player's records.
pub struct MenuModel<'a> {
    /// Of the profile.
    pub name: String,
    pub campaign: Campaign,
    pub ladder: Ladder,
    pub daily: Daily,
    /// Today's first attempt, once its maze is no secret.
    pub daily_run: Option<&'a Scene>,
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

    pub(super) fn code_error(&self) -> Option<CodeError> {
        self.typed_code.as_ref().filter(|typed| !typed.trim().is_empty())?.parse::<ShareCode>().err()
    }
}

/// The button at the bottom right, which Enter presses from anywhere but another button.
pub(super) fn main_button(page: &mut Page, mut footer: Rect, label: &str) -> bool {
    let label = format!("{} ↵", page.words.get(label));
    page.button(footer.cut_right(footer.width().min(220.0)), &label, Emphasis::Primary)
        || page.nav.take(&[NavKey::Accept])
}
