//! A seat, which is one racer's place in a round, and who or what drives it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Guest, Log, Movement, Rules, Speed, Ticks};
use crate::{
    maze::{Cell, Maze},
    search::Memory,
};

/// The most seats in a lobby at one screen, and the most parts of a generated Duel. The rules have no limit.
pub const MOST_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub driver: Driver,
    pub start: Start,
    /// The seat's guest. Every seat of a party has one, and no other seat does.
    pub guest: Option<Guest>,
    /// How long the seat stands still after Go, while racers on other machines have their head start.
    pub wait: Ticks,
    /// What a Learner knows at the start.
    pub memory: Memory,
}

/// Who or what moves a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Driver {
    /// A person, whose intents come from outside the round and are logged.
    Person(Movement),
    Robot(RobotKind, Speed),
    /// A ghost, which follows the log of an earlier run.
    Ghost(Run),
}

/// The start mark at which a seat begins. If the maze lacks that mark, [`Start::cell_in`] falls back to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The mark `S`.
    Main,
    /// The mark of a further person, counted from 0, which is the mark `2`.
    Further(usize),
    /// One of the robots' marks, counted from 0 in reading order.
    Robot(usize),
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    /// Knows the whole maze
    #[default]
    Oracle,
    /// Knows only the walls that it has stood beside
    Explorer,
    /// Explores, and remembers the maze from round to round
    Learner,
    /// The player's own. Its moves come from outside the round, and are logged.
    #[value(hide = true)]
    Program,
}

impl RobotKind {
    pub const ALL: [Self; 4] = [Self::Oracle, Self::Explorer, Self::Learner, Self::Program];
    pub const BUILT_IN: [Self; 3] = [Self::Oracle, Self::Explorer, Self::Learner];

    pub fn plays_terrain(self) -> bool {
        self == Self::Oracle
    }
}

/// The recording of one person's way to the exit, which can be raced as a ghost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The rules under which the run was made. Its log is played back under these, whichever rules the round has.
    pub rules: Rules,
    pub movement: Movement,
    pub log: Arc<Log>,
    /// The time of arrival, on the race clock.
    pub finish: Ticks,
}

/// The kind of a seat's driver, as a result reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Racer {
    Person,
    Ghost,
    /// A robot, which JSON gives by the name of its kind.
    #[serde(untagged)]
    Robot(RobotKind),
}

impl Driver {
    pub fn racer(&self) -> Racer {
        match *self {
            Self::Person(_) => Racer::Person,
            Self::Robot(kind, _) => Racer::Robot(kind),
            Self::Ghost(_) => Racer::Ghost,
        }
    }
}

impl Seat {
    pub fn new(driver: Driver, start: Start) -> Self {
        Self { driver, start, guest: None, wait: Ticks::ZERO, memory: Memory::default() }
    }

    pub fn person(movement: Movement) -> Self {
        Self::new(Driver::Person(movement), Start::Main)
    }

    pub fn robot(kind: RobotKind, speed: Speed) -> Self {
        Self::new(Driver::Robot(kind, speed), Start::ROBOT)
    }

    pub fn ghost(run: Run) -> Self {
        Self::new(Driver::Ghost(run), Start::Main)
    }

    pub fn racer(&self) -> Racer {
        self.driver.racer()
    }

    /// Returns the movement options of a person or a ghost, and `None` for a robot.
    pub fn movement(&self) -> Option<Movement> {
        match self.driver {
            Driver::Person(movement) | Driver::Ghost(Run { movement, .. }) => Some(movement),
            Driver::Robot(..) => None,
        }
    }
}

impl Start {
    pub const ROBOT: Self = Self::Robot(0);

    /// Returns the cell of this mark. A missing robot's mark falls back to the first robot's, and otherwise the main
    /// start is used.
    pub fn cell_in(self, maze: &Maze) -> Cell {
        let starts = maze.own_starts();
        let own = match self {
            Self::Main => None,
            Self::Further(person) => starts.people.get(person).copied().flatten(),
            Self::Robot(robot) => starts.robots.get(robot).copied().or(maze.robot_start()),
        };
        own.unwrap_or(maze.start())
    }
}
