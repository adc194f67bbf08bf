//! The bar above a party's maze: the clock, with the guests to either side.

use bevy_egui::egui::{Align, Rect, vec2};

use super::parts;
use crate::{
    game::Phase,
    screens::round::model::{Entrant, Hud, PartyBoard},
    setup::{BestOf, Ticks},
    widgets::{Page, fonts::TextStyle, page::Cut},
};

/// The width of the clock, and of any lives and keys below it.
const MIDDLE_WIDTH: f32 = 200.0;
/// The seconds until an idle round ends are shown once no more than this is left.
const TIME_LEFT_IS_SHOWN_FROM: Ticks = Ticks::from_millis(10_000);

pub fn show(page: &Page, bar: Rect, hud: &Hud, party: &PartyBoard) {
    let mut right = bar.shrink2(vec2(18.0, 12.0));
    let left = right.cut_left((right.width() - MIDDLE_WIDTH) / 2.0);
    let mut middle = right.cut_left(MIDDLE_WIDTH);
    let each_side = party.entrants.len().div_ceil(2);
    let slots = left.columns(each_side, 8.0).chain(right.columns(each_side, 8.0));
    for (number, (mut slot, entrant)) in slots.zip(&party.entrants).enumerate() {
        if each_side == 1 && number == 1 {
            slot = slot.cut_right(slot.width().min(260.0));
        }
        guest(page, slot, entrant, hud, party);
    }
    parts::clock_face(page, middle.cut_top(42.0), hud);
    if !parts::show_objective_counts(page, &mut middle, hud) {
        page.text_in(
            middle.shrink2(vec2(8.0, 0.0)),
            Align::Center,
            &hud.series.caption,
            TextStyle::SMALL,
            page.theme.dim,
        );
    }
}

/// Draws one entrant's portrait, name, wins, status and handicaps.
fn guest(page: &Page, mut room: Rect, entrant: &Entrant, hud: &Hud, party: &PartyBoard) {
    let theme = page.theme;
    let words = page.words;
    let wins_alone = hud.objective.lives.is_none();
    let side = (room.width() * 0.24).clamp(36.0, 52.0);
    page.portrait(room.cut_left(side + 6.0).cut_left(side).center(), side, entrant.figure(), entrant.face);

    let handicaps = words.handicaps(&entrant.member);
    room.cut_top(if handicaps.is_empty() { 9.0 } else { 0.0 });
    let mut top = room.cut_top(28.0);
    let pips = if hud.series.best_of == BestOf::ONE || !wins_alone {
        0.0
    } else {
        15.0 * hud.series.best_of.wins_needed() as f32
    };
    let name = page.text_in(
        top.with_max_x(top.right() - pips - 6.0),
        Align::Min,
        &entrant.name,
        TextStyle::bold(18.0),
        theme.text,
    );
    top.cut_left(name.width() + 6.0);
    page.pips_in(top.cut_left(pips), entrant.wins, hud.series.best_of, entrant.figure().colour(theme));

    let status = room.cut_top(20.0);
    match entrant.finish.zip(party.place_of(entrant)) {
        Some((time, place)) => {
            let news = match hud.objective.messages {
                Some(messages) => words.get(messages.arrived),
                None => words.with("place", [("place", place.into())]),
            };
            page.text_in(status, Align::Min, &format!("{news} · {}", words.time(time)), TextStyle::CHOICE, theme.route)
        }
        None if let Some(left) = entrant.wait_left.filter(|_| hud.timing.phase != Phase::Countdown) => {
            let waits = words.with("waits-for", [("seconds", left.0.div_ceil(Ticks::PER_SECOND).into())]);
            page.text_in(status, Align::Min, &waits, TextStyle::CHOICE, theme.accent)
        }
        None => {
            let moving = words.way_of_moving(&entrant.member, &page.look.seat_keys);
            page.text_in(status, Align::Min, &moving, TextStyle::SMALL, theme.dim)
        }
    };
    page.text_in(room, Align::Min, &handicaps, TextStyle::bold(13.0), theme.accent);
}

/// Returns the line below a party's maze, and whether it should stand out.
pub fn advice(page: &Page, hud: &Hud, party: &PartyBoard) -> (String, bool) {
    let words = page.words;
    if let Some(left) = party.time_left {
        let first = party.names_of(|entrant| party.place_of(entrant) == Some(1));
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
