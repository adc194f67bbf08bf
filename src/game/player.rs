//! The player, who moves as the intents say.

use bevy::prelude::*;

use super::{Course, Finished, Intents, Log, Mover, Steering, Tick, TickStep, Trail};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (track_keys.in_set(TickStep::Listen), move_players.in_set(TickStep::Steer)));
}

#[derive(Component)]
#[require(Intents, Trail, Log)]
pub struct Player;

/// Runs in the countdown too, so that a key held through it runs at Go.
fn track_keys(mut players: Query<(&Intents, &mut Steering)>) {
    for (intents, mut steering) in &mut players {
        steering.listen(intents);
    }
}

fn move_players(course: Res<Course>, mut players: Query<(&mut Steering, &mut Mover), Without<Finished>>) {
    for (mut steering, mut mover) in &mut players {
        if let Some(direction) = steering.decide(&course, &mover) {
            mover.start(direction);
        }
    }
}
