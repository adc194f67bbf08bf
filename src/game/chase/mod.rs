//! The objective of Chase: collect the keys, then reach the exit, before the monsters have taken every life.

mod keys;
mod lives;
mod monster;
mod planner;
mod rhythm;

use bevy::prelude::*;
pub use keys::Key;
pub(super) use keys::shortest_tour;
pub use lives::Lives;
pub use monster::Monster;
pub use planner::Planner;
pub use rhythm::{Mood, Rhythm};

use super::{Mover, Tick};
use crate::{maze::Cell, setup::Speed};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Tick, ChaseRules.run_if(resource_exists::<Lives>));
    app.add_plugins((keys::plugin, lives::plugin, monster::plugin, rhythm::plugin));
}

/// A race skips all of these for the price of one condition.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ChaseRules;

pub(super) fn begin(world: &mut World, keys: &[Key], dens: &[Cell], speed: Speed) {
    for key in keys {
        world.spawn(key.clone());
    }
    for (monster, &den) in Monster::ALL.into_iter().zip(dens) {
        world.spawn((monster, monster::Den(den), Mover::new(den, speed)));
    }
    world.insert_resource(Lives::AT_FIRST);
    world.init_resource::<Rhythm>();
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<Lives>();
    world.remove_resource::<Rhythm>();
    world.remove_resource::<lives::Frozen>();
}
