//! Duels, the Explorer, the Ladder and the Daily.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::date;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, Conduct, Course, LocalResult, Outcome, Phase, Robot, Round, Trail, Viewpoint},
    generate::{Recipe, Seed},
    matches::Series,
    maze::{Cell, Direction, Maze, Size},
    records::{
        Contest,
        standings::{Daily, Ladder, Medal},
    },
    screens::{Screen, menu::DailyRun, round::Request},
    setup::{MatchOptions, Mode, RobotKind, Speed},
    storage::Profile,
    view::{Aids, Figure},
};

const DAY: Contest = Contest::Daily(date(2027, 1, 31));

impl Rig {
    fn ladder(&self) -> Ladder {
        Ladder::of(&self.resource::<Profile>().records)
    }

    fn robot_speed(&self) -> Speed {
        self.resource::<Round>().setup.rival_speed().unwrap()
    }
}

#[test]
fn in_a_duel_both_make_the_same_number_of_moves_and_the_route_stays_hidden_until_the_finish() {
    let mut rig = Rig::racing(MatchOptions { mode: Mode::Duel, robot_speed: Speed::FASTEST, ..default() }, 10);
    let robot_moves = rig.wait_for_outcome().rival_moves;
    assert!(!rig.frames(1).resource::<Aids>().route);
    assert_eq!(rig.finish().path().len() as u32, robot_moves);
    assert!(rig.resource::<Aids>().route);
}

#[test]
fn a_wall_that_the_explorer_has_not_seen_never_changes_its_moves_so_far() {
    let explore = |maze: &Maze| {
        let given_maze = Some(Arc::new(maze.clone().into()));
        let mut rig = Rig::new(
            MatchOptions { robot: RobotKind::Explorer, robot_speed: Speed::FASTEST, given_maze, ..default() },
            4,
        );
        rig.wait_for_outcome();
        rig.get::<Trail, Robot>().to_vec()
    };
    let maze = Recipe::new(Size::new(6, 5).unwrap(), Seed::from_text("explore")).generate();
    let moves = explore(&maze);
    let mut courses_changed = 0;
    for (cell, side) in maze.size().walls() {
        if !maze.is_open(cell, side) && maze.size().neighbour(cell, side).is_some() {
            let is_beside = |&(at, _): &(Cell, Direction)| at == cell || at == cell.towards(side);
            let unaware_for = moves.iter().position(is_beside).unwrap_or(moves.len());
            let mut changed = maze.clone();
            changed.open(cell, side);
            let other_moves = explore(&changed);
            assert_eq!(other_moves[..unaware_for], moves[..unaware_for], "the wall {side:?} of {cell}");
            courses_changed += usize::from(other_moves != moves);
        }
    }
    assert!(courses_changed > 0);
}

#[test]
fn the_explorer_keeps_its_speed_on_a_large_maze_and_can_show_what_it_knows() {
    let size = Size::new(200, 200).unwrap();
    let setup =
        MatchOptions { robot: RobotKind::Explorer, robot_speed: Speed::FASTEST, size, seed: "big".into(), ..default() };
    let mut rig = Rig::racing(setup, 10);
    assert!(rig.wait(60.0).robot_moves() >= 890);
    let sprites = rig.shapes();
    assert!(rig.shortcut(KeyCode::KeyP).shapes() > sprites + 50);
}

#[test]
fn the_ladder_places_by_pace_and_a_placement_round_must_be_finished() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    assert_eq!(rig.enter(Contest::Ladder).robot_speed(), Speed::nearest(2.5));
    rig.wait_for_outcome();
    assert_eq!(*rig.shortcut(KeyCode::Enter).resource::<Phase>(), Phase::Overtime);

    let pace = rig.finish().resource::<Profile>().records[0].verdict.pace().unwrap();
    let next = rig.shortcut(KeyCode::Enter).robot_speed().cells_per_second();
    assert!((next - 0.95 * pace).abs() < 0.006 && rig.ladder().placement_round() == Some(2));
}

