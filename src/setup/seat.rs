//! A place in a round, and who or what drives it.

use std::sync::Arc;

use serde::Serialize;

use super::{Log, Movement, Speed, Ticks};
use crate::maze::{Cell, Maze};

pub const MOST_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub driver: Driver,
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Its intents come from outside the round, and are logged.
    Person(Movement),
    Robot(RobotKind, Speed),
    /// It follows the log of an earlier run.
    Ghost(Run),
}

/// One of the maze's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Main,
    /// The main start, in a maze that has none for the robot.
    Robot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    /// Knows the whole maze
    #[default]
    Oracle,
    /// Knows only the walls that it has stood beside
    Explorer,
}

/// A person's way to the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub movement: Movement,
    pub log: Arc<Log>,
    /// On the race clock.
    pub finish: Ticks,
}

/// What a result says of a seat's driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Racer {
    Person,
    Ghost,
    /// In JSON, the robot's name.
    #[serde(untagged)]
    Robot(RobotKind),
}

impl Seat {
    pub fn person(movement: Movement) -> Self {
        Self { driver: Driver::Person(movement), start: Start::Main }
    }

    pub fn robot(kind: RobotKind, speed: Speed) -> Self {
        Self { driver: Driver::Robot(kind, speed), start: Start::Robot }
    }

    pub fn ghost(run: Run) -> Self {
        Self { driver: Driver::Ghost(run), start: Start::Main }
    }

    pub fn racer(&self) -> Racer {
        match self.driver {
            Driver::Person(_) => Racer::Person,
            Driver::Robot(kind, _) => Racer::Robot(kind),
            Driver::Ghost(_) => Racer::Ghost,
        }
    }

    /// `None` for a robot.
    pub fn movement(&self) -> Option<Movement> {
        match self.driver {
            Driver::Person(movement) | Driver::Ghost(Run { movement, .. }) => Some(movement),
            Driver::Robot(..) => None,
        }
    }
}

impl Start {
    pub fn cell_in(self, maze: &Maze) -> Cell {
        match self {
            Self::Main => maze.start(),
            Self::Robot => maze.robot_start().unwrap_or(maze.start()),
        }
    }
}
