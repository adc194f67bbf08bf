//! Begins a race against a ghost.

use bevy::prelude::*;

use super::{
    Series, ThisRound,
    rounds::{self, PendingRound},
};
use crate::{
    formats::Message,
    game::{self, Preparation, Round},
    jobs::{self, ProgressReporter, Step},
    records::{Contest, Replay, standings},
    settings::Settings,
    setup::{Challenge, MatchOptions, Movement, Rules, Run, Seat},
    storage::Profile,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_best_run);
    app.add_observer(race_loaded_run);
    app.add_observer(check_ghost);
    app.add_observer(check_challenge);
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

/// Starts a race against the run in a short challenge.
#[derive(Event)]
pub struct RaceChallenge(pub Challenge);

#[derive(Event)]
struct BestRunLoaded(Result<Replay, Message>);

/// The result of verifying a ghost. It is `None` if the run cannot be raced, or does not finish in the time that it
/// claims.
#[derive(Event)]
struct GhostChecked(Option<GhostRace>);

struct GhostRace {
    series: Series,
    /// The round in which the ghost ran.
    round: Round,
    ghost: Run,
}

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

fn check_ghost(race: On<RaceGhost>, mut commands: Commands) {
    let mut series = Series::around(&race.replay);
    series.setup.lineup.movement = race.movement;
    let race = race.replay.as_ghost().map(|ghost| GhostRace { series, round: race.replay.round.clone(), ghost });
    commands.queue(jobs::run(Step::Replaying(0.0), move |reporter| verify(race, reporter)));
}

fn check_challenge(race: On<RaceChallenge>, mut commands: Commands, settings: Res<Settings>) {
    let Challenge { code, run: ghost, .. } = race.0.clone();
    let options = MatchOptions { movement: settings.options.as_played().movement, ..MatchOptions::single_round() };
    let series = Series::new(Contest::Casual, &options.starting_with(&code.round));
    commands.queue(jobs::run(Step::Preparing(Preparation::Walls), move |reporter| {
        let round = Round::prepare(code.round.seated(), |step| _ = reporter.report(Step::Preparing(step)));
        verify(Some(GhostRace { series, round, ghost }), reporter)
    }));
}

/// Simulates the run before it is raced, because a friend's run can claim any time.
fn verify(race: Option<GhostRace>, reporter: &ProgressReporter) -> GhostChecked {
    let on_progress = |share| reporter.report(Step::Replaying(share));
    GhostChecked(race.filter(|race| game::verify_finish_time(&race.ghost, &race.round, on_progress)))
}

fn begin_race(mut checked: On<GhostChecked>, mut commands: Commands, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    let Some(GhostRace { mut series, mut round, ghost }) = checked.0.take() else {
        return toasts.warn(words.get("false-ghost"));
    };
    round.setup.rules = Rules::NEWEST;
    round.setup.seats = vec![Seat::person(series.setup.lineup.movement), Seat::ghost(ghost)];
    series.is_practice = true;
    commands.insert_resource(series);
    rounds::offer(&mut commands, PendingRound::Fresh(Box::new(round)));
}
