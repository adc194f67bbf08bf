//! A run of Rush, played with keys from its start to its replay.

use std::path::Path;

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::{self, Clock, Course, Mover, Person, Phase, RushStage, Values},
    generate::Seed,
    matches::{
        MatchEvent,
        runs::{ContinueRun, LiveRun, RunPhase, StartRun},
    },
    records::standings::Daily,
    rush::{RunSetup, Upgrade},
    screens::{RushState, Screen, rush::RushRequest},
    setup::{Speed, Ticks},
    storage::Profile,
};

impl Rig {
    pub(super) fn in_a_run(home: &Path, speed: Speed) -> Self {
        let mut rig = Self::at_home(home, 60);
        rig.act(StartRun::Own { seed: Some(Seed::from_text("rush")), speed }).wait_for_stage();
        rig
    }

    /// Runs frames until `done`. Game time stands still while a thread generates a maze or reads a run, so a busy
    /// machine changes nothing.
    fn wait_for_run(&mut self, done: impl Fn(&World, &LiveRun) -> bool) -> &mut Self {
        self.wait_until(|world| {
            let live = world.get_resource::<LiveRun>();
            if live.is_none_or(|live| live.phase == RunPhase::Preparing) {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            live.is_some_and(|live| done(world, live))
        })
    }

    pub(super) fn wait_for_phase(&mut self, phase: RunPhase) -> &mut Self {
        self.wait_for_run(|_, live| live.phase == phase)
    }

    /// Runs frames until the player can move.
    pub(super) fn wait_for_stage(&mut self) -> &mut Self {
        self.wait_for_run(|world, live| live.phase == RunPhase::Playing && world.get_resource() == Some(&Phase::Racing))
    }

    /// Taps along the best route, one move at a time because a boss can change it, until the stage is decided.
    pub(super) fn win_stage(&mut self) -> &mut Self {
        while self.live().phase == RunPhase::Playing {
            let player = self.get::<Mover, Person>().clone();
            let best = self.resource::<Values>().best_move(self.resource::<Course>(), player.position());
            if let (None, Some(direction)) = (player.step(), best) {
                self.tap(&[key_for(direction)]);
            }
            self.frames(1);
        }
        self
    }

    fn live(&self) -> &LiveRun {
        self.resource()
    }

    fn ask_in_run(&mut self, request: RushRequest) -> &mut Self {
        self.app.world_mut().write_message(request);
        self.frames(2)
    }

    fn event_names(&mut self) -> Vec<String> {
        let name = |event: &MatchEvent| serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned();
        self.events().iter().map(name).collect()
    }

    /// Wins two stages, takes the middle card, and then stands still until the run is over.
    fn play_a_short_run(&mut self) -> &mut Self {
        self.win_stage().wait_for_stage().win_stage().wait_for_phase(RunPhase::Offering);
        let middle = self.live().run.offer[1];
        self.ask_in_run(RushRequest::Take(middle)).wait_for_phase(RunPhase::Over)
    }
}

#[test]
fn the_next_stage_begins_within_two_seconds_and_needs_no_key() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), RunSetup::USUAL_SPEED);
    rig.win_stage();
    // The next maze is being generated on a thread, and this test is about game time.
    std::thread::sleep(std::time::Duration::from_millis(500));
    let won_at = rig.resource::<Time<Virtual>>().elapsed_secs();
    rig.wait_for_stage();
    assert!(rig.resource::<Time<Virtual>>().elapsed_secs() - won_at < 2.0);
    let run = &rig.live().run;
    assert_eq!((run.stage.0, run.streak, run.speed.cells_per_second()), (2, 2, 1.284));
}

#[test]
fn a_run_announces_its_stages_its_offer_and_its_end_and_enter_starts_another() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), Speed::RUN);
    rig.play_a_short_run().flush_saves();
    let stage = ["stage", "go", "round_finished"];
    let expected = [&stage.repeat(2)[..], &["offer"], &stage.repeat(3), &["run_finished"]].concat();
    assert_eq!(rig.event_names(), expected);
    let Some(MatchEvent::RunFinished { score, stages_won: 2, replay: Some(path) }) = rig.events().last().cloned()
    else {
        panic!("{:?}", rig.events().last());
    };
    assert!(score >= 300 + 2 * 315 && Path::new(&path).exists(), "{score} {path}");

    let first = rig.live().record.id;
    rig.shortcut(KeyCode::Enter).wait_for_stage();
    assert_ne!(rig.live().record.id, first);
    assert_eq!((rig.live().run.hearts(), rig.live().run.speed), (3, Speed::RUN));
}

