//! Prints runs of Rush, for `maze-race records --rush` and for `maze-race replay` with a run's file.

use std::path::PathBuf;

use jiff::{civil::Date, tz::TimeZone};
use serde::Serialize;

use super::{Failure, output};
use crate::{
    records::{RunRecord, Winner},
    rush::{RunCode, RushRun, StageAttempt},
    setup::{Speed, Ticks},
    storage::Folders,
};

/// The output of `records --rush --json`.
#[derive(Serialize)]
struct Listing {
    runs: Vec<RunJson>,
}

/// One run in JSON. Scripts rely on these fields, so add new ones but never change one.
#[derive(Serialize)]
struct RunJson {
    score: u64,
    stages_won: u32,
    finished: bool,
    gave_up: bool,
    hearts: u32,
    robot_speed: Speed,
    gentle: bool,
    daily: Option<Date>,
    seconds: f64,
    upgrades: Vec<&'static str>,
    attempts: Vec<AttemptJson>,
    code: String,
    /// The path of the replay file. It is a string, since JSON cannot hold a path that is not Unicode.
    replay: Option<String>,
}

#[derive(Serialize)]
struct AttemptJson {
    stage: u32,
    winner: Winner,
    seconds: f64,
    sparks: u32,
    points: u64,
}

impl RunJson {
    fn new(record: &RunRecord, run: &RushRun, replay: Option<PathBuf>) -> Self {
        let ticks = run.attempts.iter().map(|attempt| attempt.result.time.0).fold(0, u32::saturating_add);
        Self {
            score: run.score,
            stages_won: run.stages_won(),
            finished: record.is_finished(),
            gave_up: record.was_given_up,
            hearts: run.hearts(),
            robot_speed: run.setup.speed,
            gentle: run.setup.is_gentle,
            daily: record.daily,
            seconds: Ticks(ticks).seconds(),
            upgrades: run.taken.iter().map(|(upgrade, _)| upgrade.name()).collect(),
            attempts: run.attempts.iter().map(AttemptJson::new).collect(),
            code: code_of(run).to_string(),
            replay: replay.map(|path| path.to_string_lossy().into_owned()),
        }
    }
}

impl AttemptJson {
    fn new(&StageAttempt { stage, result, points, .. }: &StageAttempt) -> Self {
        let winner = if result.is_won() { Winner::Player } else { Winner::Robot };
        Self { stage: stage.0, winner, seconds: result.time.seconds(), sparks: result.haul.sparks, points }
    }
}

/// Prints the runs of the profile that has these `folders`.
pub fn print_list(records: &[RunRecord], folders: &Folders, as_json: bool) -> Result<(), Failure> {
    let mut runs = records.iter().filter_map(|record| Some((record, record.run().ok()?)));
    output::print(|out| {
        if !as_json {
            return runs.try_for_each(|(record, run)| writeln!(out, "{}", describe(record, &run)));
        }
        let report = |(record, run): (&RunRecord, RushRun)| {
            RunJson::new(record, &run, Some(folders.run_replay(record.id)).filter(|path| path.exists()))
        };
        writeln!(out, "{}", serde_json::to_string(&Listing { runs: runs.map(report).collect() })?)
    })
}

/// Prints one run, which was read from the file `replay`.
pub fn print_one(record: &RunRecord, run: &RushRun, replay: Option<PathBuf>, as_json: bool) -> Result<(), Failure> {
    output::print(|out| match as_json {
        true => writeln!(out, "{}", serde_json::to_string(&RunJson::new(record, run, replay))?),
        false => writeln!(out, "{}", describe(record, run)),
    })
}

fn code_of(run: &RushRun) -> RunCode {
    RunCode { seed: run.setup.seed, speed: run.setup.speed }
}

/// Formats a run as one line of text.
fn describe(record: &RunRecord, run: &RushRun) -> String {
    let when = record.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    let speed = format!("{} cells/s", run.setup.speed);
    let score = run.score;
    let stage = run.stage.0;
    let mut line = format!("{when}  Rush  {speed:>13}  {score:>7} points  to stage {stage:<3}  {}", code_of(run));
    let marks = [
        (record.daily.is_some(), "  daily"),
        (run.setup.is_gentle, "  gentle"),
        (record.was_given_up, "  gave up"),
        (!record.is_finished(), "  not finished"),
    ];
    line.extend(marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark));
    line
}
