//! A round that can be played again, and a match that can be continued.

use std::sync::Arc;

use super::{About, Goal, Record, RoundId, Stars};
use crate::{
    game::{self, LocalResult, Round, RoundLog, Verdict},
    setup::{BestOf, Log, RivalChoice, Run, SeatOwner, ShareCode, Showing, SoloRound, Speed, Ticks},
};

#[derive(Clone)]
pub struct Replay {
    pub about: About,
    /// With the speed at Go.
    pub rival: RivalChoice,
    pub round: Round,
    pub log: RoundLog,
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
    /// How each earlier round went.
    pub results: Vec<LocalResult>,
    pub show_plans: bool,
    pub must_finish: bool,
    pub fog: bool,
    /// As last chosen, which may be in a pause that the round has not heard of yet.
    pub rival_speed: Option<Speed>,
    /// These two are a party's. See `Series::showings`.
    pub evens_out: bool,
    pub showings: Vec<Vec<Showing>>,
    /// In a party, the owner of each seat.
    pub owners: Vec<Option<SeatOwner>>,
}

impl Suspended {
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

    /// The round that the first seat would have alone against the rival that was chosen.
    pub fn solo_round(&self) -> SoloRound {
        SoloRound::like(&self.round.setup, self.rival)
    }

    /// `None` for a maze from a file, and for more people or rivals than a code can name.
    pub fn code(&self) -> Option<ShareCode> {
        let setup = &self.round.setup;
        let is_solo = self.log.people.len() == 1 && setup.seats.len() <= 2 && !setup.is_a_party();
        ShareCode::of(&self.solo_round()).filter(|_| is_solo)
    }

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
            stars: self.about.contest.level_name().map(|_| Stars::earned(Goal::all_of(&self.round), &verdict)),
            verdict,
            ghost: self.round.setup.ghosts().next().map(|ghost| ghost.finish),
            guests: self.round.setup.guests().cloned().collect(),
        })
    }

    /// Returns the record only if playing the round again gives the result that is stored with it.
    pub fn verified_record(&self) -> Option<Record> {
        self.record().filter(|record| self.rerun().as_ref() == Some(&record.verdict))
    }

    /// The player's own, so `None` in a party.
    pub fn finish(&self) -> Option<Ticks> {
        self.verdict.as_ref().filter(|_| !self.round.setup.is_a_party())?.finish()
    }

    /// The viewpoint's run, if it is one that can be raced.
    pub fn as_ghost(&self) -> Option<Run> {
        if !self.round.setup.terms().has_one_best_route {
            return None;
        }
        let finish = self.finish()?;
        let setup = &self.round.setup;
        Some(Run {
            rules: setup.rules,
            movement: self.round.own_seat().movement()?,
            log: Arc::clone(self.own_log()),
            finish,
        })
    }

    /// Runs the round again on the `game` plugin alone, and gives its verdict. `None` if a ghost's time is false.
    pub fn rerun(&self) -> Option<Verdict> {
        let has_true_rivals =
            self.round.setup.ghosts().all(|ghost| game::verify_finish_time(ghost, &self.round, |_| true));
        game::simulate_replay(self.round.clone(), &self.log, |_| true).filter(|_| has_true_rivals)
    }
}
