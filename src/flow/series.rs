//! A match as a series of rounds: begin it, score it, and go on to the next round or a rematch.

use bevy::prelude::*;

use super::{FlowStep, Request, Screen, menu::Options, rounds, score::Score};
use crate::{
    game::{Clock, Intent, Intents, Outcome, Player, Round, Winner},
    generate::Seed,
    setup::{MatchSetup, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>();
    app.add_systems(Update, score_round.run_if(resource_added::<Outcome>).in_set(FlowStep::Record));
    app.add_systems(Update, obey_requests.run_if(in_state(Screen::Round)).in_set(FlowStep::Act));
}

#[derive(Resource)]
pub(super) struct Series {
    pub setup: MatchSetup,
    /// Where quitting leads.
    home: Screen,
    pub score: Score,
    /// Of the round on the screen, counted from 1.
    pub round: usize,
    /// Of the round on the screen.
    seed: Seed,
    /// The round on the screen was started, and then restarted.
    pub is_practice: bool,
}

impl Series {
    pub fn winner(&self) -> Option<Winner> {
        self.score.match_winner(self.setup.best_of)
    }

    /// A rematch carries on through the seeds, so its mazes are new too.
    fn advance(&mut self) {
        if self.winner().is_some() {
            self.score = Score::default();
        }
        self.round = self.score.rounds_played() + 1;
        self.seed = self.seed.next();
        self.is_practice = false;
    }
}

pub(super) fn begin(In((setup, home)): In<(MatchSetup, Screen)>, mut commands: Commands) {
    let seed = setup.first_seed();
    commands.run_system_cached_with(rounds::load, setup.round(seed));
    commands.insert_resource(Series { setup, home, score: Score::default(), round: 1, seed, is_practice: false });
}

pub(super) fn score_round(mut series: ResMut<Series>, outcome: Res<Outcome>) {
    series.score.add(outcome.winner);
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    mut series: ResMut<Series>,
    mut options: ResMut<Options>,
    mut screen: ResMut<NextState<Screen>>,
    (round, clock, outcome): (Res<Round>, Res<Clock>, Option<Res<Outcome>>),
    mut intents: Single<&mut Intents, With<Player>>,
) {
    for &request in requests.read() {
        match request {
            Request::SetRobotSpeed(speed) => {
                *series.setup.rival_speed_mut() = speed;
                (options.0.robot_speed, options.0.monster_speed) =
                    (series.setup.robot_speed, series.setup.monster_speed);
                intents.push(Intent::SetRobotSpeed(speed));
                continue;
            }
            Request::Restart if outcome.is_none() => {
                series.is_practice |= clock.race > Ticks::ZERO;
                let mut again = round.clone();
                again.setup.robot_speed = series.setup.rival_speed();
                commands.run_system_cached_with(rounds::enter, again);
            }
            Request::GoOn if outcome.is_some() => {
                series.advance();
                commands.run_system_cached_with(rounds::load, series.setup.round(series.seed));
            }
            Request::QuitToMenu => screen.set(series.home),
            _ => continue,
        }
        // This round is on its way out. Whatever else was asked of it must not reach the next one.
        break;
    }
    requests.clear();
}
