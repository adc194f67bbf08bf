//! Shows any maze as a grid of blocks. A block is one square of that grid, and is either all wall or all floor.

use crate::maze::{Cell, Direction, Maze};

/// A maze seen as a grid of wall and floor blocks. A block's column and row are passed as a [`Cell`].
///
/// In a maze of thin walls, every cell, every wall or opening, and every corner is a block, so W×H cells become
/// (2W+1)×(2H+1) blocks. In a maze whose walls fill whole cells, each cell is one block.
#[derive(Clone, Copy)]
pub(crate) struct Raster<'a>(&'a Maze);

impl<'a> Raster<'a> {
    pub fn of(maze: &'a Maze) -> Self {
        Self(maze)
    }

    pub fn width(self) -> u32 {
        self.stretch(self.0.size().width())
    }

    pub fn height(self) -> u32 {
        self.stretch(self.0.size().height())
    }

    /// Returns the block at which a cell of the maze lies. With thin walls, cell (0, 0) is block (1, 1).
    pub fn block_of(self, cell: Cell) -> Cell {
        Cell::new(self.stretch(cell.x), self.stretch(cell.y))
    }

    pub fn is_wall(self, block: Cell) -> bool {
        if self.0.is_made_of_blocks() {
            return self.0.is_block(block);
        }
        let cell = Cell::new(block.x / 2, block.y / 2);
        match (block.x % 2, block.y % 2) {
            (0, 0) => true,
            (0, _) => !self.0.is_open(cell, Direction::West),
            (_, 0) => !self.0.is_open(cell, Direction::North),
            _ => false,
        }
    }

    /// Returns the blocks that a route passes over, the openings between its cells included, but not in their order.
    pub fn trace(self, route: &[Cell]) -> impl Iterator<Item = Cell> {
        let between = route.windows(2).map(move |pair| {
            let from = self.block_of(pair[0]);
            let to = self.block_of(pair[1]);
            Cell::new(from.x.midpoint(to.x), from.y.midpoint(to.y))
        });
        route.iter().map(move |&cell| self.block_of(cell)).chain(between)
    }

    /// Converts a length or a coordinate from cells to blocks.
    fn stretch(self, length: u32) -> u32 {
        if self.0.is_made_of_blocks() { length } else { 2 * length + 1 }
    }
}
