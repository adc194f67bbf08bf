//! Logs what each person wants, and plays a round again from such logs: replays and saved games.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Intents, Mover, Person, Phase, Round, SeatNumber, Tick, TickStep, Trail, Verdict, drivers::Script, run_tick,
    start_round,
};
use crate::{
    maze::Cell,
    setup::{Log, Run, Seat, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, keep_logs.in_set(TickStep::Listen));
}

/// With its round, this is all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLog {
    /// One for each person and then for a program, in the order of their seats.
    pub people: Vec<Arc<Log>>,
    pub length: Ticks,
}

#[derive(Component, Default)]
pub(super) struct Logged(Log);

/// The people follow a recording, and the round stops where that does.
#[derive(Resource)]
pub(super) struct Playback {
    length: Ticks,
}

impl RoundLog {
    /// Of the round so far.
    pub fn of(world: &World) -> Option<Self> {
        let length = world.get_resource::<Clock>()?.total;
        let mut people = world.try_query::<(&SeatNumber, &Logged)>()?;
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

/// From here on, the people's intents come from outside again.
pub fn end_playback(world: &mut World) {
    world.remove_resource::<Playback>();
    let people: Vec<Entity> = world.query_filtered::<Entity, With<Person>>().iter(world).collect();
    for person in people {
        world.entity_mut(person).remove::<Script>();
    }
}

/// Plays ticks, as fast as they go, until `total` have been played or the round is over.
/// After each, `go_on` is given the count so far. Returns `false` if that stopped it early.
pub fn run_until(world: &mut World, total: Ticks, go_on: impl Fn(Ticks) -> bool) -> bool {
    let is_there =
        |world: &World| world.resource::<Clock>().total >= total || *world.resource::<Phase>() == Phase::Over;
    while !is_there(world) {
        run_tick(world);
        if !go_on(world.resource::<Clock>().total) {
            break;
        }
    }
    is_there(world)
}

/// Plays a recording in a world of its own, and gives its verdict. `go_on` is told what share is done, and may stop it.
pub fn simulate_replay(round: Round, log: &RoundLog, go_on: impl Fn(f32) -> bool) -> Option<Verdict> {
    Verdict::of(played_out(round, log, go_on).world_mut())
}

/// The cells that each seat passes in a recording, in the order of the seats.
pub fn retrace(round: Round, log: &RoundLog) -> Vec<Vec<Cell>> {
    let mut app = played_out(round, log, |_| true);
    let world = app.world_mut();
    let cells = |(_, trail, mover): (&SeatNumber, &Trail, &Mover)| {
        trail.iter().map(|&(cell, _)| cell).chain([mover.cell()]).collect()
    };
    world.query::<(&SeatNumber, &Trail, &Mover)>().iter(world).sort::<&SeatNumber>().map(cells).collect()
}

fn played_out(round: Round, log: &RoundLog, go_on: impl Fn(f32) -> bool) -> App {
    let mut app = App::new();
    let world = app.add_plugins(super::plugin).world_mut();
    play_back(world, round, log);
    run_until(world, log.length, |played| go_on(played.0 as f32 / log.length.0 as f32));
    app
}

/// Whether `run` does finish the maze of `round` in the time that it claims. For `go_on`, see [`simulate_replay`].
pub fn verify_finish_time(run: &Run, round: &Round, go_on: impl Fn(f32) -> bool) -> bool {
    let mut alone = round.clone();
    alone.setup.rules = run.rules;
    alone.setup.seats = vec![Seat::person(run.movement)];
    let log = RoundLog { people: vec![Arc::clone(&run.log)], length: Clock::COUNTDOWN + run.finish };
    simulate_replay(alone, &log, go_on).is_some_and(|verdict| verdict.finish() == Some(run.finish))
}

pub(super) fn playback_has_ended(clock: Res<Clock>, playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| clock.total >= playback.length)
}

fn keep_logs(clock: Res<Clock>, phase: Res<Phase>, mut people: Query<(&Intents, &mut Logged)>) {
    if *phase == Phase::Over {
        return;
    }
    for (intents, mut logged) in &mut people {
        logged.0.0.extend(intents.iter().map(|&intent| (clock.total, intent)));
    }
}
