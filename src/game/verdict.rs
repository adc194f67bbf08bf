//! The result of a round, which is the list of its seats' results.

use bevy::prelude::*;

use super::{AtThisScreen, Clock, Conduct, Finished, Lives, Mover, Round, SeatNumber, Viewpoint};
use crate::setup::{Racer, Ticks};

/// How one seat did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub racer: Racer,
    /// Whether the seat is one of those that are played or watched at this screen.
    pub is_local: bool,
    /// Several seats can win a round, and so can none.
    pub has_won: bool,
    /// The number of moves that the seat had made when the round was decided.
    pub moves: u32,
    /// When the seat reached the exit, which may be after the round was decided.
    pub finish: Option<Ticks>,
}

/// How a round or a match went for the seats at this screen, taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalResult {
    Won,
    Lost,
    /// A seat at this screen and another seat both won.
    Drew,
}

/// The result of a round. It appears when the round is decided, and afterwards only later finishes are added to it.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// When the round was decided, on the race clock.
    pub time: Ticks,
    /// One result for each seat, in the order of the seats.
    pub seats: Vec<SeatResult>,
    /// The cost of the moves that the viewpoint's seat had made when the round was decided.
    pub spent: u32,
    /// The moves of the main rival, or of all the monsters together.
    pub rival_moves: u32,
    /// The lives that were left, if the objective has lives.
    pub lives: Option<Lives>,
}

/// An outcome, with what is needed to judge it for records and medals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The least cost at which the viewpoint's seat could have finished.
    pub shortest: u32,
    pub conduct: Conduct,
}

/// An objective triggers this event once in a round, with its part of the [`Outcome`].
#[derive(Event)]
pub(super) struct Decided {
    pub winners: Vec<SeatNumber>,
    pub rival_moves: u32,
    pub lives: Option<Lives>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_outcome);
    app.add_observer(record_later_finish);
}

fn record_outcome(
    decided: On<Decided>,
    mut commands: Commands,
    round: Res<Round>,
    clock: Res<Clock>,
    seats: Query<(&SeatNumber, &Mover, Option<&Finished>, Has<AtThisScreen>)>,
    viewpoint: Single<&Mover, With<Viewpoint>>,
) {
    let results = seats.iter().sort::<&SeatNumber>().map(|(seat, mover, finished, is_local)| SeatResult {
        racer: round.setup.seats[seat.0].racer(),
        is_local,
        has_won: decided.winners.contains(seat),
        moves: mover.moves(),
        finish: finished.map(|finished| finished.0),
    });
    commands.insert_resource(Outcome {
        time: clock.race,
        seats: results.collect(),
        spent: viewpoint.spent(),
        rival_moves: decided.rival_moves,
        lives: decided.lives,
    });
}

/// Adds an arrival to the outcome if the round has already been decided.
fn record_later_finish(
    arrival: On<Add, Finished>,
    seats: Query<(&SeatNumber, &Finished)>,
    outcome: Option<ResMut<Outcome>>,
) {
    if let (Ok((seat, finished)), Some(mut outcome)) = (seats.get(arrival.entity), outcome) {
        outcome.seats[seat.0].finish = Some(finished.0);
    }
}

impl LocalResult {
    /// Returns the result that follows from who has won. `is_won_by(true)` says whether a seat at this screen is among
    /// the winners, and `is_won_by(false)` whether any other seat is.
    pub fn of(is_won_by: impl Fn(bool) -> bool) -> Self {
        match (is_won_by(true), is_won_by(false)) {
            (true, false) => Self::Won,
            (true, true) => Self::Drew,
            (false, _) => Self::Lost,
        }
    }
}

impl Outcome {
    pub fn local_result(&self) -> LocalResult {
        LocalResult::of(|is_local| self.seats.iter().any(|seat| seat.has_won && seat.is_local == is_local))
    }

    /// Returns the result of the seat from which the round is shown, which is the first local one.
    pub fn viewpoint(&self) -> Option<&SeatResult> {
        self.seats.iter().find(|seat| seat.is_local)
    }

    /// Returns a seat's place, counted from 1, if it has arrived. Seats that arrive on the same tick share a place.
    pub fn place_of(&self, seat: SeatResult) -> Option<usize> {
        let finish = seat.finish?;
        Some(1 + self.seats.iter().filter_map(|other| other.finish).filter(|&other| other < finish).count())
    }

    /// Whether nobody won although no life was at stake, which happens only when all the people give up.
    pub fn was_given_up(&self) -> bool {
        self.lives.is_none() && !self.seats.iter().any(|seat| seat.has_won)
    }

    /// Returns this outcome without the finishes that came after the round was decided.
    pub fn when_decided(&self) -> Self {
        let mut decided = self.clone();
        for seat in &mut decided.seats {
            seat.finish = seat.finish.filter(|&finish| finish <= self.time);
        }
        decided
    }
}

impl Verdict {
    /// Returns `None` until the round in `world` is decided and can be scored.
    pub fn of(world: &World) -> Option<Self> {
        let outcome = world.get_resource::<Outcome>()?.clone();
        let round = world.get_resource::<Round>().filter(|round| round.is_settled(*world.resource()))?;
        Some(Self { outcome, shortest: round.shortest, conduct: *world.resource() })
    }

    /// Returns when the viewpoint's seat reached the exit.
    pub fn finish(&self) -> Option<Ticks> {
        self.outcome.viewpoint()?.finish
    }

    /// Returns the viewpoint's shortest route divided by its finishing time, in cells a second.
    pub fn pace(&self) -> Option<f64> {
        self.finish().map(|time| f64::from(self.shortest) / time.seconds())
    }
}
