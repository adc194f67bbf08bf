//! Rounds with other seats than one person and one robot.

use super::test_round::*;
use crate::{
    game::{Lives, LocalResult, Mood, Phase, Rhythm},
    generate::Seed,
    maze::Direction,
    setup::{Intent, MatchOptions, Mode, Movement, RobotKind, RoundSetup, Seat, Speed, Ticks, Unplayable},
};

fn person() -> Seat {
    Seat::person(Movement::default())
}

fn corridor(seats: &[Seat]) -> RoundSetup {
    RoundSetup { seats: seats.into(), ..on_maze("S....G").round(Seed(0)) }
}

pub fn places(round: &TestRound) -> Vec<Option<usize>> {
    let verdict = round.verdict();
    verdict.outcome.seats.iter().map(|&seat| verdict.outcome.place_of(seat)).collect()
}

#[test]
fn the_first_arrival_decides_the_round_and_it_continues_until_every_person_has_finished() {
    let robots = [Seat::robot(RobotKind::Oracle, Speed::SPRINT), Seat::robot(RobotKind::Explorer, Speed::SLOWEST)];
    let mut round = TestRound::new(corridor(&[[person(), person()], robots].concat()));
    let outcome = round.finish(1).wait_for_outcome();
    assert_eq!(
        (outcome.local_result(), outcome.time, outcome.moves()),
        (LocalResult::Won, Ticks(60), vec![0, 5, 2, 0])
    );
    assert_eq!(*round.wait(1.0).resource::<Phase>(), Phase::Overtime);

    assert_eq!(*round.finish(0).resource::<Phase>(), Phase::Over);
    assert_eq!(places(&round), [Some(3), Some(1), Some(2), None]);
    assert_eq!(round.verdict().outcome.when_decided(), outcome);
}

#[test]
fn people_who_arrive_together_share_a_place_and_it_is_no_draw() {
    let mut round = TestRound::new(corridor(&[person(), person()]));
    round.intend(0, Intent::Press(Direction::East)).intend(1, Intent::Press(Direction::East));
    assert_eq!(round.wait_for_outcome().local_result(), LocalResult::Won);
    assert_eq!(places(&round), [Some(1), Some(1)]);
}

#[test]
fn a_person_who_gives_up_cannot_move_and_the_round_is_lost_when_all_have_given_up() {
    let mut round = TestRound::new(corridor(&[person(), person()]));
    round.intend(0, Intent::Resign).wait(0.1).tap(0, Direction::East).wait(1.0);
    assert_eq!((round.mover(0).moves(), *round.resource::<Phase>()), (0, Phase::Racing));
    assert_eq!(round.intend(1, Intent::Resign).wait_for_outcome().local_result(), LocalResult::Lost);
}

#[test]
fn a_monster_hunts_the_nearest_person_and_the_lives_are_shared() {
    let chase = MatchOptions { mode: Mode::Chase, monsters: 1, ..on_maze("S..............G") }.round(Seed(0));
    let mut round = TestRound::new(RoundSetup { seats: vec![person(), person()], ..chase });
    round.tap(1, Direction::East).wait_until(|world| world.resource::<Rhythm>().mood() == Mood::Hunting);
    assert_eq!(*round.wait_for_phase(Phase::Caught).resource::<Lives>(), Lives(2));
    assert_eq!(round.wait_for_phase(Phase::Racing).mover(1).cell().x, 0);
}

#[test]
fn a_round_needs_a_person_first_and_a_generated_duel_has_four_seats_at_most() {
    let robot = Seat::robot(RobotKind::Oracle, Speed::JOG);
    for seats in [vec![], vec![robot.clone()], vec![person(), robot, person()]] {
        assert_eq!(corridor(&seats).check(), Err(Unplayable::Seating));
    }
    let duel = MatchOptions { mode: Mode::Duel, ..MatchOptions::default() }.round(Seed(0));
    assert_eq!(RoundSetup { seats: vec![person(); 5], ..duel }.check(), Err(Unplayable::Seating));
}
