//! The changes that can be made to a maze.

use crate::maze::{Board, Cell, Direction, Maze, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Block { cell: Cell, solid: bool },
    Wall { cell: Cell, side: Direction, solid: bool },
    MoveStart(Cell),
    MoveGoal { from: Cell, to: Cell },
}

impl Edit {
    /// The changed maze. An edit that makes no sense, such as a start inside a block, changes nothing.
    pub fn applied_to(self, mut maze: Board) -> Board {
        let is_free =
            |maze: &Board, cell| cell != maze.start() && !maze.is_goal(cell) && Some(cell) != maze.robot_start();
        match self {
            Self::Block { cell, solid } => maze.maze_mut().set_block(cell, solid),
            Self::Wall { cell, side, solid: true } => maze.maze_mut().close(cell, side),
            Self::Wall { cell, side, solid: false } => maze.maze_mut().open(cell, side),
            Self::MoveStart(to) if is_free(&maze, to) => _ = maze.maze_mut().set_start(to),
            Self::MoveGoal { from, to } if is_free(&maze, to) => {
                let goals: Vec<Cell> = maze.goals().iter().map(|&goal| if goal == from { to } else { goal }).collect();
                _ = maze.maze_mut().set_goals(goals);
            }
            Self::MoveStart(_) | Self::MoveGoal { .. } => {}
        }
        maze
    }
}

/// Keeps the top left. New cells are open floor, and an end that falls outside is pulled in.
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
    _ = maze.set_robot_start(old.robot_start().filter(|&cell| cell != start && !maze.is_goal(cell)));
    Some(maze.into())
}
