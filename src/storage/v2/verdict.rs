//! A result for each seat.

use serde::{Deserialize, Serialize};

use super::ROBOTS;
use crate::{
    game::{self, Lives, Outcome},
    setup::{MOST_SEATS, Racer, Ticks},
    storage::{names::Fault, v1},
};

#[derive(Serialize, Deserialize)]
pub struct Verdict {
    winner: String,
    time: u32,
    /// The cost of the first seat's moves, where that is not their number.
    spent: Option<u32>,
    rival_moves: u32,
    lives: Option<u32>,
    shortest: u32,
    seats: Vec<SeatResult>,
    conduct: v1::Conduct,
}

#[derive(Serialize, Deserialize)]
struct SeatResult {
    racer: String,
    moves: u32,
    finish: Option<u32>,
}

impl Verdict {
    pub fn read(self) -> Result<game::Verdict, Fault> {
        if !(1..=MOST_SEATS).contains(&self.seats.len()) {
            return Err("its result has too many seats, or none");
        }
        let outcome = Outcome {
            winner: v1::WINNERS.read(&self.winner)?,
            time: Ticks(self.time),
            moves: std::array::from_fn(|seat| self.seats.get(seat).map_or(0, |seat| seat.moves)),
            spent: self.spent.unwrap_or(self.seats[0].moves),
            rival_moves: self.rival_moves,
            lives: self.lives.map(Lives),
        };
        let seats = self.seats.iter().map(SeatResult::read).collect::<Result<_, _>>()?;
        Ok(game::Verdict { outcome, shortest: self.shortest, seats, conduct: self.conduct.read() })
    }

    pub fn write(verdict: &game::Verdict) -> Option<Self> {
        let outcome = verdict.outcome;
        let seats = verdict.seats.iter().zip(outcome.moves).map(|(&seat, moves)| SeatResult::write(seat, moves));
        Some(Self {
            winner: v1::WINNERS.write(outcome.winner)?,
            time: outcome.time.0,
            spent: Some(outcome.spent).filter(|&spent| spent != outcome.moves[0]),
            rival_moves: outcome.rival_moves,
            lives: outcome.lives.map(|lives| lives.0),
            shortest: verdict.shortest,
            seats: seats.collect::<Option<_>>()?,
            conduct: v1::Conduct::write(verdict.conduct),
        })
    }
}

impl SeatResult {
    fn read(&self) -> Result<game::SeatResult, Fault> {
        let racer = match self.racer.as_str() {
            "person" => Racer::Person,
            "ghost" => Racer::Ghost,
            robot => Racer::Robot(ROBOTS.read(robot)?),
        };
        Ok(game::SeatResult { racer, finish: self.finish.map(Ticks) })
    }

    fn write(result: game::SeatResult, moves: u32) -> Option<Self> {
        let racer = match result.racer {
            Racer::Person => "person".into(),
            Racer::Ghost => "ghost".into(),
            Racer::Robot(robot) => ROBOTS.write(robot)?,
        };
        Some(Self { racer, moves, finish: result.finish.map(|time| time.0) })
    }
}
