//! A match as a series of rounds, and the ways to begin one.

use bevy::prelude::*;

use super::{
    FlowStep, Screen,
    jobs::{self, Reporter},
    loading,
    rounds::{self, Upcoming},
    score::Score,
};
use crate::{
    game::{Outcome, Phase, Winner},
    generate::Seed,
    records::{
        Contest, Progress, Replay, RoundId, Suspended,
        standings::{Daily, Ladder},
    },
    settings::Settings,
    setup::{MatchSetup, RoundSetup},
    storage::{Contents, Profile},
    ui::loading::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, score_round.run_if(resource_exists::<Outcome>).in_set(FlowStep::Record));
}

#[derive(Resource)]
pub(super) struct Series {
    pub id: RoundId,
    pub setup: MatchSetup,
    pub contest: Contest,
    /// Where quitting leads.
    pub home: Screen,
    pub score: Score,
    /// Of the round on the screen, counted from 1.
    pub round: usize,
    /// Of the round on the screen.
    seed: Seed,
    /// The round on the screen earns no record.
    pub is_practice: bool,
    /// The player's time matters even after a loss, so Enter does not skip the rest of the maze.
    pub must_finish: bool,
    /// It is not just being watched.
    pub is_played: bool,
}

impl Series {
    pub fn new(setup: MatchSetup, home: Screen) -> Self {
        Self {
            id: RoundId::random(),
            seed: setup.first_seed(),
            setup,
            contest: Contest::Casual,
            home,
            score: Score::default(),
            round: 1,
            is_practice: false,
            must_finish: false,
            is_played: true,
        }
    }

    /// A single round like the one in `replay`.
    pub fn around(replay: &Replay, home: Screen) -> Self {
        let round = &replay.solo_round();
        Self::new(MatchSetup { movement: round.movement, ..MatchSetup::single_round() }.starting_with(round), home)
    }

    pub fn winner(&self) -> Option<Winner> {
        self.score.match_winner(self.setup.best_of)
    }

    /// `None` once there is nothing left to play.
    pub fn progress(&self, phase: Phase) -> Option<Progress> {
        (self.winner().is_none() || self.must_finish && phase == Phase::Overtime).then(|| Progress {
            best_of: self.setup.best_of,
            winners: self.score.winners()[..self.round - 1].to_vec(),
            show_plans: self.setup.show_plans,
            must_finish: self.must_finish,
            fog: self.setup.fog,
            rival_speed: Some(self.setup.rival_speed()),
        })
    }

    pub fn round_setup(&self) -> RoundSetup {
        self.setup.round(self.seed)
    }

    pub fn forget_this_round(&mut self) {
        self.score = Score::from(self.score.winners()[..self.round - 1].to_vec());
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
}

pub(super) fn begin(In(series): In<Series>, mut commands: Commands) {
    let first_round = series.round_setup();
    commands.insert_resource(series);
    commands.run_system_cached_with(loading::load, first_round);
}

/// The next round of the Ladder or the Daily. Another copy of the game may have begun it, or played it.
pub(super) fn begin_contest(In(contest): In<Contest>, mut commands: Commands, profile: Res<Profile>) {
    let read = profile.reader();
    commands.queue(jobs::run(Step::Reading, move |_: &Reporter| (contest, read()), begin_or_resume));
}

/// A round that was suspended must be finished first.
fn begin_or_resume(
    In((contest, stored)): In<(Contest, Contents)>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    settings: Res<Settings>,
) {
    profile.catch_up_with(stored);
    if let Some(suspended) = profile.suspended.iter().find(|suspended| suspended.replay.about.contest == contest) {
        return commands.run_system_cached_with(resume, suspended.clone());
    }
    let movement = settings.options.movement;
    let (setup, must_finish, is_practice) = if let Contest::Daily(date) = contest {
        let is_first = Daily::on(date, &profile.records).first_attempt.is_none();
        (MatchSetup::daily(date, movement), is_first, !is_first)
    } else {
        let ladder = Ladder::of(&profile.records);
        (ladder.next_match(movement), ladder.placement_round().is_some(), false)
    };
    commands.run_system_cached_with(
        begin,
        Series { contest, must_finish, is_practice, ..Series::new(setup, Screen::Menu) },
    );
}

pub(super) fn resume(In(suspended): In<Suspended>, mut commands: Commands, profile: Res<Profile>) {
    let rival_speed = suspended.rival_speed();
    let Suspended { series: id, mut progress, mut replay } = suspended;
    if let Contest::Daily(_) = replay.about.contest {
        // A Daily marks its own maze as seen only once it is decided.
        replay.about.maze_was_seen |= replay.verdict.is_none() && profile.has_seen(replay.about.maze);
        replay.round.is_practice |= replay.about.maze_was_seen;
        progress.must_finish &= !replay.round.is_practice;
    }
    let mut series = Series {
        id,
        contest: replay.about.contest,
        round: progress.winners.len() + 1,
        score: Score::from(progress.winners),
        is_practice: replay.round.is_practice,
        must_finish: progress.must_finish,
        ..Series::around(&replay, Screen::Menu)
    };
    (series.setup.best_of, series.setup.show_plans, series.setup.fog) =
        (progress.best_of, progress.show_plans, progress.fog);
    *series.setup.rival_speed_mut() = rival_speed;
    commands.insert_resource(series);
    commands.run_system_cached_with(rounds::enter, Upcoming::Resumed(replay));
}

pub(super) fn score_round(mut series: ResMut<Series>, outcome: Res<Outcome>) {
    if series.score.winners().len() < series.round {
        series.score.add(outcome.winner);
    }
}
