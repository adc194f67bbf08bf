//! One round. With the player's intents, this decides everything that happens in it.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Serialize;

use super::{Speed, Ticks};
use crate::{
    generate::{Recipe, Seed, chase, duel},
    maze::Maze,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSetup {
    pub mode: Mode,
    pub maze: MazeSource,
    pub robot: RobotKind,
    /// The monsters' speed too.
    pub robot_speed: Speed,
    /// How many there are in Chase.
    pub monsters: usize,
    pub movement: Movement,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Same start, same exit
    #[default]
    Race,
    /// Your half against its half
    Duel,
    /// Collect the keys and escape the monsters
    Chase,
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

/// Whom a round is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Robot(RobotKind),
    Monsters,
    Ghost,
}

impl Opponent {
    pub fn of(mode: Mode, robot: RobotKind, has_ghost: bool) -> Self {
        match mode {
            Mode::Chase => Self::Monsters,
            _ if has_ghost => Self::Ghost,
            _ => Self::Robot(robot),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeSource {
    Generated(Recipe),
    /// From a file or the Lab. The seed places the keys and the monsters.
    Given(Arc<Maze>, Seed),
}

/// The numbers behind the feel of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub speed: Speed,
    /// A key held this long starts running.
    pub hold_to_run: Ticks,
    /// Running survives this long with no key held, which is what carries it through a turn.
    pub run_grace: Ticks,
    /// A press follows the corridor to the next fork.
    pub auto_run: bool,
}

impl Movement {
    /// What `hold_to_run` can be set to, in seconds.
    pub const HOLDS: RangeInclusive<f64> = 0.15..=1.0;
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            speed: Speed::PLAYER,
            hold_to_run: Ticks::from_millis(200),
            run_grace: Ticks::from_millis(100),
            auto_run: false,
        }
    }
}

impl RoundSetup {
    pub fn build_maze(&self) -> Arc<Maze> {
        match &self.maze {
            MazeSource::Generated(recipe) => Arc::new(match self.mode {
                Mode::Race => recipe.generate(),
                Mode::Duel => duel::maze(recipe),
                Mode::Chase => chase::maze(recipe),
            }),
            MazeSource::Given(maze, _) => Arc::clone(maze),
        }
    }

    pub fn seed(&self) -> Seed {
        match self.maze {
            MazeSource::Generated(Recipe { seed, .. }) | MazeSource::Given(_, seed) => seed,
        }
    }
}
