//! Prim's algorithm: repeatedly joins a random cell of the frontier to the maze.

use super::{
    Dice,
    grid::{CarvingGrid, CellStatus},
};

pub(super) fn carve(grid: &mut CarvingGrid, dice: &mut Dice) {
    let mut newest = grid.carve_first_cell(dice);
    let mut frontier = Vec::new();
    loop {
        for side in grid.sides(newest, CellStatus::Unvisited) {
            let neighbour = grid.beside(newest, side);
            grid.mark(neighbour, CellStatus::Frontier);
            frontier.push(neighbour);
        }
        if frontier.is_empty() {
            return;
        }
        newest = frontier.swap_remove(dice.below(frontier.len()));
        if let Some(side) = dice.direction(grid.sides(newest, CellStatus::Carved)) {
            grid.carve_passage(newest, side);
        }
    }
}
