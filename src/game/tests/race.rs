//! Who wins a race, and how the robot runs it.

use bevy::prelude::*;
use proptest::prelude::*;

use super::test_round::*;
use crate::{
    game::{Course, LocalResult, Phase, Values},
    generate::{Generator, Loops},
    maze::strategies,
    setup::{MatchOptions, Speed, Ticks},
};

#[test]
fn arriving_on_the_same_tick_is_a_draw() {
    let mut round = TestRound::solo(MatchOptions { robot_speed: Speed::PLAYER, ..on_maze("S...G") });
    assert_eq!(round.taps(&[RIGHT; 4]).wait_for_outcome().local_result(), LocalResult::Drew);
}

#[test]
fn the_player_may_finish_after_the_robot_without_changing_the_outcome() {
    let mut round = TestRound::solo(MatchOptions { robot_speed: Speed::JOG, ..on_maze("S...G") });
    let outcome = round.wait_for_outcome();
    assert_eq!(
        (outcome.local_result(), outcome.time, *round.resource::<Phase>()),
        (LocalResult::Lost, Ticks(240), Phase::Overtime)
    );
    let verdict = round.finish(0).verdict();
    assert_eq!(
        (verdict.outcome.when_decided(), verdict.finish(), *round.resource::<Phase>()),
        (outcome, Some(Ticks(288)), Phase::Over)
    );
}

#[test]
fn the_robots_time_is_its_moves_divided_by_its_speed_to_within_a_tick() {
    for speed in [0.5, 0.7, 2.0, 3.33, 7.0, 11.3, 15.0] {
        let options = MatchOptions { robot_speed: Speed::nearest(speed), seed: "pace".into(), ..default() };
        let outcome = TestRound::solo(options).wait_for_outcome();
        let late_by = outcome.time.seconds() - f64::from(outcome.rival_moves) / speed;
        assert!((-1e-9..Ticks(1).seconds()).contains(&late_by), "{late_by} s late at {speed} cells a second");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..strategies::seeded() })]

    #[test]
    fn the_robot_makes_as_many_moves_as_the_shortest_route_has(
        size in strategies::size(2),
        generator in prop::sample::select(&Generator::ALL),
        loops in 0.0..1.0,
        seed in "[a-z]{6}",
    ) {
        let loops = Loops::new(loops).unwrap();
        let setup = MatchOptions { size, generator, loops, seed, robot_speed: Speed::FASTEST, ..default() };
        let mut round = TestRound::solo(setup);
        let value = round.resource::<Values>().value(round.resource::<Course>().start());
        prop_assert_eq!(Some(-(round.wait_for_outcome().rival_moves as i32)), value);
    }
}
