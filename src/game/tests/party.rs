//! The rules of a party.

use super::{seats::places, test_round::*};
use crate::{
    game::{
        Clock, Course, Finished, Key, Lives, LocalResult, Monster, Mood, Mover, Phase, Rhythm, Values, Verdict,
        overtime,
    },
    generate::{Dice, Seed},
    maze::Cell,
    setup::{
        Intent, MatchOptions, Mode, Party, RobotKind, RoundSetup, Rules, SeatPerformance, Speed, Ticks, Unplayable,
    },
};
use bevy::prelude::*;

fn party(people: usize, robots: usize) -> Party {
    Party::on_one_keyboard(people, robots, RobotKind::Oracle, Speed::JOG)
}

fn party_on_maze(maze: &str, mode: Mode, party: Party) -> MatchOptions {
    MatchOptions { party: Some(party), mode, monsters: 1, ..on_maze(maze) }
}

#[test]
fn a_party_waits_for_its_slowest_person_for_as_long_as_they_keep_moving() {
    let mut round = TestRound::solo(party_on_maze("S....G", Mode::Race, party(2, 0)));
    round.finish(1).wait_for_outcome();
    for _ in 0..5 {
        assert_eq!(Verdict::of(round.wait(29.0).world()), None);
        round.tap(0, RIGHT);
    }
    round.wait_for_phase(Phase::Over);
    assert_eq!(places(&round), [Some(2), Some(1)]);
}

#[test]
fn a_party_does_not_wait_for_a_seat_that_stands_still_or_gives_up() {
    let decided = || {
        let mut round = TestRound::solo(party_on_maze("S....G", Mode::Race, party(2, 0)));
        round.finish(1).wait_for_outcome();
        round
    };
    assert_eq!(
        decided().wait_for_phase(Phase::Over).resource::<Clock>().race,
        Ticks(60) + overtime::LONGEST_STANDSTILL
    );
    assert_eq!(*decided().intend(0, Intent::Resign).ticks(1).resource::<Phase>(), Phase::Over);
}

#[test]
fn under_rules_v1_the_verdict_comes_five_seconds_after_the_first_arrival() {
    let setup = party_on_maze("S....G", Mode::Race, party(3, 1)).round(Seed(0));
    let mut round = TestRound::new(RoundSetup { rules: Rules::V1, ..setup });
    assert_eq!(round.finish(1).wait_for_outcome().time, Ticks(60));
    assert_eq!(Verdict::of(round.wait(3.0).finish(2).world()), None);
    assert_eq!(round.wait_for_phase(Phase::Over).resource::<Clock>().race, Ticks(60) + overtime::ROBOT_OVERTIME);
    assert_eq!(places(&round), [None, Some(1), Some(3), Some(2)]);
}

#[test]
fn a_party_does_not_wait_for_a_robot_that_cannot_finish_in_time() {
    let mut round = TestRound::solo(party_on_maze("S..............G", Mode::Race, party(1, 2)));
    assert_eq!(*round.finish(0).resource::<Phase>(), Phase::Over);
}

