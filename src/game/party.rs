//! What a party adds to the rules: head starts, and a few seconds in which to take the places after the first.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Course, Finished, Mover, Outcome, Phase, Round, SeatNumber, Tick, TickStep, Values};
use crate::setup::{Guest, Party, Showing, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, release_the_waiting.in_set(TickStep::Feed));
}

#[derive(Component, Deref)]
pub struct InParty(pub Guest);

/// It stands still until this time on the race clock, while others have their head start.
#[derive(Component)]
pub struct Waiting(pub Ticks);

fn release_the_waiting(mut commands: Commands, clock: Res<Clock>, racers: Query<(Entity, &Waiting)>) {
    for (racer, _) in racers.iter().filter(|(_, until)| clock.race >= until.0) {
        commands.entity(racer).remove::<Waiting>();
    }
}

impl Outcome {
    /// In a party, what is left of the time in which to take a place.
    pub fn grace_left(&self, clock: &Clock) -> Ticks {
        self.time + Party::GRACE - clock.race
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
