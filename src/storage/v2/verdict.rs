//! A round's result, with an entry for each seat. Times are in ticks.

use serde::{Deserialize, Serialize};

use super::{MOST_SEATS, ROBOTS};
use crate::{
    game::{self, Lives, Outcome},
    setup::{Racer, Ticks},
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
            time: Ticks(self.time),
            seats: self.seats.iter().map(SeatResult::read).collect::<Result<_, _>>()?,
            spent: self.spent.unwrap_or(self.seats[0].moves),
            rival_moves: self.rival_moves,
            lives: self.lives.map(Lives),
        };
        let outcome = v1::with_winners(outcome, v1::WINNERS.read(&self.winner)?)?;
        Ok(game::Verdict { outcome, shortest: self.shortest, conduct: self.conduct.read() })
    }

    pub fn write(verdict: &game::Verdict) -> Option<Self> {
        let outcome = &verdict.outcome;
        let seats = outcome.seats.iter().copied().map(SeatResult::write);
        Some(Self {
            winner: v1::WINNERS.write(outcome.local_result())?,
            time: outcome.time.0,
            spent: Some(outcome.spent).filter(|&spent| spent != outcome.seats[0].moves),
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
        Ok(v1::undecided_seat(racer, self.moves, self.finish))
    }

    fn write(result: game::SeatResult) -> Option<Self> {
        let racer = match result.racer {
            Racer::Person => "person".into(),
            Racer::Ghost => "ghost".into(),
            Racer::Robot(robot) => ROBOTS.write(robot)?,
        };
        Some(Self { racer, moves: result.moves, finish: result.finish.map(|time| time.0) })
    }
}
