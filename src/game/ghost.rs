//! An earlier run as the rival. It takes the robot's place, and is judged as the robot is.

use bevy::prelude::*;

use super::{Intents, Mover, Recording, Robot, Round, Script, Steering, rehearse};
use crate::{
    maze::Cell,
    setup::{Movement, Ticks},
};

/// A run that reached the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostRun {
    pub movement: Movement,
    pub recording: Recording,
    pub finish: Ticks,
}

#[derive(Component)]
#[require(Robot, Intents)]
pub struct Ghost {
    /// When it will reach the exit, on the race clock.
    pub finish: Ticks,
}

impl GhostRun {
    /// Whether it does finish the maze of `round` in the time that it claims. For `go_on`, see [`rehearse`].
    pub fn keeps_its_time(&self, round: &Round, go_on: impl Fn(f32) -> bool) -> bool {
        let mut alone = round.clone();
        (alone.ghost, alone.setup.movement) = (None, self.movement);
        rehearse(alone, &self.recording, go_on).is_some_and(|verdict| verdict.finish == Some(self.finish))
    }

    pub(super) fn spawn(&self, world: &mut World, start: Cell) {
        let (mover, steering) = (Mover::new(start, self.movement.speed), Steering::new(self.movement));
        world.spawn((Ghost { finish: self.finish }, mover, steering, Script::new(&self.recording)));
    }
}
