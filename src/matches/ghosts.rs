//! Begins a race against a ghost.

use bevy::prelude::*;

use super::{
    Series, ThisRound,
    rounds::{self, PendingRound},
};
use crate::{
    formats::Message,
    game,
    jobs::{self, Step},
    records::{Replay, standings},
    setup::{Movement, Rules, Seat},
    storage::Profile,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_best_run);
    app.add_observer(race_loaded_run);
    app.add_observer(check_ghost);
    app.add_observer(begin_race);
}

/// Starts a race against the player's own best run on the current maze, with the current movement options.
#[derive(Event)]
pub struct RaceBestGhost;

/// Starts a race against the run in a replay.
#[derive(Event)]
pub struct RaceGhost {
    pub replay: Replay,
    /// The player's movement options.
    pub movement: Movement,
}

#[derive(Event)]
struct BestRunLoaded(Result<Replay, Message>);

/// The result of verifying a ghost. It is `None` if the run cannot be raced, or does not finish in the time that it
/// claims.
#[derive(Event)]
struct GhostChecked(Option<(Replay, Movement)>);

fn load_best_run(_: On<RaceBestGhost>, mut commands: Commands, profile: Res<Profile>, this_round: Res<ThisRound>) {
    if let Some(best) = standings::fastest_run_on(this_round.maze, &profile.records) {
        let load = profile.replay_reader(best.about.id);
        commands.queue(jobs::run(Step::Reading, |_| BestRunLoaded(load())));
    }
}

fn race_loaded_run(
    loaded: On<BestRunLoaded>,
    mut commands: Commands,
    series: Res<Series>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    match &loaded.0 {
        Ok(replay) => commands.trigger(RaceGhost { replay: replay.clone(), movement: series.setup.lineup.movement }),
        Err(cause) => toasts.warn(words.with("no-replay", [("cause", words.about_file(cause).into())])),
    }
}

/// Simulates the run before it is raced, because a friend's replay can claim any time.
fn check_ghost(race: On<RaceGhost>, mut commands: Commands) {
    let replay = race.replay.clone();
    let movement = race.movement;
    commands.queue(jobs::run(Step::Replaying(0.0), move |reporter| {
        let on_progress = |share| reporter.report(Step::Replaying(share));
        let is_genuine =
            replay.as_ghost().is_some_and(|ghost| game::verify_finish_time(&ghost, &replay.round, on_progress));
        GhostChecked(is_genuine.then_some((replay, movement)))
    }));
}

fn begin_race(checked: On<GhostChecked>, mut commands: Commands, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    let Some((replay, movement)) = &checked.0 else { return toasts.warn(words.get("false-ghost")) };
    let mut series = Series::around(replay);
    series.setup.lineup.movement = *movement;
    series.is_practice = true;
    commands.insert_resource(series);

    let mut round = replay.round.clone();
    round.setup.rules = Rules::NEWEST;
    round.setup.seats = vec![Seat::person(*movement)];
    round.setup.seats.extend(replay.as_ghost().map(Seat::ghost));
    rounds::offer(&mut commands, PendingRound::Fresh(Box::new(round)));
}
