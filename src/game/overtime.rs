//! Limits the overtime of a round that ranks every seat by its order of finishing: first, second, third and so on.
//! Overtime begins when the first racer reaches the exit, and gives the others time to finish.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Mover, Outcome, Person, Phase, Round, Tick, TickStep, Waiting};
use crate::setup::{Rules, Ticks};

/// The time that robots have to finish after the first arrival. Under [`Rules::V1`], it applies to people too.
pub(super) const ROBOT_OVERTIME: Ticks = Ticks::from_millis(5000);
/// A decided round ends once no person has moved for this long, since those who are left may have walked away.
pub(super) const LONGEST_STANDSTILL: Ticks = Ticks::from_millis(30_000);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, record_activity.in_set(TickStep::Collect));
}

/// The time on the race clock at which this racer was last moving, or waiting for a head start to end.
#[derive(Component, Default)]
pub struct LastActive(pub Ticks);

fn record_activity(clock: Res<Clock>, mut racers: Query<(&Mover, Has<Waiting>, &mut LastActive)>) {
    for (mover, is_waiting, mut last_active) in &mut racers {
        if is_waiting || mover.step().is_some() {
            last_active.0 = clock.race;
        }
    }
}

/// Calculates how much longer a round continues after it has been decided.
#[derive(SystemParam)]
pub struct OvertimeLeft<'w, 's> {
    round: Res<'w, Round>,
    clock: Res<'w, Clock>,
    outcome: Option<Res<'w, Outcome>>,
    people: Query<'w, 's, &'static LastActive, With<Person>>,
}

impl OvertimeLeft<'_, '_> {
    /// Returns the time that robots still have in which to reach the exit.
    pub(super) fn left_for_robots(&self) -> Ticks {
        self.decided_at() + ROBOT_OVERTIME - self.clock.race
    }

    /// Returns the time that is left if no person moves again.
    pub fn left_for_people(&self) -> Ticks {
        match self.round.setup.rules {
            Rules::V1 => self.left_for_robots(),
            Rules::V2 => {
                let last_active =
                    self.people.iter().map(|last_active| last_active.0).fold(self.decided_at(), Ticks::max);
                last_active + LONGEST_STANDSTILL - self.clock.race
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
    /// Whether a decided round can be scored. A round that ranks every seat by its order of finishing must wait until
    /// its overtime has ended. Any other round can be scored at once.
    pub fn is_settled(&self, phase: Phase) -> bool {
        phase == Phase::Over || !self.setup.seating().waits_for_every_place
    }
}
