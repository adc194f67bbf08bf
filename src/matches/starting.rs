//! Starts or continues a match: reads what the contest needs from the disk, and prepares the round in a job.

use std::mem;

use bevy::prelude::*;

use super::{
    Series,
    contests::{self, Next, Restart},
    rounds::{self, PendingRound, ResumeReason},
};
use crate::{
    game::{Preparation, Round},
    jobs::{self, Step},
    records::{Contest, Suspended},
    setup::{MatchOptions, RoundSetup, Unplayable},
    storage::{Contents, Profile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_match);
    app.add_observer(start_after_reading_records);
    app.add_observer(start_after_reading_companion);
    app.add_observer(continue_match);
    app.add_observer(offer_round);
}

/// Starts a match of `contest`. The contest decides which of the player's `options` it uses.
#[derive(Event)]
pub struct StartMatch {
    pub contest: Contest,
    pub options: MatchOptions,
}

/// Resumes a suspended match.
#[derive(Event)]
pub struct ContinueMatch(pub Suspended);

/// The prepared round, or the reason why it cannot be played, for the screen that asked for it to show.
#[derive(Event)]
pub struct RoundPrepared(pub Result<Round, Unplayable>);

/// Triggered when the stored records have been read, for a contest whose next match follows from them.
#[derive(Event)]
struct RecordsRead {
    contest: Contest,
    options: MatchOptions,
    stored: Contents,
}

/// Triggered when the companion's replay has been read. The `Option` lets the observer take the match out.
#[derive(Event)]
struct CompanionRead(Option<Series>);

fn start_match(start: On<StartMatch>, mut commands: Commands, mut profile: ResMut<Profile>) {
    let contest = start.contest;
    let rules = contests::rules(contest);
    if rules.terms().restart == Restart::AsRetry {
        discard_attempts(&mut profile);
    }
    if rules.terms().next != Next::Match {
        let mut series = rules.new_match(&start.options, &profile.records);
        let Some((_, best)) = rules.best_run(&profile.records) else { return begin_series(&mut commands, series) };
        let load = profile.replay_reader(best);
        // If the replay is missing, the match is played without a companion.
        let read = move |_: &_| {
            series.keep_faster_companion(load().ok().and_then(|best| best.as_ghost()));
            CompanionRead(Some(series))
        };
        return commands.queue(jobs::run(Step::Reading, read));
    }
    let options = start.options.clone();
    let read = profile.reader();
    commands.queue(jobs::run(Step::Reading, move |_| RecordsRead { contest, options, stored: read() }));
}

/// Discards the suspended attempts that can be retried at no cost, so that they do not pile up when another begins.
fn discard_attempts(profile: &mut Profile) {
    let is_an_attempt =
        |save: &&Suspended| contests::rules(save.replay.about.contest).terms().restart == Restart::AsRetry;
    for series in profile.suspended.iter().filter(is_an_attempt).map(|save| save.series).collect::<Vec<_>>() {
        profile.discard(series);
    }
}

fn start_after_reading_companion(mut read: On<CompanionRead>, mut commands: Commands) {
    if let Some(series) = read.0.take() {
        begin_series(&mut commands, series);
    }
}

fn start_after_reading_records(mut read: On<RecordsRead>, mut commands: Commands, mut profile: ResMut<Profile>) {
    profile.merge_stored(mem::take(&mut read.stored));
    match profile.suspended.iter().find(|save| save.replay.about.contest == read.contest) {
        Some(save) => commands.trigger(ContinueMatch(save.clone())),
        None => begin_series(&mut commands, contests::rules(read.contest).new_match(&read.options, &profile.records)),
    }
}

fn begin_series(commands: &mut Commands, series: Series) {
    let first_round = series.round_setup();
    commands.insert_resource(series);
    prepare_round(commands, first_round, None);
}

/// Prepares a round in a job, and triggers [`RoundPrepared`]. Learners remember the `earlier` round as if they had
/// finished it.
pub(super) fn prepare_round(commands: &mut Commands, mut setup: RoundSetup, earlier: Option<Round>) {
    commands.queue(jobs::run(Step::Preparing(Preparation::Walls), move |reporter| {
        for (seat, lesson) in earlier.iter().flat_map(Round::lessons) {
            setup.seats[seat].memory = lesson.clone();
        }
        let report = |step| _ = reporter.report(Step::Preparing(step));
        RoundPrepared(setup.check().map(|()| Round::prepare(setup, report)))
    }));
}

fn offer_round(prepared: On<RoundPrepared>, mut commands: Commands) {
    if let Ok(round) = &prepared.0 {
        rounds::offer(&mut commands, PendingRound::Fresh(Box::new(round.clone())));
    }
}

fn continue_match(asked: On<ContinueMatch>, mut commands: Commands, profile: Res<Profile>) {
    let mut save = asked.0.clone();
    let replay = &mut save.replay;
    if contests::rules(replay.about.contest).terms().hides_maze_until_go {
        // A round with a hidden maze marks that maze as seen only once it is decided, so an earlier mark came from
        // another round.
        replay.about.maze_was_seen |= replay.verdict.is_none() && profile.has_seen(replay.about.maze);
        replay.round.is_practice |= replay.about.maze_was_seen;
        save.progress.must_finish &= !replay.round.is_practice;
    }
    commands.insert_resource(Series::resumed(&save));
    rounds::offer(&mut commands, PendingRound::Resumed(Box::new(save.replay), ResumeReason::Continue));
}
