//! A ghost of an earlier run that is shown beside the player. It has no seat, so it cannot win and is not stored.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Intents, Script, Steering};
use crate::{
    game::{Course, Mover},
    setup::Run,
};

#[derive(Component)]
#[require(Intents)]
pub struct Companion;

/// Spawns a companion that repeats `run`. Call this before the first tick of the round.
pub fn add_companion(world: &mut World, run: &Run) {
    let mover = Mover::new(world.resource::<Course>().start(), run.movement.speed);
    world.spawn((Companion, mover, Steering::new(run.movement, run.rules), Script::new(Arc::clone(&run.log))));
}
