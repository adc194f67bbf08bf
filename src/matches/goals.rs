//! The targets for the round on the screen. They are computed once a round, because that means going through the
//! records, or through the maze for the Explorer's time.

use bevy::prelude::*;

use super::{MatchStep, Series, ThisRound};
use crate::{
    game::{Course, Round, RushStage},
    records::{Goal, STARS_A_LEVEL, standings::RoundTargets},
    storage::Profile,
};

pub(super) fn plugin(app: &mut App) {
    let is_a_new_round_of_a_match =
        resource_added::<Course>.and_then(resource_exists::<Series>).and_then(not(resource_exists::<RushStage>));
    app.add_systems(Update, set_goals.run_if(is_a_new_round_of_a_match).before(MatchStep::Record));
}

#[derive(Resource)]
pub struct Goals {
    /// The goals for the three stars, if the round is played for stars.
    pub stars: Option<[Goal; STARS_A_LEVEL]>,
    /// The medal and the best time to beat. This is `None` while a replay is watched.
    pub marks: Option<RoundTargets>,
}

fn set_goals(
    mut commands: Commands,
    series: Res<Series>,
    round: Res<Round>,
    this_round: Option<Res<ThisRound>>,
    profile: Res<Profile>,
) {
    commands.insert_resource(Goals {
        stars: Goal::in_contest(series.contest, &round),
        marks: this_round.map(|about| RoundTargets::of(&round, &about, series.opponent_in(&round), &profile.records)),
    });
}
