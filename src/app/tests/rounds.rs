//! One round: how it is won, the robot's timing, pause and help.

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::{Clock, Conduct, Course, Finished, LocalResult, Outcome, Phase, Values, Viewpoint},
    generate::Generator,
    maze::Size,
    screens::{Screen, round::Request},
    setup::{MatchOptions, Mode, Speed, Ticks},
    view::{Lens, Stage},
};

pub const CORRIDOR: &str = "+-+-+-+-+-+\n|S       G|\n+-+-+-+-+-+";

#[test]
fn the_countdown_takes_three_seconds_and_nobody_moves_in_it() {
    let mut rig = Rig::new(MatchOptions { robot_speed: Speed::FASTEST, ..on_maze(CORRIDOR) }, 120);
    assert_eq!(*rig.frames(359).resource::<Phase>(), Phase::Countdown);
    assert_eq!(*rig.frames(1).resource::<Phase>(), Phase::Racing);
    assert_eq!(rig.robot_moves(), 0);
}

#[test]
fn the_player_wins_by_arriving_first() {
    for rate in FRAME_RATES {
        let mut rig = Rig::new(MatchOptions { robot_speed: Speed::BLITZ, ..on_maze(CORRIDOR) }, rate);
        let outcome = rig.press(RIGHT).wait_for_outcome();
        assert_eq!((outcome.local_result(), outcome.time, outcome.moves()), (LocalResult::Won, Ticks(48), vec![4, 3]));
        assert_eq!((outcome.spent, outcome.rival_moves, outcome.lives), (4, 3, None));
    }
}

#[test]
fn after_a_loss_the_player_may_finish_and_the_result_stands() {
    let mut rig = Rig::racing(MatchOptions { robot_speed: Speed::JOG, ..on_maze(CORRIDOR) }, 60);
    let outcome = rig.wait_for_outcome();
    assert_eq!((outcome.local_result(), outcome.time, outcome.moves()), (LocalResult::Lost, Ticks(240), vec![0, 4]));
    assert_eq!((outcome.spent, outcome.rival_moves, outcome.lives), (0, 4, None));
    assert_eq!(*rig.resource::<Phase>(), Phase::Overtime);

    assert_eq!(*rig.finish().get::<Finished, Viewpoint>(), Finished(Ticks(288)));
    assert_eq!((*rig.resource::<Phase>(), rig.resource::<Outcome>().when_decided()), (Phase::Over, outcome));
}

#[test]
fn pause_stops_time_and_presses_made_in_it_are_not_moves() {
    for rate in FRAME_RATES {
        let mut rig = Rig::racing(on_maze(CORRIDOR), rate);
        let paused_at = rig.wait(1.0).tap(&[KeyCode::Escape]).frames(1).resource::<Clock>().race;
        assert!(rig.wait(10.0).tap(&[RIGHT]).wait(10.0).is_paused());
        assert_eq!((rig.resource::<Clock>().race, rig.robot_moves()), (paused_at, 0));

        rig.resume().wait(1.2);
        assert_eq!((rig.path().as_str(), rig.robot_moves()), ("", 1));
        assert_eq!(rig.tap(&[RIGHT]).wait(0.2).path(), "R");
    }
}

#[test]
fn the_robots_speed_can_be_changed_in_the_pause() {
    let mut rig = Rig::racing(on_maze(CORRIDOR), 120);
    rig.wait(2.0).shortcut(KeyCode::Escape).ask(Request::SetRobotSpeed(Speed::RUN)).resume();
    // One cell in two seconds, then three in one.
    assert_eq!(rig.wait_for_outcome().time, Ticks(361));
    assert!(rig.resource::<Conduct>().speed_changed);
}

