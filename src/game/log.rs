//! Records the player's intents, and feeds racers from such a record: replays, ghosts and saved games.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Course, Intent, Intents, Mover, Phase, Player, Round, Steering, Tick, TickStep, run_tick, start_round,
};
use crate::setup::{Movement, Speed, Ticks};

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

/// A racer that replays an earlier run and has no effect on the round.
#[derive(Component)]
#[require(Intents)]
pub struct Ghost;

#[derive(Component)]
pub struct Script {
    recording: Recording,
    next: usize,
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
    world.entity_mut(player).insert(Script { recording: recording.clone(), next: 0 });
    player
}

/// Plays ticks, as fast as they go, until `total` have been played or the round is over.
pub fn run_until(world: &mut World, total: Ticks) {
    while world.resource::<Clock>().total < total && *world.resource::<Phase>() != Phase::Over {
        run_tick(world);
    }
}

pub fn add_ghost(world: &mut World, movement: Movement, recording: &Recording) {
    let mover = Mover::new(world.resource::<Course>().start(), movement.speed);
    world.spawn((Ghost, mover, Steering::new(movement), Script { recording: recording.clone(), next: 0 }));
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
