//! What both searches keep of a cell that waits to be expanded.

use crate::maze::{Cell, Direction, Exits, Maze};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    index: u32,
    /// Its exits but for the way back, which in a corridor is half of the work. They are read
    /// early, so that expanding the cell does not wait for memory.
    pub ways_on: Exits,
}

impl Lead {
    /// Where a search begins.
    pub fn at(maze: &Maze, cell: Cell) -> Self {
        Self { index: maze.size().index(cell) as u32, ways_on: maze.exits(cell) }
    }

    /// The cell's place in reading order.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The cell that one of the [`Lead::ways_on`] leads to.
    #[inline(always)]
    pub fn towards(self, maze: &Maze, direction: Direction) -> Self {
        let index = maze.size().index_towards(self.index(), direction);
        Self { index: index as u32, ways_on: maze.exit_table()[index].without(direction.opposite()) }
    }
}
