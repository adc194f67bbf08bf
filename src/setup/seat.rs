//! A place in a round, and who or what drives it.

use std::sync::Arc;

use serde::Serialize;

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
    /// In a party, every seat has one.
    pub guest: Option<Guest>,
    /// What a Learner knows at the start.
    pub memory: Memory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Its intents come from outside the round, and are logged.
    Person(Movement),
    Robot(RobotKind, Speed),
    /// It follows the log of an earlier run.
    Ghost(Run),
}

/// One of the maze's marks, or the nearest thing to it that the maze has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Main,
    /// Counted from 0, which is the mark `2`.
    Further(usize),
    /// Counted from 0, in reading order.
    Robot(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, clap::ValueEnum)]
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

/// A person's way to the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The rules under which the run was made. Its log is played back by these, whichever the round has.
    pub rules: Rules,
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
    pub fn person(movement: Movement) -> Self {
        Self { driver: Driver::Person(movement), start: Start::Main, guest: None, memory: Memory::default() }
    }

    pub fn robot(kind: RobotKind, speed: Speed) -> Self {
        Self { driver: Driver::Robot(kind, speed), start: Start::ROBOT, guest: None, memory: Memory::default() }
    }

    pub fn ghost(run: Run) -> Self {
        Self { driver: Driver::Ghost(run), start: Start::Main, guest: None, memory: Memory::default() }
    }

    pub fn racer(&self) -> Racer {
        self.driver.racer()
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
    pub const ROBOT: Self = Self::Robot(0);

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
