//! What the round on the screen is measured against. It takes a walk through the records, or through the maze for the
//! Explorer's time, so it is worked out once.

use bevy::prelude::*;

use super::{MatchStep, Series, ThisRound};
use crate::{
    game::{Course, Round},
    records::{Goal, STARS_A_LEVEL, standings::Marks},
    storage::Profile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_goals.run_if(resource_exists_and_changed::<Course>).before(MatchStep::Record));
}

#[derive(Resource)]
pub struct Goals {
    /// Of a level of the campaign.
    pub stars: Option<[Goal; STARS_A_LEVEL]>,
    /// `None` in a replay.
    pub marks: Option<Marks>,
}

fn set_goals(
    mut commands: Commands,
    series: Res<Series>,
    round: Res<Round>,
    this_round: Option<Res<ThisRound>>,
    profile: Res<Profile>,
) {
    commands.insert_resource(Goals {
        stars: series.rules().level().map(|_| Goal::all_of(&round)),
        marks: this_round.map(|about| Marks::of(&round, &about, series.opponent_in(&round), &profile.records)),
    });
}
