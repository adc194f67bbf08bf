//! The panel of a match that can be continued.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::{Action, main_button};
use crate::{
    game::Clock,
    matches::{
        Score,
        contests::{self, Leaving},
    },
    records::Suspended,
    setup::{Opponent, Party},
    view::{Face, Figure},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, page::Cut, sketch::Sketch},
};

/// Shows the newest of `saves`. `is_asking` is set while Discard waits for the second press that confirms it.
pub fn show(page: &mut Page, mut room: Rect, saves: &[Suspended], is_asking: &mut bool) -> Option<Action> {
    let (suspended, older) = saves.split_last()?;
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    let rules = contests::rules(replay.about.contest);
    let may_discard = rules.terms().leaving != Leaving::LosesTheRound;
    let mut footer = room.cut_bottom(50.0);
    page.heading_in(&mut room, &format!("{} · {}", words.get("continue"), rules.name(setup.mode(), words)));
    if !older.is_empty() {
        let waiting = words.with("more-waiting", [("count", older.len().into())]);
        page.text_in(room.cut_bottom(40.0).cut_top(24.0), Align::Center, &waiting, TextStyle::LABEL, theme.accent);
    }
    match rules.level() {
        Some(level) => page.themed(&theme.in_world(level.world), |page| {
            Sketch::fit(page, room.shrink(16.0), level.level.board.size()).preview(page, &level.level)
        }),
        None => state_of_the_match(page, room, suspended, may_discard),
    }

    *is_asking &= page.nav.focus() == page.nav.next_stop();
    let label = words.get(if *is_asking { "really-discard" } else { "discard" });
    if may_discard && page.button_in(footer.cut_left(220.0), &label, Emphasis::Normal) {
        *is_asking ^= true;
        if !*is_asking {
            // Another saved match may take this one's place, and the next Enter must not begin to discard that one too.
            page.nav.move_to(0);
            return Some(Action::DiscardSuspended);
        }
    }
    main_button(page, footer, "continue").then_some(Action::Continue)
}

/// Draws the sides, the score, the round and the clock of a saved match that is not a level.
fn state_of_the_match(page: &Page, mut room: Rect, suspended: &Suspended, may_discard: bool) {
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let promise =
        words.get(if may_discard || replay.round.is_practice { "continue-casual" } else { "continue-strict" });
    page.text_in(room.cut_bottom(44.0), Align::Center, &promise, TextStyle::LABEL, theme.dim);

    let round = (suspended.progress.results.len() + 1).to_string();
    let clock = replay.log.length - Clock::COUNTDOWN;
    let rival = match replay.round.setup.ghosts().next() {
        Some(ghost) => (words.time(ghost.finish), "rival-ghost"),
        None if words.are_for_a_child => (words.speed(suspended.rival_speed()), "robot-speed"),
        None => (suspended.rival_speed().to_string(), "cells-a-second"),
    };
    let is_a_party = replay.round.setup.is_a_party();
    let mut tiles = vec![(round, "round"), (words.time(clock), "on-the-clock")];
    tiles.extend((!is_a_party).then_some(rival));
    for (rect, (figure, caption)) in room.cut_bottom(102.0).cut_bottom(90.0).columns(tiles.len(), 12.0).zip(tiles) {
        page.stat_tile_in(rect, &figure, &words.get(caption), theme.text);
    }
    if is_a_party { party_scores(page, room, suspended) } else { player_and_rival(page, room, suspended) }
}

/// Draws each member of a party with their wins.
fn party_scores(page: &Page, room: Rect, suspended: &Suspended) {
    let score = Score::restored(suspended);
    let members = Party::of(&suspended.replay.round.setup).unwrap_or_default().members;
    page.fill(room, 10.0, page.theme.background);
    let row = Rect::from_center_size(room.center(), vec2(room.width() - 40.0, 190.0));
    for (seat, (mut column, member)) in row.columns(members.len(), 10.0).zip(members).enumerate() {
        let figure = Figure::of_guest(member.racer(), member.guest.badge);
        page.figure(column.cut_top(116.0).center(), column.width().min(110.0), figure);
        let name = page.words.guest(&member.guest, member.racer(), seat);
        page.text_in(column.cut_top(30.0), Align::Center, &name, TextStyle::HEADING, page.theme.text);
        page.text_in(column, Align::Center, &score.wins_of(seat).to_string(), TextStyle::CLOCK, page.theme.text);
    }
}

/// Draws the player and the rival, with the score between them.
fn player_and_rival(page: &Page, room: Rect, suspended: &Suspended) {
    const SIDE: f32 = 130.0;
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    page.fill(room, 10.0, theme.background);
    let mut row = Rect::from_center_size(room.center(), vec2(room.width() - 60.0, SIDE + 36.0));
    let names = row.cut_bottom(28.0);
    let own = row.cut_left(SIDE);
    let other = row.cut_right(SIDE);

    let rival = Opponent::of(setup.mode(), replay.rival.robot, setup.ghosts().next().is_some());
    let persona = contests::rules(replay.about.contest).persona(replay.rival.speed);
    page.figure(own.center(), SIDE, Figure::Player);
    match persona {
        Some(persona) => page.rival(other.center(), SIDE, persona, Face::Calm),
        None => page.figure(other.center(), SIDE, Figure::of_opponent(rival)),
    }
    for (side, name) in [(own, words.get("you")), (other, words.rival_as(rival, persona))] {
        page.text_in(
            Rect::from_x_y_ranges(side.x_range(), names.y_range()),
            Align::Center,
            &name,
            TextStyle::HEADING,
            theme.text,
        );
    }

    let mut score = Score::restored(suspended);
    replay.verdict.iter().for_each(|verdict| score.add(&verdict.outcome));
    page.text_in(
        row,
        Align::Center,
        &format!("{} – {}", score.wins().player, score.wins().robot),
        TextStyle::TITLE,
        theme.text,
    );
    page.text_in(names, Align::Center, &replay.about.local_time(), TextStyle::SMALL, theme.dim);
}
