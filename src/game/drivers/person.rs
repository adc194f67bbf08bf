//! People, and whatever else moves as its intents say.

use bevy::prelude::*;

use super::Steering;
use crate::{
    game::{Course, Finished, Mover, Tick, TickStep, Waiting, objectives::Resigned, round_log::Logged},
    setup::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, track_keys.in_set(TickStep::Listen));
    app.add_systems(Tick, move_people.in_set(TickStep::Steer));
    app.add_systems(Tick, forget_intents.in_set(TickStep::Forget));
}

#[derive(Component)]
#[require(Intents, Logged)]
pub struct Person;

/// Intents for the next tick, oldest first.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

type StillRacing = (Without<Finished>, Without<Resigned>, Without<Waiting>);

/// Runs in the countdown too, so that a key held through it runs at Go.
fn track_keys(mut racers: Query<(&Intents, &mut Steering)>) {
    for (intents, mut steering) in &mut racers {
        steering.listen(intents);
    }
}

fn move_people(course: Res<Course>, mut racers: Query<(&mut Steering, &mut Mover), StillRacing>) {
    for (mut steering, mut mover) in &mut racers {
        if let Some(direction) = steering.decide(&course, &mover) {
            mover.start(&course, direction);
        }
    }
}

fn forget_intents(mut racers: Query<&mut Intents>) {
    for mut intents in &mut racers {
        intents.clear();
    }
}
