//! Rush: a run of Duels against a robot that gets faster.

mod stage;

pub use stage::{StageMaze, StageNumber};
