//! The pause screen. It hides the maze, so that a pause is no time to plan.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    matches::contests::{Leaving, Terms},
    screens::round::hud,
    setup::{Mode, Speed},
    widgets::{Page, controls::Emphasis, fonts::Style, nav::NavKey, page::Cut},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resume,
    SetRobotSpeed(Speed),
    Restart,
    QuitToMenu,
}

pub struct Pause {
    pub mode: Mode,
    pub robot_speed: Speed,
    /// It runs at the pace at which it once ran.
    pub has_ghost: bool,
    pub is_practice: bool,
    pub is_undecided: bool,
    pub terms: Terms,
}

pub fn show(page: &mut Page, pause: &Pause) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let mut below_the_bar = page.rect();
    page.fill(below_the_bar.cut_top(hud::BAR_HEIGHT), 0.0, theme.panel);
    page.fill(below_the_bar, 0.0, theme.background);
    let panel = Rect::from_center_size(below_the_bar.center(), vec2(620.0, 340.0));
    page.fill(panel, 14.0, theme.panel);
    let mut room = panel.shrink(32.0);
    page.text(room.cut_top(56.0).cut_top(36.0), Align::Center, &words.get("paused"), Style::CLOCK, theme.text);

    let mut action = page.button(room.cut_top(50.0), &words.get("resume"), Emphasis::Primary).then_some(Action::Resume);
    room.cut_top(24.0);
    let mut speed = pause.robot_speed;
    if !pause.terms.allows_speed_change {
        page.paragraph(
            room,
            &words.get(if pause.is_practice { "practice-pause" } else { "strict-pause" }),
            Style::LABEL,
            theme.dim,
        );
    } else if pause.has_ghost {
        page.paragraph(room, &words.get("ghost-pause"), Style::LABEL, theme.dim);
    } else {
        page.speed_rows(&mut room, pause.mode, &mut speed);
    }
    if speed != pause.robot_speed {
        action = Some(Action::SetRobotSpeed(speed));
    }
    let would_lose = pause.is_undecided && pause.terms.leaving == Leaving::LosesTheRound;
    let mut ways_out =
        vec![(if would_lose { "give-up" } else { "quit-to-menu" }, Emphasis::Normal, Action::QuitToMenu)];
    if pause.is_undecided && pause.terms.allows_restart {
        ways_out.insert(0, ("restart", Emphasis::Normal, Action::Restart));
    }
    action = page.buttons(room.cut_bottom(46.0), &ways_out).or(action);
    action.or(page.nav.take(&[NavKey::Back, NavKey::Accept]).then_some(Action::Resume))
}
