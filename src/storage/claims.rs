//! Checks that what a replay says about itself is true of the round or run that it holds. The checksum cannot prove
//! that, since anyone can compute it again.

use crate::{
    formats::Message,
    records::{
        Contest, Fingerprint, Replay, RunReplay,
        standings::{Ladder, RushStanding},
    },
    rush::{RunSetup, WrongStep},
    setup::{
        CampaignLevel, Difficulty, Driver, Intent, LevelId, LevelName, Log, MatchOptions, MazeSource, Movement, Party,
        Racer, RoundSetup, Seat, SoloRound, Speed,
    },
};

/// Something that a replay says of itself, and that is not true of its round or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FalseClaim {
    /// The checksum in the file is missing or does not match the replay, as happens when the file is edited. A file
    /// with no replay in it, or whose format version is missing or 0, gets this error too.
    Checksum,
    /// The maze's fingerprint is not that of the stored maze.
    Fingerprint,
    /// A seat moves in a way that the game does not offer.
    Movement,
    /// A race against a ghost is not marked as practice.
    GhostRaceCounts,
    /// The stated rival differs from the first robot, or from the number of monsters.
    Rival,
    /// The round does not follow the rules of its contest, or the profile's own seat is not a person at a party.
    Contest,
    /// The share code has other options or another seed than the round.
    CodeOfAnotherRound,
    /// The recipe or share code generates another maze or layout than the stored one.
    CodeOfAnotherMaze,
    /// The round differs from the campaign level that it names.
    NotThatLevel(LevelName),
    UnknownLevel(LevelName),
    /// This step of a run, counted from 1, cannot follow the steps before it.
    RunStep(usize),
    /// The log of this attempt of a run, counted from 1, gives another result than the stored one.
    AttemptResult(usize),
    /// The steps of a run give another score than the stored one.
    RunScore,
    /// A run's player took help or changed the robot's speed, which Rush does not offer.
    AidedRun,
    /// A run has another seed, speed or curve than the Daily Rush that it names.
    NotThatDailyRun,
}

impl FalseClaim {
    pub(super) fn message(self) -> Message {
        match self {
            Self::Checksum => Message::new("replay-wrong-checksum"),
            Self::Fingerprint => Message::new("replay-wrong-fingerprint"),
            Self::Movement => Message::new("replay-wrong-movement"),
            Self::GhostRaceCounts => Message::new("replay-ghost-race-counts"),
            Self::Rival => Message::new("replay-wrong-rival"),
            Self::Contest => Message::new("replay-wrong-contest"),
            Self::CodeOfAnotherRound => Message::new("replay-code-of-another-round"),
            Self::CodeOfAnotherMaze => Message::new("replay-code-of-another-maze"),
            Self::NotThatLevel(name) => Message::new("replay-not-that-level").text("level", name.as_str()),
            Self::UnknownLevel(name) => Message::new("replay-unknown-level").text("level", name.as_str()),
            Self::RunStep(step) => Message::new("replay-wrong-step").text("step", step),
            Self::AttemptResult(attempt) => Message::new("replay-wrong-attempt").text("attempt", attempt),
            Self::RunScore => Message::new("replay-wrong-score"),
            Self::AidedRun => Message::new("replay-aided-run"),
            Self::NotThatDailyRun => Message::new("replay-not-that-daily-run"),
        }
    }
}

/// Runs every check that does not need the maze to be generated again.
pub(super) fn check(replay: &Replay) -> Result<(), FalseClaim> {
    let round = &replay.round;
    let setup = &round.setup;
    if Fingerprint::of(&round.board) != replay.about.maze {
        return Err(FalseClaim::Fingerprint);
    }
    let allows_handicaps = setup.is_a_party() || matches!(replay.about.contest, Contest::Room(_));
    if !setup.seats.iter().filter_map(Seat::movement).all(|movement| is_allowed_movement(movement, allows_handicaps)) {
        return Err(FalseClaim::Movement);
    }
    if setup.ghosts().next().is_some() && !round.is_practice {
        return Err(FalseClaim::GhostRaceCounts);
    }
    if !rival_matches_first_robot(replay) {
        return Err(FalseClaim::Rival);
    }
    let is_a_human_guest = |seat: &Seat| seat.guest.is_some() && seat.racer() == Racer::Person;
    if replay.about.own_seat.is_some_and(|seat| !setup.seats.get(seat).is_some_and(is_a_human_guest)) {
        return Err(FalseClaim::Contest);
    }
    check_contest(replay)
}

/// Checks that a generated maze matches its recipe. This is separate from [`check`], because generating the maze again
/// can take seconds.
pub(super) fn check_recipe(replay: &Replay) -> Result<(), FalseClaim> {
    let round = &replay.round;
    let setup = &round.setup;
    if setup.maze.is_generated() && (setup.build_board() != round.board || setup.lay_out(&round.board) != round.layout)
    {
        return Err(FalseClaim::CodeOfAnotherMaze);
    }
    Ok(())
}

