//! A match: what the menu or the command line chooses, and the rounds that follow from it.

use std::{ops::RangeInclusive, sync::Arc};

use super::{BestOf, MazeSource, Mode, Movement, RoundSetup, Speed, Unplayable};
use crate::{
    generate::{Generator, Loops, Recipe, Seed},
    maze::{Maze, Size, SizeError},
};

const GENERATED_SIDES: RangeInclusive<u32> = 2..=1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSetup {
    pub mode: Mode,
    pub robot_speed: Speed,
    /// Apart from the robot's, because a monster that is slower than the player is no threat.
    pub monster_speed: Speed,
    pub monsters: usize,
    pub show_plans: bool,
    pub best_of: BestOf,
    pub size: Size,
    pub generator: Generator,
    pub loops: Loops,
    /// Blank for a new seed in every match.
    pub seed: String,
    /// Used in every round, in place of generated mazes.
    pub given_maze: Option<Arc<Maze>>,
    pub movement: Movement,
}

impl Default for MatchSetup {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            robot_speed: Speed::JOG,
            monster_speed: Speed::RUN,
            monsters: 2,
            show_plans: false,
            best_of: BestOf::THREE,
            size: Size::MEDIUM,
            generator: Generator::default(),
            loops: Loops::NONE,
            seed: String::new(),
            given_maze: None,
            movement: Movement::default(),
        }
    }
}

impl MatchSetup {
    pub fn rival_speed(&self) -> Speed {
        if self.mode == Mode::Chase { self.monster_speed } else { self.robot_speed }
    }

    pub fn rival_speed_mut(&mut self) -> &mut Speed {
        if self.mode == Mode::Chase { &mut self.monster_speed } else { &mut self.robot_speed }
    }

    /// The seed of round 1.
    pub fn first_seed(&self) -> Seed {
        if self.seed.trim().is_empty() { Seed::from_text(&fresh_seed_text()) } else { Seed::from_text(&self.seed) }
    }

    /// Whether its rounds can be played, which is the same for every seed.
    pub fn check(&self) -> Result<(), Unplayable> {
        self.round(Seed(0)).check()
    }

    pub fn round(&self, seed: Seed) -> RoundSetup {
        let recipe = Recipe { generator: self.generator, loops: self.loops, ..Recipe::new(self.size, seed) };
        RoundSetup {
            mode: self.mode,
            maze: self.given_maze.clone().map_or(MazeSource::Generated(recipe), |maze| MazeSource::Given(maze, seed)),
            monsters: self.monsters,
            robot_speed: self.rival_speed(),
            movement: self.movement,
        }
    }
}

/// A random seed that a person can type again.
pub fn fresh_seed_text() -> String {
    rand::random::<u32>().to_string()
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GeneratedSizeError {
    #[error(transparent)]
    Syntax(SizeError),
    #[error("a generated maze is from 2x2 to 1000x1000")]
    OutOfRange,
}

/// The size of a maze to generate.
pub fn parse_size(text: &str) -> Result<Size, GeneratedSizeError> {
    match text.parse::<Size>() {
        Ok(size) if [size.width(), size.height()].iter().all(|side| GENERATED_SIDES.contains(side)) => Ok(size),
        Err(SizeError::Syntax) => Err(GeneratedSizeError::Syntax(SizeError::Syntax)),
        _ => Err(GeneratedSizeError::OutOfRange),
    }
}
