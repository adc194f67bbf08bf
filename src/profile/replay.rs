//! A round that can be played again, and a match that can be continued.

use super::{About, Record, RoundId};
use crate::{
    game::{self, GhostRun, Intent, Recording, Round, Verdict, Winner},
    setup::{BestOf, Mode, ShareCode, Speed},
};

#[derive(Clone)]
pub struct Replay {
    pub about: About,
    pub round: Round,
    pub recording: Recording,
    /// How it ended. `None` for a round that was suspended while undecided.
    pub verdict: Option<Verdict>,
}

/// The replay so far is the save.
#[derive(Clone)]
pub struct Suspended {
    pub series: RoundId,
    pub progress: Progress,
    pub replay: Replay,
}

/// What a match has beyond its current round.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub best_of: BestOf,
    /// Of the earlier rounds.
    pub winners: Vec<Winner>,
    pub show_plans: bool,
    pub must_finish: bool,
    pub fog: bool,
    /// As last chosen, which may be in a pause that the round has not heard of yet.
    pub rival_speed: Option<Speed>,
}

impl Suspended {
    pub fn rival_speed(&self) -> Speed {
        let mut latest_first = self.replay.recording.log.0.iter().rev();
        let logged = latest_first.find_map(|&(_, intent)| match intent {
            Intent::SetRobotSpeed(speed) => Some(speed),
            _ => None,
        });
        self.progress.rival_speed.or(logged).unwrap_or(self.replay.round.setup.robot_speed)
    }
}

impl Replay {
    pub fn record(&self) -> Option<Record> {
        let setup = &self.round.setup;
        Some(Record {
            about: self.about,
            mode: setup.mode,
            robot: setup.robot,
            robot_speed: setup.robot_speed,
            auto_run: setup.movement.auto_run,
            code: ShareCode::of(setup).map(|code| code.to_string()),
            verdict: self.verdict?,
            ghost: self.round.ghost.as_ref().map(|ghost| ghost.finish),
        })
    }

    /// The player's run, if it is one that can be raced.
    pub fn as_ghost(&self) -> Option<GhostRun> {
        let finish = self.verdict?.finish.filter(|_| self.round.setup.mode != Mode::Chase)?;
        Some(GhostRun { movement: self.round.setup.movement, recording: self.recording.clone(), finish })
    }

    /// Runs the round again on the `game` plugin alone, and gives its verdict. `None` if its ghost's time is false.
    pub fn rerun(&self) -> Option<Verdict> {
        let has_a_true_rival =
            self.round.ghost.as_ref().is_none_or(|ghost| ghost.keeps_its_time(&self.round, |_| true));
        game::rehearse(self.round.clone(), &self.recording, |_| true).filter(|_| has_a_true_rival)
    }
}
