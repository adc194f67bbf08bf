//! The bar above a level of the campaign: its name, its goals and its rival.

use bevy_egui::egui::{Align, Rect, vec2};

use super::parts;
use crate::{
    records::Stars,
    screens::round::model::{Hud, LevelInPlay},
    setup::CampaignLevel,
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The width of the middle of the bar, which has the clock and the goals below it.
const MIDDLE_WIDTH: f32 = 420.0;

pub fn show(page: &Page, bar: Rect, hud: &Hud, LevelInPlay { level, goals }: LevelInPlay) {
    let mut right = bar.shrink2(vec2(26.0, 18.0));
    let left = right.cut_left((right.width() - MIDDLE_WIDTH) / 2.0);
    let mut middle = right.cut_left(MIDDLE_WIDTH);
    level_side(page, left, hud, level);
    parts::clock_face(page, middle.cut_top(38.0).translate(vec2(0.0, -4.0)), hud);
    // All the stars stay hollow until the end, so that they never reveal whether a move was wasted.
    page.goal_row_in(
        middle.translate(vec2(0.0, 4.0)),
        goals,
        Stars::default(),
        hud.stars_within_reach(goals),
        level.world,
    );
    parts::show_rival_name_and_portrait(page, &mut right, hud);
    parts::quote_or_status(page, right, hud);
}

/// Draws the left of the bar: the player's portrait, the level's name, and a line below it. That line has the lives and
/// keys, or says that help was used, or else gives the level's place in its world.
fn level_side(page: &Page, mut room: Rect, hud: &Hud, level: &CampaignLevel) {
    let words = page.words;
    page.portrait(room.cut_left(52.0).center(), 52.0, Figure::Player, hud.player.face);
    room.cut_left(10.0);
    page.text_in(room.cut_top(30.0), Align::Min, &words.level(level), TextStyle::HEADING, page.theme.text);
    if parts::show_lives_and_keys(page, &mut room, hud) {
        return;
    }
    let place = words
        .with("level-of", [("world", words.of_world(level.world, "name").into()), ("number", level.number.into())]);
    let (line, ink) = if hud.player.conduct.assisted {
        (words.get("helped"), page.theme.accent)
    } else {
        (format!("{place} · {}", hud.series.caption), page.theme.dim)
    };
    page.text_in(room, Align::Min, &line, TextStyle::plain(15.0), ink);
}
