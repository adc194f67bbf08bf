//! Plays one racer's part of a Race or a Duel by itself, without a `World`.
//!
//! Racers in those modes never affect each other. The host of a room can therefore play each racer's intents whenever
//! they arrive, and no racer waits for another.

use std::sync::Arc;

use super::{Clock, Mover, Steering, drivers};
use crate::{
    maze::Board,
    setup::{Intent, Movement, Rules, Speed, Start, Ticks},
};

/// How a lane's intents become moves.
#[derive(Clone, Copy, Debug)]
pub enum LaneDriver {
    Person(Movement),
    /// Each press is one step, as it is for a program.
    Robot(Speed),
}

/// One racer who sets off from the main start, with a clock of their own.
#[derive(Debug)]
pub struct Lane {
    board: Arc<Board>,
    mover: Mover,
    /// A person's keys. A robot has none.
    steering: Option<Steering>,
    played: Ticks,
    finish: Option<Ticks>,
    has_resigned: bool,
}

impl Lane {
    pub fn new(board: Arc<Board>, driver: LaneDriver) -> Self {
        let (speed, steering) = match driver {
            LaneDriver::Person(movement) => (movement.speed, Some(Steering::new(movement, Rules::NEWEST))),
            LaneDriver::Robot(speed) => (speed, None),
        };
        let mover = Mover::new(board.start(), speed);
        Self { board, mover, steering, played: Ticks::ZERO, finish: None, has_resigned: false }
    }

    pub fn mover(&self) -> &Mover {
        &self.mover
    }

    /// Returns the number of ticks that have been played, including the countdown.
    pub fn played(&self) -> Ticks {
        self.played
    }

    /// Returns the time of arrival on the race clock, once the racer has arrived.
    pub fn finish(&self) -> Option<Ticks> {
        self.finish
    }

    /// Whether the racer has arrived or given up.
    pub fn is_done(&self) -> bool {
        self.finish.is_some() || self.has_resigned
    }

    /// Plays one tick, in the order of `TickStep`. Once the racer is done, only the clock goes on.
    pub fn play_tick(&mut self, intents: &[Intent]) {
        self.played.advance();
        if self.is_done() {
            return;
        }
        if let Some(steering) = &mut self.steering {
            steering.track_keys(intents);
        }
        if self.played <= Clock::COUNTDOWN {
            return;
        }
        self.steer(intents);
        self.mover.advance(&self.board);
        if self.board.is_goal(self.mover.cell()) {
            self.finish = Some(self.played - Clock::COUNTDOWN);
        } else {
            self.has_resigned = intents.contains(&Intent::Resign);
        }
    }

    fn steer(&mut self, intents: &[Intent]) {
        let Some(steering) = &mut self.steering else {
            return drivers::obey(&mut self.mover, intents, &self.board, Start::Main);
        };
        if let Some(direction) = steering.next_move(&self.board, &self.mover) {
            self.mover.start(&self.board, direction);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        game::{self, Finished, Intents, Round},
        generate::Seed,
        maze::Direction,
        search::CostGrid,
        setup::MatchOptions,
    };

    #[test]
    fn a_lane_moves_exactly_as_a_seat_of_a_whole_round_does() {
        let mut app = App::new();
        let world = app.add_plugins(game::plugin).world_mut();
        let mut arrivals = 0;
        for seed in 0..24 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
            let movement = Movement { auto_run: seed % 3 == 0, ..default() };
            let options = MatchOptions { puzzles: seed % 2 == 0, movement, ..default() };
            let round = Round::prepare(options.round(Seed(seed)), |_| {});
            let board = Arc::clone(&round.board);
            let values = CostGrid::new(&board);
            let mut lane = Lane::new(Arc::clone(&board), LaneDriver::Person(movement));
            let seat = game::start_round(world, round)[0];
            while !lane.is_done() && lane.played() < Ticks(6000) {
                let any_way = Direction::ALL[random.random_range(0..4)];
                let best_way = values.best_move(&board, lane.mover().position()).unwrap_or(any_way);
                let intents = match random.random_range(0..400) {
                    0..2 => vec![Intent::Press(any_way)],
                    2..30 => vec![Intent::Release(any_way)],
                    30 => vec![Intent::LetGo],
                    300.. if lane.mover().is_ready() => vec![Intent::Press(best_way), Intent::Release(best_way)],
                    _ => Vec::new(),
                };
                lane.play_tick(&intents);
                world.get_mut::<Intents>(seat).unwrap().extend(intents);
                game::run_tick(world);
                assert_eq!(format!("{:?}", lane.mover()), format!("{:?}", world.get::<Mover>(seat).unwrap()));
                assert_eq!(lane.finish(), world.get::<Finished>(seat).map(|finished| finished.0));
            }
            arrivals += usize::from(lane.finish().is_some());
        }
        assert!(arrivals >= 12, "only {arrivals} racers arrived");
    }
}
