//! Puts a round into the world, and takes it out again.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Clock, Conduct, Key, Lives, Mover, Outcome, Phase, Player, Rhythm, Robot, Steering, chase};
use crate::{
    generate::chase::{Layout, lay_out},
    maze::{Cell, Maze},
    search::ValueGrid,
    setup::{Mode, RoundSetup},
};

/// A setup with the slow work done. Making one needs no world, so it can be done on any thread.
#[derive(Resource, Clone)]
pub struct Round {
    pub setup: RoundSetup,
    /// The fewest moves in which the player can finish, by way of the keys if there are any.
    pub shortest: u32,
    maze: Arc<Maze>,
    values: Arc<ValueGrid>,
    keys: Vec<Key>,
    dens: Vec<Cell>,
}

impl Round {
    /// The setup must have passed [`RoundSetup::check`].
    pub fn prepare(setup: RoundSetup) -> Self {
        let maze = setup.build_maze();
        let values = ValueGrid::new(&maze);
        let layout = (setup.mode == Mode::Chase).then(|| lay_out(&maze, setup.monsters, setup.seed()).ok());
        let Layout { keys, dens } = layout.flatten().unwrap_or_default();
        let keys: Vec<Key> = keys.into_iter().map(|cell| Key::new(&maze, cell)).collect();
        let shortest = chase::shortest_tour(maze.start(), &keys, &values).unwrap_or_default();
        Self { setup, shortest, maze, values: Arc::new(values), keys, dens }
    }
}

/// The maze being raced. This is what blocks moves; wall entities only show it.
#[derive(Resource, Deref)]
pub struct Course(Arc<Maze>);

/// The value grid of the [`Course`], filled before the round.
#[derive(Resource, Deref)]
pub struct Values(Arc<ValueGrid>);

/// Despawned when the round ends. A round is not a Bevy state, since those change only once a frame.
#[derive(Component, Default)]
pub struct InRound;

/// Throws away any round in progress and starts the countdown of this one. Returns the player.
pub fn start_round(world: &mut World, round: Round) -> Entity {
    end_round(world);
    let (start, setup) = (round.maze.start(), &round.setup);
    if setup.mode == Mode::Chase {
        chase::spawn(world, &round.keys, &round.dens, setup.robot_speed);
    } else {
        world.spawn((Robot, Mover::new(start, setup.robot_speed)));
    }
    let player = world.spawn((Player, Mover::new(start, setup.movement.speed), Steering::new(setup.movement))).id();

    world.insert_resource(Course(Arc::clone(&round.maze)));
    world.insert_resource(Values(Arc::clone(&round.values)));
    world.insert_resource(round);
    world.init_resource::<Phase>();
    world.init_resource::<Clock>();
    world.init_resource::<Conduct>();
    player
}

pub fn end_round(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, With<InRound>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    world.remove_resource::<Course>();
    world.remove_resource::<Values>();
    world.remove_resource::<Round>();
    world.remove_resource::<Phase>();
    world.remove_resource::<Clock>();
    world.remove_resource::<Conduct>();
    world.remove_resource::<Outcome>();
    world.remove_resource::<Lives>();
    world.remove_resource::<Rhythm>();
}
