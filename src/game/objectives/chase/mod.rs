//! The objective of Chase: collect the keys, then reach the exit, before the monsters have taken every life.

mod keys;
mod lives;
mod monster;
mod planner;
mod rhythm;

use bevy::prelude::*;
pub use keys::Key;
pub(in crate::game) use keys::shortest_tour;
pub use lives::Lives;
pub use monster::Monster;
pub use planner::Planner;
pub use rhythm::{Mood, Rhythm};

use super::{KeyCount, ObjectiveMessages, ObjectiveStatus};
use crate::{
    game::{Mover, Round, Tick, TickStep},
    setup::Speed,
};

const MESSAGES: ObjectiveMessages = ObjectiveMessages {
    task: "lesson-keys",
    team_task: "party-keys",
    team_exit_is_open: "party-all-out",
    arrived: "got-out",
    round_won: "chase-round-player",
    team_won: "everyone-got-out",
    round_lost: "chase-round-robot",
    match_lost: "chase-match-robot",
    caption_if_finished: "card-escaped",
    caption_if_not: "card-chase",
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Tick, ChaseRules.run_if(resource_exists::<Lives>));
    app.add_plugins((keys::plugin, lives::plugin, monster::plugin, rhythm::plugin));
    app.add_systems(Tick, update_status.in_set(ChaseRules).in_set(TickStep::EndTick));
}

/// The systems of Chase. They form one set, so that a race skips them all with a single run condition.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ChaseRules;

/// Spawns the keys and the monsters, and inserts the resources of Chase.
pub(super) fn begin(world: &mut World, round: &Round, speed: Speed) {
    for key in round.keys() {
        world.spawn(key.clone());
    }
    for (monster, &den) in Monster::ALL.into_iter().zip(&round.layout.dens) {
        world.spawn((monster, monster::Den(den), Mover::new(den, speed)));
    }
    world.insert_resource(Lives::AT_FIRST);
    world.init_resource::<Rhythm>();
    world.insert_resource(ObjectiveStatus {
        lives: Some(Lives::AT_FIRST),
        keys: Some(KeyCount { found: 0, total: round.keys().len() }),
        rhythm: Some(Rhythm::default()),
        messages: Some(&MESSAGES),
    });
}

fn update_status(
    mut status: ResMut<ObjectiveStatus>,
    lives: Res<Lives>,
    rhythm: Res<Rhythm>,
    keys_left: Query<(), With<Key>>,
) {
    status.lives = Some(*lives);
    status.rhythm = Some(*rhythm);
    if let Some(keys) = &mut status.keys {
        keys.found = keys.total - keys_left.count();
    }
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<Lives>();
    world.remove_resource::<Rhythm>();
    world.remove_resource::<lives::Frozen>();
}
