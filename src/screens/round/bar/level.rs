//! The bar above a level of the campaign: its name, its goals and its rival.

use bevy_egui::egui::{Align, Rect, vec2};

use super::parts;
use crate::{
    records::Stars,
    screens::round::model::{Hud, LevelInPlay},
    setup::CampaignLevel,
    view::Figure,
    widgets::{Page, fonts::Style, page::Cut},
};

/// The room that the goals take below the clock.
const MIDDLE: f32 = 420.0;

pub fn show(page: &Page, bar: Rect, hud: &Hud, LevelInPlay { level, goals }: LevelInPlay) {
    let mut right = bar.shrink2(vec2(26.0, 18.0));
    let left = right.cut_left((right.width() - MIDDLE) / 2.0);
    let mut middle = right.cut_left(MIDDLE);
    level_side(page, left, hud, level);
    parts::clock_face(page, middle.cut_top(38.0).translate(vec2(0.0, -4.0)), hud);
    // All are hollow until the end, so they never tell whether a move was wasted.
    page.goal_row(
        middle.translate(vec2(0.0, 4.0)),
        goals,
        Stars::default(),
        hud.stars_within_reach(goals),
        level.world,
    );
    parts::introduce_rival(page, &mut right, hud);
    parts::quote_or_status(page, right, hud);
}

fn level_side(page: &Page, mut room: Rect, hud: &Hud, level: &CampaignLevel) {
    let words = page.words;
    page.portrait(room.cut_left(52.0).center(), 52.0, Figure::Player, hud.player.face);
    room.cut_left(10.0);
    page.text(room.cut_top(30.0), Align::Min, &words.level(level), Style::HEADING, page.theme.text);
    if parts::show_what_is_held(page, &mut room, hud) {
        return;
    }
    let place = words
        .with("level-of", [("world", words.of_world(level.world, "name").into()), ("number", level.number.into())]);
    let (line, ink) = if hud.player.conduct.assisted {
        (words.get("helped"), page.theme.accent)
    } else {
        (format!("{place} · {}", hud.series.caption), page.theme.dim)
    };
    page.text(room, Align::Min, &line, Style::plain(15.0), ink);
}
