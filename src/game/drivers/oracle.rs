//! Oracle, the robot that knows the whole maze. It follows the best route and ignores the other racers.

use bevy::prelude::*;

use super::Robot;
use crate::game::{Course, Mover, Values, Waiting};

#[derive(Component)]
#[require(Robot)]
pub(super) struct Oracle;

/// Starts the best move for each Oracle that stands on a cell, given the keys that it holds.
pub(super) fn step(
    course: Res<Course>,
    values: Res<Values>,
    mut robots: Query<&mut Mover, (With<Oracle>, Without<Waiting>)>,
) {
    for mut robot in robots.iter_mut().filter(|robot| robot.is_ready()) {
        if let Some(direction) = values.best_move(&course, robot.position()) {
            robot.start(&course, direction);
        }
    }
}