#[test]
fn restarting_a_started_round_keeps_its_maze_and_makes_it_practice() {
    let mut rig = Rig::new(MatchOptions::default(), 60);
    let maze = (***rig.resource::<Course>()).clone();
    assert!(!rig.wait(1.0).shortcut(KeyCode::KeyR).resource::<Conduct>().practice);

    rig.wait_for_go().tap(&[RIGHT, DOWN]).wait(1.0).shortcut(KeyCode::Escape).ask(Request::Restart);
    assert_eq!(***rig.resource::<Course>(), maze);
    assert!(rig.resource::<Conduct>().practice && !rig.is_paused());
    assert_eq!((rig.path().as_str(), rig.robot_moves()), ("", 0));
    assert_ne!(rig.wait_for_go().tap(&[RIGHT, DOWN]).wait(1.0).path(), "");
}

#[test]
fn a_hint_or_the_value_grid_marks_the_round_as_assisted() {
    for key in [KeyCode::KeyH, KeyCode::KeyV] {
        let mut rig = Rig::racing(on_maze(CORRIDOR), 60);
        let before = rig.shape_ids();
        assert!(!rig.resource::<Conduct>().assisted);
        assert!(rig.shortcut(key).resource::<Conduct>().assisted);
        assert!(rig.shape_ids().iter().any(|shape| !before.contains(shape)), "{key:?} shows nothing");
    }
}

#[test]
fn every_preset_shows_whole_and_a_larger_maze_follows_the_player() {
    let is_on_stage = |rig: &Rig, cell| rig.resource::<Stage>().maze.contains(rig.resource::<Lens>().centre_of(cell));
    for size in Size::PRESETS {
        let rig = Rig::racing(MatchOptions { size, ..default() }, 30);
        assert!(size.cells().all(|cell| is_on_stage(&rig, cell)), "{size}");
    }

    let size = Size::new(120, 120).unwrap();
    let mut rig =
        Rig::new(MatchOptions { size, generator: Generator::Prim, robot_speed: Speed::SLOWEST, ..default() }, 30);
    assert!(is_on_stage(rig.frames(2), size.last_cell()), "the countdown shows the whole maze");
    rig.wait_for_go();
    for _ in 0..100 {
        let cell = rig.cell();
        assert!(is_on_stage(&rig, cell) && !is_on_stage(&rig, size.last_cell()));
        let direction = rig.resource::<Values>().best_move(rig.resource::<Course>(), cell.into()).unwrap();
        rig.tap(&[key_for(direction)]).wait(0.1);
    }
}

#[test]
fn a_maze_of_a_million_cells_is_built_in_the_background_and_drawn_with_few_entities() {
    let mut rig = Rig::new(default(), 30);
    rig.zero_frame_budget().begin(MatchOptions { size: Size::new(1000, 1000).unwrap(), ..default() });
    assert_eq!(rig.screen(), Screen::Loading);
    rig.wait_for_screen(Screen::Round);
    assert!(rig.frames(2).shapes() < 20);
    assert!((200..3000).contains(&rig.wait_for_go().shapes()));
}

#[test]
fn a_million_goals_and_a_long_trail_cost_no_more_than_a_screenful() {
    let goals = format!("{}\n", "G".repeat(1000)).repeat(999);
    let mut rig = Rig::new(on_maze(&format!("S{}\n{goals}", ".".repeat(999))), 30);
    assert!((1000..2100).contains(&rig.frames(2).shapes()));
    assert!(rig.wait_for_go().shapes() < 4000);

    let mut rig = Rig::racing(on_maze(&format!("S{}G", ".".repeat(2000))), 4);
    assert!(rig.press(RIGHT).wait(100.0).cell().x > 900);
    assert!((20..100).contains(&rig.shapes()));
}

#[test]
fn showing_the_plans_draws_them_and_counts_as_help() {
    let sprites = |show_plans| {
        let mut rig = Rig::racing(
            MatchOptions {
                show_plans,
                mode: Mode::Chase,
                monsters: 1,
                seed: "chase".into(),
                ..on_maze("S..............G")
            },
            60,
        );
        assert_eq!(rig.wait(1.5).resource::<Conduct>().assisted, show_plans);
        rig.shapes()
    };
    assert!(sprites(true) > sprites(false) + 3);
}
