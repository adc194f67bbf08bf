//! Head starts. A seat gets its head start by the others waiting after Go.

use bevy::prelude::*;

use super::{Clock, Tick, TickStep};
use crate::setup::Ticks;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, release_waiting_seats.in_set(TickStep::BeginTick));
}

/// Holds a seat still until this time on the race clock, while other seats have their head start.
#[derive(Component)]
pub struct Waiting(pub Ticks);

fn release_waiting_seats(mut commands: Commands, clock: Res<Clock>, racers: Query<(Entity, &Waiting)>) {
    for (racer, _) in racers.iter().filter(|(_, until)| clock.race >= until.0) {
        commands.entity(racer).remove::<Waiting>();
    }
}
