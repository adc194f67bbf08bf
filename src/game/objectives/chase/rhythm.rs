//! When the monsters hunt, and when they rest.

use bevy::prelude::*;

use super::ChaseRules;
use crate::{
    game::{Tick, TickStep},
    setup::Ticks,
};

const HUNT_TIME: Ticks = Ticks::from_millis(12_000);
const REST_TIME: Ticks = Ticks::from_millis(2_500);
/// The last part of each rest, in which the monsters show that they are about to hunt.
const WAKING_TIME: Ticks = Ticks::from_millis(1_000);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, advance_rhythm.in_set(ChaseRules).in_set(TickStep::Move));
}

/// What all the monsters are doing at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Hunting,
    /// The monsters retreat to their dens, and catch nobody.
    Resting,
    /// The monsters are about to hunt, but are still harmless.
    Waking,
}

/// The time within the monsters' shared cycle of hunting and resting. The cycle begins with waking, so that nobody is
/// caught at the start of a life.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Rhythm(Ticks);

impl Rhythm {
    pub fn mood(self) -> Mood {
        match self.0 {
            time if time < WAKING_TIME => Mood::Waking,
            time if time < WAKING_TIME + HUNT_TIME => Mood::Hunting,
            _ => Mood::Resting,
        }
    }

    /// Returns the fraction of the current hunt or rest that is left, from 1 down to 0.
    pub fn share_left(self) -> f32 {
        let (left, whole) = match self.mood() {
            Mood::Hunting => (WAKING_TIME + HUNT_TIME - self.0, HUNT_TIME),
            Mood::Resting => (WAKING_TIME + HUNT_TIME + REST_TIME - self.0, REST_TIME),
            Mood::Waking => (WAKING_TIME - self.0, REST_TIME),
        };
        left.0 as f32 / whole.0 as f32
    }
}

fn advance_rhythm(mut rhythm: ResMut<Rhythm>) {
    rhythm.0 = Ticks((rhythm.0.0 + 1) % (HUNT_TIME + REST_TIME).0);
}
