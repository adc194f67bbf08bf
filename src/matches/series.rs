//! A match as a series of rounds.

use bevy::prelude::*;

use super::{
    Score,
    contests::{self, ContestRules, ContestTerms, Leaving, Restart},
};
use crate::{
    game::{LocalResult, Outcome, Phase, Round},
    generate::Seed,
    records::{Contest, Progress, Replay, RoundId, Suspended, standings::Persona},
    setup::{
        BestOf, MatchOptions, MatchSetup, Opponent, Party, RobotKind, RoundSetup, Run, SeatOwner, SeatPerformance,
        Shown,
    },
};

/// The state of the current match.
#[derive(Resource, Clone)]
pub struct Series {
    /// The id of the match, under which it is saved.
    pub id: RoundId,
    pub setup: MatchSetup,
    pub contest: Contest,
    pub score: Score,
    /// The number of the round on the screen, from 1.
    pub round: usize,
    /// The seed of the round on the screen.
    seed: Seed,
    /// Whether the round on the screen is practice, and so earns no record.
    pub is_practice: bool,
    /// Whether the player's time matters even after a loss. If so, Enter does not skip the rest of the maze.
    pub must_finish: bool,
    /// Whether the maze is being run again, which shortens the countdown.
    pub is_retry: bool,
    /// Whether the round on the screen repeats one that has been scored. That result stands, and this run changes no
    /// score.
    pub is_extra_run: bool,
    /// The best run so far, in a contest that may show it as a ghost beside the player.
    pub companion: Option<Run>,
    /// In a party, each seat's performance in each round, including the rounds before a rematch. Automatic
    /// handicaps follow from these. The last entries belong to the rounds in `score`.
    showings: Vec<Vec<SeatPerformance>>,
}

