//! Plays one racer's part of a Race or a Duel by itself, without a `World`.
//!
//! Racers in those modes never affect each other. The host of a room can therefore play each racer's intents whenever
//! they arrive, and no racer waits for another.

use std::sync::Arc;

use super::{Clock, Mover, Steering, drivers};
use crate::{
    maze::{Board, Move},
    setup::{Intent, Movement, Rules, Speed, Start, Ticks},
};

/// How a lane's intents become moves.
#[derive(Clone, Copy, Debug)]
pub enum LaneDriver {
    Person(Movement),
    /// Each press is one step, as it is for a program.
    Robot(Speed),
}

/// One racer, with a clock of their own.
#[derive(Clone, Debug)]
pub struct Lane {
    board: Arc<Board>,
    start: Start,
    /// How long the racer stands still after Go, while others have their head start.
    wait: Ticks,
    mover: Mover,
    /// A person's keys. A robot has none.
    steering: Option<Steering>,
    played: Ticks,
    finish: Option<Ticks>,
    has_resigned: bool,
}

impl Lane {
    pub fn new(board: Arc<Board>, driver: LaneDriver, start: Start, wait: Ticks) -> Self {
        let (speed, steering) = match driver {
            LaneDriver::Person(movement) => (movement.speed, Some(Steering::new(movement, Rules::NEWEST))),
            LaneDriver::Robot(speed) => (speed, None),
        };
        let mover = Mover::new(start.cell_in(&board), speed);
        Self { board, start, wait, mover, steering, played: Ticks::ZERO, finish: None, has_resigned: false }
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

    /// Whether a press in the next tick would start a move at once.
    pub fn can_step(&self) -> bool {
        self.played >= Clock::COUNTDOWN + self.wait && self.mover.is_ready() && !self.is_done()
    }

    /// Plays one tick, in the order of `TickStep`, and returns the move that it completes. Once the racer is done, only
    /// the clock goes on.
    pub fn play_tick(&mut self, intents: &[Intent]) -> Option<Move> {
        self.played.advance();
        if self.is_done() {
            return None;
        }
        if let Some(steering) = &mut self.steering {
            steering.track_keys(intents);
        }
        if self.played <= Clock::COUNTDOWN {
            return None;
        }
        if self.played > Clock::COUNTDOWN + self.wait {
            self.steer(intents);
        }
        let completed = self.mover.advance(&self.board);
        if self.board.is_goal(self.mover.cell()) {
            self.finish = Some(self.played - Clock::COUNTDOWN);
        } else {
            self.has_resigned = intents.contains(&Intent::Resign);
        }
        completed
    }

    fn steer(&mut self, intents: &[Intent]) {
        let Some(steering) = &mut self.steering else {
            return drivers::obey(&mut self.mover, intents, &self.board, self.start);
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
            let mut setup = options.round(Seed(seed));
            let wait = Ticks(seed % 4 * 50);
            setup.seats[0].wait = wait;
            let round = Round::prepare(setup, |_| {});
            let board = Arc::clone(&round.board);
            let values = CostGrid::new(&board);
            let mut lane = Lane::new(Arc::clone(&board), LaneDriver::Person(movement), Start::Main, wait);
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
