//! What is inside the envelope of a replay file.

use serde::{Deserialize, Serialize};

use crate::{
    game::GhostRun,
    profile::{self, ReplayError, v1},
    setup::Ticks,
};

#[derive(Serialize, Deserialize)]
pub struct Replay {
    round: v1::Replay,
    movement: v1::Movement,
    ticks: u32,
    intents: v1::Log,
    finish: u32,
}

impl Replay {
    pub fn read(self) -> Result<profile::Replay, ReplayError> {
        let mut replay = self.round.read()?;
        let recording = self.intents.read(self.ticks)?;
        replay.round.ghost = Some(GhostRun { movement: self.movement.read()?, recording, finish: Ticks(self.finish) });
        Ok(replay)
    }

    pub fn write(replay: &profile::Replay) -> Option<Self> {
        let ghost = replay.round.ghost.as_ref()?;
        Some(Self {
            round: v1::Replay::write(replay)?,
            movement: v1::Movement::write(ghost.movement),
            ticks: ghost.recording.length.0,
            intents: v1::Log::write(&ghost.recording.log),
            finish: ghost.finish.0,
        })
    }
}
