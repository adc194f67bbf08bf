//! Measures each seat's performance, from which the automatic handicaps of later rounds follow.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Course, Finished, Mover, Round, SeatNumber, Values};
use crate::setup::SeatPerformance;

/// Measures how each seat has done in the round so far.
#[derive(SystemParam)]
pub struct SeatPerformances<'w, 's> {
    round: Res<'w, Round>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    seats: Query<'w, 's, (&'static SeatNumber, &'static Mover, Option<&'static Finished>)>,
}

impl SeatPerformances<'_, '_> {
    /// Returns each seat's performance, in seat order.
    pub fn all(&self) -> Vec<SeatPerformance> {
        let setup = &self.round.setup;
        let first = self.seats.iter().filter_map(|(.., finished)| finished).map(|finished| finished.0).min();
        let showing = |(number, mover, finished): (&SeatNumber, &Mover, Option<&Finished>)| {
            let seat = &setup.seats[number.0];
            let cost = self.values.cost(seat.start.cell_in(&self.course)).unwrap_or_default();
            let covered = cost.saturating_sub(self.values.cost(mover.position()).unwrap_or(cost));
            let finish = finished.map(|finished| finished.0);
            let time = finish.unwrap_or(self.clock.race) - setup.wait_of(seat);
            SeatPerformance::new(finish.is_some() && finish == first, cost, covered, time, mover.speed)
        };
        self.seats.iter().sort::<&SeatNumber>().map(showing).collect()
    }
}
