//! Version 2, as the second release stored it. It is frozen, and uses the types of version 1 for all that they share.

mod about;
mod log;
mod memory;
mod party;
mod recipe;
mod record;
mod replay;
mod seat;
mod starts;
mod terrain;
mod verdict;

pub(super) use about::DIFFICULTIES;
pub(super) use log::Intents;
pub(super) use party::Guest;
pub(super) use recipe::{GENERATORS, read_size, read_terrain_mix, write_size, write_terrain_mix};
pub(super) use record::{Progress, Record};
pub(super) use replay::Replay;
pub(super) use starts::Starts;
pub(super) use terrain::Terrain;

use super::{names::Names, v1};
use crate::setup::RobotKind;

pub(super) const ROBOTS: Names<RobotKind> = Names {
    known: &[
        (RobotKind::Oracle, "oracle"),
        (RobotKind::Explorer, "explorer"),
        (RobotKind::Learner, "learner"),
        (RobotKind::Program, "program"),
    ],
    unknown: v1::ROBOTS.unknown,
};

/// The most seats that this version can hold. The rules themselves have no limit.
const MOST_SEATS: usize = 4;
