//! Begins a race against a ghost.

use bevy::prelude::*;

use super::{
    jobs::{self, Reporter},
    rounds::{self, ThisRound, Upcoming},
    watching,
};
use crate::{
    game,
    matches::Series,
    records::{Replay, standings},
    settings::Settings,
    setup::{Movement, Seat},
    storage::Profile,
    ui::loading::Step,
    widgets::{Toasts, Words},
};

/// Straight after a round, the controls stay as they were in it.
#[derive(Resource)]
pub(super) struct KeptControls(pub Option<Movement>);

/// Against the player's own best run on the maze that is on the screen.
pub(super) fn race_best(
    mut commands: Commands,
    profile: Res<Profile>,
    this_round: Res<ThisRound>,
    series: Res<Series>,
) {
    commands.insert_resource(KeptControls(Some(series.setup.movement)));
    if let Some(best) = standings::fastest_run_on(this_round.maze, &profile.records) {
        commands.queue(jobs::run(Step::Reading, watching::load_own(&profile, best.about.id), race_if_loaded));
    }
}

fn race_if_loaded(In(loaded): In<Result<Replay, String>>, mut commands: Commands) {
    match loaded {
        Ok(replay) => commands.run_system_cached_with(race, replay),
        Err(cause) => commands.run_system_cached_with(watching::complain, cause),
    }
}

/// A friend's replay can claim any time, so the run is played through first.
pub(super) fn race(In(replay): In<Replay>, mut commands: Commands) {
    let verify = |reporter: &Reporter| {
        let go_on = |share| reporter.report(Step::Replaying(share));
        replay.as_ghost().is_some_and(|ghost| game::keeps_its_time(&ghost, &replay.round, go_on)).then_some(replay)
    };
    commands.queue(jobs::run(Step::Replaying(0.0), verify, begin));
}

/// The player has the maze of the replay, with their own way of moving.
fn begin(
    In(verified): In<Option<Replay>>,
    mut commands: Commands,
    (settings, series_movement): (Res<Settings>, Res<KeptControls>),
    (words, mut toasts): (Res<Words>, ResMut<Toasts>),
) {
    let Some(replay) = verified else { return toasts.warn(words.get("false-ghost")) };
    let (mut series, mut round) = (Series::around(&replay), replay.round.clone());
    let movement = series_movement.0.unwrap_or(settings.options.as_played().movement);
    series.setup.movement = movement;
    series.is_practice = true;
    round.setup.seats = vec![Seat::person(movement)];
    round.setup.seats.extend(replay.as_ghost().map(Seat::ghost));
    commands.insert_resource(series);
    commands.run_system_cached_with(rounds::enter, Upcoming::Fresh(round));
}
