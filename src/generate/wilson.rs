//! Wilson's algorithm: walks at random from each cell until the walk meets the maze, then carves the walk without its
//! loops.

use super::{
    Dice,
    grid::{CarvingGrid, CellStatus},
};
use crate::maze::Direction;

pub(super) fn carve(grid: &mut CarvingGrid, dice: &mut Dice) {
    grid.carve_first_cell(dice);
    // Keeping only the last way out of each cell is what erases the loops.
    let mut way_out = vec![Direction::North; grid.index_count()];
    for origin in 0..grid.index_count() {
        let mut here = origin;
        while grid.is(here, CellStatus::Unvisited) {
            let side = Direction::ALL[dice.below(4)];
            let next = grid.beside(here, side);
            if !grid.is(next, CellStatus::Outside) {
                way_out[here] = side;
                here = next;
            }
        }
        let meeting = here;
        here = origin;
        while here != meeting {
            here = grid.carve_passage(here, way_out[here]);
        }
    }
}
