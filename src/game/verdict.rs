//! How a round ended.

use bevy::prelude::*;
use serde::Serialize;

use super::{Clock, Conduct, Finished, Lives, MainRival, Monster, Mover, Round, SeatNumber};
use crate::setup::{MOST_SEATS, Racer, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Any person.
    Player,
    /// Any rival.
    Robot,
    Draw,
}

/// How things stood when the round was decided. It appears once, and overtime never changes it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Winner,
    pub time: Ticks,
    /// By seat.
    pub moves: [u32; MOST_SEATS],
    /// The cost of the first seat's moves.
    pub spent: u32,
    /// Those of the main rival, or of all the monsters together.
    pub rival_moves: u32,
    /// In Chase.
    pub lives: Option<Lives>,
}

/// All that there is to say about a decided round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The least cost, for the first seat.
    pub shortest: u32,
    pub seats: Vec<SeatResult>,
    pub conduct: Conduct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub racer: Racer,
    /// When it reached the exit, which may be after the round was decided.
    pub finish: Option<Ticks>,
}

/// An objective triggers this once in a round.
#[derive(Event)]
pub(super) struct Decided(pub Winner);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_stock);
}

type MainRivalOrMonster = Or<(With<MainRival>, With<Monster>)>;

fn take_stock(
    decided: On<Decided>,
    mut commands: Commands,
    clock: Res<Clock>,
    lives: Option<Res<Lives>>,
    seats: Query<(&SeatNumber, &Mover)>,
    rivals: Query<&Mover, MainRivalOrMonster>,
) {
    let mut moves = [0; MOST_SEATS];
    for (seat, mover) in &seats {
        moves[seat.0] = mover.moves();
    }
    let spent = seats.iter().find(|(seat, _)| seat.0 == 0).map_or(0, |(_, mover)| mover.spent());
    let rival_moves = rivals.iter().map(Mover::moves).sum();
    let lives = lives.as_deref().copied();
    commands.insert_resource(Outcome { winner: decided.0, time: clock.race, moves, spent, rival_moves, lives });
}

impl Verdict {
    /// `None` until the round is decided and settled.
    pub fn of(world: &World) -> Option<Self> {
        let outcome = *world.get_resource()?;
        let round = world.get_resource::<Round>().filter(|round| round.is_settled(*world.resource()))?;
        let mut seats: Vec<_> =
            round.setup.seats.iter().map(|seat| SeatResult { racer: seat.racer(), finish: None }).collect();
        if let Some(mut arrivals) = world.try_query::<(&SeatNumber, &Finished)>() {
            for (seat, finished) in arrivals.iter(world) {
                seats[seat.0].finish = Some(finished.0);
            }
        }
        Some(Self { outcome, shortest: round.shortest, seats, conduct: *world.resource() })
    }

    /// Of the first seat.
    pub fn finish(&self) -> Option<Ticks> {
        self.seats.first()?.finish
    }

    /// Whether a race was lost before anyone had arrived, which happens only when its people give up.
    pub fn was_given_up(&self) -> bool {
        let Outcome { winner, time, lives, .. } = self.outcome;
        let had_arrived = |seat: &SeatResult| seat.finish.is_some_and(|finish| finish <= time);
        winner == Winner::Robot && lives.is_none() && !self.seats.iter().any(had_arrived)
    }

    /// The first seat's shortest route over its finishing time, in cells a second.
    pub fn pace(&self) -> Option<f64> {
        self.finish().map(|time| f64::from(self.shortest) / time.seconds())
    }

    /// From 1. Those who arrive on the same tick share a place. `None` for one who has not arrived.
    pub fn place_of(&self, seat: SeatResult) -> Option<usize> {
        let finish = seat.finish?;
        Some(1 + self.seats.iter().filter_map(|other| other.finish).filter(|&other| other < finish).count())
    }
}
