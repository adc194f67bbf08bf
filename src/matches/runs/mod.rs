//! Plays or shows a run of Rush, apart from its screens: its stages, its offers, its saving and its events.
//!
//! [`StartRun`], [`ContinueRun`] and [`WatchRun`] each insert a [`LiveRun`] and trigger [`RunOpened`]. The screen
//! responds by running the systems in [`RunFlow`].

mod flow;
mod mazes;
mod opening;

use bevy::prelude::*;
pub use flow::{RunAction, RunFlow, RunResumed};
use mazes::MazeSupply;
pub use opening::{ContinueRun, RunOpened, StartRun, WatchOwnRun, WatchRun};

use crate::{
    records::{RunRecord, RunReplay},
    rush::{AttemptLog, RushRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, flow::plugin));
}

/// The run that is on the screen.
#[derive(Resource)]
pub struct LiveRun {
    /// The run's record, with the steps that have been completed.
    pub record: RunRecord,
    /// The state after those steps.
    pub run: RushRun,
    pub phase: RunPhase,
    /// The whole replay, if the run is being watched and not played.
    pub watched: Option<RunReplay>,
    /// The log of each attempt in the record.
    logs: Vec<AttemptLog>,
    /// The log of the attempt during which the run was left, until that attempt has been resumed.
    interrupted: Option<AttemptLog>,
    /// The game time at which the phase began.
    phase_began: std::time::Duration,
    mazes: MazeSupply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunPhase {
    /// The next stage begins as soon as its maze has been generated.
    Preparing,
    Playing,
    /// A stage has just been decided, and stays on the screen for a moment.
    Decided,
    Offering,
    Over,
}
