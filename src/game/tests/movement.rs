//! Each rule of movement.

use super::test_round::*;
use crate::{
    game::{LocalResult, Steering, Viewpoint},
    generate::Seed,
    maze::Direction,
    search::CostGrid,
    setup::{CampaignLevel, Difficulty, Mode, Movement, RoundSetup, Rules},
};

/// A corridor with one opening downwards, from its sixth cell.
const SIDE_TURN: &str = "
    +-+-+-+-+-+-+-+-+-+
    |S                |
    +-+-+-+-+-+ +-+-+-+
    |         | |     |
    +-+-+-+-+-+ +-+-+-+
    |G                |
    +-+-+-+-+-+-+-+-+-+";

/// Three bends, then a fork at 0,2.
const BENDS: &str = "
    +-+-+-+
    |S    |
    +-+-+ +
    |     |
    + +-+-+
    |     |
    + +-+-+
    |    G|
    +-+-+-+";

fn with_auto_run(maze: &str) -> TestRound {
    let mut options = on_maze(maze);
    options.movement.auto_run = true;
    TestRound::solo(options)
}

#[test]
fn running_ends_when_no_key_has_been_held_for_a_tenth_of_a_second() {
    let mut round = TestRound::solo(on_maze(FIELD));
    round.press(RIGHT).wait(0.34).release(RIGHT).wait(0.14).press(DOWN).wait(0.18).release(DOWN).wait(1.0);
    assert_eq!(round.path(), "RRRD");
}

#[test]
fn running_stops_at_a_wall_and_does_not_follow_the_bend() {
    let mut round = TestRound::solo(on_maze(BENDS));
    assert_eq!(round.press(RIGHT).wait(2.0).path(), "RR");
}

#[test]
fn every_press_is_queued_but_rules_v1_drop_a_fourth_queued_press() {
    for (rules, path) in [(Rules::V2, "RDDLU"), (Rules::V1, "RDDL")] {
        let mut round = TestRound::new(RoundSetup { rules, ..on_maze(FIELD).round(Seed(0)) });
        round.taps(&[RIGHT]).wait(0.04).taps(&[DOWN, DOWN, LEFT, UP]).wait(1.0);
        assert_eq!(round.path(), path);
    }
}

#[test]
fn tapping_the_best_route_wins_every_race_of_the_campaign_at_any_pace() {
    let races =
        CampaignLevel::all().iter().map(|level| (level, level.match_options(Difficulty::Gentle, Movement::default())));
    for (level, options) in races.filter(|(_, options)| options.mode != Mode::Chase) {
        let board = &level.level.board;
        let costs = CostGrid::new(board);
        let mut keys = Vec::new();
        let mut position = board.start().into();
        while let Some(direction) = costs.best_move(board, position) {
            keys.push(direction);
            position = board.stride(position, direction).last().unwrap().to;
        }
        for seconds_apart in [0.0, 0.05, 0.15, 0.35] {
            let mut round = TestRound::solo(options.clone());
            for &key in &keys {
                round.press(key).wait(seconds_apart / 3.0).release(key).wait(seconds_apart * 2.0 / 3.0);
            }
            let outcome = round.wait_for_outcome();
            let least = costs.cost(board.start());
            let result = (outcome.local_result(), Some(outcome.spent));
            assert_eq!(result, (LocalResult::Won, least), "{:?}, {seconds_apart} s apart", level.name);
        }
    }
}

#[test]
fn tapping_cannot_beat_the_running_speed() {
    let mut round = TestRound::solo(on_maze(FIELD));
    for _ in 0..30 {
        round.taps(&[RIGHT, RIGHT]).wait(1.0 / 30.0);
    }
    assert_eq!(round.path().len(), 10);
}

#[test]
fn a_blocked_press_while_standing_bumps_and_is_dropped() {
    let mut round = TestRound::solo(on_maze(BENDS));
    round.taps(&[DOWN]).wait(0.05);
    assert_eq!(round.get::<Steering, Viewpoint>().last_bump().map(|bump| bump.direction), Some(Direction::South));
    assert_eq!(round.taps(&[RIGHT, RIGHT]).wait(1.0).path(), "RR");
}

#[test]
fn a_queued_press_into_a_wall_bumps_and_does_not_delay_the_next() {
    let mut round = TestRound::solo(on_maze(BENDS));
    assert_eq!(round.taps(&[RIGHT, DOWN, RIGHT]).wait(0.2).path(), "RR");
    assert_eq!(round.wait(1.0).path(), "RR");
    assert_eq!(round.get::<Steering, Viewpoint>().last_bump().map(|bump| bump.direction), Some(DOWN));
}

#[test]
fn a_held_turn_takes_the_next_opening_without_a_bump() {
    let mut round = TestRound::solo(on_maze(SIDE_TURN));
    round.press(RIGHT).wait(0.25).press(DOWN).wait(2.0);
    assert_eq!(round.path(), "RRRRRDDRRR");
    assert_eq!(round.get::<Steering, Viewpoint>().last_bump(), None);
}

#[test]
fn of_two_opposite_keys_only_the_newer_counts() {
    let mut round = TestRound::solo(on_maze(FIELD));
    assert_eq!(round.press(RIGHT).wait(0.34).press(LEFT).wait(1.0).path(), "RRRLLL");
    assert_eq!(round.release(LEFT).wait(0.2).path(), "RRRLLLRR");
}

#[test]
fn auto_run_follows_the_bends_to_the_next_fork_or_dead_end() {
    let mut round = with_auto_run(BENDS);
    assert_eq!(round.taps(&[RIGHT]).wait(2.0).path(), "RRDLLD");
    assert_eq!(round.taps(&[RIGHT]).wait(2.0).path(), "RRDLLDRR");
}

#[test]
fn with_auto_run_a_held_key_takes_forks_and_never_turns_round() {
    let mut round = with_auto_run(BENDS);
    assert_eq!(round.press(RIGHT).wait(3.0).path(), "RRDLLDRR");
}

#[test]
fn with_auto_run_a_press_can_turn_round_in_a_corridor() {
    let mut round = with_auto_run(SIDE_TURN);
    assert_eq!(round.taps(&[RIGHT]).wait(0.25).taps(&[LEFT]).wait(2.0).path(), "RRRLLL");
}
