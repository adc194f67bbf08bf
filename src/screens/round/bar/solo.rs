//! The bar of one person against one rival, with the clock between them.

use bevy_egui::egui::{Align, Rect, vec2};

use super::parts::{clock_face, quote_or_status, show_lives_and_keys, show_rival_name_and_portrait};
use crate::{
    game::Phase,
    screens::round::model::Hud,
    setup::{BestOf, Opponent},
    view::Figure,
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The width of the clock.
const MIDDLE_WIDTH: f32 = 240.0;

pub fn show(page: &Page, bar: Rect, hud: &Hud) {
    let mut right = bar.shrink2(vec2(26.0, 18.0));
    let left = right.cut_left((right.width() - MIDDLE_WIDTH) / 2.0);
    let middle = right.cut_left(MIDDLE_WIDTH).shrink2(vec2(14.0, 0.0));
    player_side(page, left, hud);
    clock(page, middle, hud);
    rival_side(page, right, hud);
}

fn player_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    page.portrait(room.cut_left(52.0).center(), 52.0, Figure::Player, hud.player.face);
    room.cut_left(10.0);
    let mut top = room.cut_top(30.0);
    page.pips_in(top.cut_right(pips_width(hud)), hud.series.wins.player, hud.series.best_of, theme.player);
    let name = page.text_in(top, Align::Min, &words.get("you"), TextStyle::HEADING, theme.text);
    if hud.objective.lives.is_none() {
        let moves = words.with("moves", [("count", hud.player.moves.into())]);
        page.text_in(room.cut_left(84.0), Align::Min, &moves, TextStyle::plain(15.0), theme.dim);
    }
    show_lives_and_keys(page, &mut room, hud);
    if let Some(target) = hud.guidance.target.filter(|_| hud.timing.phase != Phase::Countdown) {
        target.show_small(page, room);
    }
    let marks = [
        (hud.player.conduct.assisted, "assisted"),
        (hud.player.conduct.practice && hud.rival.opponent() != Opponent::Ghost, "practice"),
    ];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.text_in(top.with_min_x(name.right() + 12.0), Align::Min, &marks.join(" · "), TextStyle::SMALL, theme.accent);
}

/// Draws the clock with the match's caption below it. During the countdown, the time to beat replaces the caption.
fn clock(page: &Page, mut room: Rect, hud: &Hud) {
    let face = room.cut_top(38.0);
    let below = room.translate(vec2(0.0, 4.0));
    clock_face(page, face, hud);
    match hud.guidance.target.filter(|_| hud.timing.phase == Phase::Countdown) {
        Some(target) => target.show_with_its_meaning(page, below),
        None => _ = page.text_in(below, Align::Center, &hud.series.caption, TextStyle::SMALL, page.theme.dim),
    }
}

fn rival_side(page: &Page, mut room: Rect, hud: &Hud) {
    let theme = page.theme;
    let mut top = show_rival_name_and_portrait(page, &mut room, hud);
    page.pips_in(top.cut_left(pips_width(hud)), hud.series.wins.robot, hud.series.best_of, theme.robot);
    if hud.rival.speed.is_exhibition() && hud.rival.opponent() != Opponent::Ghost {
        page.text_in(top, Align::Max, &page.words.get("exhibition"), TextStyle::SMALL, theme.accent);
    }
    let Some(room) = quote_or_status(page, room, hud) else { return };
    // The rival's progress bar fills from the right, towards the clock.
    let track = Rect::from_center_size(room.center(), vec2(room.width(), 8.0))
        .with_max_x(room.right().min(room.left() + 340.0) - 8.0);
    page.fill(track, 4.0, theme.background);
    page.fill(
        track.with_min_x(track.right() - track.width() * hud.rival_bar_fill()),
        4.0,
        hud.rival.figure().colour(theme),
    );
}

/// Returns the width of the rings that count one side's wins. A single round has no score, so the width is then 0.
fn pips_width(hud: &Hud) -> f32 {
    if hud.series.best_of == BestOf::ONE { 0.0 } else { 19.0 * hud.series.best_of.wins_needed() as f32 }
}
