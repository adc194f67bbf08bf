//! Feeds a seat its intents from a log: a ghost's, or a person's in a replay.

use std::sync::Arc;

use bevy::prelude::*;

use super::Intents;
use crate::{
    game::{Clock, Tick, TickStep},
    setup::Log,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, follow_scripts.in_set(TickStep::BeginTick));
}

/// A log that is being played back.
#[derive(Component)]
pub struct Script {
    log: Arc<Log>,
    /// The index of the next entry to play.
    next: usize,
}

impl Script {
    pub fn new(log: Arc<Log>) -> Self {
        Self { log, next: 0 }
    }
}

fn follow_scripts(clock: Res<Clock>, mut racers: Query<(&mut Script, &mut Intents)>) {
    for (mut script, mut intents) in &mut racers {
        while let Some(&(_, intent)) = script.log.0.get(script.next).filter(|(tick, _)| *tick <= clock.total) {
            intents.push(intent);
            script.next += 1;
        }
    }
}
