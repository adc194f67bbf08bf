//! The entry that A* and the value grid's breadth-first search both keep in their queues.

use crate::maze::{Cell, Direction, Exits, Maze};

/// A cell that is waiting to be expanded.
#[derive(Clone, Copy, Debug)]
pub(super) struct QueuedCell {
    index: u32,
    /// The cell's exits, except the one by which it was entered. Leaving that one out halves the work in a corridor.
    /// The exits are read when the cell is queued, so that expanding the cell does not wait for memory.
    pub onward_exits: Exits,
}

impl QueuedCell {
    /// Creates the entry for a cell where a search begins. All of that cell's exits lead onward.
    pub fn at(maze: &Maze, cell: Cell) -> Self {
        Self { index: maze.size().index(cell) as u32, onward_exits: maze.exits(cell) }
    }

    /// The cell's index in reading order.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Creates the entry for the neighbour in `direction`, which must be one of [`QueuedCell::onward_exits`].
    #[inline(always)]
    pub fn towards(self, maze: &Maze, direction: Direction) -> Self {
        let index = maze.size().index_towards(self.index(), direction);
        Self { index: index as u32, onward_exits: maze.exit_table()[index].without(direction.opposite()) }
    }
}
