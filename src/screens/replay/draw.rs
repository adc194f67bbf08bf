//! Draws the controls below a replay.

use bevy::prelude::Event;
use bevy_egui::egui::vec2;

use crate::{
    game::Clock,
    setup::Ticks,
    view::Stage,
    widgets::{Emphasis, Page, layout::Flex, nav::NavKey},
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

/// Adds the room for the maze, and the controls below it. Returns that room, and the action that the player chose.
pub fn show(page: &mut Page, model: &ReplayModel) -> (Stage, Option<Action>) {
    let (room, stops_seeking) = page
        .container(Flex::column(0.0).grow().min_height(200.0).justify_end().align_centre(), |page| {
            (page.area(), model.seeking.is_some_and(|to| seeking_button(page, model.position, to)))
        });
    let bar = Flex::row(14.0).wrap().padding(26.0, 14.0);
    let from_controls = page.filled(bar, 0.0, page.theme.panel, |page| controls(page, model));
    let action = stops_seeking.then_some(Action::StopSeeking).or(from_controls);
    let stage = page.stage(room, room.shrink2(vec2(18.0, 14.0)));
    (stage, action.or(page.nav.take(&[NavKey::Back]).then_some(Action::Leave)))
}

/// Adds the button that shows the progress of a seek. Returns whether the player has stopped the seek.
fn seeking_button(page: &mut Page, position: Ticks, to: Ticks) -> bool {
    let percent = 100 * u64::from(position.0) / u64::from(to.0.max(1));
    let label = page.words.with("seeking", [("percent", percent.into())]);
    let size = Flex::fixed(300.0, 42.0).margin(0.0, 15.0);
    page.key_button(size, &label, "(Esc)", Emphasis::Normal) || page.nav.take(&[NavKey::Back])
}

fn controls(page: &mut Page, model: &ReplayModel) -> Option<Action> {
    let control = Flex::item().height(40.0);
    let (label, toggle) = if model.is_playing { ("pause", Action::Pause) } else { ("play", Action::Play) };
    let mut action = page.buttons(control.clone().min_width(100.0), &[(label, Emphasis::Primary, toggle)]);
    let first = Clock::COUNTDOWN.seconds();
    let seconds = first..=model.length.seconds().max(first + 0.5);
    let position = model.seeking.unwrap_or(model.position).seconds();
    if let Some(to) = page.slider(control.clone().share(140.0), position, seconds, 0.5) {
        action = Some(Action::Seek(Ticks::from_seconds(to)));
    }
    let mut speed = model.speed;
    let speeds = [0.5, 1.0, 2.0, 4.0].map(|speed| (speed, format!("{speed}×")));
    if page.choices(control.clone().min_width(192.0), &speeds, &mut speed) {
        action = Some(Action::SetSpeed(speed));
    }
    let buttons = [
        model.can_race_ghost.then_some(("race-ghost", Emphasis::Normal, Action::RaceGhost)),
        model.has_a_finish.then_some(("save-run", Emphasis::Normal, Action::SaveRun)),
        Some(("back", Emphasis::Normal, Action::Leave)),
    ];
    page.buttons(control.min_width(330.0), &buttons.into_iter().flatten().collect::<Vec<_>>()).or(action)
}
