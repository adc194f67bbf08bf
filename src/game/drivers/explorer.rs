//! The Explorer, a robot that knows only the walls that it has stood beside. The Learner is an Explorer that starts
//! with the walls it saw in earlier rounds.

use bevy::prelude::*;

use super::Robot;
use crate::{
    game::{Course, Mover, Waiting},
    search::Belief,
};

/// The most cells whose values are recomputed in one tick. On a huge maze the robot may stand still for a few ticks,
/// but it never delays a frame.
const REFILLS_PER_TICK: usize = 1500;

/// Holds the robot's own map of the maze.
#[derive(Component, Deref)]
#[require(Robot)]
pub(crate) struct Explorer(pub(super) Belief);

/// Lets each Explorer that stands on a cell learn that cell's walls, and take the best move on its own map.
pub(super) fn step(course: Res<Course>, mut explorers: Query<(&mut Mover, &mut Explorer), Without<Waiting>>) {
    for (mut mover, mut explorer) in explorers.iter_mut().filter(|(mover, _)| mover.is_ready()) {
        let here = mover.cell();
        let belief = &mut explorer.0;
        belief.learn(here, course.exits(here));
        if let Some(direction) = belief.refill(here, REFILLS_PER_TICK).then(|| belief.best_move(here)).flatten() {
            mover.start(&course, direction);
        }
    }
}
