//! Nothing in the rules, the result or the HUD's model assumes four seats, or that the first seat is at this screen.

use std::sync::Arc;

use super::rig::*;
use crate::{
    game::{Clock, LocalResult, Phase, Round, RoundLog, SeatNumber, Verdict},
    generate::Seed,
    maze::Direction,
    records::{Contest, Replay, standings::finished_duel},
    screens::WatchReplay,
    setup::{Badge, Guest, Intent, Log, Movement, RoundSetup, Seat, Speed, Ticks},
};

const SEATS: usize = 32;
const WATCHED: usize = 17;

/// Returns a replay in which each seat runs down a corridor of ten moves, a tenth of a second after the seat before it.
/// `winner` goes first.
fn replay_won_by(winner: usize) -> Replay {
    let options = on_maze("S.........G");
    let guest =
        |seat| Guest { name: format!("Racer {seat}"), badge: Badge::Star, controls: None, head_start: Ticks::ZERO };
    let seats = (0..SEATS).map(|seat| Seat { guest: Some(guest(seat)), ..Seat::person(Movement::default()) }).collect();
    let setup = RoundSetup { seats, ..options.round(Seed(0)) };
    setup.check().unwrap();

    let log_of = |seat| {
        let sets_off = Clock::COUNTDOWN + Ticks::from_millis(100 * place_of(seat, winner) as u32);
        let tap = [(sets_off, Intent::Press(Direction::East)), (sets_off, Intent::Release(Direction::East))];
        Arc::new(Log(tap.repeat(10)))
    };
    Replay {
        about: finished_duel(Contest::Party, Speed::JOG, 1.0).about,
        rival: options.rival(),
        round: Round::prepare(setup, drop).with_local_seats(vec![SeatNumber(WATCHED)]),
        log: RoundLog { people: (0..SEATS).map(log_of).collect(), length: Ticks::from_millis(10_000) },
        verdict: None,
    }
}

fn place_of(seat: usize, winner: usize) -> usize {
    1 + (SEATS + seat - winner) % SEATS
}

#[test]
fn thirty_two_seats_watched_from_the_seventeenth_have_the_right_places_hud_and_result() {
    for (winner, result) in [(WATCHED, LocalResult::Won), (5, LocalResult::Lost), (0, LocalResult::Lost)] {
        let places: Vec<_> = (0..SEATS).map(|seat| Some(place_of(seat, winner))).collect();
        let own_start = 0.1 * place_of(WATCHED, winner) as f64;
        let mut rig = Rig::new(on_maze("S.G"), 60);
        rig.act(WatchReplay(replay_won_by(winner)));
        rig.wait_until(|world| world.resource::<Clock>().race.seconds() >= own_start + 0.45);
        assert_eq!(rig.hud().player.moves, 4, "the HUD follows the watched seat");

        let hud = rig.wait_until(|world| *world.resource::<Phase>() == Phase::Over).hud();
        let board = hud.leaderboard.unwrap();
        assert_eq!(board.entrants.iter().map(|entrant| board.place_of(entrant)).collect::<Vec<_>>(), places);
        assert_eq!(board.entrants[WATCHED].name, "Racer 17");

        let verdict = Verdict::of(rig.app.world()).unwrap();
        let outcome = &verdict.outcome;
        assert_eq!(outcome.seats.iter().map(|&seat| outcome.place_of(seat)).collect::<Vec<_>>(), places);
        assert_eq!((0..SEATS).filter(|&seat| outcome.seats[seat].has_won).collect::<Vec<_>>(), [winner]);
        assert_eq!((outcome.local_result(), verdict.finish()), (result, Some(Ticks::from_seconds(own_start + 1.0))));
    }
}