impl Series {
    /// Begins a match with exactly these options. Only its setup and its first seed are kept from them.
    pub fn new(contest: Contest, options: &MatchOptions) -> Self {
        Self {
            id: RoundId::random(),
            seed: options.first_seed(),
            setup: options.setup(),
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

    /// Returns a casual match of one round, with the options of the round in `replay`.
    pub fn around(replay: &Replay) -> Self {
        let round = replay.solo_round();
        let party = Party::of(&replay.round.setup);
        let options = MatchOptions { movement: round.movement, party, ..MatchOptions::single_round() };
        Self::new(Contest::Casual, &options.starting_with(&round))
    }

    /// Restores a suspended match.
    pub fn resumed(save: &Suspended) -> Self {
        let progress = &save.progress;
        let mut series = Self {
            id: save.series,
            contest: save.replay.about.contest,
            round: progress.results.len() + 1,
            score: Score::restored(save),
            is_practice: save.replay.round.is_practice,
            must_finish: progress.must_finish,
            showings: progress.showings.clone(),
            ..Self::around(&save.replay)
        };
        series.setup.best_of = progress.best_of;
        series.setup.shown = Shown { plans: progress.show_plans, fog: progress.fog };
        if let Some(party) = &mut series.setup.lineup.party {
            party.evens_out = progress.evens_out;
            for (member, &owner) in party.members.iter_mut().zip(&progress.owners) {
                member.owner = owner;
            }
            series.showings.retain(|round| round.len() == party.members.len());
        }
        series.setup.lineup.rival.speed = save.rival_speed();
        series
    }

    pub fn rules(&self) -> Box<dyn ContestRules> {
        contests::rules(self.contest)
    }

    /// Returns the contest's terms, adjusted for practice and for a retry.
    pub fn terms(&self) -> ContestTerms {
        let mut terms = self.rules().terms();
        // Practice has nothing at stake, so it can always be restarted or left.
        if self.is_practice && terms.restart == Restart::Never {
            terms.restart = Restart::AsPractice;
            terms.leaving = Leaving::DiscardsTheMatch;
        }
        terms.hides_maze_until_go &= !self.is_retry;
        terms
    }

    /// Whether a hint or the value grid may be shown.
    pub fn allows_help_in(&self, phase: Phase) -> bool {
        let terms = self.terms();
        terms.allows_help || terms.allows_help_afterwards && phase == Phase::Over
    }

    pub fn opponent_in(&self, round: &Round) -> Opponent {
        Opponent::of(round.setup.mode(), self.setup.lineup.rival.robot, round.setup.ghosts().next().is_some())
    }

    pub fn persona(&self) -> Option<Persona> {
        let of_the_level = || self.setup.mazes.level()?.world.map(Persona::World);
        self.rules().persona(self.setup.lineup.rival.speed).or_else(of_the_level)
    }

    /// Returns the run of the level's author, if the mode can show it as a ghost.
    pub fn authors_ghost(&self) -> Option<Run> {
        self.setup.mazes.level()?.ghost.clone().filter(|_| self.setup.mode.terms().has_one_best_route)
    }

    /// Makes `run` the companion, unless the present companion is faster.
    pub fn keep_faster_companion(&mut self, run: Option<Run>) {
        self.companion = self.companion.take().into_iter().chain(run).min_by_key(|run| run.finish);
    }

    /// Returns the result of the whole match for the seats at this screen, or `None` while it is undecided.
    pub fn local_result(&self) -> Option<LocalResult> {
        if self.setup.seating().scores_each_seat {
            self.score.result_by_seats(self.setup.best_of)
        } else {
            self.score.result_by_sides(self.setup.best_of)
        }
    }

    /// Returns what must be saved to continue the match. Returns `None` if nothing is left to play, or if the match
    /// cannot be continued.
    pub fn progress(&self, phase: Phase) -> Option<Progress> {
        let is_unfinished = self.local_result().is_none() || self.must_finish && phase == Phase::Overtime;
        // A program's state cannot be restored, and stored data must never start a program.
        (is_unfinished && !self.setup.has_robot(RobotKind::Program)).then(|| Progress {
            best_of: self.setup.best_of,
            results: self.score.results()[..self.round - 1].to_vec(),
            show_plans: self.setup.shown.plans,
            must_finish: self.must_finish,
            fog: self.setup.shown.fog,
            rival_speed: Some(self.setup.lineup.rival.speed),
            evens_out: self.setup.lineup.party.as_ref().is_some_and(|party| party.evens_out),
            showings: self.earlier_showings().to_vec(),
            owners: self.owners().collect(),
        })
    }

    /// Returns the owner of each seat of a party, and nothing for a match that is no party.
    pub fn owners(&self) -> impl Iterator<Item = Option<SeatOwner>> {
        self.setup.lineup.party.iter().flat_map(|party| &party.members).map(|member| member.owner)
    }

    pub fn round_setup(&self) -> RoundSetup {
        let mut setup = self.setup.clone();
        setup.lineup.party = self.next_party();
        setup.round(self.seed)
    }

    /// Returns the party with the handicaps that the next round will have.
    pub fn next_party(&self) -> Option<Party> {
        self.setup.lineup.party.as_ref().map(|party| party.with_automatic_handicaps(&self.showings))
    }

    /// Scores the round on the screen, unless it has been scored already.
    pub fn score_round(&mut self, outcome: &Outcome, showings: impl FnOnce() -> Vec<SeatPerformance>) {
        if !self.is_scored() {
            self.score.add(outcome);
            self.showings.extend(self.setup.lineup.party.is_some().then(showings));
        }
    }

    /// Prepares for the same maze again. In a match of several rounds, a result that has been scored cannot be undone.
    pub fn run_again(&mut self) {
        self.is_retry = true;
        self.must_finish = false;
        self.is_extra_run = self.is_scored() && self.setup.best_of != BestOf::ONE;
        if !self.is_extra_run {
            self.showings = self.earlier_showings().to_vec();
            self.score.truncate(self.round - 1);
        }
    }

    /// Whether the next round uses the same maze, so that a Learner can use what it remembers.
    pub fn keeps_its_maze(&self) -> bool {
        self.setup.has_robot(RobotKind::Learner) && self.local_result().is_none()
    }

    /// Moves on to the next round, or to a rematch if the match is over. A rematch continues the sequence of seeds, so
    /// its mazes are new too.
    pub fn advance(&mut self) {
        if !self.keeps_its_maze() {
            self.seed = self.seed.next();
        }
        if self.local_result().is_some() {
            self.score = Score::default();
        }
        self.round = self.score.rounds() + 1;
        self.is_practice = false;
        self.is_retry = false;
        self.is_extra_run = false;
    }

    fn is_scored(&self) -> bool {
        self.score.rounds() >= self.round
    }

    fn earlier_showings(&self) -> &[Vec<SeatPerformance>] {
        &self.showings[..self.showings.len().saturating_sub(self.is_scored().into())]
    }
}
