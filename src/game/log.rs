//! Records the player's intents, and feeds racers from such a record: replays, ghosts and saved games.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Clock, Intent, Intents, Phase, Player, Round, Tick, TickStep, Verdict, run_tick, start_round};
use crate::setup::{Speed, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (follow_scripts.in_set(TickStep::Feed), keep_log.in_set(TickStep::Listen)));
}

/// Each intent with the tick that heard it, in order.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Log(pub Vec<(Ticks, Intent)>);

/// With its round, this is all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub log: Arc<Log>,
    pub length: Ticks,
}

#[derive(Component)]
pub struct Script {
    recording: Recording,
    next: usize,
}

impl Script {
    pub(super) fn new(recording: &Recording) -> Self {
        Self { recording: recording.clone(), next: 0 }
    }
}

impl Log {
    /// The robot had not moved yet, so that is simply the speed of the round.
    pub fn speed_chosen_in_the_countdown(&self) -> Option<Speed> {
        let countdown = self.0.iter().take_while(|&&(tick, _)| tick < Clock::COUNTDOWN);
        countdown
            .filter_map(|&(_, intent)| if let Intent::SetRobotSpeed(speed) = intent { Some(speed) } else { None })
            .last()
    }
}

impl Recording {
    /// Of the round so far.
    pub fn of(world: &mut World) -> Option<Self> {
        let log = world.query::<&Log>().single(world).ok()?.clone();
        Some(Self { log: Arc::new(log), length: world.get_resource::<Clock>()?.total })
    }
}

/// Starts a round whose player follows `recording`, and which stops where that does. Returns the player.
pub fn play_back(world: &mut World, round: Round, recording: &Recording) -> Entity {
    let player = start_round(world, round);
    world.entity_mut(player).insert(Script::new(recording));
    player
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
pub fn rehearse(round: Round, recording: &Recording, go_on: impl Fn(f32) -> bool) -> Option<Verdict> {
    let mut app = App::new();
    let world = app.add_plugins(super::plugin).world_mut();
    play_back(world, round, recording);
    run_until(world, recording.length, |played| go_on(played.0 as f32 / recording.length.0 as f32));
    Verdict::of(world)
}

pub(super) fn playback_has_ended(clock: Res<Clock>, script: Option<Single<&Script, With<Player>>>) -> bool {
    script.is_some_and(|script| clock.total >= script.recording.length)
}

fn follow_scripts(clock: Res<Clock>, mut racers: Query<(&mut Script, &mut Intents)>) {
    for (mut script, mut intents) in &mut racers {
        while let Some(&(_, intent)) = script.recording.log.0.get(script.next).filter(|(tick, _)| *tick <= clock.total)
        {
            intents.push(intent);
            script.next += 1;
        }
    }
}

fn keep_log(clock: Res<Clock>, phase: Res<Phase>, player: Single<(&Intents, &mut Log)>) {
    let (intents, mut log) = player.into_inner();
    if *phase != Phase::Over {
        log.0.extend(intents.iter().map(|&intent| (clock.total, intent)));
    }
}
