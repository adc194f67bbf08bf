//! Races against an earlier run.

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Conduct, LocalResult},
    matches::MatchEvent,
    records::Replay,
    screens::{
        files::{self, PickFile},
        replay::draw::Action,
    },
    settings::Settings,
    setup::{BestOf, Driver, MatchOptions, Opponent, Speed, Ticks},
};

fn corridor(robot_speed: Speed) -> MatchOptions {
    MatchOptions { robot_speed, best_of: BestOf::ONE, ..on_maze("S.........G") }
}

/// Returns a rig at the result of a run that waited `wait` seconds before it set off, with the run's replay and time.
fn after_a_run(home: &TempDir, robot_speed: Speed, wait: f64) -> (Rig, Replay, Ticks) {
    let mut rig = Rig::at_home(home.path(), 30);
    let replay = rig.begin(corridor(robot_speed)).wait_for_go().wait(wait).finish().last_replay();
    let time = replay.verdict.as_ref().unwrap().finish().unwrap();
    (rig, replay, time)
}

#[test]
fn a_ghost_race_is_judged_against_the_ghost_whatever_the_robot_would_have_done() {
    for (robot_speed, wait, winner) in
        [(Speed::SLOWEST, 4.0, LocalResult::Lost), (Speed::FASTEST, 1.0, LocalResult::Won)]
    {
        let home = TempDir::new().unwrap();
        let (mut rig, _, ghosts_time) = after_a_run(&home, robot_speed, 2.0);
        let summary = rig.shortcut(KeyCode::KeyG).wait_for_go().wait(wait).finish().summary();
        assert_eq!(
            (summary.local_result(), summary.rival, summary.rivals_time),
            (winner, Opponent::Ghost, Some(ghosts_time))
        );

        let mut replay = rig.last_replay();
        let report = rig.records()[1].to_json(None);
        assert_eq!(
            (report.winner, report.practice, report.ghost_seconds),
            (winner.into(), true, Some(ghosts_time.seconds()))
        );
        assert_eq!(replay.rerun(), replay.verdict);
        let Driver::Ghost(ghost) = &mut replay.round.setup.seats[1].driver else { panic!("no ghost") };
        ghost.finish.advance();
        assert_eq!(replay.rerun(), None, "its ghost's time is false");
    }
}

#[test]
fn the_ghost_is_the_best_run_on_the_maze_and_is_still_the_rival_after_continue() {
    let home = TempDir::new().unwrap();
    let (mut rig, _, best) = after_a_run(&home, Speed::SLOWEST, 1.0);
    rig.begin(corridor(Speed::SLOWEST)).wait_for_go().wait(2.0).finish().shortcut(KeyCode::KeyG);
    rig.wait_for_go().wait(0.5).close_window();

    let mut again = Rig::at_home(home.path(), 60);
    assert_eq!(again.continue_match().resume().wait_for_outcome().time, best);
    assert!(again.resource::<Conduct>().practice);
}

#[test]
fn a_friends_run_can_be_raced_and_seeking_in_it_announces_nothing() {
    let home = TempDir::new().unwrap();
    let friends_home = TempDir::new().unwrap();
    let (_, replay, time) = after_a_run(&home, Speed::SLOWEST, 1.0);
    let path = home.path().join(format!("replays/{}.replay", replay.about.id));

    let mut friend = Rig::at_home(friends_home.path(), 60);
    friend.act(PickFile::Replay).type_path(&path).act(files::draw::Action::Look).wait(1.0);
    friend.app.world_mut().trigger(Action::Seek(Ticks(361)));
    assert_eq!(friend.act(Action::RaceGhost).frames(2).events(), []);
    assert_eq!(friend.wait_for_outcome().time, time);
    assert_eq!(friend.events()[0], MatchEvent::Go { round: 1 });
}

#[test]
fn enter_races_the_ghost_again_with_the_controls_of_the_run_before() {
    let home = TempDir::new().unwrap();
    let (mut rig, _, time) = after_a_run(&home, Speed::SLOWEST, 1.0);
    rig.app.world_mut().resource_mut::<Settings>().options.for_children = true;
    rig.shortcut(KeyCode::KeyG).wait_for_go().finish().shortcut(KeyCode::Enter);
    assert_eq!(rig.wait_for_outcome().time, time);
    assert_eq!(rig.summary().local_result(), LocalResult::Lost);
    assert!(rig.records().iter().all(|record| !record.auto_run));
}
