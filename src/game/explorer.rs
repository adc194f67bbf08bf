//! The robot that knows only the walls it has stood beside.

use bevy::prelude::*;

use super::{Course, Mover, Robot, Tick, TickStep, robot};
use crate::search::Belief;

/// On a huge maze it may stand and think for a few ticks, but it never holds up a frame.
const REFILLS_PER_TICK: usize = 1500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, step_explorers.before(robot::step_robots).in_set(TickStep::Drive));
}

#[derive(Component, Deref)]
#[require(Robot)]
pub(crate) struct Explorer(pub(super) Belief);

fn step_explorers(course: Res<Course>, mut explorers: Query<(&mut Mover, &mut Explorer)>) {
    for (mut mover, mut explorer) in explorers.iter_mut().filter(|(mover, _)| mover.is_ready()) {
        let (here, belief) = (mover.cell(), &mut explorer.0);
        belief.learn(here, course.exits(here));
        if let Some(uphill) = belief.refill(here, REFILLS_PER_TICK).then(|| belief.best_move(here)).flatten() {
            mover.start(uphill);
        }
    }
}
