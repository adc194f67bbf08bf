//! The robot that knows only the walls it has stood beside. The Learner is one that begins with those of earlier rounds.

use bevy::prelude::*;

use super::Robot;
use crate::{
    game::{Course, Mover, Waiting},
    search::Belief,
};

/// On a huge maze it may stand and think for a few ticks, but it never holds up a frame.
const REFILLS_PER_TICK: usize = 1500;

#[derive(Component, Deref)]
#[require(Robot)]
pub(crate) struct Explorer(pub(super) Belief);

pub(super) fn step(course: Res<Course>, mut explorers: Query<(&mut Mover, &mut Explorer), Without<Waiting>>) {
    for (mut mover, mut explorer) in explorers.iter_mut().filter(|(mover, _)| mover.is_ready()) {
        let here = mover.cell();
        let belief = &mut explorer.0;
        belief.learn(here, course.exits(here));
        if let Some(uphill) = belief.refill(here, REFILLS_PER_TICK).then(|| belief.best_move(here)).flatten() {
            mover.start(&course, uphill);
        }
    }
}
