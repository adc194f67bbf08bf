//! What a party adds to the rules: head starts, and time in which to take the places after the first.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Course, Finished, Mover, Outcome, Person, Phase, Round, SeatNumber, Tick, TickStep, Values};
use crate::setup::{Guest, Party, Rules, Showing, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, release_the_waiting.in_set(TickStep::Feed));
    app.add_systems(Tick, note_activity.in_set(TickStep::Collect));
}

#[derive(Component, Deref)]
#[require(LastActive)]
pub struct InParty(pub Guest);

/// It stands still until this time on the race clock, while others have their head start.
#[derive(Component)]
pub struct Waiting(pub Ticks);

/// The time on the race clock at which this racer was last moving, or waiting for a head start to end.
#[derive(Component, Default)]
struct LastActive(Ticks);

fn note_activity(clock: Res<Clock>, mut racers: Query<(&Mover, Has<Waiting>, &mut LastActive)>) {
    for (mover, is_waiting, mut last_active) in &mut racers {
        if is_waiting || mover.step().is_some() {
            last_active.0 = clock.race;
        }
    }
}

fn release_the_waiting(mut commands: Commands, clock: Res<Clock>, racers: Query<(Entity, &Waiting)>) {
    for (racer, _) in racers.iter().filter(|(_, until)| clock.race >= until.0) {
        commands.entity(racer).remove::<Waiting>();
    }
}

/// Tells how much longer a party's round goes on after it has been decided.
#[derive(SystemParam)]
pub struct PartyOvertime<'w, 's> {
    round: Res<'w, Round>,
    clock: Res<'w, Clock>,
    outcome: Option<Res<'w, Outcome>>,
    people: Query<'w, 's, &'static LastActive, With<Person>>,
}

impl PartyOvertime<'_, '_> {
    pub(super) fn left_for_robots(&self) -> Ticks {
        self.decided_at() + Party::GRACE - self.clock.race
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

    /// In the tick that decides the round, there is no outcome yet.
    fn decided_at(&self) -> Ticks {
        self.outcome.as_ref().map_or(self.clock.race, |outcome| outcome.time)
    }
}

impl Round {
    /// Whether a round that has been decided can be scored. A party's waits until all have their places.
    pub fn is_settled(&self, phase: Phase) -> bool {
        phase == Phase::Over || !self.setup.is_a_party()
    }
}

/// Tells how each seat has done so far.
#[derive(SystemParam)]
pub struct Showings<'w, 's> {
    round: Res<'w, Round>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    seats: Query<'w, 's, (&'static SeatNumber, &'static Mover, Option<&'static Finished>)>,
}

impl Showings<'_, '_> {
    /// In the order of the seats.
    pub fn all(&self) -> Vec<Showing> {
        let setup = &self.round.setup;
        let first = self.seats.iter().filter_map(|(.., finished)| finished).map(|finished| finished.0).min();
        let showing = |(number, mover, finished): (&SeatNumber, &Mover, Option<&Finished>)| {
            let seat = &setup.seats[number.0];
            let cost = self.values.cost(seat.start.cell_in(&self.course)).unwrap_or_default();
            let covered = cost.saturating_sub(self.values.cost(mover.position()).unwrap_or(cost));
            let finish = finished.map(|finished| finished.0);
            let time = finish.unwrap_or(self.clock.race) - setup.wait_of(seat);
            Showing::new(finish.is_some() && finish == first, cost, covered, time, mover.speed)
        };
        self.seats.iter().sort::<&SeatNumber>().map(showing).collect()
    }
}
