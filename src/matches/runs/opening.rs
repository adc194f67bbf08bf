//! Starts a new run, or opens a stored one to continue it or to watch it.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};

use super::{LiveRun, RunPhase};
use crate::{
    generate::Seed,
    jobs::{self, Step},
    records::{RoundId, RunRecord, RunReplay, standings::RushStanding},
    rush::{Feat, RunSetup, RushRun, Upgrade, WrongStep},
    settings::Settings,
    setup::Speed,
    storage::Profile,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_run);
    app.add_observer(|asked: On<ContinueRun>, commands: Commands, profile: Res<Profile>| {
        read_run(commands, &profile, asked.0, Purpose::Continue);
    });
    app.add_observer(|asked: On<WatchOwnRun>, commands: Commands, profile: Res<Profile>| {
        read_run(commands, &profile, asked.0, Purpose::Watch);
    });
    app.add_observer(|asked: On<WatchRun>, mut commands: Commands| {
        commands.trigger(RunRead { replay: Some(asked.0.clone()), purpose: Purpose::Watch });
    });
    app.add_observer(open_stored_run);
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartRun {
    /// A run with the upgrades that the profile has unlocked. Without a seed, it gets a random one.
    Own { seed: Option<Seed>, speed: Speed },
    /// The Daily Rush of this date, which has the usual speed and all the upgrades for everyone. Only the first attempt
    /// counts as the Daily.
    Daily(Date),
}

#[derive(Event)]
pub struct ContinueRun(pub RoundId);

/// Shows the replay of one of the profile's runs.
#[derive(Event)]
pub struct WatchOwnRun(pub RoundId);

/// Shows a replay that has been read already.
#[derive(Event)]
pub struct WatchRun(pub RunReplay);

/// Triggered when a new [`LiveRun`] is waiting for its screen.
#[derive(Event)]
pub struct RunOpened;

#[derive(Clone, Copy)]
enum Purpose {
    Continue,
    Watch,
}

/// Triggered when a stored run has been read. `replay` is `None` if it could not be.
#[derive(Event)]
struct RunRead {
    replay: Option<RunReplay>,
    purpose: Purpose,
}

fn start_run(start: On<StartRun>, mut commands: Commands, profile: Res<Profile>, settings: Res<Settings>) {
    let standing = RushStanding::of(&profile.runs);
    let movement = settings.options.movement;
    let (setup, daily) = match *start {
        StartRun::Own { seed, speed } => {
            let seed = seed.unwrap_or_else(|| Seed(rand::random()));
            let pool = Feat::pool(&standing.feats);
            (RunSetup { seed, speed, movement, is_gentle: settings.is_a_child, pool }, None)
        }
        StartRun::Daily(date) => {
            let earlier = profile.runs.iter().find(|record| record.daily == Some(date));
            if let Some(unfinished) = earlier.filter(|record| !record.is_finished()) {
                return commands.trigger(ContinueRun(unfinished.id));
            }
            let seed = RushStanding::daily_seed(date);
            let pool = Upgrade::all().collect();
            let setup = RunSetup { seed, speed: RunSetup::USUAL_SPEED, movement, is_gentle: false, pool };
            (setup, earlier.is_none().then_some(date))
        }
    };
    let id = RoundId::random();
    let record = RunRecord { id, played_at: Timestamp::now(), daily, setup, steps: Vec::new(), was_given_up: false };
    commands.insert_resource(LiveRun::at_its_start(record));
    commands.trigger(RunOpened);
}

fn read_run(mut commands: Commands, profile: &Profile, id: RoundId, purpose: Purpose) {
    let read = profile.run_reader(id);
    commands.queue(jobs::run(Step::Reading, move |_| RunRead { replay: read().ok(), purpose }));
}

fn open_stored_run(mut read: On<RunRead>, mut commands: Commands, mut toasts: ResMut<Toasts>, words: Res<Words>) {
    let purpose = read.purpose;
    let live = read.replay.take().and_then(|replay| match purpose {
        Purpose::Continue => LiveRun::continued(replay).ok(),
        Purpose::Watch => LiveRun::watching(replay, 0).ok(),
    });
    let Some(live) = live else { return toasts.warn(words.get("rush-unreadable")) };
    commands.insert_resource(live);
    commands.trigger(RunOpened);
}

impl LiveRun {
    fn at_its_start(record: RunRecord) -> Self {
        Self {
            run: RushRun::new(record.setup.clone()),
            record,
            phase: RunPhase::Preparing,
            watched: None,
            logs: Vec::new(),
            interrupted: None,
            phase_began: default(),
            mazes: default(),
        }
    }

    fn continued(RunReplay { record, mut logs }: RunReplay) -> Result<Self, WrongStep> {
        let run = record.run()?;
        let interrupted = logs.drain(run.attempts.len().min(logs.len())..).next();
        Ok(Self { run, logs, interrupted, ..Self::at_its_start(record) })
    }

    /// Returns the replay as it stands after its first `steps` steps.
    pub(super) fn watching(replay: RunReplay, steps: usize) -> Result<Self, WrongStep> {
        replay.record.run()?;
        let mut record = RunRecord { was_given_up: false, ..replay.record.clone() };
        record.steps.truncate(steps);
        Ok(Self { run: record.run()?, watched: Some(replay), ..Self::at_its_start(record) })
    }
}
