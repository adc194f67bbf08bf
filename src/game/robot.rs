//! The robot, which follows the value grid and pays no heed to the player.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Course, Ghost, Mover, Phase, Tick, TickStep, Trail, Values};
use crate::{maze::Cell, setup::Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, step_robots.in_set(TickStep::Drive));
}

/// The player's rival in a Race or a Duel.
#[derive(Component, Default)]
#[require(Trail)]
pub struct Robot;

/// The robot that knows the whole maze.
#[derive(Component)]
#[require(Robot)]
pub(super) struct Oracle;

/// Sends each robot that is due to the open neighbour with the highest value.
pub(super) fn step_robots(course: Res<Course>, values: Res<Values>, mut robots: Query<&mut Mover, With<Oracle>>) {
    for mut robot in robots.iter_mut().filter(|robot| robot.is_ready()) {
        if let Some(uphill) = values.best_move(&course, robot.cell()) {
            robot.start(uphill);
        }
    }
}

/// Tells whether the robot is about to win.
#[derive(SystemParam)]
pub struct Threat<'w, 's> {
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    phase: Res<'w, Phase>,
    clock: Res<'w, Clock>,
    robots: Query<'w, 's, (&'static Mover, Option<&'static Ghost>), With<Robot>>,
}

impl Threat<'_, '_> {
    const NEAR: Ticks = Ticks::from_millis(3000);

    /// The exit that the robot can reach within a few seconds, while the round is undecided.
    pub fn exit(&self) -> Option<Cell> {
        let time_left = |robot: &Mover, ghost: Option<&Ghost>| match ghost {
            Some(ghost) => Some(ghost.finish - self.clock.race),
            None => self.values.distance(robot.cell()).map(|moves| robot.time_for(moves)),
        };
        let is_near = |&(robot, ghost): &_| time_left(robot, ghost).is_some_and(|time| time <= Self::NEAR);
        let (robot, _) = self.robots.iter().find(is_near).filter(|_| *self.phase == Phase::Racing)?;
        self.values.walk(&self.course, robot.cell()).last()
    }
}
