//! The changes that can be made to a maze.

use crate::maze::{Board, Cell, Direction, Maze, Size, Tile};

/// One change to the Lab's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Block { cell: Cell, solid: bool },
    Wall { cell: Cell, side: Direction, solid: bool },
    Tile { cell: Cell, tile: Tile },
    MoveStart(Cell),
    MoveGoal { from: Cell, to: Cell },
}

impl Edit {
    /// Returns the changed board. An edit that makes no sense, such as a start inside a block, changes nothing.
    pub fn applied_to(self, mut board: Board) -> Board {
        match self {
            Self::Block { cell, solid } => {
                board.lay(cell, Tile::Floor);
                board.maze_mut().set_block(cell, solid);
            }
            Self::Wall { cell, side, solid: true } => board.maze_mut().close(cell, side),
            Self::Wall { cell, side, solid: false } => board.maze_mut().open(cell, side),
            Self::Tile { cell, tile } => lay_tile(&mut board, cell, tile),
            Self::MoveStart(to) if can_hold_start_or_goal(&board, to) => _ = board.maze_mut().set_start(to),
            Self::MoveGoal { from, to } if can_hold_start_or_goal(&board, to) => {
                let goals: Vec<Cell> = board.goals().iter().map(|&goal| if goal == from { to } else { goal }).collect();
                _ = board.maze_mut().set_goals(goals);
            }
            Self::MoveStart(_) | Self::MoveGoal { .. } => {}
        }
        board
    }
}

/// Whether the start or a goal can be moved to `cell`.
pub fn can_hold_start_or_goal(board: &Board, cell: Cell) -> bool {
    !board.is_block(cell) && !board.is_start_or_goal(cell) && board.tile(cell) == Tile::Floor
}

/// Puts `tile` on `cell`. A bridge also removes the walls around it.
fn lay_tile(board: &mut Board, cell: Cell, tile: Tile) {
    board.lay(cell, tile);
    if board.tile(cell) == Tile::Bridge {
        Direction::ALL.into_iter().for_each(|side| board.maze_mut().open(cell, side));
    }
}

/// Returns a copy of `old` in another size, anchored at the top left. New cells are open floor. The main start and the
/// goals move to the nearest cell if they fall outside, and other starts that fall outside are dropped.
///
/// Returns `None` if there is no room for both a start and a goal, or if the size is too large to have terrain and
/// `old` has some.
pub fn resized(old: &Board, size: Size) -> Option<Board> {
    let last = size.last_cell();
    let pull_in = |cell: Cell| Cell::new(cell.x.min(last.x), cell.y.min(last.y));
    let start = pull_in(old.start());
    let mut goals: Vec<Cell> = old.goals().iter().copied().map(pull_in).filter(|&goal| goal != start).collect();
    if goals.is_empty() {
        goals.push(size.cells().rfind(|&cell| cell != start)?);
    }
    goals.sort_unstable();
    let mut maze = if old.is_made_of_blocks() {
        Maze::from_blocks(size, |cell| old.is_block(cell) && cell != start && goals.binary_search(&cell).is_err())
            .ok()?
    } else {
        Maze::walled(size)
    };
    for (cell, side) in size.walls().take_while(|_| !old.is_made_of_blocks()) {
        if old.is_open(cell, side) || old.size().neighbour(cell, side).is_none() {
            maze.open(cell, side);
        }
    }
    maze.set_start(start).and_then(|()| maze.set_goals(goals)).ok()?;
    maze.set_own_starts(old.own_starts().filtered(|&cell| size.contains(cell) && !maze.is_start_or_goal(cell))).ok()?;
    let mut board = Board::from(maze);
    old.tiles().for_each(|(cell, tile)| board.lay(cell, tile));
    (old.is_plain() || size.cell_count() <= Board::MOST_CELLS_WITH_TERRAIN).then_some(board)
}