#[test]
fn a_strict_round_has_no_help_restart_or_speed_change_and_giving_up_loses_it() {
    for contest in [Contest::Ladder, DAY] {
        let home = TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), 10);
        rig.enter(contest).ask(Request::QuitToMenu);
        assert!(rig.screen() == Screen::Menu && rig.resource::<Profile>().records.is_empty(), "it had not started");

        rig.enter(contest).wait_for_go().wait(1.0);
        rig.shortcut(KeyCode::KeyH)
            .shortcut(KeyCode::KeyV)
            .shortcut(KeyCode::KeyR)
            .ask(Request::SetRobotSpeed(Speed::SLOWEST));
        assert!(rig.resource::<Conduct>().is_fair() && *rig.resource::<Aids>() == Aids::default());
        assert!(rig.resource::<Clock>().race.seconds() > 1.0);

        rig.shortcut(KeyCode::Escape).ask(Request::QuitToMenu).wait(0.5);
        assert_eq!(rig.resource::<Outcome>().local_result(), LocalResult::Lost);
        let profile = rig.resource::<Profile>();
        assert_eq!((profile.records.len(), profile.suspended.len()), (1, 0));
    }
}

#[test]
fn a_strict_round_is_continued_with_its_maze_and_clock_after_the_process_is_killed() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    let maze = Maze::clone(rig.enter(Contest::Ladder).wait_for_go().wait(5.0).flush_saves().resource::<Course>());

    let mut again = Rig::at_home(home.path(), 10);
    assert_eq!(****again.enter(Contest::Ladder).resource::<Course>(), maze);
    assert!(again.resource::<Clock>().race.seconds() >= 4.0);
}

#[test]
fn the_daily_counts_once_earns_a_medal_and_is_then_practice() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    let maze = Maze::clone(rig.enter(DAY).resource::<Course>());
    rig.wait_for_go().wait(4.0).finish().shortcut(KeyCode::Enter);
    assert!(rig.resource::<Conduct>().practice && ****rig.resource::<Course>() == maze);
    rig.wait_for_go().finish();

    let records = &rig.resource::<Profile>().records;
    assert_eq!(records.iter().map(Medal::of).collect::<Vec<_>>(), [Some(Medal::Gold), None]);
    let daily = Daily::on(date(2027, 1, 31), records);
    assert_eq!(
        (daily.first_attempt.unwrap().verdict.finish().unwrap().to_string(), daily.streak),
        ("0:09.00".into(), 1)
    );
    assert_eq!(
        records[0].code.as_deref(),
        Some("19400-S0D5V-HZHN8-N9KXM"),
        "the Daily of a date is the same in every release"
    );
}

#[test]
fn the_menu_shows_the_run_of_a_daily_only_once_its_time_is_set() {
    let home = TempDir::new().unwrap();
    let today = Contest::Daily(Daily::today());
    let mut rig = Rig::at_home(home.path(), 10);
    rig.enter(today).wait_for_outcome();
    rig.flush_saves().close_window();

    let mut rig = Rig::at_home(home.path(), 10);
    assert!(rig.resource::<DailyRun>().is_settled() && rig.resource::<DailyRun>().scene.is_none());
    rig.enter(today).resume().finish();
    let exit = rig.cell();
    let way: Vec<Cell> = rig.get::<Trail, Viewpoint>().iter().map(|&(cell, _)| cell).chain([exit]).collect();
    rig.ask(Request::QuitToMenu).frames(1);
    while !rig.frames(1).resource::<DailyRun>().is_settled() {
        std::thread::yield_now();
    }
    assert_eq!(rig.resource::<DailyRun>().scene.as_ref().unwrap().figures.last(), Some(&(Figure::Player, way)));
}

#[test]
fn one_key_tries_the_fastest_robot_that_would_have_lost() {
    let mut rig = Rig::racing(on_maze("S....G"), 120);
    rig.wait(0.5).finish().shortcut(KeyCode::KeyT);
    assert_eq!((rig.robot_speed(), rig.resource::<Series>().round), (Speed::nearest(4.99), 2));
    assert_eq!(rig.wait_for_go().wait(0.5).finish().resource::<Outcome>().local_result(), LocalResult::Won);
}
