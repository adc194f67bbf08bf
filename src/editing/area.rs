//! A selected rectangle of cells, and what can be done with it: moving, copying, mirroring and clearing.

use super::grid::{Grid, Mark, Square};
use crate::maze::{Board, Cell, Direction, Exits, Size, Tile};

/// A rectangle of cells. Both corners are part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top_left: Cell,
    pub bottom_right: Cell,
}

/// The sides that a mirror swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftRight,
    TopBottom,
}

impl Area {
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            top_left: Cell::new(one.x.min(other.x), one.y.min(other.y)),
            bottom_right: Cell::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    pub fn whole(size: Size) -> Self {
        Self::between(Cell::new(0, 0), size.last_cell())
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.top_left.x..=self.bottom_right.x).contains(&cell.x)
            && (self.top_left.y..=self.bottom_right.y).contains(&cell.y)
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (self.top_left.x..=self.bottom_right.x).map(move |x| Cell::new(x, y));
        (self.top_left.y..=self.bottom_right.y).flat_map(row)
    }

    /// Returns where the area is after it has been dragged from one cell to another. It stays within the board.
    pub fn dragged(self, from: Cell, to: Cell, size: Size) -> Self {
        let extent = Cell::new(self.bottom_right.x - self.top_left.x, self.bottom_right.y - self.top_left.y);
        let last = size.last_cell();
        let x = (self.top_left.x + to.x).saturating_sub(from.x).min(last.x - extent.x);
        let y = (self.top_left.y + to.y).saturating_sub(from.y).min(last.y - extent.y);
        Self::between(Cell::new(x, y), Cell::new(x + extent.x, y + extent.y))
    }

    /// Returns the board with the area's content at `target`, and open floor where it was. Its starts and exits go with
    /// it. Returns `None` if one of them would land on another.
    pub fn moved(self, board: &Board, target: Self) -> Option<Board> {
        if target == self {
            return Some(board.clone());
        }
        let mut grid = self.emptied(board);
        self.transplant(board, &mut grid, |cell| self.same_cell_in(target, cell), |side| side);
        self.carry_marks(&mut grid, |cell| self.same_cell_in(target, cell));
        grid.into_board()
    }

    /// Returns the board with a copy of the area's walls and terrain at `target`.
    pub fn copied(self, board: &Board, target: Self) -> Option<Board> {
        let mut grid = Grid::of(board);
        self.transplant(board, &mut grid, |cell| self.same_cell_in(target, cell), |side| side);
        grid.into_board()
    }

    pub fn mirrored(self, board: &Board, axis: Axis) -> Option<Board> {
        let Self { top_left, bottom_right } = self;
        let image_of = |cell: Cell| match axis {
            Axis::LeftRight => Cell::new(top_left.x + bottom_right.x - cell.x, cell.y),
            Axis::TopBottom => Cell::new(cell.x, top_left.y + bottom_right.y - cell.y),
        };
        let is_sideways = |side| matches!(side, Direction::East | Direction::West);
        let turned =
            |side: Direction| if is_sideways(side) == (axis == Axis::LeftRight) { side.opposite() } else { side };
        let mut grid = Grid::of(board);
        self.transplant(board, &mut grid, image_of, turned);
        self.carry_marks(&mut grid, image_of);
        grid.into_board()
    }

    /// Returns the board with open floor in the area. The main start and the exits stay.
    pub fn cleared(self, board: &Board) -> Option<Board> {
        let mut grid = self.emptied(board);
        grid.marks.retain(|&(cell, mark)| !self.contains(cell) || matches!(mark, Mark::Start | Mark::Exit));
        grid.into_board()
    }

    /// Returns the grid of `board` without the walls and the terrain in the area. The walls round the area stay.
    fn emptied(self, board: &Board) -> Grid {
        let mut grid = Grid::of(board);
        for cell in self.cells() {
            let exits = Exits::matching(|side| self.contains(cell.towards(side)) || board.is_open(cell, side));
            grid.put(cell, Square::floor(exits));
        }
        grid
    }

    fn same_cell_in(self, target: Self, cell: Cell) -> Cell {
        Cell::new(cell.x - self.top_left.x + target.top_left.x, cell.y - self.top_left.y + target.top_left.y)
    }

    /// Puts each of the area's cells into `grid` at its new `place`, with its walls and its arrow `turned`.
    fn transplant(
        self,
        board: &Board,
        grid: &mut Grid,
        place: impl Fn(Cell) -> Cell,
        turned: impl Fn(Direction) -> Direction,
    ) {
        for cell in self.cells() {
            let target = place(cell);
            // The board's own edge is no wall of the area, and a hole beside the target stays a hole.
            let is_open = |side: Direction| {
                let beyond = target.towards(side);
                let is_from_the_edge = !board.size().contains(cell.towards(turned(side))) && !board.is_a_hole(cell);
                let leads_into_a_hole = !self.contains(cell.towards(turned(side))) && board.is_a_hole(beyond);
                (board.is_open(cell, turned(side)) || is_from_the_edge) && !leads_into_a_hole
            };
            let tile = match board.tile(cell) {
                Tile::Arrow(way) => Tile::Arrow(turned(way)),
                other => other,
            };
            grid.put(target, Square { exits: Exits::matching(is_open), is_block: board.is_block(cell), tile });
        }
    }

    fn carry_marks(self, grid: &mut Grid, place: impl Fn(Cell) -> Cell) {
        grid.marks.iter_mut().filter(|(cell, _)| self.contains(*cell)).for_each(|(cell, _)| *cell = place(*cell));
    }
}
