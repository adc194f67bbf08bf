//! A match as a series of rounds, and the ways to begin one.

use bevy::prelude::*;

use super::{
    FlowStep,
    jobs::{self, Reporter},
    loading,
    rounds::{self, Upcoming},
};
use crate::{
    game::Outcome,
    matches::{Series, contests},
    records::{Contest, Suspended},
    settings::Settings,
    storage::{Contents, Profile},
    ui::loading::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, score_round.run_if(resource_exists::<Outcome>).in_set(FlowStep::Record));
}

pub(super) fn begin(In(series): In<Series>, mut commands: Commands) {
    let first_round = series.round_setup();
    commands.insert_resource(series);
    commands.run_system_cached_with(loading::load, first_round);
}

/// The next round of the Ladder or the Daily. Another copy of the game may have begun it, or played it.
pub(super) fn begin_contest(In(contest): In<Contest>, mut commands: Commands, profile: Res<Profile>) {
    let read = profile.reader();
    commands.queue(jobs::run(Step::Reading, move |_: &Reporter| (contest, read()), begin_or_resume));
}

/// A round that was suspended must be finished first.
fn begin_or_resume(
    In((contest, stored)): In<(Contest, Contents)>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    settings: Res<Settings>,
) {
    profile.catch_up_with(stored);
    if let Some(suspended) = profile.suspended.iter().find(|suspended| suspended.replay.about.contest == contest) {
        return commands.run_system_cached_with(resume, suspended.clone());
    }
    commands.run_system_cached_with(begin, contests::rules(contest).new_match(&settings.options, &profile.records));
}

pub(super) fn resume(In(mut save): In<Suspended>, mut commands: Commands, profile: Res<Profile>) {
    let replay = &mut save.replay;
    if contests::rules(replay.about.contest).terms().hides_maze_until_go {
        // Such a round marks its own maze as seen only once it is decided.
        replay.about.maze_was_seen |= replay.verdict.is_none() && profile.has_seen(replay.about.maze);
        replay.round.is_practice |= replay.about.maze_was_seen;
        save.progress.must_finish &= !replay.round.is_practice;
    }
    commands.insert_resource(Series::resumed(&save));
    commands.run_system_cached_with(rounds::enter, Upcoming::Resumed(save.replay));
}

pub(super) fn score_round(mut series: ResMut<Series>, outcome: Res<Outcome>) {
    series.score_round(outcome.winner);
}
