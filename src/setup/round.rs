//! The setup of one round. Together with the intents of its people, it determines everything that happens in the round.

use std::sync::Arc;

use super::{Driver, Guest, Mode, Objective, ObjectiveTerms, Racer, RobotKind, Run, Seat, Speed, Ticks};
use crate::{
    generate::{Recipe, Seed, chase, duel::Racers, puzzle, terrain},
    maze::{Board, Maze, TerrainMix},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSetup {
    pub rules: Rules,
    pub maze: MazeSource,
    pub objective: Objective,
    /// The seats, of which the people's come first. There is at least one person.
    pub seats: Vec<Seat>,
}

/// The version of the rules. Any change to how a round plays out needs a new version, and the old versions must be kept
/// for their replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// At most three presses are queued, and a party's round ends 5 s after the first arrival.
    V1,
    /// Every press is queued, and a party waits for its slowest person.
    V2,
}

impl Rules {
    pub const NEWEST: Self = Self::V2;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeSource {
    Generated(Recipe, TerrainMix),
    /// A maze like those of Rush. The seed also chooses its outline and its terrain.
    Puzzle(Seed),
    /// A maze from a file or from the editor. The seed places the keys and the monsters.
    Given(Arc<Board>, Seed),
}

impl MazeSource {
    pub fn has_terrain(&self) -> bool {
        match self {
            Self::Generated(_, mix) => *mix != TerrainMix::NONE,
            Self::Puzzle(_) => true,
            Self::Given(board, _) => !board.is_plain(),
        }
    }

    /// Whether the maze follows from the seed, so that it is new to whoever has not played that seed.
    pub fn is_generated(&self) -> bool {
        !matches!(self, Self::Given(..))
    }

    pub fn seed(&self) -> Seed {
        match *self {
            Self::Generated(Recipe { seed, .. }, _) | Self::Puzzle(seed) | Self::Given(_, seed) => seed,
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

    /// Returns the guests of a party, in seat order.
    pub fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.seats.iter().filter_map(|seat| seat.guest.as_ref())
    }

    /// Returns how long `seat` stands still after Go, while other seats have their head start.
    pub fn wait_of(&self, seat: &Seat) -> Ticks {
        let longest = self.guests().map(|guest| guest.head_start).max().unwrap_or_default();
        seat.wait + (longest - seat.guest.as_ref().map_or(Ticks::ZERO, |guest| guest.head_start))
    }

    /// Whether any seat waits after Go, or any person has a lower top speed than usual.
    pub fn has_handicaps(&self) -> bool {
        let is_slowed = |seat: &Seat| seat.movement().is_some_and(|movement| movement.speed != Speed::PLAYER);
        self.seats.iter().any(|seat| self.wait_of(seat) > Ticks::ZERO || is_slowed(seat))
    }

    /// Generates the maze and its terrain, or returns the given one.
    pub fn build_board(&self) -> Arc<Board> {
        match &self.maze {
            MazeSource::Generated(recipe, mix) => {
                let maze = self.objective.generate(recipe, self.duel_racers(), self.has_robot(RobotKind::Program));
                Arc::new(terrain::add_terrain(maze, *mix, recipe.seed))
            }
            &MazeSource::Puzzle(seed) => {
                Arc::new(puzzle::for_round(seed, (self.mode() == Mode::Duel).then(|| self.duel_racers())))
            }
            MazeSource::Given(board, _) => Arc::clone(board),
        }
    }

    /// Counts the people and the robots for which a Duel's maze needs a part. A ghost runs in the person's part, and
    /// the part that was the robot's stays empty.
    fn duel_racers(&self) -> Racers {
        let people = self.seats.iter().filter(|seat| seat.racer() == Racer::Person).count();
        Racers { people, robots: self.seats.len().max(2) - people }
    }

    /// Chooses the cells of the keys and the dens in `maze`. A race has none.
    pub fn lay_out(&self, maze: &Maze) -> chase::Layout {
        self.objective.lay_out(maze, self.maze.seed())
    }

    /// Returns the speed of the monsters, or else of the first robot.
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

    /// Sets the speed of the monsters and of every robot.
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
