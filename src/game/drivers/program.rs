//! A robot that somebody's program steers. The rules know only its intents, so a replay runs nothing.

use bevy::prelude::*;

use super::{Intents, Robot};
use crate::{
    game::{Course, Finished, Mover, round_log::Logged},
    setup::{Intent, Start},
};

/// A press is one step, and is heard only while it stands on a cell.
#[derive(Component)]
#[require(Robot, Intents, Logged)]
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
