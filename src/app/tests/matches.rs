//! Tests of matches of several rounds.

use bevy::prelude::*;

use super::{rig::*, rounds::CORRIDOR};
use crate::{
    game::Course,
    matches::{MatchEvent, Series},
    records::Winner,
    setup::{MatchOptions, Speed},
};

/// Returns a short description of each event that has been announced.
fn event_summaries(rig: &mut Rig) -> Vec<String> {
    let describe = |event: &MatchEvent| match event {
        MatchEvent::Go { round } => format!("go {round}"),
        MatchEvent::RoundFinished(report) => format!("{:?}", report.winner),
        MatchEvent::MatchFinished { winner } => format!("match {winner:?}"),
        other => panic!("a match does not announce {other:?}"),
    };
    rig.events().iter().map(describe).collect()
}

#[test]
fn a_best_of_three_runs_to_its_end_and_one_key_starts_a_rematch() {
    let mut rig = Rig::racing(on_maze(CORRIDOR), 30);
    rig.shortcut(KeyCode::Enter).finish().shortcut(KeyCode::Enter).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_go().finish();
    assert_eq!(event_summaries(&mut rig), ["go 1", "Player", "go 2", "Robot", "go 3", "Player", "match Player"]);

    rig.shortcut(KeyCode::Enter).wait_for_go();
    assert_eq!(event_summaries(&mut rig).last().unwrap(), "go 1");
    assert_eq!(rig.resource::<Series>().score.results().len(), 0);
}

#[test]
fn enter_twice_in_one_frame_skips_no_round() {
    let mut rig = Rig::racing(on_maze(CORRIDOR), 30);
    rig.finish().tap(&[KeyCode::Enter, KeyCode::Enter]).frames(1).shortcut(KeyCode::Enter).wait_for_go();
    assert_eq!(event_summaries(&mut rig), ["go 1", "Player", "go 2"]);
}

#[test]
fn three_draws_running_end_the_match_as_a_draw() {
    let mut rig = Rig::new(MatchOptions { robot_speed: Speed::PLAYER, ..on_maze(CORRIDOR) }, 30);
    // The key stays down from one round to the next.
    rig.press(RIGHT).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_outcome();
    assert_eq!(rig.events().last(), Some(&MatchEvent::MatchFinished { winner: Winner::Draw }));
}

#[test]
fn each_round_has_a_new_maze_and_a_seed_gives_the_same_ones_again() {
    let two_mazes = || {
        let mut rig = Rig::new(MatchOptions { seed: "again".into(), robot_speed: Speed::FASTEST, ..default() }, 5);
        let first = (***rig.resource::<Course>()).clone();
        rig.wait_for_outcome();
        (first, (***rig.shortcut(KeyCode::Enter).resource::<Course>()).clone())
    };
    let (first, second) = two_mazes();
    assert_ne!(first, second);
    assert_eq!((first, second), two_mazes());
}