/// Runs every check of a run that does not need its logs to be played.
pub(super) fn check_run(replay: &RunReplay, claimed_score: u64) -> Result<(), FalseClaim> {
    let record = &replay.record;
    let setup = &record.setup;
    if !is_allowed_movement(setup.movement, false) {
        return Err(FalseClaim::Movement);
    }
    if replay.logs.iter().any(|log| has_aid(&log.intents)) {
        return Err(FalseClaim::AidedRun);
    }
    let is_the_daily_of =
        |date| setup.seed == RushStanding::daily_seed(date) && setup.speed == RunSetup::USUAL_SPEED && !setup.is_gentle;
    if !record.daily.is_none_or(is_the_daily_of) {
        return Err(FalseClaim::NotThatDailyRun);
    }
    let run = record.run().map_err(|WrongStep(index)| FalseClaim::RunStep(index + 1))?;
    if run.score == claimed_score { Ok(()) } else { Err(FalseClaim::RunScore) }
}

/// Returns whether a player could have chosen this movement. Only a handicap may lower the speed.
fn is_allowed_movement(movement: Movement, has_handicaps: bool) -> bool {
    let Movement { hold_to_run, auto_run, .. } = movement;
    let speed = if has_handicaps { movement.speed.min(Speed::PLAYER) } else { Speed::PLAYER };
    Movement::HOLD_TO_RUN_RANGE.contains(&hold_to_run.seconds())
        && movement == Movement { speed, hold_to_run, auto_run, ..Movement::default() }
}

/// Returns whether the first robot, if there is one, has the kind and speed of the stated rival.
fn rival_matches_first_robot(replay: &Replay) -> bool {
    let first_robot = replay.round.setup.seats.iter().find(|seat| matches!(seat.driver, Driver::Robot(..)));
    first_robot.is_none_or(|seat| seat.driver == Driver::Robot(replay.rival.robot, replay.rival.speed))
}

/// Checks that the round has the setup that its contest prescribes. The contest is what the round counts towards: the
/// Ladder, a daily maze, a campaign level, a party, a room or casual play.
fn check_contest(replay: &Replay) -> Result<(), FalseClaim> {
    let setup = &replay.round.setup;
    let solo = replay.solo_round();
    let is_valid = match replay.about.contest {
        Contest::Ladder => {
            let any_round = Ladder::default().next_match(solo.movement, matches!(solo.maze, MazeSource::Puzzle(_)));
            let expected = MatchOptions { robot_speed: solo.rival.speed, ..any_round }.round(solo.maze.seed());
            is_unaided_round_of(replay, expected)
        }
        Contest::Daily(date) => {
            let daily = MatchOptions::daily(date, solo.movement);
            is_unaided_round_of(replay, daily.round(daily.first_seed()))
        }
        Contest::Campaign(name, difficulty) => return check_level(replay, &solo, name, difficulty),
        Contest::CustomLevel(tag) => is_round_of_level(replay, &solo, tag.id),
        Contest::Party => Party::of(setup).is_some_and(|party| has_setup(replay, party.seated_in(&solo))),
        Contest::Casual => !setup.is_a_party() && !setup.has_handicaps(),
        Contest::Room(_) => !setup.is_a_party() && replay.round.is_practice,
    };
    if is_valid { Ok(()) } else { Err(FalseClaim::Contest) }
}

/// A released level never changes, so a replay of one must have the maze, the rival and the speed that it has today.
fn check_level(replay: &Replay, solo: &SoloRound, name: LevelName, difficulty: Difficulty) -> Result<(), FalseClaim> {
    let level = CampaignLevel::named(name).ok_or(FalseClaim::UnknownLevel(name))?;
    let options = level.match_options(difficulty, solo.movement);
    let expected = options.round(options.first_seed());
    let has_its_layout = expected.lay_out(&level.level.board) == replay.round.layout;
    let keeps_its_speed = replay.own_log().speeds().next().is_none();
    if has_its_layout && keeps_its_speed && has_setup(replay, expected) {
        Ok(())
    } else {
        Err(FalseClaim::NotThatLevel(name))
    }
}

/// Returns whether the round is played alone on the level with this id. Fog is only drawn, so a replay does not know of it.
fn is_round_of_level(replay: &Replay, solo: &SoloRound, id: LevelId) -> bool {
    let round = &replay.round;
    let has_its_id = [false, true].into_iter().any(|has_fog| LevelId::of(&round.board, &round.setup, has_fog) == id);
    let has_its_layout = round.setup.lay_out(&round.board) == round.layout;
    has_its_id && has_its_layout && replay.own_log().speeds().next().is_none() && has_setup(replay, solo.seated())
}

/// Returns whether the round has the expected setup, and the player neither took help nor changed the robot's speed.
fn is_unaided_round_of(replay: &Replay, expected: RoundSetup) -> bool {
    has_setup(replay, expected) && !has_aid(replay.own_log())
}

/// Returns whether the player took help or changed the robot's speed.
fn has_aid(log: &Log) -> bool {
    log.0.iter().any(|(_, intent)| matches!(intent, Intent::SetRobotSpeed(_) | Intent::Assist))
}

/// Returns whether the round has the expected setup. The version of the rules is not compared, because a round may have
/// been played under any of them.
fn has_setup(replay: &Replay, expected: RoundSetup) -> bool {
    let setup = &replay.round.setup;
    *setup == RoundSetup { rules: setup.rules, ..expected }
}
