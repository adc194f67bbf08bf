//! The bar above a level: its name, its goals and its rival.

use super::parts;
use crate::{
    records::Stars,
    screens::round::model::{Hud, LevelInPlay},
    setup::StarredLevel,
    widgets::{Page, fonts::TextStyle},
};

/// The width of the middle of the bar, which has the clock and the goals below it.
const MIDDLE_WIDTH: f32 = 400.0;

pub fn show(page: &mut Page, hud: &Hud, playing: LevelInPlay) {
    let level = playing.level;
    parts::player_side(page, hud, |page| {
        let name = page.words.starred_level(level);
        page.container(parts::line(), |page| page.label(&name, TextStyle::HEADING.one_line(), page.theme.text));
        page.container(parts::line(), |page| second_line(page, hud, level));
    });
    parts::middle(page, hud, MIDDLE_WIDTH, |page| match page.is_narrow() {
        true => page.label(&page.words.starred_level(level), TextStyle::SMALL.one_line(), page.theme.dim),
        false => show_goals(page, hud, playing),
    });
    parts::rival_side(page, hud, |_| {}, |_| {});
}

/// Adds the goals. All the stars stay hollow until the end, so that they never reveal whether a move was wasted.
pub fn show_goals(page: &mut Page, hud: &Hud, LevelInPlay { level, goals }: LevelInPlay) {
    page.goal_row(goals, Stars::default(), hud.stars_within_reach(goals), level.world());
}

/// Adds the line below the level's name. It has the lives and keys, or says that help was used, or else gives the
/// level's place in its world or its pack.
fn second_line(page: &mut Page, hud: &Hud, level: StarredLevel) {
    let words = page.words;
    if parts::show_lives_and_keys(page, hud) {
        return;
    }
    let place = match level {
        StarredLevel::Campaign(level) => {
            let world = ("world", words.of_world(level.world, "name").into());
            format!("{} · {}", words.with("level-of", [world, ("number", level.number.into())]), hud.series.caption)
        }
        StarredLevel::Custom(_) => hud.series.caption.clone(),
    };
    let (line, ink) =
        if hud.player.conduct.assisted { (words.get("helped"), page.theme.accent) } else { (place, page.theme.dim) };
    page.label_in(parts::line(), &line, parts::STATUS, ink);
}
