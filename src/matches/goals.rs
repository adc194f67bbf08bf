//! The goals of the level on the screen. The Explorer's time takes a walk to find, so they are worked out once.

use bevy::prelude::*;

use super::{MatchStep, Series};
use crate::{
    game::{Course, Round},
    records::{Goal, STARS_A_LEVEL},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_goals.run_if(resource_exists_and_changed::<Course>).before(MatchStep::Record));
}

#[derive(Resource)]
pub struct Goals(pub [Goal; STARS_A_LEVEL]);

fn set_goals(mut commands: Commands, series: Res<Series>, round: Res<Round>) {
    match series.rules().level() {
        Some(_) => commands.insert_resource(Goals(Goal::all_of(&round))),
        None => commands.remove_resource::<Goals>(),
    }
}
