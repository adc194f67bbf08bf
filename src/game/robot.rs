//! The robot, which follows the value grid and pays no heed to the player.

use bevy::prelude::*;

use super::{Course, Mover, Tick, TickStep, Trail, Values};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, step_robots.in_set(TickStep::Decide));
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
fn step_robots(course: Res<Course>, values: Res<Values>, mut robots: Query<&mut Mover, With<Oracle>>) {
    for mut robot in robots.iter_mut().filter(|robot| robot.is_ready()) {
        if let Some(uphill) = values.best_move(&course, robot.cell()) {
            robot.start(uphill);
        }
    }
}
