//! A match as a series of rounds.

use bevy::prelude::*;

use super::{
    Score,
    contests::{self, ContestRules, Leaving, Restart, Terms},
};
use crate::{
    game::{LocalResult, Phase, Round},
    generate::Seed,
    records::{Contest, Progress, Replay, RoundId, Suspended, standings::Persona},
    setup::{BestOf, MatchSetup, Opponent, Party, RobotKind, RoundSetup, Run, SeatOwner, Showing},
};

#[derive(Resource, Clone)]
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
    /// The round on the screen repeats one that has been scored. That result stands, and this one changes no score.
    pub is_extra_run: bool,
    /// The best run so far, in a contest where that may keep the player company.
    pub companion: Option<Run>,
    /// In a party: how each seat did in each round, those before a rematch included. The last are those of `score`.
    showings: Vec<Vec<Showing>>,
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
            is_extra_run: false,
            companion: None,
            showings: Vec::new(),
        }
    }

    /// A single casual round like the one in `replay`.
    pub fn around(replay: &Replay) -> Self {
        let round = replay.solo_round();
        let party = Party::of(&replay.round.setup);
        let options = MatchSetup { movement: round.movement, party, ..MatchSetup::single_round() };
        Self::new(Contest::Casual, options.starting_with(&round))
    }

    pub fn resumed(save: &Suspended) -> Self {
        let progress = &save.progress;
        let mut series = Self {
            id: save.series,
            contest: save.replay.about.contest,
            round: progress.results.len() + 1,
            score: Score::from(progress.results.clone()),
            is_practice: save.replay.round.is_practice,
            must_finish: progress.must_finish,
            showings: progress.showings.clone(),
            ..Self::around(&save.replay)
        };
        series.setup.best_of = progress.best_of;
        series.setup.show_plans = progress.show_plans;
        series.setup.fog = progress.fog;
        if let Some(party) = &mut series.setup.party {
            party.evens_out = progress.evens_out;
            for (member, &owner) in party.members.iter_mut().zip(&progress.owners) {
                member.owner = owner;
            }
            series.showings.retain(|round| round.len() == party.members.len());
        }
        *series.setup.rival_speed_mut() = save.rival_speed();
        series
    }

    pub fn rules(&self) -> Box<dyn ContestRules> {
        contests::rules(self.contest)
    }

    pub fn terms(&self) -> Terms {
        let mut terms = self.rules().terms();
        // Practice has nothing at stake, so it can always be restarted or left.
        if self.is_practice && terms.restart == Restart::Never {
            terms.restart = Restart::AsPractice;
            terms.leaving = Leaving::DiscardsTheMatch;
        }
        terms.hides_maze_until_go &= !self.is_retry;
        terms
    }

    /// Whether a hint or the value grid may be shown. One person may always study a maze once its round is over.
    pub fn allows_help_in(&self, phase: Phase) -> bool {
        self.terms().allows_help || phase == Phase::Over && self.setup.party.is_none()
    }

    pub fn opponent_in(&self, round: &Round) -> Opponent {
        Opponent::of(round.setup.mode(), self.setup.robot, round.setup.ghosts().next().is_some())
    }

    pub fn persona(&self) -> Option<Persona> {
        self.rules().persona(self.setup.robot_speed)
    }

    pub fn local_result(&self) -> Option<LocalResult> {
        let Some(party) = self.setup.party.as_ref().filter(|_| self.is_each_for_themselves()) else {
            return self.score.match_result(self.setup.best_of);
        };
        let has_won = |seat: &usize| self.wins_of(*seat) >= self.setup.best_of.wins_needed();
        let champions = (0..party.members.len()).filter(has_won);
        let sides =
            champions.map(|seat| if party.members[seat].is_a_person() { LocalResult::Won } else { LocalResult::Lost });
        sides.reduce(|one, other| if one == other { one } else { LocalResult::Drew })
    }

    /// The rounds of this match that a seat of a party has won or shared. Where people cooperate, they win together.
    pub fn wins_of(&self, seat: usize) -> usize {
        if !self.is_each_for_themselves() {
            return self.score.wins().player;
        }
        self.showings.iter().rev().take(self.score.results().len()).filter(|round| round[seat].has_won).count()
    }

    pub fn is_each_for_themselves(&self) -> bool {
        self.setup.party.is_some() && !self.setup.mode.terms().is_cooperative
    }

    /// `None` once there is nothing left to play, and for a match that cannot be continued.
    pub fn progress(&self, phase: Phase) -> Option<Progress> {
        let is_unfinished = self.local_result().is_none() || self.must_finish && phase == Phase::Overtime;
        // A program cannot be brought back to where it was, and nothing that is stored may start one.
        (is_unfinished && !self.setup.has_robot(RobotKind::Program)).then(|| Progress {
            best_of: self.setup.best_of,
            results: self.earlier_round_results(),
            show_plans: self.setup.show_plans,
            must_finish: self.must_finish,
            fog: self.setup.fog,
            rival_speed: Some(self.setup.rival_speed()),
            evens_out: self.setup.party.as_ref().is_some_and(|party| party.evens_out),
            showings: self.earlier_showings().to_vec(),
            owners: self.owners().collect(),
        })
    }

    /// Returns the owner of each seat of a party, and nothing for a match that is no party.
    pub fn owners(&self) -> impl Iterator<Item = Option<SeatOwner>> {
        self.setup.party.iter().flat_map(|party| &party.members).map(|member| member.owner)
    }

    pub fn round_setup(&self) -> RoundSetup {
        MatchSetup { party: self.next_party(), ..self.setup.clone() }.round(self.seed)
    }

    /// With the handicaps that the next round will have.
    pub fn next_party(&self) -> Option<Party> {
        self.setup.party.as_ref().map(|party| party.evened_out(&self.showings))
    }

    /// Scores the round on the screen, unless it has been.
    pub fn score_round(&mut self, result: LocalResult, showings: impl FnOnce() -> Vec<Showing>) {
        if !self.is_scored() {
            self.score.add(result);
            self.showings.extend(self.setup.party.is_some().then(showings));
        }
    }

    /// Prepares for the same maze again. In a match of several rounds, a result that has been scored cannot be undone.
    pub fn run_again(&mut self) {
        self.is_retry = true;
        self.must_finish = false;
        self.is_extra_run = self.is_scored() && self.setup.best_of != BestOf::ONE;
        if !self.is_extra_run {
            self.showings = self.earlier_showings().to_vec();
            self.score = Score::from(self.earlier_round_results());
        }
    }

    /// Whether the next round is on this one's maze, which a Learner then remembers.
    pub fn keeps_its_maze(&self) -> bool {
        self.setup.has_robot(RobotKind::Learner) && self.local_result().is_none()
    }

    /// A rematch carries on through the seeds, so its mazes are new too.
    pub fn advance(&mut self) {
        if !self.keeps_its_maze() {
            self.seed = self.seed.next();
        }
        if self.local_result().is_some() {
            self.score = Score::default();
        }
        self.round = self.score.results().len() + 1;
        self.is_practice = false;
        self.is_retry = false;
        self.is_extra_run = false;
    }

    fn is_scored(&self) -> bool {
        self.score.results().len() >= self.round
    }

    fn earlier_showings(&self) -> &[Vec<Showing>] {
        &self.showings[..self.showings.len().saturating_sub(self.is_scored().into())]
    }

    fn earlier_round_results(&self) -> Vec<LocalResult> {
        self.score.results()[..self.round - 1].to_vec()
    }
}
