//! Version 2, the newest. It uses the types of version 1 for all that has not changed.

mod about;
mod memory;
mod party;
mod record;
mod replay;
mod seat;
mod starts;
mod terrain;
mod verdict;

pub(super) use party::Guest;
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

/// For `expect`. Whatever is added to the game needs its place in the newest version.
pub(super) const HOLDS_EVERYTHING: &str = "the newest version can hold every live value";
