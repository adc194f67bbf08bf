//! Names beside the racers, so that each finds their own before they may move.

use bevy_egui::egui::{Align, Rect, Vec2, vec2};

use super::PartyBoard;
use crate::{
    game::Phase,
    setup::Ticks,
    widgets::{Page, fonts::Style},
};

const HEIGHT: f32 = 26.0;

/// `cells` are those that the seats stand on, and `stage` is the room that the maze has.
pub fn show(page: &Page, stage: Rect, party: &PartyBoard, cells: &[Rect], phase: Phase) {
    let mut taken: Vec<Rect> = cells.into();
    for (entrant, cell) in party.entrants.iter().zip(cells) {
        let text = match entrant.wait_left {
            _ if phase == Phase::Countdown => entrant.name.clone(),
            Some(left) => {
                let seconds = left.0.div_ceil(Ticks::PER_SECOND);
                page.words.with("waits-for", [("name", entrant.name.as_str().into()), ("seconds", seconds.into())])
            }
            None => continue,
        };
        let size = vec2(page.width_of(&text, Style::CHOICE) + 22.0, HEIGHT);
        let label = beside(*cell, size, stage, &taken);
        taken.push(label);
        page.fill(label, HEIGHT / 2.0, entrant.figure().colour(page.theme));
        page.text(label, Align::Center, &text, Style::CHOICE, page.theme.panel);
    }
}

/// Below `cell`, or above it at the foot of the stage, and clear of what is `taken`.
fn beside(cell: Rect, size: Vec2, stage: Rect, taken: &[Rect]) -> Rect {
    let away = if cell.center().y > stage.bottom() - stage.height() / 4.0 { -1.0 } else { 1.0 };
    let inside = stage.shrink2(size / 2.0);
    let at = |step: u8| {
        let centre = cell.center() + vec2(0.0, away * (cell.height() / 2.0 + (HEIGHT + 4.0) * (f32::from(step) + 0.6)));
        Rect::from_center_size(centre.min(inside.max).max(inside.min), size)
    };
    (0..8).map(at).find(|label| !taken.iter().any(|other| other.intersects(*label))).unwrap_or(at(0))
}
