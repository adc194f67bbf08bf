//! The strip that says where a round leaves the player: the score, the rating or the streak.

use bevy_egui::egui::{Align, Rect, lerp, vec2};

use crate::{
    matches::{Wins, contests::Standing},
    records::standings::{Ladder, Persona, Rank},
    screens::round::model::Summary,
    setup::{BestOf, Speed},
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, motion, page::Cut},
};

pub fn show(page: &Page, strip: Rect, standing: Standing, summary: &Summary, age: f32) {
    page.fill(strip, 12.0, page.theme.background);
    let mut room = strip.shrink2(vec2(10.0, 5.0));
    match standing {
        Standing::Score(wins, best_of) => score(page, room, wins, best_of, summary),
        Standing::Rating { before, after, placement } => {
            let counted = motion::ease_out(motion::progress(age, 0.3, 1.2));
            rating(page, room, [before, after], counted, placement);
        }
        Standing::Streak(days) => {
            page.figure(room.cut_left(44.0).center(), 32.0, Figure::Flame);
            page.text_in(
                room,
                Align::Min,
                &page.words.with("streak", [("count", days.into())]),
                TextStyle::bold(18.0),
                page.theme.text,
            );
        }
    }
}

/// Draws the score of the match between the portraits of the two sides.
fn score(page: &Page, mut room: Rect, wins: Wins, best_of: BestOf, summary: &Summary) {
    let theme = page.theme;
    let pips = 19.0 * best_of.wins_needed() as f32;
    page.portrait(room.cut_left(44.0).center(), 38.0, Figure::Player, summary.faces.player);
    page.portrait(room.cut_right(44.0).center(), 38.0, Figure::of_opponent(summary.rival), summary.faces.rival);
    page.pips_in(room.cut_left(pips), wins.player, best_of, theme.player);
    page.pips_in(room.cut_right(pips), wins.robot, best_of, theme.robot);
    page.text_in(room, Align::Center, &format!("{} – {}", wins.player, wins.robot), TextStyle::HEADLINE, theme.text);
}

/// Draws the rating as it counts from its old value to its new one. `counted` is the progress of that animation, from 0
/// to 1. `placement` is the number of the round during placement.
fn rating(page: &Page, mut room: Rect, ratings: [Speed; 2], counted: f32, placement: Option<usize>) {
    let theme = page.theme;
    let words = page.words;
    let [before, after] = ratings.map(Speed::cells_per_second);
    let shown = Speed::nearest((lerp(before..=after, f64::from(counted)) * 100.0).round() / 100.0);
    let rank = Rank::of(shown);
    page.rival(room.cut_left(46.0).cut_left(40.0).center(), 40.0, Persona::Rank(rank), Face::Calm);

    let mut figures = room.cut_right(64.0);
    page.text_in(
        figures.cut_top(24.0),
        Align::Max,
        &format!("{:.2}", shown.cells_per_second()),
        TextStyle::HEADING,
        theme.text,
    );
    let (arrow, ink) = if after >= before { ("▲", theme.route) } else { ("▼", theme.player) };
    page.text_in(figures, Align::Max, &format!("{arrow} {:.2}", (after - before).abs()), TextStyle::bold(13.0), ink);

    let (label, share) = match placement {
        Some(round) => {
            let count = words.with("placement", [("round", round.into()), ("rounds", Ladder::PLACEMENT_ROUNDS.into())]);
            (format!("{} · {count}", words.rank(rank)), round as f32 / Ladder::PLACEMENT_ROUNDS as f32)
        }
        None => (words.rank_and_next(rank), Rank::share_to_next(shown)),
    };
    page.text_in(room.cut_top(24.0), Align::Min, &label, TextStyle::CHOICE, theme.text);
    page.progress_bar_in(Rect::from_center_size(room.center(), vec2(room.width(), 8.0)), share, theme.accent);
}
