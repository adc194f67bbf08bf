//! What moves a seat: a person, a log or one of the robots.

mod companion;
mod explorer;
mod ghost;
mod oracle;
mod person;
mod program;
mod script;
mod steering;

use bevy::prelude::*;
pub use companion::{Companion, add_companion};
pub(crate) use explorer::Explorer;
pub use ghost::Ghost;
pub use person::{Intents, Person};
pub use program::Program;
pub(super) use program::obey;
pub use script::Script;
pub use steering::Steering;

use super::{Mover, Round, Tick, TickStep};
use crate::setup::{Driver, RobotKind};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((person::plugin, script::plugin));
    app.add_systems(Tick, (explorer::step, oracle::step, program::step).chain().in_set(TickStep::SteerRobots));
}

/// Marks a seat that no person steers: a built-in robot, a program or a ghost.
#[derive(Component, Default)]
pub struct Robot;

/// Inserts the components that the driver of seat `number` needs.
pub(super) fn install(entity: &mut EntityWorldMut, number: usize, round: &Round) {
    let seat = &round.setup.seats[number];
    let mover = |speed| Mover::new(seat.start.cell_in(&round.board), speed);
    match &seat.driver {
        Driver::Person(movement) => {
            entity.insert((Person, mover(movement.speed), Steering::new(*movement, round.setup.rules)))
        }
        Driver::Ghost(run) => entity.insert((ghost::bundle(run), mover(run.movement.speed))),
        Driver::Robot(RobotKind::Oracle, speed) => entity.insert((oracle::Oracle, mover(*speed))),
        Driver::Robot(RobotKind::Explorer | RobotKind::Learner, speed) => {
            entity.insert((Explorer(round.initial_belief(number)), mover(*speed)))
        }
        Driver::Robot(RobotKind::Program, speed) => entity.insert((Program, mover(*speed))),
    };
}
