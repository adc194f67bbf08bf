//! The working grid in which a generator carves its passages.

use super::Dice;
use crate::maze::{Cell, Direction, Exits, Maze, Size};

/// The index of a cell in a [`CarvingGrid`], whose border has indices too.
pub(super) type CellIndex = usize;

/// How far carving has got with a cell. Each status has a bit of its own, above the four bits that [`Exits`] uses.
#[derive(Clone, Copy)]
pub(super) enum CellStatus {
    /// The cell is in the border, or is excluded from this maze.
    Outside = 0x80,
    /// The generator has not reached the cell yet.
    Unvisited = 0x10,
    /// The cell is next to a carved cell, and is waiting to be carved.
    Frontier = 0x20,
    /// The cell is part of the maze.
    Carved = 0x40,
}

/// A grid with a border of [`CellStatus::Outside`] cells, so that looking at a neighbour needs no test for the edge.
pub(super) struct CarvingGrid {
    size: Size,
    /// A byte for each cell, which holds both its [`CellStatus`] and its exits, so that a visit is at most one cache
    /// miss.
    cells: Vec<u8>,
    /// What to add to an index to get the neighbour's index, for each [`Direction`].
    offsets: [isize; 4],
}

impl CarvingGrid {
    /// Creates a grid in which every cell can be carved.
    pub fn whole(size: Size) -> Self {
        let stride = size.width() as usize + 2;
        let cell_count = stride * (size.height() as usize + 2);
        let mut cells = vec![CellStatus::Outside as u8; cell_count];
        for row in cells.chunks_mut(stride).skip(1).take(size.height() as usize) {
            row[1..stride - 1].fill(CellStatus::Unvisited as u8);
        }
        let stride = stride as isize;
        Self { size, cells, offsets: [-stride, 1, stride, -1] }
    }

    /// Creates a grid in which only the cells that pass `is_inside` can be carved. Those cells must be connected.
    pub fn part(size: Size, is_inside: impl Fn(Cell) -> bool) -> Self {
        let mut grid = Self::whole(size);
        for cell in size.cells().filter(|&cell| !is_inside(cell)) {
            grid.mark(grid.index_of(cell), CellStatus::Outside);
        }
        grid
    }

    /// The number of cells, including the border.
    pub fn index_count(&self) -> usize {
        self.cells.len()
    }

    pub fn is(&self, index: CellIndex, status: CellStatus) -> bool {
        self.cells[index] & status as u8 != 0
    }

    /// Sets the status of a cell. This also clears the cell's exits, so use it only on a cell that has none yet.
    pub fn mark(&mut self, index: CellIndex, status: CellStatus) {
        self.cells[index] = status as u8;
    }

    /// The index of the neighbour on that side.
    pub fn beside(&self, index: CellIndex, side: Direction) -> CellIndex {
        index.wrapping_add_signed(self.offsets[side as usize])
    }

    /// The sides of `index` on which the neighbour has the status `wanted`.
    #[inline]
    pub fn sides(&self, index: CellIndex, wanted: CellStatus) -> Exits {
        Exits::matching(|side| self.is(self.beside(index, side), wanted))
    }

    /// Makes a random cell the first cell of the maze, and returns it.
    pub fn carve_first_cell(&mut self, dice: &mut Dice) -> CellIndex {
        loop {
            let index = self.index_of(self.size.cell(dice.below(self.size.cell_count())));
            if self.is(index, CellStatus::Unvisited) {
                self.mark(index, CellStatus::Carved);
                return index;
            }
        }
    }

    /// Removes a wall, makes the cells on both sides of it part of the maze, and returns the cell beyond the wall.
    #[inline]
    pub fn carve_passage(&mut self, index: CellIndex, side: Direction) -> CellIndex {
        let beyond = self.beside(index, side);
        for (end, exit) in [(index, side), (beyond, side.opposite())] {
            self.cells[end] = CellStatus::Carved as u8 | Exits::from_bits(self.cells[end]).bits() | 1 << exit as u8;
        }
        beyond
    }

    pub fn into_maze(self) -> Maze {
        let mut exits = Vec::with_capacity(self.size.cell_count());
        for y in 0..self.size.height() {
            let row = &self.cells[self.index_of(Cell::new(0, y))..][..self.size.width() as usize];
            exits.extend(row.iter().copied().map(Exits::from_bits));
        }
        Maze::from_exits(self.size, exits)
    }

    fn index_of(&self, cell: Cell) -> CellIndex {
        (cell.y as usize + 1) * (self.size.width() as usize + 2) + cell.x as usize + 1
    }
}
