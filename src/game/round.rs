//! Puts a round into the world, and takes it out again.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Clock, Conduct, Mover, Outcome, Phase, Player, Robot, Steering};
use crate::{maze::Maze, search::ValueGrid, setup::RoundSetup};

/// A setup with the slow work done. Making one needs no world, so it can be done on any thread.
#[derive(Resource, Clone)]
pub struct Round {
    pub setup: RoundSetup,
    maze: Arc<Maze>,
    values: Arc<ValueGrid>,
}

impl Round {
    pub fn prepare(setup: RoundSetup) -> Self {
        let maze = setup.build_maze();
        Self { values: Arc::new(ValueGrid::new(&maze)), maze, setup }
    }

    /// The fewest moves in which the player can finish.
    pub fn shortest(&self) -> u32 {
        self.values.distance(self.maze.start()).unwrap_or_default()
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
    world.spawn((Robot, Mover::new(start, setup.robot_speed)));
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
}
