//! One round. With the intents of its people, this decides everything that happens in it.

use std::sync::Arc;

use super::{Driver, Guest, Mode, Objective, ObjectiveTerms, Racer, RobotKind, Run, Seat, Speed, Ticks};
use crate::{
    generate::{Recipe, Seed, chase, duel::Racers, terrain},
    maze::{Board, Maze, TerrainMix},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSetup {
    pub rules: Rules,
    pub maze: MazeSource,
    pub objective: Objective,
    /// People come first, and there is at least one.
    pub seats: Vec<Seat>,
}

/// A change to how any round plays out needs a new version, and the old ones kept for their replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// At most three presses wait their turn, and a party's round ends 5 s after the first arrival.
    V1,
    /// Every press waits its turn, and a party waits for its slowest person.
    V2,
}

impl Rules {
    pub const NEWEST: Self = Self::V2;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeSource {
    Generated(Recipe, TerrainMix),
    /// From a file or the Lab. The seed places the keys and the monsters.
    Given(Arc<Board>, Seed),
}

impl MazeSource {
    pub fn has_terrain(&self) -> bool {
        match self {
            Self::Generated(_, mix) => *mix != TerrainMix::NONE,
            Self::Given(board, _) => !board.is_plain(),
        }
    }

    pub fn seed(&self) -> Seed {
        match *self {
            Self::Generated(Recipe { seed, .. }, _) | Self::Given(_, seed) => seed,
        }
    }
}

impl RoundSetup {
    pub fn mode(&self) -> Mode {
        self.objective.mode()
    }

    pub fn terms(&self) -> ObjectiveTerms {
        self.mode().terms()
    }

    pub fn is_a_party(&self) -> bool {
        self.guests().next().is_some()
    }

    /// In the order of their seats.
    pub fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.seats.iter().filter_map(|seat| seat.guest.as_ref())
    }

    /// For how long after Go a seat stands still, while others have their head start.
    pub fn wait_of(&self, seat: &Seat) -> Ticks {
        let longest = self.guests().map(|guest| guest.head_start).max().unwrap_or_default();
        longest - seat.guest.as_ref().map_or(Ticks::ZERO, |guest| guest.head_start)
    }

    pub fn build_board(&self) -> Arc<Board> {
        match &self.maze {
            MazeSource::Generated(recipe, mix) => {
                let maze = self.objective.generate(recipe, self.racers(), self.has_robot(RobotKind::Program));
                Arc::new(terrain::add_terrain(maze, *mix, recipe.seed))
            }
            MazeSource::Given(board, _) => Arc::clone(board),
        }
    }

    /// A ghost runs in the person's part, beside an empty one that was the robot's.
    fn racers(&self) -> Racers {
        let people = self.seats.iter().filter(|seat| seat.racer() == Racer::Person).count();
        Racers { people, robots: self.seats.len().max(2) - people }
    }

    /// Where the keys and the dens go in the setup's maze. A race has none.
    pub fn lay_out(&self, maze: &Maze) -> chase::Layout {
        self.objective.lay_out(maze, self.maze.seed())
    }

    /// Of the monsters, or of the first robot.
    pub fn rival_speed(&self) -> Option<Speed> {
        let mut objective = self.objective;
        if let Some(&mut speed) = objective.monster_speed_mut() {
            return Some(speed);
        }
        self.seats.iter().find_map(|seat| match seat.driver {
            Driver::Robot(_, speed) => Some(speed),
            _ => None,
        })
    }

    /// Of the monsters, or of every robot.
    pub fn set_rival_speed(&mut self, new_speed: Speed) {
        if let Some(speed) = self.objective.monster_speed_mut() {
            *speed = new_speed;
        }
        for seat in &mut self.seats {
            if let Driver::Robot(_, speed) = &mut seat.driver {
                *speed = new_speed;
            }
        }
    }

    pub fn robots(&self) -> impl Iterator<Item = RobotKind> {
        self.seats.iter().filter_map(|seat| match seat.driver {
            Driver::Robot(kind, _) => Some(kind),
            _ => None,
        })
    }

    pub fn has_robot(&self, kind: RobotKind) -> bool {
        self.robots().any(|robot| robot == kind)
    }

    pub fn ghosts(&self) -> impl Iterator<Item = &Run> {
        self.seats.iter().filter_map(|seat| match &seat.driver {
            Driver::Ghost(run) => Some(run),
            _ => None,
        })
    }
}
