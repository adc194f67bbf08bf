//! The result card of a party: who won the round, the standings, and a podium after the last round.

use bevy_egui::egui::{Align, Rect, vec2};

use super::{podium, prize};
use crate::{
    game::LocalResult,
    screens::round::model::{Entrant, PartyBoard, Stakes, Summary},
    setup::BestOf,
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, page::Cut},
    words::Words,
};

const ROW_HEIGHT: f32 = 54.0;

pub fn show(page: &Page, mut room: Rect, summary: &Summary, party: &PartyBoard, age: f32) {
    standings(page, room.cut_bottom(ROW_HEIGHT * party.entrants.len() as f32 + 6.0), summary, party);
    let ink = if summary.local_result() == LocalResult::Lost { page.theme.text } else { page.theme.route };
    page.text_in(
        room.cut_bottom(56.0),
        Align::Center,
        &headline(summary, party, page.words),
        TextStyle::bold(28.0),
        ink,
    );
    let is_a_team = summary.objective.lives.is_some();
    if !is_a_team && summary.stakes != Stakes::Round {
        return podium::show(page, room, party, summary.stakes, age);
    }
    let winners: Vec<Figure> = match summary.verdict.outcome.local_result() {
        LocalResult::Lost if is_a_team => vec![Figure::of_opponent(summary.rival)],
        _ => {
            let has_won = |entrant: &&Entrant| is_a_team || party.place_of(entrant) == Some(1);
            party.entrants.iter().filter(has_won).map(Entrant::figure).collect()
        }
    };
    prize::winners(page, room, &winners, age);
}

pub fn headline(summary: &Summary, party: &PartyBoard, words: &Words) -> String {
    let is_the_match = matches!(summary.stakes, Stakes::Match(_));
    if let Some(messages) = summary.objective.messages {
        return words.get(match summary.local_result() {
            LocalResult::Lost if is_the_match => messages.match_lost,
            LocalResult::Lost => messages.round_lost,
            _ => messages.team_won,
        });
    }
    let winners = party.names_of(|entrant| match is_the_match {
        true => party.rank_of(entrant) == 1,
        false => party.place_of(entrant) == Some(1),
    });
    let id = if summary.stakes == Stakes::Round { "party-round" } else { "party-match" };
    words.with(id, [("names", words.list(&winners).into()), ("count", winners.len().into())])
}

/// Returns the line that announces the next round's handicaps, if they change, so that a longer wait comes as no
/// surprise.
pub fn next_handicaps(party: &PartyBoard, words: &Words) -> Option<String> {
    let of_seat = |(entrant, member): (&Entrant, _)| {
        Some(words.handicaps(member)).filter(|own| !own.is_empty()).map(|own| format!("{} ({own})", entrant.name))
    };
    let each: Vec<String> = party.entrants.iter().zip(&party.next.as_ref()?.members).filter_map(of_seat).collect();
    let list = if each.is_empty() { words.get("no-handicaps") } else { each.join(", ") };
    Some(words.with("next-handicaps", [("list", list.into())]))
}

/// Draws a row for each entrant, in the order in which they finished.
fn standings(page: &Page, mut room: Rect, summary: &Summary, party: &PartyBoard) {
    let theme = page.theme;
    let words = page.words;
    let mut entrants: Vec<&Entrant> = party.entrants.iter().collect();
    entrants.sort_by_key(|entrant| party.place_of(entrant).unwrap_or(usize::MAX));
    for entrant in entrants {
        let strip = room.cut_top(ROW_HEIGHT).cut_top(ROW_HEIGHT - 6.0);
        page.fill(strip, 10.0, theme.background);
        let mut row = strip.shrink2(vec2(10.0, 4.0));
        let place = party.place_of(entrant).filter(|_| summary.objective.lives.is_none());
        page.text_in(
            row.cut_left(18.0),
            Align::Center,
            &place.map_or("–".into(), |place| place.to_string()),
            TextStyle::HEADING,
            theme.dim,
        );
        let face = if entrant.face == Face::Glad { Face::Glad } else { Face::Calm };
        page.portrait(row.cut_left(48.0).center(), 38.0, entrant.figure(), face);
        if summary.best_of != BestOf::ONE {
            let pips = row.cut_right(17.0 * summary.best_of.wins_needed() as f32);
            page.pips_in(pips, entrant.wins, summary.best_of, entrant.figure().colour(theme));
        }
        let time = row.cut_right(84.0).shrink2(vec2(8.0, 0.0));
        match entrant.finish {
            Some(finish) => page.text_in(time, Align::Max, &words.time(finish), TextStyle::bold(16.0), theme.text),
            None => page.text_in(time, Align::Max, &words.get("not-home"), TextStyle::SMALL, theme.dim),
        };
        let handicaps = words.handicaps(&entrant.member);
        if !handicaps.is_empty() {
            page.text_in(row.cut_bottom(17.0), Align::Min, &handicaps, TextStyle::plain(12.0), theme.accent);
        }
        page.text_in(row, Align::Min, &entrant.name, TextStyle::bold(16.0), theme.text);
    }
}
