//! Logs each person's intents, and plays a round again from such logs. Replays and saved games both work this way.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Intents, LocalResult, Mover, Person, Phase, Round, SeatNumber, Tick, TickStep, Trail, Verdict,
    drivers::Script, run_tick, start_round,
};
use crate::{
    maze::Cell,
    setup::{Level, Log, RobotKind, RoundSetup, Run, Seat, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, log_intents.in_set(TickStep::ReadIntents));
}

/// The recording of a round. Together with the [`Round`], it is all that is needed to play the round again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLog {
    /// One log for each person and then one for a program, in seat order.
    pub people: Vec<Arc<Log>>,
    /// The number of ticks that were played, including the countdown.
    pub length: Ticks,
}

/// The intents that a seat has been given so far. Only seats that are steered from outside the round have one.
#[derive(Component, Default)]
pub(super) struct IntentLog(Log);

/// Exists while the people follow a recording. The round stops advancing where the recording ends.
#[derive(Resource)]
pub(super) struct Playback {
    pub length: Ticks,
}

impl RoundLog {
    /// Returns the recording of the round in `world` so far.
    pub fn of(world: &World) -> Option<Self> {
        let length = world.get_resource::<Clock>()?.total;
        let mut people = world.try_query::<(&SeatNumber, &IntentLog)>()?;
        let logs = people.iter(world).sort::<&SeatNumber>().map(|(_, logged)| Arc::new(logged.0.clone())).collect();
        Some(Self { people: logs, length })
    }
}

/// Starts a round whose people follow `log`.
pub fn play_back(world: &mut World, round: Round, log: &RoundLog) {
    for (person, own_log) in start_round(world, round).into_iter().zip(&log.people) {
        world.entity_mut(person).insert(Script::new(Arc::clone(own_log)));
    }
    world.insert_resource(Playback { length: log.length });
}

/// Stops following the recording, so that the people's intents come from outside again.
pub fn end_playback(world: &mut World) {
    world.remove_resource::<Playback>();
    let people: Vec<Entity> = world.query_filtered::<Entity, With<Person>>().iter(world).collect();
    for person in people {
        world.entity_mut(person).remove::<Script>();
    }
}

/// Plays ticks as fast as possible, until `total` have been played or the round is over.
///
/// `on_progress` gets the tick count after each tick, and can return `false` to stop. This function returns `false` if
/// it was stopped early.
pub fn run_until(world: &mut World, total: Ticks, on_progress: impl Fn(Ticks) -> bool) -> bool {
    let has_reached_target =
        |world: &World| world.resource::<Clock>().total >= total || *world.resource::<Phase>() == Phase::Over;
    while !has_reached_target(world) {
        run_tick(world);
        if !on_progress(world.resource::<Clock>().total) {
            break;
        }
    }
    has_reached_target(world)
}

/// Plays a recording in a separate world, and returns its verdict. `on_progress` gets the fraction that is done, and
/// can return `false` to stop.
pub fn simulate_replay(round: Round, log: &RoundLog, on_progress: impl Fn(f32) -> bool) -> Option<Verdict> {
    Verdict::of(simulate_in_new_app(round, log, on_progress).world_mut())
}

/// Plays a recording, and returns the cells that each seat passes through, in seat order.
pub fn retrace(round: Round, log: &RoundLog) -> Vec<Vec<Cell>> {
    let mut app = simulate_in_new_app(round, log, |_| true);
    let world = app.world_mut();
    let cells = |(_, trail, mover): (&SeatNumber, &Trail, &Mover)| {
        trail.iter().map(|&(cell, _)| cell).chain([mover.cell()]).collect()
    };
    world.query::<(&SeatNumber, &Trail, &Mover)>().iter(world).sort::<&SeatNumber>().map(cells).collect()
}

fn simulate_in_new_app(round: Round, log: &RoundLog, on_progress: impl Fn(f32) -> bool) -> App {
    let mut app = App::new();
    let world = app.add_plugins(super::plugin).world_mut();
    play_back(world, round, log);
    run_until(world, log.length, |played| on_progress(played.0 as f32 / log.length.0 as f32));
    app
}

/// Whether `run` really finishes the maze of `round` in the time that it claims. For `on_progress`, see
/// [`simulate_replay`].
pub fn verify_finish_time(run: &Run, round: &Round, on_progress: impl Fn(f32) -> bool) -> bool {
    let mut alone = round.clone();
    alone.setup.rules = run.rules;
    alone.setup.seats = vec![Seat::person(run.movement)];
    let log = RoundLog { people: vec![Arc::clone(&run.log)], length: Clock::COUNTDOWN + run.finish };
    simulate_replay(alone, &log, on_progress).is_some_and(|verdict| verdict.finish() == Some(run.finish))
}

/// Whether the author's run really beats `level`, in the time that it claims. For `on_progress`, see [`simulate_replay`].
pub fn verify_authors_run(level: &Arc<Level>, on_progress: impl Fn(f32) -> bool) -> bool {
    /// The race clock stands still after a catch, for less than this in all.
    const FREEZES: Ticks = Ticks::from_millis(3000);
    let Some(run) = &level.ghost else { return false };
    let setup = RoundSetup { rules: run.rules, ..level.round(run.movement) };
    if setup.check().is_err() || setup.has_robot(RobotKind::Program) {
        return false;
    }
    let log = RoundLog { people: vec![Arc::clone(&run.log)], length: Clock::COUNTDOWN + run.finish + FREEZES };
    let verdict = simulate_replay(Round::prepare(setup, drop), &log, on_progress);
    verdict.is_some_and(|verdict| {
        verdict.outcome.local_result() == LocalResult::Won && verdict.finish() == Some(run.finish)
    })
}

pub(super) fn playback_has_ended(clock: Res<Clock>, playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| clock.total >= playback.length)
}

fn log_intents(clock: Res<Clock>, phase: Res<Phase>, mut people: Query<(&Intents, &mut IntentLog)>) {
    if *phase == Phase::Over {
        return;
    }
    for (intents, mut logged) in &mut people {
        logged.0.0.extend(intents.iter().map(|&intent| (clock.total, intent)));
    }
}
