//! Replays, ghosts and Continue.

use std::fs;

use bevy::prelude::*;
use proptest::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, LocalResult, Mover, Outcome, Phase},
    generate::{Generator, Loops},
    matches::{MatchEvent, Series},
    maze::{Size, strategies::seeded},
    records::Replay,
    screens::{Screen, menu, records, round::Request},
    setup::{MatchOptions, Mode, RobotKind, Speed, Ticks},
    storage::Profile,
    words::Toasts,
};

impl Rig {
    pub fn last_replay(&mut self) -> Replay {
        let profile = self.flush_saves().resource::<Profile>();
        Replay::load(&profile.replay_path(profile.records.last().unwrap().about.id).unwrap()).unwrap()
    }

    /// Returns the clock and the state of every mover, as text that can be compared.
    pub fn snapshot(&mut self) -> String {
        let world = self.app.world_mut();
        let mut movers: Vec<String> = world.query::<&Mover>().iter(world).map(|mover| format!("{mover:?}")).collect();
        movers.sort();
        format!("{:?} {movers:?}", world.resource::<Clock>())
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 36, ..seeded() })]

    #[test]
    fn a_replay_reproduces_its_round_whatever_was_pressed_at_any_frame_rate(
        mode in prop::sample::select(&[Mode::Race, Mode::Duel, Mode::Chase]),
        robot in prop::sample::select(&[RobotKind::Oracle, RobotKind::Explorer]),
        generator in prop::sample::select(&Generator::ALL),
        frame_rate in prop::sample::select(&[11, 30, 60, 144]),
        (auto_run, seed) in (any::<bool>(), "[a-z]{4}"),
        gestures in prop::collection::vec((0..20_usize, 0.0..0.25), 10..60),
    ) {
        let home = TempDir::new().unwrap();
        let size = Size::new(7, 5).unwrap();
        let loops = Loops::new(0.3).unwrap();
        let mut setup = MatchOptions { mode, robot, generator, seed, size, loops, ..default() };
        setup.movement.auto_run = auto_run;
        let mut rig = Rig::at_home(home.path(), frame_rate);
        rig.begin(setup).wait(2.5);
        for (gesture, pause) in gestures {
            let key = [UP, RIGHT, DOWN, LEFT][gesture % 4];
            match gesture {
                0..8 => rig.press(key),
                8..16 => rig.release(key),
                16 => rig.tap(&[key, RIGHT, DOWN]),
                17 => rig.tap(&[KeyCode::KeyH]),
                18 => rig.ask(Request::Pause).resume(),
                _ => rig.ask(Request::SetRobotSpeed(Speed::nearest(3.0 + pause * 20.0))),
            }
            .wait(pause);
        }
        let outcome = rig.ask(Request::SetRobotSpeed(Speed::BLITZ)).wait_for_outcome();
        let replay = rig.last_replay();
        prop_assert_eq!(replay.verdict.as_ref().map(|verdict| verdict.outcome.when_decided()), Some(outcome.when_decided()));
        prop_assert_eq!(replay.rerun(), replay.verdict);
    }
}

#[test]
fn a_round_is_on_the_disk_when_it_is_announced_and_a_late_finish_adds_to_it() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let outcome = rig.begin(MatchOptions { robot_speed: Speed::BLITZ, ..on_maze("S...G") }).wait_for_outcome();
    let Some(MatchEvent::RoundFinished(report)) = rig.events().last().cloned() else { panic!("not announced") };
    assert_eq!(Replay::load(report.replay.unwrap().as_ref()).unwrap().verdict.unwrap().finish(), None);

    let replay = rig.finish().last_replay();
    assert!(
        replay
            .verdict
            .as_ref()
            .is_some_and(|verdict| verdict.outcome.when_decided() == outcome && verdict.finish().is_some())
    );
    assert_eq!(replay.rerun(), replay.verdict);
    assert_eq!(Rig::at_home(home.path(), 30).resource::<Profile>().records, [replay.record().unwrap()]);
}

#[test]
fn closing_the_window_in_mid_match_continues_at_the_same_tick() {
    for mode in [Mode::Duel, Mode::Chase] {
        let home = TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), 30);
        rig.begin(MatchOptions { mode, robot: RobotKind::Explorer, size: Size::SMALL, ..default() });
        rig.ask(Request::SetRobotSpeed(Speed::FASTEST)).wait_for_outcome();
        rig.ask(Request::SetRobotSpeed(Speed::JOG)).shortcut(KeyCode::Enter).wait_for_go();
        let left_at = rig.press(RIGHT).press(DOWN).wait(0.77).close_window().snapshot();
        assert_eq!(rig.app.should_exit(), Some(AppExit::Success));

        let mut again = Rig::at_home(home.path(), 60);
        assert_eq!(again.act(menu::Action::Continue).wait(1.0).snapshot(), left_at);
        let series = again.resource::<Series>();
        assert_eq!((series.round, series.score.results(), again.is_paused()), (2, vec![LocalResult::Lost], true));

        again.ask(Request::SetRobotSpeed(Speed::FASTEST)).resume().wait_for_outcome();
        let replay = again.last_replay();
        assert_eq!(replay.rerun(), replay.verdict);
        assert!(again.close_window().resource::<Profile>().suspended.is_empty(), "the match is over");
    }
}

#[test]
fn continuing_from_a_result_counts_that_round_once() {
    let home = TempDir::new().unwrap();
    Rig::at_home(home.path(), 30).begin(on_maze("S...G")).wait_for_go().finish().close_window();
    let mut again = Rig::at_home(home.path(), 30);
    again.act(menu::Action::Continue).frames(2);
    assert_eq!((again.resource::<Series>().score.results().len(), again.resource::<Profile>().records.len()), (1, 1));
    assert_eq!(*again.shortcut(KeyCode::Enter).resource::<Phase>(), Phase::Countdown);
}

#[test]
fn a_replay_can_be_paused_sped_up_and_sought_both_ways() {
    use crate::screens::replay::draw::Action;
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let outcome = rig.begin(MatchOptions::single_round()).wait_for_go().finish().resource::<Outcome>().clone();
    assert_eq!(rig.shortcut(KeyCode::KeyB).screen(), Screen::Replay);

    let early = rig.act(Action::Pause).act(Action::Seek(Ticks(500))).wait(1.0).snapshot();
    assert_ne!(rig.act(Action::Seek(Ticks(900))).snapshot(), early);
    assert_eq!(rig.act(Action::Seek(Ticks(500))).snapshot(), early);
    assert_eq!(rig.act(Action::SetSpeed(4.0)).act(Action::Play).resource::<Clock>().total, Ticks(516));
    assert_eq!(rig.wait_for_outcome(), outcome);
    assert_eq!(rig.frames(2).resource::<Profile>().records.len(), 1, "watching is not playing");
}

#[test]
fn with_nowhere_to_write_the_game_plays_and_says_that_it_cannot_save() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut rig = Rig::at_home(&folder.path().join("file/home"), 30);
    rig.begin(on_maze("S...G")).wait_for_go().finish();
    assert!(matches!(rig.events().last(), Some(MatchEvent::RoundFinished(report)) if report.replay.is_none()));
    assert!(rig.resource::<Toasts>().texts()[0].starts_with("The game cannot save."));

    let round = rig.resource::<Profile>().records[0].about.id;
    assert!(rig.act(records::draw::Action::Watch(round)).resource::<Toasts>().texts()[1].contains("cannot be opened"));
}
