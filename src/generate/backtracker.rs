//! Depth-first search: carves onward until no unvisited neighbour is left, then backs up to the last cell that has one.

use super::{
    Dice,
    grid::{CarvingGrid, CellStatus},
};

pub(super) fn carve(grid: &mut CarvingGrid, dice: &mut Dice) {
    let mut here = grid.carve_first_cell(dice);
    let mut stack = vec![0; grid.index_count()];
    let mut depth = 0;
    loop {
        let choices = grid.sides(here, CellStatus::Unvisited);
        if let Some(side) = dice.direction(choices) {
            // Only a cell with another unvisited neighbour needs to stay on the stack. Writing every cell, and then
            // advancing the depth only for those, avoids a branch.
            stack[depth] = here as u32;
            depth += usize::from(choices.len() > 1);
            here = grid.carve_passage(here, side);
        } else if depth > 0 {
            depth -= 1;
            here = stack[depth] as usize;
        } else {
            return;
        }
    }
}
