//! Draws the pause screen. It hides the maze, so that the player cannot use a pause to plan.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    input::Shortcut,
    matches::contests::{ContestTerms, Leaving, Restart},
    maze::TerrainMix,
    screens::round::bar,
    setup::{Mode, Speed},
    view::Figure,
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
};

const LEGEND_ROW_HEIGHT: f32 = 34.0;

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
    let theme = page.theme;
    let words = page.words;
    let mut below_the_bar = page.rect();
    page.fill(below_the_bar.cut_top(bar::BAR_HEIGHT), 0.0, theme.panel);
    page.fill(below_the_bar, 0.0, theme.background);
    let legend_height = LEGEND_ROW_HEIGHT * pause.terrain.kinds().count().div_ceil(2) as f32;
    let mut panel = Rect::from_center_size(below_the_bar.center(), vec2(620.0, 340.0 + legend_height));
    legend(page, panel.cut_bottom(legend_height).translate(vec2(0.0, 8.0)).expand2(vec2(150.0, 0.0)), pause.terrain);
    page.fill(panel, 14.0, theme.panel);
    let mut room = panel.shrink(32.0);
    page.text_in(room.cut_top(56.0).cut_top(36.0), Align::Center, &words.get("paused"), TextStyle::CLOCK, theme.text);

    let mut action =
        page.button_in(room.cut_top(50.0), &words.get("resume"), Emphasis::Primary).then_some(Action::Resume);
    room.cut_top(24.0);
    let mut speed = pause.robot_speed;
    if !pause.unplugged.is_empty() {
        let names = ("names", words.list(&pause.unplugged).into());
        let note = words.with("pad-unplugged", [names, ("count", pause.unplugged.len().into())]);
        page.paragraph(room, &note, TextStyle::bold(18.0), theme.accent);
    } else if pause.terms.restart == Restart::FromThePause {
        page.paragraph(room, &words.get("party-pause"), TextStyle::LABEL, theme.dim);
    } else if pause.terms.restart == Restart::AsRetry {
        let keys = [Shortcut::Restart, Shortcut::Hint, Shortcut::Values].map(|shortcut| page.key_of(shortcut));
        let [restart, hint, values] = keys;
        let note =
            words.with("level-pause", [("restart", restart.into()), ("hint", hint.into()), ("values", values.into())]);
        page.paragraph(room, &note, TextStyle::LABEL, theme.dim);
    } else if !pause.terms.allows_speed_change {
        page.paragraph(
            room,
            &words.get(if pause.is_practice { "practice-pause" } else { "strict-pause" }),
            TextStyle::LABEL,
            theme.dim,
        );
    } else if pause.has_ghost {
        page.paragraph(room, &words.get("ghost-pause"), TextStyle::LABEL, theme.dim);
    } else {
        page.speed_rows_in(&mut room, pause.mode, &mut speed);
    }
    if speed != pause.robot_speed {
        action = Some(Action::SetRobotSpeed(speed));
    }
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
    let ways_out: Vec<_> = offered.map(|(_, label, action)| (label, Emphasis::Normal, action)).collect();
    action = page.buttons_in(room.cut_bottom(46.0), &ways_out).or(action);
    action.or(page.nav.take(&[NavKey::Back, NavKey::Accept]).then_some(Action::Resume))
}

/// Draws the rule of each kind of terrain in the round, two to a row.
fn legend(page: &Page, mut room: Rect, terrain: TerrainMix) {
    let kinds: Vec<_> = terrain.kinds().collect();
    for pair in kinds.chunks(2) {
        for (mut cell, &kind) in room.cut_top(LEGEND_ROW_HEIGHT).columns(pair.len(), 16.0).zip(pair) {
            let rule = page.words.rule_of(kind);
            if kinds.len() == 1 {
                cell.cut_left((cell.width() - page.width_of(&rule, TextStyle::SMALL) - 40.0) / 2.0);
            }
            page.figure(cell.cut_left(40.0).center(), 26.0, Figure::of_terrain(kind));
            page.text_in(cell, Align::Min, &rule, TextStyle::SMALL, page.theme.dim);
        }
    }
}
