//! A robot that an external program steers. The rules see only its intents, so a replay never starts the program.

use bevy::prelude::*;

use super::{Intents, Robot};
use crate::{
    game::{Course, Finished, Mover, round_log::IntentLog},
    maze::Board,
    setup::{Intent, Start},
};

/// Marks a program's seat. Each press is one step, and a press is ignored unless the robot stands on a cell.
#[derive(Component)]
#[require(Robot, Intents, IntentLog)]
pub struct Program;

type StillRacing = (With<Program>, Without<Finished>);

pub(super) fn step(course: Res<Course>, mut programs: Query<(&mut Mover, &Intents), StillRacing>) {
    for (mut mover, intents) in &mut programs {
        obey(&mut mover, intents, &course, Start::ROBOT);
    }
}

/// Applies one tick's `intents` to a robot that began at `start`.
pub(in crate::game) fn obey(mover: &mut Mover, intents: &[Intent], board: &Board, start: Start) {
    for &intent in intents {
        match intent {
            Intent::Press(way) if mover.is_ready() => mover.start(board, way),
            Intent::Reset => mover.put_at(start.cell_in(board)),
            _ => {}
        }
    }
}
