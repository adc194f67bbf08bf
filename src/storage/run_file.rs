//! The replay of a run of Rush as a file. It has the envelope of a round's replay, marked with `"run": true`.

use std::path::Path;

use super::{
    FalseClaim, ReplayError, claims,
    names::HOLDS_EVERYTHING,
    replay_file::{contents, open_envelope, read_bytes, wrap_in_envelope},
    v3,
};
use crate::{
    game::{self, RunMismatch},
    records::RunReplay,
    rush::{RushRun, WrongStep},
};

impl RunReplay {
    pub(super) fn load(path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&read_bytes(path)?)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        open_envelope(&text)?;
        Self::from_intact_text(&text)
    }

    /// Reads the text of a file whose envelope has been checked. This does not play the logs.
    pub(super) fn from_intact_text(text: &str) -> Result<Self, ReplayError> {
        let stored: v3::RunReplay = contents(text)?;
        let claimed_score = stored.score;
        let replay = stored.read()?;
        claims::check_run(&replay, claimed_score).map_err(ReplayError::Altered)?;
        Ok(replay)
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        wrap_in_envelope(3, "\"run\":true,", &v3::RunReplay::write(self).expect(HOLDS_EVERYTHING))
    }

    /// Plays every attempt again, and returns the run if each gives the result that is stored. This can take seconds.
    pub fn verify(&self) -> Result<RushRun, ReplayError> {
        game::verify_run(&self.record.setup, &self.record.steps, &self.logs).map_err(|mismatch| {
            ReplayError::Altered(match mismatch {
                RunMismatch::RunStep(WrongStep(index)) => FalseClaim::RunStep(index + 1),
                RunMismatch::Result(attempt) => FalseClaim::AttemptResult(attempt),
            })
        })
    }
}
