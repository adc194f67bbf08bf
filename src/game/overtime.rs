//! A party's overtime: the time after the first arrival in which the other seats can take their places.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Mover, Outcome, Person, Phase, Round, Tick, TickStep, Waiting};
use crate::setup::{Party, Rules, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, record_activity.in_set(TickStep::Collect));
}

/// The time on the race clock at which this racer was last moving, or waiting for a head start to end.
#[derive(Component, Default)]
pub(super) struct LastActive(Ticks);

fn record_activity(clock: Res<Clock>, mut racers: Query<(&Mover, Has<Waiting>, &mut LastActive)>) {
    for (mover, is_waiting, mut last_active) in &mut racers {
        if is_waiting || mover.step().is_some() {
            last_active.0 = clock.race;
        }
    }
}

/// Calculates how much longer a party's round continues after it has been decided.
#[derive(SystemParam)]
pub struct PartyOvertime<'w, 's> {
    round: Res<'w, Round>,
    clock: Res<'w, Clock>,
    outcome: Option<Res<'w, Outcome>>,
    people: Query<'w, 's, &'static LastActive, With<Person>>,
}

impl PartyOvertime<'_, '_> {
    /// Returns the time that robots still have in which to reach the exit.
    pub(super) fn left_for_robots(&self) -> Ticks {
        self.decided_at() + Party::ROBOT_OVERTIME - self.clock.race
    }

    /// Returns the time that is left if no person moves again.
    pub fn left_for_people(&self) -> Ticks {
        match self.round.setup.rules {
            Rules::V1 => self.left_for_robots(),
            Rules::V2 => {
                let last_active =
                    self.people.iter().map(|last_active| last_active.0).fold(self.decided_at(), Ticks::max);
                last_active + Party::LONGEST_STANDSTILL - self.clock.race
            }
        }
    }

    /// Returns when the round was decided. The deciding tick has no [`Outcome`] yet, so there it returns the present
    /// time.
    fn decided_at(&self) -> Ticks {
        self.outcome.as_ref().map_or(self.clock.race, |outcome| outcome.time)
    }
}

impl Round {
    /// Whether a decided round can be scored. A party's round cannot be until its overtime has ended, since places may
    /// still be taken.
    pub fn is_settled(&self, phase: Phase) -> bool {
        phase == Phase::Over || !self.setup.is_a_party()
    }
}
