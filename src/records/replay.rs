//! A round that can be played again, and a match that can be continued.

use std::sync::Arc;

use super::{About, Goal, Record, RoundId, Stars};
use crate::{
    game::{self, LocalResult, Round, RoundLog, Verdict},
    setup::{BestOf, Log, RivalChoice, Run, SeatOwner, SeatPerformance, ShareCode, SoloRound, Speed, Ticks},
};

/// Everything that is needed to play a round again.
#[derive(Clone)]
pub struct Replay {
    pub about: About,
    /// The rival that was chosen, with its speed at Go.
    pub rival: RivalChoice,
    pub round: Round,
    pub log: RoundLog,
    /// The round's result, or `None` for a round that was suspended while undecided.
    pub verdict: Option<Verdict>,
}

/// A saved match, which consists of its progress and the replay of its current round so far.
#[derive(Clone)]
pub struct Suspended {
    /// The id of the match.
    pub series: RoundId,
    pub progress: Progress,
    pub replay: Replay,
}

/// The state of a match apart from its current round.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub best_of: BestOf,
    /// How each earlier round went.
    pub results: Vec<LocalResult>,
    pub show_plans: bool,
    pub must_finish: bool,
    pub fog: bool,
    /// The rival's speed as it was last chosen. If that was in a pause, the round's log does not have it yet.
    pub rival_speed: Option<Speed>,
    /// In a party, whether handicaps are set automatically.
    pub evens_out: bool,
    /// In a party, each seat's performance in the earlier rounds. See `Series::showings`.
    pub showings: Vec<Vec<SeatPerformance>>,
    /// In a party, the owner of each seat.
    pub owners: Vec<Option<SeatOwner>>,
}

impl Suspended {
    /// Returns the rival's speed with which the match continues.
    pub fn rival_speed(&self) -> Speed {
        let logged = self.replay.own_log().speeds().next_back().map(|(_, speed)| speed);
        self.progress.rival_speed.or(logged).unwrap_or(self.replay.rival.speed)
    }
}

impl Replay {
    /// Returns the log of the seat from which the round is shown.
    pub fn own_log(&self) -> &Arc<Log> {
        &self.log.people[self.round.viewpoint().0]
    }

    /// Returns the round that the first seat would play alone against the chosen rival.
    pub fn solo_round(&self) -> SoloRound {
        SoloRound::like(&self.round.setup, self.rival)
    }

    /// Returns the share code. There is none for a maze from a file, or for more people or rivals than a code can
    /// describe.
    pub fn code(&self) -> Option<ShareCode> {
        let setup = &self.round.setup;
        let is_solo = self.log.people.len() == 1 && setup.seats.len() <= 2 && setup.seating().is_profiles_own;
        ShareCode::of(&self.solo_round()).filter(|_| is_solo)
    }

    /// Returns the round's record, or `None` if the round is undecided.
    pub fn record(&self) -> Option<Record> {
        let verdict = self.verdict.clone()?;
        let solo = self.solo_round();
        Some(Record {
            about: self.about,
            mode: solo.mode,
            robot: self.rival.robot,
            robot_speed: self.rival.speed,
            auto_run: solo.movement.auto_run,
            code: self.code().map(|code| code.to_string()),
            stars: Goal::in_contest(self.about.contest, &self.round).map(|goals| Stars::earned(goals, &verdict)),
            verdict,
            ghost: self.round.setup.ghosts().next().map(|ghost| ghost.finish),
            guests: self.round.setup.guests().cloned().collect(),
        })
    }

    /// Returns the record only if playing the round again gives the result that is stored with it.
    pub fn verified_record(&self) -> Option<Record> {
        self.record().filter(|record| self.rerun().as_ref() == Some(&record.verdict))
    }

    /// Returns the player's finishing time. Returns `None` if the round is not the profile's own, or had handicaps.
    pub fn finish(&self) -> Option<Ticks> {
        let setup = &self.round.setup;
        self.verdict.as_ref().filter(|_| setup.seating().is_profiles_own && !setup.has_handicaps())?.finish()
    }

    /// Returns the viewpoint's run, if it can be raced as a ghost.
    pub fn as_ghost(&self) -> Option<Run> {
        self.own_run().filter(|_| self.round.setup.terms().has_one_best_route)
    }

    /// Returns the viewpoint's run, if it reached the exit.
    pub fn own_run(&self) -> Option<Run> {
        let finish = self.finish()?;
        let setup = &self.round.setup;
        Some(Run {
            rules: setup.rules,
            movement: self.round.own_seat().movement()?,
            log: Arc::clone(self.own_log()),
            finish,
        })
    }

    /// Simulates the round on the `game` plugin alone, and returns its verdict. Returns `None` if a ghost does not
    /// finish in the time that it claims.
    pub fn rerun(&self) -> Option<Verdict> {
        let are_ghosts_genuine =
            self.round.setup.ghosts().all(|ghost| game::verify_finish_time(ghost, &self.round, |_| true));
        game::simulate_replay(self.round.clone(), &self.log, |_| true).filter(|_| are_ghosts_genuine)
    }
}
