//! Generates candidates for one half until one of them passes every check.

use super::{
    PuzzleRecipe, checks,
    outline::Outline,
    sparks::{self, Sparks},
    start::{Racer, StartFinder},
    terrain::TerrainBuilder,
    walls,
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Maze},
    search::{CostGrid, ValueGrid},
};

/// How many candidates are tried for a half before its outline is given up.
const MOST_CANDIDATES: usize = 400;

/// Generates a half whose terrain misleads the player, and places its sparks.
pub(super) fn for_player(recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) -> Option<(Board, Sparks)> {
    (0..MOST_CANDIDATES).find_map(|_| {
        let (board, costs) = try_candidate(recipe, outline, Racer::Player, dice)?;
        let sparks = sparks::place(&board, &costs, dice)?;
        Some((board, sparks))
    })
}

/// Generates a half that has no sparks. Its goal is on the right, whoever races in it.
pub(super) fn without_sparks(recipe: &PuzzleRecipe, outline: &Outline, racer: Racer, dice: &mut Dice) -> Option<Board> {
    let (board, _) = (0..MOST_CANDIDATES).find_map(|_| try_candidate(recipe, outline, racer, dice))?;
    Some(board)
}

/// Generates one candidate. Returns `None` as soon as a step fails.
fn try_candidate(recipe: &PuzzleRecipe, outline: &Outline, racer: Racer, dice: &mut Dice) -> Option<(Board, CostGrid)> {
    let (mut maze, rooms) = walls::carve(recipe, outline, dice)?;
    maze.set_start(provisional_start(recipe, outline, &maze)?).ok()?;

    let board = Board::from(maze);
    let costs = CostGrid::new(&board);
    let builder = TerrainBuilder { recipe, outline, rooms: &rooms, racer, board, costs };
    let (mut board, costs) = builder.lay_all(dice)?;

    let start = StartFinder::new(recipe, outline, &board, racer).find(&board, &costs)?;
    board.maze_mut().set_start(start).ok()?;
    checks::has_other_ways(&board, &costs, outline).then_some((board, costs))
}

/// Chooses the outer cell whose distance from the goal is nearest to the recipe's length on bare walls.
fn provisional_start(recipe: &PuzzleRecipe, outline: &Outline, maze: &Maze) -> Option<Cell> {
    let distances = ValueGrid::new(maze);
    let wanted = recipe.bare_length();
    let error = |cell: Cell| distances.distance(cell).map_or(u32::MAX, |moves| moves.abs_diff(wanted));
    outline.outer_cells().min_by_key(|&cell| (error(cell), cell.x))
}
