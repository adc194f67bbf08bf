//! The changes that can be made to one cell or one wall.

use super::grid::{Grid, Mark};
use crate::maze::{Board, Cell, Direction, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Wall {
        cell: Cell,
        side: Direction,
        solid: bool,
    },
    /// Cuts a cell out of the board, or fills it in again. In a maze of blocks, a hole is a block.
    Hole {
        cell: Cell,
        is_hole: bool,
    },
    Tile {
        cell: Cell,
        tile: Tile,
    },
    /// Puts a mark on a cell. Unless it is `another`, the nearest mark of its kind is moved there.
    Mark {
        cell: Cell,
        mark: Mark,
        is_another: bool,
    },
    /// Moves the mark that is on `from`, if there is free floor at `to`.
    MoveMark {
        from: Cell,
        to: Cell,
    },
    /// Leaves plain floor on a cell. The start and the last exit stay.
    Erase(Cell),
}

impl Edit {
    /// Returns the changed board. An edit that makes no sense, such as a start on the exit, changes nothing.
    pub fn applied_to(self, mut board: Board) -> Board {
        match self {
            Self::Wall { cell, side, solid: true } => board.maze_mut().close(cell, side),
            Self::Wall { cell, side, solid: false } => board.maze_mut().open(cell, side),
            Self::Hole { cell, is_hole: true } => cut_hole(&mut board, cell),
            Self::Hole { cell, is_hole: false } => fill_hole(&mut board, cell),
            Self::Tile { cell, tile } => lay_tile(&mut board, cell, tile),
            Self::Mark { cell, mark, is_another } => return with_mark(&board, cell, mark, is_another).unwrap_or(board),
            Self::MoveMark { from, to } if is_free_floor(&board, to) => {
                let mut grid = Grid::of(&board);
                grid.marks.iter_mut().filter(|(cell, _)| *cell == from).take(1).for_each(|(cell, _)| *cell = to);
                return grid.into_board().unwrap_or(board);
            }
            Self::MoveMark { .. } => {}
            Self::Erase(cell) if board.is_start_or_goal(cell) => {
                let mut grid = Grid::of(&board);
                grid.marks.retain(|&(marked, _)| marked != cell);
                return grid.into_board().unwrap_or(board);
            }
            Self::Erase(cell) if is_void(&board, cell) => fill_hole(&mut board, cell),
            Self::Erase(cell) => board.lay(cell, Tile::Floor),
        }
        board
    }
}

/// Whether `cell` is a hole or a block.
pub(super) fn is_void(board: &Board, cell: Cell) -> bool {
    board.is_a_hole(cell) || board.is_block(cell)
}

/// Whether a mark can be dragged to `cell` without replacing anything.
pub(super) fn is_free_floor(board: &Board, cell: Cell) -> bool {
    board.size().contains(cell)
        && !is_void(board, cell)
        && !board.is_start_or_goal(cell)
        && board.tile(cell) == Tile::Floor
}

fn cut_hole(board: &mut Board, cell: Cell) {
    if !board.is_start_or_goal(cell) {
        board.lay(cell, Tile::Floor);
        board.maze_mut().set_block(cell, true);
        Direction::ALL.into_iter().for_each(|side| board.maze_mut().close(cell, side));
    }
}

/// Turns a hole or a block into floor, which is open to the floor beside it.
fn fill_hole(board: &mut Board, cell: Cell) {
    if board.is_a_hole(cell) {
        let sides = Direction::ALL.map(|side| (!board.is_a_hole(cell.towards(side))).then_some(side));
        sides.into_iter().flatten().for_each(|side| board.maze_mut().open(cell, side));
    }
    board.maze_mut().set_block(cell, false);
}

/// Puts `tile` on `cell`. A bridge also removes the walls around it. A portal that has both ends loses the nearer one.
fn lay_tile(board: &mut Board, cell: Cell, tile: Tile) {
    if tile != Tile::Floor {
        fill_hole(board, cell);
    }
    board.lay(cell, tile);
    if board.tile(cell) == Tile::Bridge {
        Direction::ALL.into_iter().for_each(|side| board.maze_mut().open(cell, side));
    }
    if matches!(tile, Tile::Portal(_)) && board.count(tile) > 2 {
        let others = board.tiles().filter(|&(other, its_tile)| its_tile == tile && other != cell);
        if let Some((nearest, _)) = others.min_by_key(|(other, _)| other.manhattan(cell)) {
            board.lay(nearest, Tile::Floor);
        }
    }
}

fn with_mark(board: &Board, cell: Cell, mark: Mark, is_another: bool) -> Option<Board> {
    let mut board = board.clone();
    fill_hole(&mut board, cell);
    let mut grid = Grid::of(&board);
    let moved = grid.cells_of(mark).min_by_key(|other| other.manhattan(cell)).filter(|_| !is_another);
    grid.marks.retain(|&(other, its_mark)| Some(other) != moved || its_mark != mark);
    grid.marks.push((cell, mark));
    grid.into_board()
}