#[test]
fn a_replay_shows_the_whole_run_and_its_logs_prove_the_score() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), Speed::RUN);
    let played = rig.play_a_short_run().live().run.clone();
    let replay = rig.resource::<Profile>().run_reader(rig.live().record.id)().unwrap();
    assert_eq!(game::verify_run(&replay.record.setup, &replay.record.steps, &replay.logs), Ok(played.clone()));

    rig.events();
    rig.forget_events();
    rig.shortcut(KeyCode::KeyB).wait_for_run(|_, live| live.watched.is_some()).wait_for_stage();
    // Neither a key nor a pause may reach the player of a replay.
    rig.shortcut(KeyCode::Escape).ask_in_run(RushRequest::Resume).tap(&[KeyCode::ArrowUp, KeyCode::ArrowLeft]);
    assert_eq!(rig.wait_for_phase(RunPhase::Over).live().run, played);
    assert_eq!(rig.event_names(), [""; 0]);
    assert_eq!(rig.resource::<Profile>().runs.len(), 1);
}

#[test]
fn a_run_that_was_closed_in_the_middle_of_a_stage_continues_there_in_the_pause() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), RunSetup::USUAL_SPEED);
    rig.win_stage().wait_for_stage();
    let start = rig.get::<Mover, Person>().position();
    let first_move = rig.resource::<Values>().best_move(rig.resource::<Course>(), start).unwrap();
    rig.tap(&[key_for(first_move)]).wait(1.0).flush_saves();
    let left = (rig.cell(), rig.live().run.clone());
    let id = rig.live().record.id;
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 60);
    rig.act(ContinueRun(id)).wait_for_stage().frames(3);
    assert_eq!(**rig.resource::<State<RushState>>(), RushState::Paused);
    assert_eq!((rig.cell(), rig.live().run.clone()), left);
    assert!(rig.resource::<Clock>().race >= Ticks::from_millis(950));

    rig.ask_in_run(RushRequest::Resume)
        .wait_until(|world| **world.resource::<State<RushState>>() == RushState::Running);
    rig.win_stage().wait_for_phase(RunPhase::Offering).ask_in_run(RushRequest::GiveUp).wait_for_phase(RunPhase::Over);
    let replay = rig.resource::<Profile>().run_reader(id)().unwrap();
    assert_eq!(game::verify_run(&replay.record.setup, &replay.record.steps, &replay.logs).unwrap().stages_won(), 2);
}

#[test]
fn space_uses_a_charged_gadget() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), RunSetup::USUAL_SPEED);
    rig.win_stage().wait_for_stage();
    rig.app.world_mut().resource_mut::<RushStage>().haul.charge = 3;
    assert!(rig.resource::<Course>().is_plain());
    rig.shortcut(KeyCode::Space).frames(1);
    assert!(!rig.resource::<Course>().is_plain(), "the first gadget throws mud");
    assert_eq!(rig.resource::<RushStage>().haul.gadget_uses, 1);
}

#[test]
fn only_the_first_attempt_is_the_daily_and_it_offers_every_upgrade() {
    let home = tempfile::tempdir().unwrap();
    let today = Daily::today();
    let mut rig = Rig::at_home(home.path(), 60);
    let first = rig.act(StartRun::Daily(today)).wait_for_stage().live().record.clone();
    assert_eq!((first.daily, first.setup.pool.len()), (Some(today), Upgrade::all().count()));

    rig.ask_in_run(RushRequest::Leave).wait_for_screen(Screen::Menu);
    assert_eq!(rig.act(StartRun::Daily(today)).wait_for_stage().live().record.id, first.id, "it cannot be begun again");
    rig.frames(3).ask_in_run(RushRequest::GiveUp).wait_for_phase(RunPhase::Over);
    let second = rig.act(StartRun::Daily(today)).wait_for_stage().live().record.clone();
    assert_eq!((second.daily, second.setup.seed), (None, first.setup.seed));
}