#[test]
fn two_people_who_arrive_on_the_same_tick_both_win() {
    let mut round = TestRound::solo(party_on_maze("S....G", Mode::Race, party(3, 0)));
    round.intend(0, Intent::Press(RIGHT)).intend(2, Intent::Press(RIGHT)).wait_for_phase(Phase::Over);
    assert_eq!(round.showings().iter().map(|showing| showing.has_won).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_head_start_holds_up_all_the_others_and_a_top_speed_slows_one() {
    let mut party = party(3, 1);
    party.members[0].set_handicap(Ticks(240), Speed::PLAYER);
    party.members[2].set_handicap(Ticks(120), Speed::JOG);
    let mut round = TestRound::solo(party_on_maze("S....G", Mode::Race, party));
    (0..3).for_each(|seat| _ = round.intend(seat, Intent::Press(RIGHT)));
    let verdict = round.wait_for_phase(Phase::Over).verdict();
    let times: Vec<_> = verdict.outcome.seats.iter().map(|seat| seat.finish.unwrap().0).collect();
    // The first seat's key has not been held for long enough to run when its first move ends.
    assert_eq!(times, [72, 240 + 60, 120 + 300, 240 + 300]);
}

#[test]
fn a_duel_from_a_file_needs_a_start_for_each_seat_and_a_person_may_use_a_robot_start() {
    assert_eq!(TestRound::solo(party_on_maze("S.G.R", Mode::Duel, party(2, 0))).mover(1).cell(), Cell::new(4, 0));
    for too_many in [party(3, 0), party(2, 1), party(1, 2)] {
        assert_eq!(party_on_maze("S.G.R", Mode::Duel, too_many).check(), Err(Unplayable::TooFewStarts));
    }
}

#[test]
fn in_chase_keys_are_shared_and_everyone_must_get_out() {
    let mut round = TestRound::solo(party_on_maze("S..............G", Mode::Chase, party(2, 0)));
    let world = round.world();
    let monster = world.query_filtered::<Entity, With<Monster>>().single(world).unwrap();
    let parked = world.entity_mut(monster).take::<Monster>().unwrap();
    round.finish(1);
    assert_eq!((round.count::<Key>(), round.count::<Finished>(), *round.resource::<Phase>()), (0, 1, Phase::Racing));

    round.world().entity_mut(monster).insert(parked);
    round.wait_until(|world| world.resource::<Rhythm>().mood() == Mood::Hunting).wait_for_phase(Phase::Caught);
    assert_eq!(round.world().get::<Mover>(monster).unwrap().destination().x, 0, "it passed over the one who is out");
    assert_eq!(*round.wait_for_phase(Phase::Racing).resource::<Lives>(), Lives(2));
    assert_eq!(round.mover(1).cell().x, 15);

    round.world().despawn(monster);
    assert_eq!(round.finish(0).wait_for_outcome().local_result(), LocalResult::Won);
}

/// Plays a round between two people who take the best route. Each hesitates before every cell, for as long as gives
/// their pace at full speed. From round to round, each pace varies by up to a fifth either way.
fn simulate_race(setup: &MatchOptions, seed: Seed, paces: [f64; 2], dice: &mut Dice) -> Vec<SeatPerformance> {
    let mut round = TestRound::new(setup.round(seed));
    let hesitations = paces.map(|pace| 1.0 / (pace * (0.8 + 0.4 * dice.below(1001) as f64 / 1000.0)) - 0.1);
    let mut time_hesitated = [0.0; 2];
    while *round.resource::<Phase>() != Phase::Over {
        for seat in 0..2 {
            let mover = round.mover(seat);
            let way = round.resource::<Values>().best_move(round.resource::<Course>(), mover.position());
            let is_free = mover.step().is_none() && !round.is_waiting(seat);
            let Some(way) = way.filter(|_| is_free) else { continue };
            if time_hesitated[seat] >= hesitations[seat] {
                time_hesitated[seat] -= hesitations[seat];
                round.tap(seat, way);
            } else {
                time_hesitated[seat] += Ticks(1).seconds();
            }
        }
        round.ticks(1);
    }
    round.showings()
}

/// Simulates several `parties` of `rounds` rounds each. Returns, for each round, the number of parties in which the
/// slower person won it.
fn wins_of_the_slower(evens_out: bool, parties: u32, rounds: usize) -> Vec<u32> {
    let party = Party { evens_out, ..party(2, 0) };
    let mut wins = vec![0; rounds];
    for party_number in 0..parties {
        let mut dice = Dice::new(Seed(party_number));
        let mut showings = Vec::new();
        for wins in &mut wins {
            let mode = [Mode::Duel, Mode::Race][party_number as usize % 2];
            let setup =
                MatchOptions { party: Some(party.with_automatic_handicaps(&showings)), mode, ..Default::default() };
            let round = showings.push_mut(simulate_race(&setup, Seed(dice.roll()), [1.5, 5.0], &mut dice));
            *wins += u32::from(round[0].has_won);
        }
    }
    wins
}

#[test]
fn with_automatic_handicaps_a_slow_player_wins_about_as_often_as_a_fast_one() {
    assert_eq!(wins_of_the_slower(false, 2, 4), [0; 4]);
    let later: u32 = wins_of_the_slower(true, 10, 9)[3..].iter().sum();
    assert!((21..=39).contains(&later), "{later} of 60");
}

#[test]
#[ignore = "slow; prints the manual's figures"]
fn with_automatic_handicaps_each_round_after_the_first_is_anybodys_to_win() {
    let wins = wins_of_the_slower(true, 100, 7);
    println!("the slower wins {wins:?} of 100");
    assert_eq!(wins, [0, 50, 53, 50, 45, 49, 57]);
}
