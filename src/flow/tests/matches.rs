//! Rounds in a row.

use bevy::prelude::*;

use super::{rig::*, rounds::CORRIDOR};
use crate::{
    flow::{MatchEvent, Request, Screen, Series},
    game::{Course, InRound, Winner},
    maze::Size,
    setup::{BestOf, MatchSetup, Speed},
};

fn outline(rig: &mut Rig) -> Vec<String> {
    let describe = |event: &MatchEvent| match event {
        MatchEvent::Go { round } => format!("go {round}"),
        MatchEvent::RoundFinished(report) => format!("{:?}", report.winner),
        MatchEvent::MatchFinished { winner } => format!("match {winner:?}"),
    };
    rig.events().iter().map(describe).collect()
}

#[test]
fn a_best_of_three_runs_to_its_end_and_one_key_starts_a_rematch() {
    let mut rig = Rig::racing(on_maze(CORRIDOR), 30);
    rig.shortcut(KeyCode::Enter).finish().shortcut(KeyCode::Enter).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_go().finish();
    assert_eq!(outline(&mut rig), ["go 1", "Player", "go 2", "Robot", "go 3", "Player", "match Player"]);

    rig.shortcut(KeyCode::Enter).wait_for_go();
    assert_eq!(outline(&mut rig).last().unwrap(), "go 1");
    assert_eq!(rig.resource::<Series>().score.winners().len(), 0);
}

#[test]
fn enter_twice_in_one_frame_skips_no_round() {
    let mut rig = Rig::racing(on_maze(CORRIDOR), 30);
    rig.finish().tap(&[KeyCode::Enter, KeyCode::Enter]).frames(1).shortcut(KeyCode::Enter).wait_for_go();
    assert_eq!(outline(&mut rig), ["go 1", "Player", "go 2"]);
}

#[test]
fn three_draws_running_end_the_match_as_a_draw() {
    let mut rig = Rig::new(MatchSetup { robot_speed: Speed::PLAYER, ..on_maze(CORRIDOR) }, 30);
    // The key stays down from one round to the next.
    rig.press(RIGHT).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_outcome();
    rig.shortcut(KeyCode::Enter).wait_for_outcome();
    assert_eq!(rig.events().last(), Some(&MatchEvent::MatchFinished { winner: Winner::Draw }));
}

#[test]
fn each_round_has_a_new_maze_and_a_seed_gives_the_same_ones_again() {
    let two_mazes = || {
        let mut rig = Rig::new(MatchSetup { seed: "again".into(), robot_speed: Speed::FASTEST, ..default() }, 5);
        let first = (***rig.resource::<Course>()).clone();
        rig.wait_for_outcome();
        (first, (***rig.shortcut(KeyCode::Enter).resource::<Course>()).clone())
    };
    let (first, second) = two_mazes();
    assert_ne!(first, second);
    assert_eq!((first, second), two_mazes());
}

#[test]
fn a_hundred_rounds_leave_no_entity_or_image_behind() {
    assert_nothing_is_left_by(100);
}

#[test]
#[ignore = "slow: 1,000 whole rounds"]
fn a_thousand_rounds_leave_no_entity_or_image_behind() {
    assert_nothing_is_left_by(1000);
}

/// Where Linux says it, for the benchmark's reader. Tests share a process, so it cannot be asserted.
fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default().into()
}

fn assert_nothing_is_left_by(rounds: u32) {
    let size = Size::new(4, 3).unwrap();
    let mut rig = Rig::new(MatchSetup { size, best_of: BestOf::ONE, robot_speed: Speed::RUN, ..default() }, 10);
    let play = |rig: &mut Rig, rounds: u32| {
        for _ in 0..rounds {
            rig.wait_for_go().tap(&[KeyCode::KeyH, KeyCode::KeyV]).finish().wait_for_outcome();
            rig.shortcut(KeyCode::Enter);
        }
        rig.frames(3);
        let others = rig.app.world().entities().count_spawned() as usize - rig.count::<InRound>();
        println!("after {rounds} more rounds: {others} lasting entities, {}", resident_memory());
        (others, rig.resource::<Assets<Image>>().len())
    };
    assert_eq!(play(&mut rig, 2), play(&mut rig, rounds));

    rig.ask(Request::QuitToMenu);
    assert_eq!(*rig.resource::<State<Screen>>(), Screen::Menu);
    assert_eq!((rig.count::<InRound>(), rig.count::<Sprite>()), (0, 1), "only the beacon, hidden, stays");
}
