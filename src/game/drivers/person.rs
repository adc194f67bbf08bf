//! Moves every racer that has [`Steering`] according to its intents: people, ghosts and companions.

use bevy::prelude::*;

use super::Steering;
use crate::{
    game::{Course, Finished, Mover, Tick, TickStep, Waiting, objectives::Resigned, round_log::IntentLog},
    setup::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, track_keys.in_set(TickStep::ReadIntents));
    app.add_systems(Tick, start_steered_moves.in_set(TickStep::SteerPeople));
    app.add_systems(Tick, clear_intents.in_set(TickStep::EndTick));
}

/// Marks a person's seat.
#[derive(Component)]
#[require(Intents, IntentLog)]
pub struct Person;

/// A racer's intents for the next tick, oldest first.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

type StillRacing = (Without<Finished>, Without<Resigned>, Without<Waiting>);

/// Updates which keys are held. This also runs in the countdown, so that a key that is held through it runs at Go.
fn track_keys(mut racers: Query<(&Intents, &mut Steering)>) {
    for (intents, mut steering) in &mut racers {
        steering.track_keys(intents);
    }
}

fn start_steered_moves(course: Res<Course>, mut racers: Query<(&mut Steering, &mut Mover), StillRacing>) {
    for (mut steering, mut mover) in &mut racers {
        if let Some(direction) = steering.next_move(&course, &mover) {
            mover.start(&course, direction);
        }
    }
}

fn clear_intents(mut racers: Query<&mut Intents>) {
    for mut intents in &mut racers {
        intents.clear();
    }
}
