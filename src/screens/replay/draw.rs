//! Draws the controls below a replay.

use bevy::prelude::Event;
use bevy_egui::egui::{Rect, vec2};

use crate::{
    game::Clock,
    screens::round::bar,
    setup::Ticks,
    view::Stage,
    widgets::{Page, controls::Emphasis, nav::NavKey, page::Cut},
};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play,
    Pause,
    SetSpeed(f32),
    Seek(Ticks),
    StopSeeking,
    RaceGhost,
    SaveRun,
    Leave,
}

pub struct ReplayModel {
    pub position: Ticks,
    /// The position that the replay is fast-forwarding to, if any.
    pub seeking: Option<Ticks>,
    pub length: Ticks,
    pub is_playing: bool,
    pub speed: f32,
    pub can_race_ghost: bool,
    /// Whether the player reached the exit, so that the run can be saved as a challenge.
    pub has_a_finish: bool,
}

/// Returns the room that is left for the maze, and the action that the player chose.
pub fn show(page: &mut Page, model: &ReplayModel) -> (Stage, Option<Action>) {
    let mut room = page.rect();
    room.cut_top(bar::BAR_HEIGHT);
    let bar = room.cut_bottom(68.0);
    page.fill(bar, 0.0, page.theme.panel);
    let mut row = bar.shrink2(vec2(26.0, 14.0));
    let ways_out = row.cut_right(340.0);

    let toggle = if model.is_playing {
        ("pause", Emphasis::Primary, Action::Pause)
    } else {
        ("play", Emphasis::Primary, Action::Play)
    };
    let mut action = page.buttons_in(row.cut_left(100.0), &[toggle]);
    let speeds = row.cut_right(220.0).shrink2(vec2(14.0, 0.0));
    let first = Clock::COUNTDOWN.seconds();
    let seconds = first..=model.length.seconds().max(first + 0.5);
    if let Some(to) =
        page.slider_in(row.shrink2(vec2(14.0, 0.0)), model.seeking.unwrap_or(model.position).seconds(), seconds, 0.5)
    {
        action = Some(Action::Seek(Ticks::from_seconds(to)));
    }
    let mut speed = model.speed;
    if page.choices_in(speeds, &[0.5, 1.0, 2.0, 4.0].map(|speed| (speed, format!("{speed}×"))), &mut speed) {
        action = Some(Action::SetSpeed(speed));
    }
    let buttons = [
        model.can_race_ghost.then_some(("race-ghost", Emphasis::Normal, Action::RaceGhost)),
        model.has_a_finish.then_some(("save-run", Emphasis::Normal, Action::SaveRun)),
        Some(("back", Emphasis::Normal, Action::Leave)),
    ];
    action = page.buttons_in(ways_out, &buttons.into_iter().flatten().collect::<Vec<_>>()).or(action);
    if let Some(to) = model.seeking {
        let percent = 100 * u64::from(model.position.0) / u64::from(to.0.max(1));
        let label = page.words.with("seeking", [("percent", percent.into())]);
        let button = Rect::from_center_size(room.center_bottom() - vec2(0.0, 36.0), vec2(300.0, 42.0));
        if page.key_button_in(button, &label, "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back]) {
            action = Some(Action::StopSeeking);
        }
    }
    action = action.or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave));
    (page.stage(room, room.shrink2(vec2(18.0, 14.0))), action)
}
