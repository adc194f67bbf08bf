//! Terrain, through the rules of a round.

use std::sync::Arc;

use bevy::prelude::*;
use proptest::prelude::*;

use super::test_round::*;
use crate::{
    formats::board_from_map,
    game::{Clock, Course, Finished, LocalResult, Robot, Values},
    generate::Seed,
    maze::{
        Cell, Size, TerrainMix,
        strategies::{seeded, size},
    },
    setup::{MatchOptions, Mode, RobotKind, Speed, Ticks, Unplayable},
};

const RINK: &str = "
+---+---+---+---+---+---+
| S   =   =   =   =     |
+---+   +---+---+---+   +
|       |   |   |     ~ |
+---+---+---+---+   +---+
|   |   |   | G     |   |
+---+---+---+---+---+---+";

fn on_map(map: &str) -> MatchOptions {
    MatchOptions { given_maze: Some(Arc::new(board_from_map(map))), robot_speed: Speed::SLOWEST, ..default() }
}

#[test]
fn presses_during_a_slide_wait_for_its_end() {
    let mut round = TestRound::solo(on_map(RINK));
    round.taps(&[RIGHT]).wait(0.05).taps(&[DOWN]).wait(0.2).taps(&[LEFT]);
    assert_eq!(round.wait(1.0).path(), "RRRRRDL");
}

#[test]
fn mud_takes_three_times_as_long_and_counts_as_one_move() {
    let mut round = TestRound::solo(on_map(RINK));
    round.taps(&[RIGHT, DOWN, LEFT]).wait(0.5).taps(&[DOWN, LEFT]);
    let outcome = round.wait_for_outcome();
    assert_eq!(
        (outcome.local_result(), outcome.time, outcome.seats[0].moves, outcome.spent),
        (LocalResult::Won, Ticks(132), 9, 11)
    );
    assert_eq!(round.verdict().shortest, 11);
}

#[test]
fn during_a_slide_the_remaining_route_begins_with_the_rest_of_the_slide() {
    let mut round = TestRound::solo(on_map(RINK));
    round.taps(&[RIGHT]).wait(0.15);
    let (player, course, values) = (round.mover(0), round.resource::<Course>(), round.resource::<Values>());
    let way_on: Vec<_> = player.way_on(course, values).map(|made| made.direction).collect();
    assert_eq!(way_on, [RIGHT, RIGHT, RIGHT, RIGHT, DOWN, LEFT, DOWN, LEFT]);
    assert_eq!((player.cost_to_go(course, values), player.next_stop(course).cell), (Some(10), Cell::new(5, 0)));
}

#[test]
fn each_racer_must_collect_a_key_for_itself() {
    let map = "
+---+---+---+---+
| a   S   A   G |
+---+---+---+---+";
    let mut round = TestRound::solo(MatchOptions { robot_speed: Speed::FASTEST, ..on_map(map) });
    assert_eq!(round.wait_for_outcome().local_result(), LocalResult::Lost);
    assert_eq!(round.taps(&[RIGHT]).wait(0.5).path(), "");
    assert_eq!(round.taps(&[LEFT, RIGHT, RIGHT, RIGHT]).wait(0.5).path(), "LRRR");
}

#[test]
fn auto_run_stops_on_a_key_and_after_a_portal_and_takes_a_locked_door_for_a_wall() {
    let map = "
+---+---+---+---+---+---+
| S       a       @ | G |
+---+   +---+---+---+   +
|   | B | b   @         |
+---+---+---+---+---+---+";
    let mut setup = on_map(map);
    setup.movement.auto_run = true;
    let mut round = TestRound::solo(setup);
    let stops = [(); 3].map(|()| round.taps(&[RIGHT]).wait(1.0).cell());
    assert_eq!(stops, [Cell::new(2, 0), Cell::new(3, 1), Cell::new(5, 0)]);
}

#[test]
fn chase_and_the_explorer_refuse_terrain() {
    let generated = MatchOptions { terrain: TerrainMix::ALL, ..default() };
    for setup in [on_map(RINK), generated] {
        assert_eq!(MatchOptions { mode: Mode::Chase, ..setup.clone() }.check(), Err(Unplayable::ChaseOnTerrain));
        assert_eq!(MatchOptions { robot: RobotKind::Explorer, ..setup }.check(), Err(Unplayable::RobotOnTerrain));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn the_robots_time_is_its_cost_over_its_speed(size in size(5), seed: u32, speed in 4.0..15.0, is_duel: bool) {
        let mode = if is_duel { Mode::Duel } else { Mode::Race };
        let size = Size::new(size.width().min(12), size.height()).unwrap();
        let robot_speed = Speed::nearest(speed);
        let setup = MatchOptions { mode, size, robot_speed, terrain: TerrainMix::ALL, ..default() };
        let mut round = TestRound::new(setup.round(Seed(seed)));
        let cost = round.resource::<Values>().cost(round.mover(1).cell()).unwrap();
        round.wait_for_outcome();
        let ticks = f64::from(round.get::<Finished, Robot>().0.0);
        let exact = f64::from(cost * Ticks::PER_SECOND) / robot_speed.cells_per_second();
        prop_assert!((ticks - exact).abs() < 1.0, "{ticks} ticks for {exact}");
        prop_assert_eq!((round.mover(1).spent(), f64::from(round.resource::<Clock>().race.0)), (cost, ticks));
    }
}
