//! The keys, all of which must be collected before the exit opens.

use std::sync::Arc;

use bevy::prelude::*;

use super::ChaseRules;
use crate::{
    game::{InRound, Mover, Person, Tick, TickStep, seat::ShutsExit},
    maze::{Cell, Maze},
    search::{CostGrid, ValueGrid},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, collect_keys.in_set(ChaseRules).in_set(TickStep::Collect));
}

/// A key that has not been collected.
#[derive(Component, Clone, Debug)]
#[require(InRound, ShutsExit)]
pub struct Key {
    pub cell: Cell,
    /// The cost of reaching this key from every cell.
    values: Arc<CostGrid>,
}

impl Key {
    pub(in crate::game) fn new(maze: &Maze, cell: Cell) -> Self {
        Self { cell, values: Arc::new(CostGrid::of_plain_floor(ValueGrid::towards(maze, &[cell]))) }
    }

    /// Returns the costs to the next target of a person at `cell`: the nearest of the `keys`, or else the exit.
    pub fn way_on<'a>(keys: impl IntoIterator<Item = &'a Self>, to_exit: &'a CostGrid, cell: Cell) -> &'a CostGrid {
        keys.into_iter().min_by_key(|key| (key.values.cost(cell), key.cell)).map_or(to_exit, |key| &key.values)
    }
}

/// Returns the fewest moves from `from` to an exit by way of every key, in the best order.
pub fn shortest_tour(from: Cell, keys: &[Key], to_exit: &CostGrid) -> Option<u32> {
    let by_way_of = |key: &Key| {
        let others: Vec<Key> = keys.iter().filter(|other| other.cell != key.cell).cloned().collect();
        Some(key.values.cost(from)? + shortest_tour(key.cell, &others, to_exit)?)
    };
    if keys.is_empty() { to_exit.cost(from) } else { keys.iter().filter_map(by_way_of).min() }
}

fn collect_keys(mut commands: Commands, people: Query<&Mover, With<Person>>, keys: Query<(Entity, &Key)>) {
    for (entity, key) in &keys {
        if people.iter().any(|person| person.cell() == key.cell) {
            commands.entity(entity).despawn();
        }
    }
}
