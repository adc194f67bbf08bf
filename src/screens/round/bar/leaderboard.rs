//! The bar of a round with a leaderboard: the clock, with the entrants to either side.

use super::parts;
use crate::{
    game::Phase,
    screens::round::model::{Entrant, Hud, Leaderboard},
    setup::Ticks,
    view::Rgb,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The width of the clock, and of any lives and keys below it.
const MIDDLE_WIDTH: f32 = 190.0;
/// The seconds until an idle round ends are shown once no more than this is left.
const TIME_LEFT_IS_SHOWN_FROM: Ticks = Ticks::from_millis(10_000);

pub fn show(page: &mut Page, hud: &Hud, leaderboard: &Leaderboard) {
    let (left, right) = leaderboard.entrants.split_at(leaderboard.entrants.len().div_ceil(2));
    let side = |page: &mut Page, row: Flex, entrants: &[Entrant]| {
        page.container(row.share(1.0), |page| {
            entrants.iter().for_each(|entrant| guest(page, entrant, hud, leaderboard))
        });
    };
    side(page, Flex::row(8.0), left);
    parts::middle(page, hud, MIDDLE_WIDTH, |page| {
        if !parts::show_objective_counts(page, hud) {
            page.label(&hud.series.caption, TextStyle::SMALL.one_line(), page.theme.dim);
        }
    });
    side(page, Flex::row(8.0).justify_end(), right);
}

/// Adds one entrant's portrait, name, wins, status and handicaps. A narrow window has room only for the portrait.
fn guest(page: &mut Page, entrant: &Entrant, hud: &Hud, leaderboard: &Leaderboard) {
    let theme = page.theme;
    page.container(Flex::row(6.0).share(1.0).max_width(260.0), |page| {
        page.icon_with_face((page.window.width() / 24.0).clamp(30.0, 52.0), entrant.figure(), entrant.face);
        if page.is_narrow() {
            return;
        }
        page.container(Flex::column(2.0).share(1.0), |page| {
            page.container(Flex::row(4.0), |page| {
                page.label(&entrant.name, TextStyle::bold(18.0).one_line(), theme.text);
                if hud.objective.lives.is_none() {
                    page.pips(entrant.wins, hud.series.best_of, entrant.figure().colour(theme));
                }
            });
            let (status, style, ink) = status(page, entrant, hud, leaderboard);
            page.label(&status, style.one_line(), ink);
            let handicaps = page.words.handicaps(&entrant.member);
            if !handicaps.is_empty() {
                let two_lines = Flex::item().height(29.0);
                page.label_in(two_lines, &handicaps, TextStyle::bold(13.0).one_line(), theme.accent);
            }
        });
    });
}

/// Returns the line that gives an entrant's place or wait, or else their controls, with its style and colour.
fn status(page: &Page, entrant: &Entrant, hud: &Hud, leaderboard: &Leaderboard) -> (String, TextStyle, Rgb) {
    let words = page.words;
    match entrant.finish.zip(leaderboard.place_of(entrant)) {
        Some((time, place)) => {
            let news = match hud.objective.messages {
                Some(messages) => words.get(messages.arrived),
                None => words.with("place", [("place", place.into())]),
            };
            (format!("{news} · {}", words.time(time)), TextStyle::CHOICE, page.theme.route)
        }
        None if let Some(left) = entrant.wait_left.filter(|_| hud.timing.phase != Phase::Countdown) => {
            let waits = words.with("waits-for", [("seconds", left.0.div_ceil(Ticks::PER_SECOND).into())]);
            (waits, TextStyle::CHOICE, page.theme.accent)
        }
        None => (words.way_of_moving(&entrant.member, &page.look.seat_keys), TextStyle::SMALL, page.theme.dim),
    }
}

/// Returns the line below the maze, and whether it should stand out.
pub fn advice(page: &Page, hud: &Hud, leaderboard: &Leaderboard) -> (String, bool) {
    let words = page.words;
    if let Some(left) = leaderboard.time_left {
        let first = leaderboard.names_of(|entrant| leaderboard.place_of(entrant) == Some(1));
        let names = ("names", words.list(&first).into());
        if left > TIME_LEFT_IS_SHOWN_FROM {
            return (words.with("take-your-places", [names]), true);
        }
        let seconds = left.0.div_ceil(Ticks::PER_SECOND);
        return (words.with("move-or-the-round-ends", [names, ("seconds", seconds.into())]), true);
    }
    let (id, is_news) = match hud.objective.messages {
        Some(messages) if hud.objective.is_exit_shut() => (messages.team_task, false),
        Some(messages) => (messages.team_exit_is_open, true),
        None => ("party-goal", false),
    };
    hud.guidance.help.clone().map_or_else(|| (words.get(id), is_news), |help| (help, true))
}
