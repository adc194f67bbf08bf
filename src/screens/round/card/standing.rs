//! The strip that says where a round leaves the player: the score, the rating or the streak.

use bevy_egui::egui::lerp;

use crate::{
    matches::{Wins, contests::Standing},
    records::standings::{Ladder, Persona, Rank},
    screens::round::model::Summary,
    setup::{BestOf, Speed},
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, layout::Flex, motion},
};

/// Adds the strip to the result card. `age` is the time in seconds since the card's animation began, and drives the
/// counting of the rating.
pub fn show(page: &mut Page, standing: Standing, summary: &Summary, age: f32) {
    let strip = Flex::row(6.0).min_height(50.0).margin(0.0, 4.0).padding(12.0, 4.0);
    page.inset(strip, |page| match standing {
        Standing::Score(wins, best_of) => score(page, wins, best_of, summary),
        Standing::Rating { before, after, placement } => {
            let counted = motion::ease_out(motion::progress(age, 0.3, 1.2));
            rating(page, [before, after], counted, placement);
        }
        Standing::Streak(days) => {
            page.icon(32.0, Figure::Flame);
            page.label(&page.words.with("streak", [("count", days.into())]), TextStyle::bold(18.0), page.theme.text);
        }
    });
}

/// Adds the score of the match between the portraits of the two sides.
fn score(page: &mut Page, wins: Wins, best_of: BestOf, summary: &Summary) {
    let theme = page.theme;
    page.icon_with_face(38.0, Figure::Player, summary.faces.player);
    page.pips(wins.player, best_of, theme.player);
    let score = format!("{} – {}", wins.player, wins.robot);
    page.label_in(Flex::item().grow(), &score, TextStyle::HEADLINE.centred().one_line(), theme.text);
    page.pips(wins.robot, best_of, theme.robot);
    page.icon_with_face(38.0, Figure::of_opponent(summary.rival), summary.faces.rival);
}

/// Adds the Ladder rating as it counts from its old value to its new one, beside the rank and a progress bar. A rating
/// is a [`Speed`], because it is the speed of the robot that the player meets next. `counted` is the progress of the
/// counting, from 0 to 1.
///
/// The first [`Ladder::PLACEMENT_ROUNDS`] rounds are placement rounds, which measure the player's pace. In one of them,
/// `placement` is its number, from 1, and the bar shows the progress through placement instead of towards the next
/// rank. The rating is shown in either case.
fn rating(page: &mut Page, ratings: [Speed; 2], counted: f32, placement: Option<usize>) {
    let theme = page.theme;
    let words = page.words;
    let [before, after] = ratings.map(Speed::cells_per_second);
    let shown = Speed::nearest((lerp(before..=after, f64::from(counted)) * 100.0).round() / 100.0);
    let rank = Rank::of(shown);
    let (label, share) = match placement {
        Some(round) => {
            let count = words.with("placement", [("round", round.into()), ("rounds", Ladder::PLACEMENT_ROUNDS.into())]);
            (format!("{} · {count}", words.rank(rank)), round as f32 / Ladder::PLACEMENT_ROUNDS as f32)
        }
        None => (words.rank_and_next(rank), Rank::share_to_next(shown)),
    };
    page.rival_icon(40.0, Persona::Rank(rank), Face::Calm);
    page.container(Flex::column(7.0).share(1.0), |page| {
        page.label(&label, TextStyle::CHOICE.one_line(), theme.text);
        page.progress_bar(8.0, share, theme.accent);
    });
    page.container(Flex::column(0.0).width(58.0), |page| {
        page.label(&format!("{:.2}", shown.cells_per_second()), TextStyle::HEADING.right().one_line(), theme.text);
        let (arrow, ink) = if after >= before { ("▲", theme.route) } else { ("▼", theme.player) };
        page.label(&format!("{arrow} {:.2}", (after - before).abs()), TextStyle::bold(13.0).right().one_line(), ink);
    });
}
