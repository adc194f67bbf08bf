//! `maze-race records` lists a profile's rounds or runs, and `maze-race replay` verifies one replay.

use serde::Serialize;

use super::{Answer, Failure, args, output, runs};
use crate::{
    records::{Contest, OwnResult, Record, Replay, RoundJson, RunReplay},
    setup::Origin,
    storage::{AnyReplay, Contents, Folders, Notice, ReplayError, Store},
};

/// The output of `records --json`.
#[derive(Serialize)]
struct Listing {
    rounds: Vec<RoundJson>,
}

/// Returns the folders and records of the named profile, or else of the last chosen one. A profile that does not exist
/// has no records.
pub fn read_profile(profile: Option<&str>) -> Result<(Folders, Contents), Failure> {
    let home = Folders::find().ok_or(Failure("there is no home folder; set MAZE_RACE_HOME".into()))?;
    let Some(folders) = profile.map_or_else(|| Some(home.last_chosen()), |name| home.named(name)) else {
        let name = profile.unwrap_or_default();
        output::remark("note", format_args!("no profile is named {name:?}, so it has played nothing"));
        return Ok((home, Contents::default()));
    };
    let mut notices = Vec::new();
    // Opening the store creates files, so it is not opened for someone who has never played.
    let has_played = folders.database().exists() || folders.replays().exists() || folders.run_replays().exists();
    let contents = if has_played { Store::open(folders.clone(), &mut notices).1 } else { Contents::default() };
    for notice in notices {
        match notice {
            Notice::MovedAside(_) | Notice::CannotLock(_) | Notice::NotCounted(_) => output::remark("note", notice),
            Notice::Newer(ref path) if *path != folders.database() => output::remark("note", notice),
            _ => return Err(Failure(notice.to_string())),
        }
    }
    Ok((folders, contents))
}

pub fn list(args: &args::Records) -> Result<Answer, Failure> {
    let (folders, contents) = read_profile(args.options.profile.as_deref())?;
    match args.rush {
        true => runs::print_list(&contents.runs, &folders, args.options.json)?,
        false => print_rounds(&contents.records, &folders, args.options.json)?,
    }
    Ok(Answer::Yes)
}

fn print_rounds(records: &[Record], folders: &Folders, as_json: bool) -> Result<(), Failure> {
    output::print(|out| {
        if !as_json {
            return records.iter().try_for_each(|record| writeln!(out, "{}", describe(record)));
        }
        let report =
            |record: &Record| record.to_json(Some(folders.replay(record.about.id)).filter(|path| path.exists()));
        writeln!(out, "{}", serde_json::to_string(&Listing { rounds: records.iter().map(report).collect() })?)
    })
}

/// Simulates a replay and prints its round or run. The answer is `No` if the replay was altered or gives another
/// result.
pub fn verify(args: &args::Replay) -> Result<Answer, Failure> {
    match AnyReplay::load(&args.file) {
        Ok(AnyReplay::Round(file)) => verify_round(&file.replay, args),
        Ok(AnyReplay::Run(replay)) => verify_run(&replay, args),
        Err(altered @ ReplayError::Altered(_)) => Ok(report_mismatch(args, altered)),
        Err(error) => Err(Failure::in_file(&args.file, error)),
    }
}

/// Prints why the replay does not verify, and returns the answer for that.
fn report_mismatch(args: &args::Replay, cause: impl std::fmt::Display) -> Answer {
    Failure::in_file(&args.file, cause).report();
    Answer::No
}

fn verify_run(replay: &RunReplay, args: &args::Replay) -> Result<Answer, Failure> {
    let run = match replay.verify() {
        Ok(run) => run,
        Err(altered) => return Ok(report_mismatch(args, altered)),
    };
    runs::print_one(&replay.record, &run, std::path::absolute(&args.file).ok(), args.json)?;
    Ok(Answer::Yes)
}

fn verify_round(replay: &Replay, args: &args::Replay) -> Result<Answer, Failure> {
    let Some(record) = replay.verified_record() else {
        return Ok(report_mismatch(args, "playing the replay does not give the result that is stored in it"));
    };
    output::print(|out| match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&record.to_json(std::path::absolute(&args.file).ok()))?),
        false => writeln!(out, "{}", describe(&record)),
    })?;
    Ok(Answer::Yes)
}

/// Formats a round as one line of text.
fn describe(record: &Record) -> String {
    let outcome = &record.verdict.outcome;
    let result = match record.own_result() {
        Some(OwnResult::Won) => "won",
        Some(OwnResult::Lost) => "lost",
        Some(OwnResult::Drew) => "drew",
        Some(OwnResult::GaveUp) => "gave up",
        None => "decided",
    };
    let rival = match record.ghost {
        _ if !record.is_own() => format!("{} racers", record.guests.len()),
        Some(_) => "ghost".into(),
        None => format!("{} cells/s", record.robot_speed),
    };
    let mode = match record.about.contest {
        Contest::Casual => format!("{:?}", record.mode),
        Contest::Daily(_) => "Daily".into(),
        Contest::Party => "Party".into(),
        Contest::Room(_) => "Room".into(),
        Contest::Ladder => "Ladder".into(),
        Contest::CustomLevel(tag) if tag.origin == Origin::Editor => "Test".into(),
        Contest::Campaign(..) | Contest::CustomLevel(_) => "Level".into(),
    };
    let when = record.about.local_time();
    let time = outcome.time;
    let in_pack = record.name_of_its_pack().map(|pack| format!(" ({pack})")).unwrap_or_default();
    let maze = record.code.clone().or_else(|| record.name_of_its_level()).unwrap_or("-".into()) + &in_pack;
    let mut line = format!("{when}  {mode:6}  {rival:>13}  {result:7} at {time}  {maze}");
    if !record.is_own() {
        let place = |&seat| record.verdict.outcome.place_of(seat).map_or("-".into(), |place| place.to_string());
        let places: Vec<String> = record.verdict.outcome.seats.iter().map(place).collect();
        let own_seat = record.about.own_seat.map(|seat| format!("  in seat {}", seat + 1)).unwrap_or_default();
        return format!("{line}{own_seat}  places by seat: {}", places.join(" "));
    }
    if let Contest::Room(placing) = record.about.contest {
        let place = placing.and_then(|placing| Some(format!("  place {} of {}", placing.place?, placing.racers)));
        let finish = record.verdict.finish().map(|finish| format!("  finished at {finish}"));
        return line + &place.unwrap_or_default() + &finish.unwrap_or_default();
    }
    if let Some(stars) = record.stars {
        line += &format!("  {} of 3 stars", stars.count());
    }
    if let Some(finish) = record.verdict.finish().filter(|&finish| finish > time) {
        line += &format!("  finished at {finish}");
    }
    let conduct = record.verdict.conduct;
    let marks = [
        (conduct.assisted, "  assisted"),
        (conduct.practice, "  practice"),
        (conduct.speed_changed, "  speed changed"),
    ];
    line.extend(marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark));
    line
}
