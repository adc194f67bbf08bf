//! Puts a round into the world, and takes it out again.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Conduct, Explorer, GhostRun, Key, Lives, Mover, Outcome, Phase, Player, Rhythm, Steering, chase,
    robot::Oracle,
};
use crate::{
    generate::chase::{Layout, lay_out},
    maze::{Cell, Maze},
    search::{Belief, ValueGrid},
    setup::{Mode, Opponent, RobotKind, RoundSetup},
};

/// A setup with the slow work done. Making one needs no world, so it can be done on any thread.
#[derive(Resource, Clone)]
pub struct Round {
    pub setup: RoundSetup,
    /// The fewest moves in which the player can finish, by way of the keys if there are any.
    pub shortest: u32,
    pub is_practice: bool,
    /// The rival, in place of the setup's robot.
    pub ghost: Option<GhostRun>,
    pub maze: Arc<Maze>,
    pub layout: Layout,
    values: Arc<ValueGrid>,
    keys: Vec<Key>,
    /// What the Explorer knows at the start, if that is the rival.
    belief: Option<Arc<Belief>>,
}

/// The steps of getting a round ready, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preparation {
    #[default]
    Walls,
    /// Only in Chase.
    Keys,
    Values,
}

impl Round {
    /// The setup must have passed [`RoundSetup::check`]. `report` is told as each step begins.
    pub fn prepare(setup: RoundSetup, report: impl Fn(Preparation)) -> Self {
        report(Preparation::Walls);
        let maze = setup.build_maze();
        let layout = (setup.mode == Mode::Chase).then(|| {
            report(Preparation::Keys);
            lay_out(&maze, setup.monsters, setup.seed())
        });
        report(Preparation::Values);
        Self::assemble(setup, maze, layout.flatten().unwrap_or_default())
    }

    /// For a maze that was stored, and so depends on no generator.
    pub fn assemble(setup: RoundSetup, maze: Arc<Maze>, layout: Layout) -> Self {
        let values = ValueGrid::new(&maze);
        let keys: Vec<Key> = layout.keys.iter().map(|&cell| Key::new(&maze, cell)).collect();
        let shortest = chase::shortest_tour(maze.start(), &keys, &values).unwrap_or_default();
        let belief = (setup.robot == RobotKind::Explorer).then(|| Arc::new(Belief::new(&maze)));
        Self { setup, shortest, is_practice: false, ghost: None, maze, layout, values: Arc::new(values), keys, belief }
    }

    pub fn opponent(&self) -> Opponent {
        Opponent::of(self.setup.mode, self.setup.robot, self.ghost.is_some())
    }

    /// The length of the robot's shortest route.
    pub fn robot_route(&self) -> u32 {
        self.values.distance(self.robot_start()).unwrap_or_default()
    }

    fn robot_start(&self) -> Cell {
        self.maze.robot_start().unwrap_or(self.maze.start())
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
    let robot = Mover::new(round.robot_start(), setup.robot_speed);
    match (setup.mode, &round.ghost, &round.belief) {
        (Mode::Chase, ..) => chase::spawn(world, &round.keys, &round.layout.dens, setup.robot_speed),
        (_, Some(ghost), _) => ghost.spawn(world, start),
        (.., Some(belief)) => _ = world.spawn((Explorer(Belief::clone(belief)), robot)),
        (.., None) => _ = world.spawn((Oracle, robot)),
    }
    let player = world.spawn((Player, Mover::new(start, setup.movement.speed), Steering::new(setup.movement))).id();

    world.insert_resource(Course(Arc::clone(&round.maze)));
    world.insert_resource(Values(Arc::clone(&round.values)));
    world.insert_resource(Conduct { practice: round.is_practice, ..default() });
    world.insert_resource(round);
    world.init_resource::<Phase>();
    world.init_resource::<Clock>();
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

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::{generate::Seed, setup::MatchSetup};

    #[test]
    fn each_step_of_the_preparation_is_reported_in_order() {
        let steps = |mode| {
            let reported = RefCell::new(Vec::new());
            let setup = MatchSetup { mode, ..default() }.round(Seed::from_text("steps"));
            Round::prepare(setup, |step| reported.borrow_mut().push(step));
            reported.into_inner()
        };
        assert_eq!(steps(Mode::Race), [Preparation::Walls, Preparation::Values]);
        assert_eq!(steps(Mode::Chase), [Preparation::Walls, Preparation::Keys, Preparation::Values]);
    }
}
