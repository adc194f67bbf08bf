//! The ways to win a round, as far as they shape its setup. Their rules are in `game/objectives`.
//!
//! Other code does not ask which objective a round has. It reads the objective's [`ObjectiveTerms`].

use super::{Mode, RivalChoice, Speed, Unplayable};
use crate::{
    generate::{Recipe, Seed, chase, duel, micromouse},
    maze::Maze,
};

/// The way in which a round is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The first racer to reach the exit wins. In a duel, each seat has its own part of the maze.
    Race { is_duel: bool },
    /// The people win by collecting the keys and reaching the exit with a life left.
    Chase { monsters: usize, speed: Speed },
}

/// The properties of an objective that the rest of the game depends on.
#[derive(Clone, Copy)]
pub struct ObjectiveTerms {
    /// The id of the message with the mode's name. The ids of its descriptions add `-blurb` and `-for-several`.
    pub message: &'static str,
    /// Robots and ghosts can take seats. Otherwise the objective brings its own rivals, which are monsters.
    pub has_robots: bool,
    pub takes_terrain: bool,
    /// The player chooses the share of loops. Otherwise the objective adds the loops that it needs.
    pub takes_loops: bool,
    /// The people share their lives, and win or lose together.
    pub is_cooperative: bool,
    /// The maze has a best route that can be drawn, so times on it can be compared, and a run can be raced as a ghost.
    pub has_one_best_route: bool,
    /// Showing the rivals' plans marks the round as assisted. This is false for robots, since a robot's trail already
    /// shows what it knows.
    pub plans_are_help: bool,
    /// Something has to be placed in the maze before the round, such as keys and dens.
    pub has_layout: bool,
}

impl Mode {
    pub fn terms(self) -> ObjectiveTerms {
        match self {
            Self::Race | Self::Duel => ObjectiveTerms {
                message: if self == Self::Duel { "mode-duel" } else { "mode-race" },
                has_robots: true,
                takes_terrain: true,
                takes_loops: true,
                is_cooperative: false,
                has_one_best_route: true,
                plans_are_help: false,
                has_layout: false,
            },
            Self::Chase => ObjectiveTerms {
                message: "mode-chase",
                has_robots: false,
                takes_terrain: false,
                takes_loops: false,
                is_cooperative: true,
                has_one_best_route: false,
                plans_are_help: true,
                has_layout: true,
            },
        }
    }

    pub fn objective(self, rival: RivalChoice) -> Objective {
        match self {
            Self::Race => Objective::Race { is_duel: false },
            Self::Duel => Objective::Race { is_duel: true },
            Self::Chase => Objective::Chase { monsters: rival.monsters, speed: rival.speed },
        }
    }
}

impl Objective {
    pub fn mode(self) -> Mode {
        match self {
            Self::Race { is_duel: false } => Mode::Race,
            Self::Race { is_duel: true } => Mode::Duel,
            Self::Chase { .. } => Mode::Chase,
        }
    }

    /// Generates the walls. A Race against a program runs from a corner to the centre, as programs expect.
    pub(super) fn generate(self, recipe: &Recipe, racers: duel::Racers, has_a_program: bool) -> Maze {
        match self {
            Self::Race { is_duel: false } if has_a_program => micromouse::maze(recipe),
            Self::Race { is_duel: false } => recipe.generate(),
            Self::Race { is_duel: true } => duel::maze(recipe, racers),
            Self::Chase { .. } => chase::maze(recipe),
        }
    }

    /// Chooses the cells of the keys and the dens. A race has none.
    pub(super) fn lay_out(self, maze: &Maze, seed: Seed) -> chase::Layout {
        match self {
            Self::Race { .. } => chase::Layout::default(),
            Self::Chase { monsters, .. } => chase::lay_out(maze, monsters, seed).unwrap_or_default(),
        }
    }

    /// Checks that a maze from a file has room for the layout.
    pub(super) fn check_room(self, maze: &Maze) -> Result<(), Unplayable> {
        match self {
            Self::Race { .. } => Ok(()),
            Self::Chase { monsters, .. } => Ok(chase::check_room(maze, monsters)?),
        }
    }

    /// Returns the speed of the objective's own rivals, if it has any.
    pub(super) fn monster_speed_mut(&mut self) -> Option<&mut Speed> {
        match self {
            Self::Race { .. } => None,
            Self::Chase { speed, .. } => Some(speed),
        }
    }
}
