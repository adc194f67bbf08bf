//! Generates Duels in which the terrain makes the obvious route the wrong one.
//!
//! Each half is generated separately, as a board whose goal is on its right edge. A candidate gets [`walls`] inside an
//! [`outline`], then [`terrain`], and then a [`start`] whose best route has exactly the wanted cost. A candidate that fails
//! one of the [`checks`] is discarded. docs/rush-mazes.md describes the results.

mod checks;
mod half;
mod join;
mod outline;
mod pieces;
mod rounds;
mod sparks;
mod start;
mod style;
mod terrain;
mod walls;

use outline::Outline;
pub(crate) use rounds::for_round;
use start::Racer;
pub(crate) use style::Style;

use super::{Dice, Seed};
use crate::maze::{Board, Cell, Direction, Maze, Size, TerrainKind, TerrainMix};

/// How many outlines are tried before the generator falls back on [`open_halls`].
const MOST_OUTLINES: usize = 12;

/// The settings that fully determine a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleRecipe {
    pub seed: Seed,
    /// The cost of each racer's best route, from [`Self::LEAST_COST`] to [`Self::MOST_COST`]. The size of the maze
    /// follows from the cost.
    pub cost: u32,
    /// The kinds of terrain that each half has. Without terrain, the maze is an ordinary one with loops.
    pub terrain: TerrainMix,
    /// The part of `terrain` that is most plentiful. The player's best route depends on the first featured kind.
    pub featured: TerrainMix,
    pub style: Style,
    /// Which of the style's outlines the maze has. The number wraps around at [`Style::OUTLINE_COUNT`].
    pub outline: usize,
}

/// A generated Duel. The player's half is left of the goal, and the robot's half is right of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub board: Board,
    /// Five cells for things to collect. The first is on the player's best route, and the others need a detour.
    pub sparks: Vec<Cell>,
    /// Four more cells that need a detour.
    pub spare_sparks: Vec<Cell>,
}

impl PuzzleRecipe {
    pub const LEAST_COST: u32 = 20;
    pub const MOST_COST: u32 = 60;

    /// Generates the maze, which is the same on every platform. A cost outside the allowed range is clamped.
    pub fn generate(&self) -> Puzzle {
        let recipe = Self { cost: self.cost.clamp(Self::LEAST_COST, Self::MOST_COST), ..*self };
        let mut dice = Dice::new(recipe.seed);
        let puzzle =
            (0..MOST_OUTLINES).find_map(|retry| recipe.try_outline(recipe.outline.wrapping_add(retry), &mut dice));
        puzzle.unwrap_or_else(|| open_halls(recipe.half_size()))
    }

    /// Generates both halves inside one outline. Returns `None` if either half runs out of candidates.
    fn try_outline(&self, number: usize, dice: &mut Dice) -> Option<Puzzle> {
        let outline = Outline::new(self.half_size(), self.style.outline(number), dice);
        let (players_half, sparks) = half::for_player(self, &outline, dice)?;
        let robots_half = half::without_sparks(self, &outline, Racer::Robot, dice)?;
        let board = join::join(&[players_half, robots_half], 1);
        Some(Puzzle { board, sparks: sparks.main, spare_sparks: sparks.spare })
    }

    /// The size of one half together with the goal's column. The height is odd, so that the goal is in the middle.
    fn half_size(&self) -> Size {
        let width = 9 + (self.cost - Self::LEAST_COST) * 7 / (Self::MOST_COST - Self::LEAST_COST);
        let height = match self.cost {
            ..33 => 9,
            33..47 => 11,
            47..55 => 13,
            _ => 15,
        };
        Size::new(width, height).expect("a half is at most 16x15")
    }

    /// How many moves a route should have on the bare walls, so that it has about the wanted cost on the terrain.
    fn bare_length(&self) -> u32 {
        // Portals shorten a route, while most other terrain lengthens it.
        let percent = match self.main_kind() {
            None => 100,
            Some(TerrainKind::Portals) => 105,
            Some(_) => 85,
        };
        self.cost * percent / 100
    }

    /// The kind of terrain on which the player's best route must depend.
    fn main_kind(&self) -> Option<TerrainKind> {
        self.featured.kinds().find(|&kind| self.terrain.has(kind))
    }
}

/// Builds a half that is one empty hall. This fallback makes generation end even for a recipe that cannot be met.
fn open_hall(half_size: Size) -> Board {
    let goal = outline::goal_of(half_size);
    let mut maze = Maze::open_floor(half_size);
    for y in 0..half_size.height() {
        let cell = Cell::new(goal.x, y);
        maze.close(cell, Direction::South);
        maze.close(cell, Direction::West);
    }
    maze.open(goal, Direction::West);
    maze.set_goals([goal]).expect("the goal is in the grid");
    maze.set_start(Cell::new(0, goal.y)).expect("the start is in the grid");
    Board::from(maze)
}

/// Builds a fair Duel of two empty halls, with its sparks.
fn open_halls(half_size: Size) -> Puzzle {
    let goal = outline::goal_of(half_size);
    let spark_row = |y: u32| (0..4).map(move |place| Cell::new(1 + 2 * place, y));
    let on_route = Cell::new(goal.x / 2, goal.y);
    Puzzle {
        board: join::join(&[open_hall(half_size), open_hall(half_size)], 1),
        sparks: [on_route].into_iter().chain(spark_row(goal.y - 2)).collect(),
        spare_sparks: spark_row(goal.y + 2).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{CostGrid, traps};

    #[test]
    fn the_fallback_is_a_fair_duel_with_all_its_sparks() {
        let Puzzle { board, sparks, spare_sparks } = open_halls(Size::new(9, 9).unwrap());
        let costs = CostGrid::new(&board);
        assert_eq!(costs.cost(board.start()), Some(8));
        assert_eq!(costs.cost(board.robot_start().unwrap()), Some(8));
        assert_eq!(traps(&board, &costs), []);
        assert_eq!((sparks.len(), spare_sparks.len()), (5, 4));
        assert!(sparks.iter().chain(&spare_sparks).all(|&spark| costs.cost(spark).is_some()));
    }

    #[test]
    fn a_recipe_with_an_extreme_cost_and_every_terrain_gives_a_fair_duel() {
        for cost in [0, u32::MAX] {
            let recipe = PuzzleRecipe {
                seed: Seed(1),
                cost,
                terrain: TerrainMix::ALL,
                featured: TerrainMix::NONE,
                style: Style::Rings,
                outline: usize::MAX,
            };
            let board = recipe.generate().board;
            let costs = CostGrid::new(&board);
            assert!(costs.cost(board.start()).is_some());
            assert_eq!(costs.cost(board.start()), costs.cost(board.robot_start().unwrap()));
        }
    }
}
