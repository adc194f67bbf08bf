//! The panel of a match that can be continued.

use super::model::Action;
use crate::{
    game::Clock,
    matches::{
        Score,
        contests::{self, Leaving},
    },
    records::Suspended,
    setup::Opponent,
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

/// Shows the newest of `saves`. `is_asking` is set while Discard waits for the second press that confirms it.
pub fn show(page: &mut Page, saves: &[Suspended], is_asking: &mut bool) -> Option<Action> {
    let (suspended, older) = saves.split_last()?;
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    let rules = contests::rules(replay.about.contest);
    let may_discard = rules.terms().leaving != Leaving::LosesTheRound;
    page.heading(&format!("{} · {}", words.get("continue"), rules.name(setup.mode(), words)));
    match rules.level() {
        Some(level) => page.themed(&theme.in_world(level.world()), |page| {
            page.level_preview(&replay.round.board, suspended.progress.fog)
        }),
        None => state_of_the_match(page, suspended, may_discard),
    }
    if !older.is_empty() {
        let waiting = words.with("more-waiting", [("count", older.len().into())]);
        page.label(&waiting, TextStyle::LABEL.centred(), theme.accent);
    }

    page.footer(|page| {
        // Continue comes first in the order of the focus, so that Right and then Enter never begin to discard.
        let on_the_left = page.reserve(Flex::row(0.0));
        let size = Flex::item().min_width(140.0).max_width(220.0).grow().height(50.0).at_right();
        let continues = page.button(size, &format!("{} ↵", words.get("continue")), Emphasis::Primary);
        *is_asking &= page.nav.focus() == page.nav.next_stop();
        let label = words.get(if *is_asking { "really-discard" } else { "discard" });
        let size = Flex::item().min_width(220.0).height(50.0);
        if may_discard && page.within(on_the_left, |page| page.button(size, &label, Emphasis::Normal)) {
            *is_asking ^= true;
            if !*is_asking {
                // Another saved match may take this one's place, and the next Enter must not begin to discard that too.
                page.nav.move_to(0);
                return Some(Action::DiscardSuspended);
            }
        }
        (continues || page.nav.take(&[NavKey::Accept])).then_some(Action::Continue)
    })
}

/// Adds the sides, the score, the round and the clock of a saved match that is not a level.
fn state_of_the_match(page: &mut Page, suspended: &Suspended, may_discard: bool) {
    let words = page.words;
    let replay = &suspended.replay;
    let shows_one_rival = replay.round.setup.seating().follows_one_seat;
    page.inset(Flex::row(10.0).grow().wrap().padding(24.0, 16.0), |page| match shows_one_rival {
        true => player_and_rival(page, suspended),
        false => wins_by_seat(page, suspended),
    });

    let round = (suspended.progress.results.len() + 1).to_string();
    let clock = replay.log.length - Clock::COUNTDOWN;
    let rival = match replay.round.setup.ghosts().next() {
        Some(ghost) => (words.time(ghost.finish), "rival-ghost"),
        None if words.are_for_a_child => (words.speed(suspended.rival_speed()), "robot-speed"),
        None => (suspended.rival_speed().to_string(), "cells-a-second"),
    };
    let facts = [(round, "round"), (words.time(clock), "on-the-clock")].into_iter();
    page.container(Flex::tiles(12.0), |page| {
        for (value, caption) in facts.chain(shows_one_rival.then_some(rival)) {
            page.inset(Flex::column(4.0).share(130.0).padding(10.0, 15.0), |page| {
                page.label(&value, TextStyle::bold(30.0).centred().one_line(), page.theme.text);
                page.note(caption, TextStyle::SMALL.centred());
            });
        }
    });
    let promise = if may_discard || replay.round.is_practice { "continue-casual" } else { "continue-strict" };
    page.note(promise, TextStyle::LABEL.centred());
}

/// Adds each seat's figure, name and wins.
fn wins_by_seat(page: &mut Page, suspended: &Suspended) {
    let score = Score::restored(suspended);
    for (number, seat) in suspended.replay.round.setup.seats.iter().enumerate() {
        let Some(guest) = &seat.guest else { continue };
        page.container(Flex::column(6.0).share(100.0).align_centre(), |page| {
            page.icon(100.0, Figure::of_guest(seat.racer(), guest.badge));
            page.label(&page.words.guest(guest, seat.racer(), number), TextStyle::HEADING.centred(), page.theme.text);
            page.label(&score.wins_of(number).to_string(), TextStyle::CLOCK, page.theme.text);
        });
    }
}

/// Adds the player and the rival, with the score between them.
fn player_and_rival(page: &mut Page, suspended: &Suspended) {
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    let rival = Opponent::of(setup.mode(), replay.rival.robot, setup.ghosts().next().is_some());
    let persona = contests::rules(replay.about.contest).persona(replay.rival.speed);
    let mut score = Score::restored(suspended);
    replay.verdict.iter().for_each(|verdict| score.add(&verdict.outcome));

    let side = if page.is_narrow() { 72.0 } else { 130.0 };
    let racer = |page: &mut Page, figure, name: &str| {
        page.container(Flex::column(10.0).width(side), |page| {
            page.icon(side, figure);
            page.label(name, TextStyle::HEADING.centred().one_line(), theme.text);
        });
    };
    racer(page, Figure::Player, &words.get("you"));
    page.container(Flex::column(10.0).share(1.0), |page| {
        let wins = format!("{} – {}", score.wins().player, score.wins().robot);
        page.label_in(Flex::item().height(side), &wins, TextStyle::TITLE.centred().one_line(), theme.text);
        page.label_in(Flex::item().min_height(24.0), &replay.about.local_time(), TextStyle::SMALL.centred(), theme.dim);
    });
    let figure = if persona.is_some() { Figure::Robot } else { Figure::of_opponent(rival) };
    page.themed(&theme.with(persona), |page| racer(page, figure, &words.rival_as(rival, persona)));
}
