//! A match as a series of rounds.

use bevy::prelude::*;

use super::{
    Score,
    contests::{self, ContestRules, Terms},
};
use crate::{
    game::{Phase, Round, Winner},
    generate::Seed,
    records::{Contest, Progress, Replay, RoundId, Suspended},
    setup::{MatchSetup, Opponent, RoundSetup, Run},
    view::Persona,
};

#[derive(Resource)]
pub struct Series {
    pub id: RoundId,
    pub setup: MatchSetup,
    pub contest: Contest,
    pub score: Score,
    /// Of the round on the screen, counted from 1.
    pub round: usize,
    /// Of the round on the screen.
    seed: Seed,
    /// The round on the screen earns no record.
    pub is_practice: bool,
    /// The player's time matters even after a loss, so Enter does not skip the rest of the maze.
    pub must_finish: bool,
    /// The maze has just been seen, so the countdown is short.
    pub is_retry: bool,
    /// The best run so far, in a contest where that may keep the player company.
    pub companion: Option<Run>,
}

impl Series {
    pub fn new(contest: Contest, setup: MatchSetup) -> Self {
        Self {
            id: RoundId::random(),
            seed: setup.first_seed(),
            setup,
            contest,
            score: Score::default(),
            round: 1,
            is_practice: false,
            must_finish: false,
            is_retry: false,
            companion: None,
        }
    }

    /// A single casual round like the one in `replay`.
    pub fn around(replay: &Replay) -> Self {
        let round = replay.solo_round();
        let options = MatchSetup { movement: round.movement, ..MatchSetup::single_round() };
        Self::new(Contest::Casual, options.starting_with(&round))
    }

    pub fn resumed(save: &Suspended) -> Self {
        let progress = &save.progress;
        let mut series = Self {
            id: save.series,
            contest: save.replay.about.contest,
            round: progress.winners.len() + 1,
            score: Score::from(progress.winners.clone()),
            is_practice: save.replay.round.is_practice,
            must_finish: progress.must_finish,
            ..Self::around(&save.replay)
        };
        series.setup.best_of = progress.best_of;
        series.setup.show_plans = progress.show_plans;
        series.setup.fog = progress.fog;
        *series.setup.rival_speed_mut() = save.rival_speed();
        series
    }

    pub fn rules(&self) -> Box<dyn ContestRules> {
        contests::rules(self.contest)
    }

    pub fn terms(&self) -> Terms {
        self.rules().terms()
    }

    pub fn opponent_in(&self, round: &Round) -> Opponent {
        Opponent::of(round.setup.mode(), self.setup.robot, round.setup.ghosts().next().is_some())
    }

    pub fn persona(&self) -> Option<Persona> {
        self.rules().persona(self.setup.robot_speed)
    }

    pub fn winner(&self) -> Option<Winner> {
        self.score.match_winner(self.setup.best_of)
    }

    /// `None` once there is nothing left to play.
    pub fn progress(&self, phase: Phase) -> Option<Progress> {
        let is_unfinished = self.winner().is_none() || self.must_finish && phase == Phase::Overtime;
        is_unfinished.then(|| Progress {
            best_of: self.setup.best_of,
            winners: self.earlier_winners(),
            show_plans: self.setup.show_plans,
            must_finish: self.must_finish,
            fog: self.setup.fog,
            rival_speed: Some(self.setup.rival_speed()),
        })
    }

    pub fn round_setup(&self) -> RoundSetup {
        self.setup.round(self.seed)
    }

    /// Scores the round on the screen, unless it has been.
    pub fn score_round(&mut self, winner: Winner) {
        if self.score.winners().len() < self.round {
            self.score.add(winner);
        }
    }

    pub fn forget_this_round(&mut self) {
        self.score = Score::from(self.earlier_winners());
    }

    /// A rematch carries on through the seeds, so its mazes are new too.
    pub fn advance(&mut self) {
        if self.winner().is_some() {
            self.score = Score::default();
        }
        self.round = self.score.winners().len() + 1;
        self.seed = self.seed.next();
        self.is_practice = false;
    }

    fn earlier_winners(&self) -> Vec<Winner> {
        self.score.winners()[..self.round - 1].to_vec()
    }
}
