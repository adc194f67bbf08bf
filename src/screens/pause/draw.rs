//! Draws the pause screen. It hides the maze, so that the player cannot use a pause to plan.

use bevy_egui::egui::vec2;

use crate::{
    input::Shortcut,
    matches::contests::{ContestTerms, Leaving, Restart},
    maze::TerrainMix,
    setup::{Mode, Speed},
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resume,
    SetRobotSpeed(Speed),
    Restart,
    ChangeHandicaps,
    OpenSettings,
    /// Leaves the match, which can then be continued from the menu.
    Suspend,
    QuitToMenu,
}

/// What the pause screen needs to know to draw a frame.
pub struct PauseModel {
    pub mode: Mode,
    pub robot_speed: Speed,
    /// Whether the rival is a ghost. A ghost repeats a recorded run, so its speed cannot be changed.
    pub has_ghost: bool,
    pub is_practice: bool,
    pub is_undecided: bool,
    pub has_handicaps: bool,
    pub terms: ContestTerms,
    pub terrain: TerrainMix,
    /// The names of the guests whose gamepads are unplugged.
    pub unplugged: Vec<String>,
}

pub fn show(page: &mut Page, pause: &PauseModel) -> Option<Action> {
    let action = page.centred(vec2(920.0, 0.0), Flex::column(12.0).align_centre(), |page| {
        let padding = if page.is_narrow() { 16.0 } else { 32.0 };
        let panel = Flex::column(10.0).width_fraction(1.0).max_width(620.0).min_height(340.0).padding(padding, 30.0);
        let action = page.panel(panel, |page| choices(page, pause));
        legend(page, pause.terrain);
        action
    });
    action.or(page.nav.take(&[NavKey::Back, NavKey::Accept]).then_some(Action::Resume))
}

/// Adds the panel's title and its controls.
fn choices(page: &mut Page, pause: &PauseModel) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    page.label(&words.get("paused"), TextStyle::CLOCK.centred(), theme.text);
    let resumes = page.button(Flex::item().height(50.0).margin(0.0, 10.0), &words.get("resume"), Emphasis::Primary);
    let mut speed = pause.robot_speed;
    if !pause.unplugged.is_empty() {
        let names = ("names", words.list(&pause.unplugged).into());
        let note = words.with("pad-unplugged", [names, ("count", pause.unplugged.len().into())]);
        page.label(&note, TextStyle::bold(18.0), theme.accent);
    } else if let Some(note) = note_instead_of_speed(page, pause) {
        page.label(&note, TextStyle::LABEL, theme.dim);
    } else {
        page.speed_rows(pause.mode, &mut speed);
    }
    let changes_speed = (speed != pause.robot_speed).then_some(Action::SetRobotSpeed(speed));
    ways_out(page, pause).or(changes_speed).or(resumes.then_some(Action::Resume))
}

/// Returns the note that takes the place of the rival's speed, or `None` if the speed can be changed.
fn note_instead_of_speed(page: &Page, pause: &PauseModel) -> Option<String> {
    let words = page.words;
    match pause.terms.restart {
        Restart::FromThePause => Some(words.get("party-pause")),
        Restart::AsRetry if page.is_touched() => None,
        Restart::AsRetry => {
            let keys = [("restart", Shortcut::Restart), ("hint", Shortcut::Hint), ("values", Shortcut::Values)];
            Some(words.with("level-pause", keys.map(|(name, shortcut)| (name, page.key_of(shortcut).into()))))
        }
        _ if !pause.terms.allows_speed_change => {
            Some(words.get(if pause.is_practice { "practice-pause" } else { "strict-pause" }))
        }
        _ => pause.has_ghost.then(|| words.get("ghost-pause")),
    }
}

/// Adds the row of buttons at the bottom of the panel.
fn ways_out(page: &mut Page, pause: &PauseModel) -> Option<Action> {
    let would_lose = pause.is_undecided && pause.terms.leaving == Leaving::LosesTheRound;
    let may_restart = pause.terms.restart != Restart::Never;
    let leave = if pause.terms.leaving == Leaving::SuspendsTheMatch { Action::Suspend } else { Action::QuitToMenu };
    let offers = [
        (may_restart, "restart", Action::Restart),
        (pause.has_handicaps, "handicaps", Action::ChangeHandicaps),
        (true, "settings", Action::OpenSettings),
        (true, if would_lose { "give-up" } else { pause.terms.quit_label }, leave),
    ];
    let offered = offers.into_iter().filter(|&(is_offered, ..)| is_offered);
    let buttons: Vec<_> = offered.map(|(_, label, action)| (label, Emphasis::Normal, action)).collect();
    page.buttons(Flex::item().height(46.0).at_bottom(), &buttons)
}

/// Adds the rule of each kind of terrain in the round.
fn legend(page: &mut Page, terrain: TerrainMix) {
    let columns = if page.is_narrow() { 1 } else { terrain.kinds().count().clamp(1, 2) };
    page.container(Flex::grid(columns, 8.0).max_width(page.window.width() - 48.0), |page| {
        for kind in terrain.kinds() {
            page.container(Flex::row(8.0), |page| {
                page.icon(26.0, Figure::of_terrain(kind));
                page.label(&page.words.rule_of(kind), TextStyle::SMALL, page.theme.dim);
            });
        }
    });
}
