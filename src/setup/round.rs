//! One round. With the player's intents, this decides everything that happens in it.

use std::sync::Arc;

use serde::Serialize;

use super::{Speed, Ticks};
use crate::{
    generate::Recipe,
    maze::{Cell, Maze},
    search::ValueGrid,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSetup {
    pub mode: Mode,
    pub maze: MazeSource,
    pub robot_speed: Speed,
    pub movement: Movement,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Same start, same exit
    #[default]
    Race,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeSource {
    Generated(Recipe),
    /// From a file. It has passed [`check_playable`].
    Given(Arc<Maze>),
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
            MazeSource::Generated(recipe) => Arc::new(recipe.generate()),
            MazeSource::Given(maze) => Arc::clone(maze),
        }
    }

    pub fn cell_count(&self) -> usize {
        match &self.maze {
            MazeSource::Generated(recipe) => recipe.size.cell_count(),
            MazeSource::Given(maze) => maze.size().cell_count(),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("no route leads from the start at {0} to a goal; open a wall or move a mark")]
    NoRoute(Cell),
    #[error("the start at {0} is already a goal, so there is nothing to walk; move a mark")]
    NothingToWalk(Cell),
}

pub fn check_playable(maze: &Maze) -> Result<(), Unplayable> {
    match ValueGrid::new(maze).distance(maze.start()) {
        None => Err(Unplayable::NoRoute(maze.start())),
        Some(0) => Err(Unplayable::NothingToWalk(maze.start())),
        Some(_) => Ok(()),
    }
}
