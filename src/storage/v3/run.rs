//! A run of Rush: the record in a row of the database, and what is inside the envelope of its replay file.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    generate::Seed,
    records::{self, RoundId},
    rush::{AttemptLog, Haul, RunSetup, RunStep, StageResult, Upgrade},
    setup::{Intent, Ticks},
    storage::{
        ReplayError,
        names::Fault,
        v1::{self, IntentNames},
        v2,
    },
};

/// The version of the rules of Rush, which cover its mazes, its offers, its points and how a stage plays out.
const RULES: u32 = 1;
/// The most steps in a run. A player would need about a day to make this many.
const MOST_STEPS: usize = 10_000;
/// The limit on each count of one attempt, such as its sparks. No stage has this many cells.
const HIGHEST_COUNT: u32 = 10_000;
const USE_GADGET: &str = "use-gadget";

#[derive(Serialize, Deserialize)]
pub struct RunRecord {
    rules: u32,
    id: u64,
    played_at: Timestamp,
    daily: Option<Date>,
    seed: u32,
    speed: f64,
    movement: v1::Movement,
    gentle: bool,
    pool: Vec<String>,
    steps: Vec<Step>,
    given_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Played(Attempt),
    Took(String),
}

/// The result of one attempt at a stage. Times are in ticks.
#[derive(Serialize, Deserialize)]
struct Attempt {
    lead: Option<u32>,
    time: u32,
    sparks: u32,
    sparks_left: u32,
    mud: u32,
    ice: u32,
    gadget_uses: u32,
    charge: u32,
}

#[derive(Serialize, Deserialize)]
pub struct RunReplay {
    record: RunRecord,
    /// The score that the record's steps must give.
    pub score: u64,
    logs: Vec<Log>,
}

#[derive(Serialize, Deserialize)]
struct Log {
    ticks: u32,
    intents: v1::Log<Intents>,
}

/// The intents of a run, which are those of a round and the use of the gadget.
struct Intents;

impl RunRecord {
    /// Converts the record and validates each value. The caller checks that each step can follow those before it.
    pub fn read(self) -> Result<records::RunRecord, ReplayError> {
        match self.rules {
            0 => return Err("its rules are unknown".into()),
            RULES => {}
            _ => return Err(ReplayError::Newer),
        }
        if self.steps.len() > MOST_STEPS {
            return Err("it has more than 10,000 steps".into());
        }
        let pool: Vec<Upgrade> = self.pool.iter().map(|name| read_upgrade(name)).collect::<Result<_, _>>()?;
        // A repeated upgrade would be offered more often than the others.
        if !pool.is_sorted_by(|earlier, later| earlier < later) {
            return Err("its pool of upgrades is out of order".into());
        }
        let setup = RunSetup {
            seed: Seed(self.seed),
            speed: v1::read_speed(self.speed)?,
            movement: self.movement.read()?,
            is_gentle: self.gentle,
            pool,
        };
        Ok(records::RunRecord {
            id: RoundId(self.id),
            played_at: self.played_at,
            daily: self.daily,
            setup,
            steps: self.steps.into_iter().map(Step::read).collect::<Result<_, _>>()?,
            was_given_up: self.given_up,
        })
    }

    pub fn write(record: &records::RunRecord) -> Self {
        let RunSetup { seed, speed, movement, is_gentle, ref pool } = record.setup;
        Self {
            rules: RULES,
            id: record.id.0,
            played_at: record.played_at,
            daily: record.daily,
            seed: seed.0,
            speed: speed.into(),
            movement: v1::Movement::write(movement),
            gentle: is_gentle,
            pool: pool.iter().map(|upgrade| upgrade.name().into()).collect(),
            steps: record.steps.iter().copied().map(Step::write).collect(),
            given_up: record.was_given_up,
        }
    }
}

impl Step {
    fn read(self) -> Result<RunStep, Fault> {
        match self {
            Self::Played(attempt) => attempt.read().map(RunStep::Played),
            Self::Took(name) => read_upgrade(&name).map(RunStep::Took),
        }
    }

    fn write(step: RunStep) -> Self {
        match step {
            RunStep::Played(result) => Self::Played(Attempt::write(result)),
            RunStep::Took(upgrade) => Self::Took(upgrade.name().into()),
        }
    }
}

impl Attempt {
    fn read(self) -> Result<StageResult, Fault> {
        let Self { lead, time, sparks, sparks_left, mud, ice, gadget_uses, charge } = self;
        if [sparks, sparks_left, mud, ice, gadget_uses, charge].into_iter().any(|count| count > HIGHEST_COUNT) {
            return Err("one of its counts is over 10,000");
        }
        let read_time = |ticks| v1::read_length(ticks).map_err(|_| "one of its times is over 24 hours");
        Ok(StageResult {
            lead: lead.map(read_time).transpose()?,
            time: read_time(time)?,
            haul: Haul { sparks, sparks_left, mud, ice, gadget_uses, charge },
        })
    }

    fn write(StageResult { lead, time, haul }: StageResult) -> Self {
        let Haul { sparks, sparks_left, mud, ice, gadget_uses, charge } = haul;
        Self { lead: lead.map(|lead| lead.0), time: time.0, sparks, sparks_left, mud, ice, gadget_uses, charge }
    }
}

impl RunReplay {
    /// Converts the replay and validates every field, since the file may come from anywhere.
    pub fn read(self) -> Result<records::RunReplay, ReplayError> {
        let record = self.record.read()?;
        let attempts = record.steps.iter().filter(|step| matches!(step, RunStep::Played(_))).count();
        if !(attempts..=attempts + 1).contains(&self.logs.len()) {
            return Err("it does not have one log for each attempt".into());
        }
        let whole_length = self.logs.iter().map(|log| log.ticks).fold(0, u32::saturating_add);
        v1::read_length(whole_length)?;
        let logs = self.logs.into_iter().map(Log::read).collect::<Result<_, _>>()?;
        Ok(records::RunReplay { record, logs })
    }

    /// Returns `None` for an intent that came after this version.
    pub fn write(replay: &records::RunReplay) -> Option<Self> {
        Some(Self {
            record: RunRecord::write(&replay.record),
            score: replay.record.run().map_or(0, |run| run.score),
            logs: replay.logs.iter().map(Log::write).collect::<Option<_>>()?,
        })
    }
}

impl Log {
    fn read(self) -> Result<AttemptLog, Fault> {
        Ok(AttemptLog { intents: self.intents.read()?, length: Ticks(self.ticks) })
    }

    fn write(log: &AttemptLog) -> Option<Self> {
        Some(Self { ticks: log.length.0, intents: v1::Log::write(&log.intents)? })
    }
}

impl IntentNames for Intents {
    fn read(name: &str) -> Result<Intent, Fault> {
        if name == USE_GADGET { Ok(Intent::UseGadget) } else { v2::Intents::read(name) }
    }

    fn write(intent: Intent) -> Option<String> {
        if intent == Intent::UseGadget { Some(USE_GADGET.into()) } else { v2::Intents::write(intent) }
    }
}

fn read_upgrade(name: &str) -> Result<Upgrade, Fault> {
    Upgrade::named(name).ok_or("one of its upgrades is unknown")
}
