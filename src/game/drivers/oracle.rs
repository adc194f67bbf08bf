//! The robot that knows the whole maze. It follows the value grid, and pays no heed to anyone.

use bevy::prelude::*;

use super::Robot;
use crate::game::{Course, Mover, Values, Waiting};

#[derive(Component)]
#[require(Robot)]
pub(super) struct Oracle;

/// Sends each robot that is due to the best neighbour in the value grid for the keys that it holds.
pub(super) fn step(
    course: Res<Course>,
    values: Res<Values>,
    mut robots: Query<&mut Mover, (With<Oracle>, Without<Waiting>)>,
) {
    for mut robot in robots.iter_mut().filter(|robot| robot.is_ready()) {
        if let Some(uphill) = values.best_move(&course, robot.position()) {
            robot.start(&course, uphill);
        }
    }
}
