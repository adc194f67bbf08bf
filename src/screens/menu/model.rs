//! What the menu's panels share: its state, its actions and its main button.

use bevy::prelude::{Event, Resource};

use super::{Standings, poster::Poster, rush_panel::RushPanelState, scene::Scene};
use crate::{
    code::WrongCode,
    formats,
    matches::runs::StartRun,
    maze::Size,
    records::{Contest, RoundId, Suspended},
    rush::Hat,
    setup::{Challenge, MatchOptions, ShareCode, Speed},
    widgets::{Emphasis, Page, layout::Flex, nav::NavKey},
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts a quick match with the chosen options.
    Play,
    /// Starts a match of this contest, such as the Ladder or the Daily.
    Enter(Contest),
    /// Continues the newest suspended match.
    Continue,
    DiscardSuspended,
    Copy(String),
    PasteCode,
    RaceChallenge(Box<Challenge>),
    StartRun(StartRun),
    ContinueRun(RoundId),
    WatchRun(RoundId),
    PasteRunCode,
    SetRushSpeed(Speed),
    WearHat(Option<Hat>),
    /// Shows the message with this id as the reason why nothing was started.
    Refuse(&'static str),
    OpenCampaign,
    OpenPacks,
    /// Plays the level whose code is in this text.
    OpenLevelCode(String),
    OpenLobby,
    HostRoom,
    FindRoom,
    OpenProfiles,
    OpenRecords,
    Watch(RoundId),
    OpenSettings,
    PickFile,
    OpenChallenge,
    OpenEditor,
    OpenLab,
    Quit,
}

/// The state of the menu, apart from the match options, which are in the settings.
#[derive(Resource, Default)]
pub struct Menu {
    pub(super) entry: MenuEntry,
    pub(super) sheet: OptionsSheet,
    /// The last size that was not a preset. It stays on offer beside the presets.
    pub(super) own_size: Option<Size>,
    /// The text of the custom size, once the player has typed in that field.
    pub(super) typed_size: Option<String>,
    /// The text of the share code's field, while it is not a valid code.
    pub(super) typed_code: Option<String>,
    pub(super) has_been_shown: bool,
    /// Whether the panel of Ranked shows the Daily, and not the Ladder.
    pub(super) shows_the_daily: bool,
    /// Whether Discard waits for the second press that confirms it.
    pub(super) is_asking_to_discard: bool,
    pub(super) poster: Poster,
    pub(super) rush: RushPanelState,
    /// The terrain switch that the keyboard is on.
    pub(super) terrain_cursor: usize,
    /// A hint that replaces the line about the keys for this frame.
    pub(super) hint: Option<String>,
    /// The reason why the last attempt to play was refused.
    pub problem: Option<String>,
}

/// An entry in the menu's left column. The chosen entry decides which panel is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum MenuEntry {
    Continue,
    #[default]
    Match,
    Campaign,
    Rush,
    /// The Ladder and the Daily.
    Ranked,
    Friends,
    Workshop,
}

/// The part of a quick match's options that is shown. All but the first are the tabs of *More options*.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum OptionsSheet {
    #[default]
    Main,
    Rules,
    Mazes,
    Share,
}

/// What the menu needs from the player's profile.
pub struct MenuModel<'a> {
    /// The name of the profile.
    pub name: String,
    pub standings: &'a Standings,
    /// The starting speed that is chosen for Rush.
    pub rush_speed: Speed,
    pub hat: Option<Hat>,
    /// The picture of today's first attempt, once its maze need no longer be hidden.
    pub daily_run: Option<&'a Scene>,
    /// The suspended matches, oldest first.
    pub suspended: &'a [Suspended],
    /// Whether the Workshop has work that has not been saved to a file.
    pub has_unsaved_work: bool,
}

impl Menu {
    /// Sets the options from `text` if it is a valid share code, and returns what starts a challenge or a level.
    /// Any other text stays in the field to be corrected.
    pub fn enter_code(&mut self, text: String, options: &mut MatchOptions) -> Option<Action> {
        if formats::read_level_code(&text).is_ok() {
            self.typed_code = None;
            return Some(Action::OpenLevelCode(text));
        }
        let Ok((code, challenge)) = read_code(&text) else {
            options.exact_seed = None;
            self.typed_code = Some(text);
            return None;
        };
        *options = options.clone().starting_with(&code.round);
        self.typed_code = None;
        self.typed_size = None;
        challenge.map(|challenge| Action::RaceChallenge(Box::new(challenge)))
    }

    /// Returns what is wrong with the typed code. An empty field is not an error.
    pub(super) fn code_error(&self) -> Option<WrongCode> {
        read_code(self.typed_code.as_ref().filter(|typed| !typed.trim().is_empty())?).err()
    }
}

/// Reads a round's code, and the challenge that it is a part of, if any.
fn read_code(text: &str) -> Result<(ShareCode, Option<Challenge>), WrongCode> {
    if formats::has_a_level_code(text) {
        formats::read_level_code(text)?;
    }
    let code = text.parse()?;
    let challenge = Challenge::find_in(text, &code).transpose()?;
    Ok((code, challenge))
}

/// Adds the button at the bottom right, which Enter presses from anywhere but another button. Returns whether it was
/// pressed.
pub(super) fn main_button(page: &mut Page, label: &str) -> bool {
    let label = format!("{} ↵", page.words.get(label));
    let size = Flex::item().min_width(140.0).max_width(220.0).grow().height(50.0).at_right();
    page.button(size, &label, Emphasis::Primary) || page.nav.take(&[NavKey::Accept])
}

/// Adds the [`main_button`], and another button to its left. Each is given as its label and its action.
pub(super) fn buttons_at_the_foot(page: &mut Page, main: (&str, Action), other: (&str, Action)) -> Option<Action> {
    // The main button comes first in the order of the focus, and takes Enter only after the other has had its turn.
    let on_the_left = page.reserve(Flex::row(0.0));
    let is_other_focused = page.nav.focus() == page.nav.next_stop() + 1;
    let is_other_entered = is_other_focused && page.nav.take(&[NavKey::Accept]);
    let is_main_pressed = main_button(page, main.0);
    let size = Flex::item().min_width(200.0).height(50.0);
    let is_other_pressed =
        page.within(on_the_left, |page| page.button(size, &page.words.get(other.0), Emphasis::Normal));
    is_main_pressed.then_some(main.1).or((is_other_entered || is_other_pressed).then_some(other.1))
}
