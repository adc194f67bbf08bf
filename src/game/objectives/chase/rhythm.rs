//! When the monsters hunt, and when they rest.

use bevy::prelude::*;

use super::ChaseRules;
use crate::{
    game::{Tick, TickStep},
    setup::Ticks,
};

const HUNT: Ticks = Ticks::from_millis(12_000);
const REST: Ticks = Ticks::from_millis(2_500);
/// The end of each rest, in which they show that they are about to hunt.
const WAKING: Ticks = Ticks::from_millis(1_000);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, keep_rhythm.in_set(ChaseRules).in_set(TickStep::Move));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Hunting,
    /// They back off to their dens, and catch nobody.
    Resting,
    /// Still harmless.
    Waking,
}

/// The time that the monsters share. It begins with them waking, so that each life starts calmly.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Rhythm(Ticks);

impl Rhythm {
    pub fn mood(self) -> Mood {
        match self.0 {
            time if time < WAKING => Mood::Waking,
            time if time < WAKING + HUNT => Mood::Hunting,
            _ => Mood::Resting,
        }
    }

    /// How much of the hunt or the rest is left, from 1 to 0.
    pub fn share_left(self) -> f32 {
        let (left, whole) = match self.mood() {
            Mood::Hunting => (WAKING + HUNT - self.0, HUNT),
            Mood::Resting => (WAKING + HUNT + REST - self.0, REST),
            Mood::Waking => (WAKING - self.0, REST),
        };
        left.0 as f32 / whole.0 as f32
    }
}

fn keep_rhythm(mut rhythm: ResMut<Rhythm>) {
    rhythm.0 = Ticks((rhythm.0.0 + 1) % (HUNT + REST).0);
}
