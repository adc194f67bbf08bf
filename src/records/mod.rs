//! The records of rounds, and the standings that follow from them. This module reads and writes no files.

pub mod first_result;
mod own_result;
mod record;
mod replay;
mod round_json;
mod run_record;
pub mod standings;
mod stars;
#[cfg(test)]
mod tests;

pub use own_result::OwnResult;
pub use record::{About, Contest, Fingerprint, Record, RoomPlacing, RoundId};
pub use replay::{Progress, Replay, Suspended};
pub use round_json::{RoundJson, Winner};
pub use run_record::{RunRecord, RunReplay};
pub use stars::{Attempt, Goal, STARS_A_LEVEL, Stars};
