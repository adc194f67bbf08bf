//! An earlier run as a rival. A ghost has a seat, and wins or loses as a robot does.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Intents, Robot, Script, Steering};
use crate::setup::{Run, Ticks};

#[derive(Component)]
#[require(Robot, Intents)]
pub struct Ghost {
    /// The time at which the ghost will reach the exit, on the race clock.
    pub finish: Ticks,
}

pub(super) fn bundle(run: &Run) -> impl Bundle {
    (Ghost { finish: run.finish }, Steering::new(run.movement, run.rules), Script::new(Arc::clone(&run.log)))
}
