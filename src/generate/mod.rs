//! Makes mazes. A [`Recipe`] gives the same maze on every platform and in every release.

mod arena;
mod backtracker;
pub(crate) mod chase;
mod dice;
pub(crate) mod duel;
#[cfg(test)]
pub(crate) mod fuzzing;
mod grid;
mod growing_tree;
mod kruskal;
mod loop_groups;
mod loops;
pub(crate) mod micromouse;
mod prim;
pub(crate) mod puzzle;
mod quality;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
mod wilson;

use std::{fmt, str::FromStr};

pub(crate) use dice::Dice;
pub use dice::Seed;
use grid::CarvingGrid;
pub use loops::{Loops, LoopsError};

use crate::maze::{Maze, Size};

/// The settings that fully determine a generated maze.
///
/// ```
/// use maze_race::generate::{Generator, Recipe, Seed};
///
/// let mut recipe = Recipe::new("8x4".parse()?, Seed::from_text("hello"));
/// recipe.generator = Generator::Wilson;
/// assert_eq!(recipe.generate(), recipe.generate());
/// # Ok::<(), maze_race::maze::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Width and height in cells.
    pub size: Size,
    /// The source of every random choice.
    pub seed: Seed,
    /// The algorithm that carves the passages.
    pub generator: Generator,
    /// The share of dead ends that are opened afterwards.
    pub loops: Loops,
}

impl Recipe {
    /// Creates a recipe with the default generator and no loops.
    pub fn new(size: Size, seed: Seed) -> Self {
        Self { size, seed, generator: Generator::default(), loops: Loops::NONE }
    }

    /// Generates a maze in which all floor can be reached. The start is at the top left, and the goal at the bottom
    /// right.
    pub fn generate(&self) -> Maze {
        let mut dice = Dice::new(self.seed);
        let mut candidate = || self.generator.build(self.size, &mut dice);
        let mut maze = if self.generator == Generator::GrowingTree && Size::PRESETS.contains(&self.size) {
            quality::pick_a_good_race(candidate)
        } else {
            candidate()
        };
        loops::open_dead_ends(&mut maze, self.loops, &mut dice);
        maze
    }
}

/// An algorithm that makes a maze. All but [`Generator::Arena`] carve thin walls that leave exactly
/// one route between any two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Generator {
    /// Makes long winding corridors and few forks.
    Backtracker,
    /// Makes corridors with many deep side branches. On the preset sizes it picks among a few candidates, so that
    /// routes are of a similar length.
    #[default]
    GrowingTree,
    /// Makes an even texture of short dead ends.
    Kruskal,
    /// Makes branches that radiate from one point, and direct routes.
    Prim,
    /// Makes every possible maze with the same probability.
    Wilson,
    /// Makes an open floor strewn with solid blocks.
    Arena,
}

/// The text named no [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the generators are {}", Generator::ALL.map(Generator::name).join(", "))]
#[non_exhaustive]
pub struct UnknownGenerator;

impl Generator {
    pub(crate) const ALL: [Self; 6] =
        [Self::Backtracker, Self::GrowingTree, Self::Kruskal, Self::Prim, Self::Wilson, Self::Arena];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::GrowingTree => "growing-tree",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Arena => "arena",
        }
    }

    fn build(self, size: Size, dice: &mut Dice) -> Maze {
        let Some(carve) = self.carver() else { return arena::scatter(size, dice) };
        let mut grid = CarvingGrid::whole(size);
        carve(&mut grid, dice);
        grid.into_maze()
    }

    /// The function that carves this generator's passages. Arena has none, because it places blocks instead.
    fn carver(self) -> Option<fn(&mut CarvingGrid, &mut Dice)> {
        match self {
            Self::Backtracker => Some(backtracker::carve),
            Self::GrowingTree => Some(growing_tree::carve),
            Self::Kruskal => Some(kruskal::carve),
            Self::Prim => Some(prim::carve),
            Self::Wilson => Some(wilson::carve),
            Self::Arena => None,
        }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Generator {
    type Err = UnknownGenerator;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|generator| generator.name().eq_ignore_ascii_case(text)).ok_or(UnknownGenerator)
    }
}
