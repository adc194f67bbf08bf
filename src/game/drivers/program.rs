//! A robot that an external program steers. The rules see only its intents, so a replay never starts the program.

use bevy::prelude::*;

use super::{Intents, Robot};
use crate::{
    game::{Course, Finished, Mover, round_log::IntentLog},
    setup::{Intent, Start},
};

/// Marks a program's seat. Each press is one step, and a press is ignored unless the robot stands on a cell.
#[derive(Component)]
#[require(Robot, Intents, IntentLog)]
pub struct Program;

type StillRacing = (With<Program>, Without<Finished>);

pub(super) fn step(course: Res<Course>, mut programs: Query<(&mut Mover, &Intents), StillRacing>) {
    for (mut mover, intents) in &mut programs {
        for &intent in intents.iter() {
            match intent {
                Intent::Press(way) if mover.is_ready() => mover.start(&course, way),
                Intent::Reset => mover.put_at(Start::ROBOT.cell_in(&course)),
                _ => {}
            }
        }
    }
}
