//! Changes to the board in the middle of a round. No change may leave a racer without a route, or inside a wall.

use std::{borrow::Cow, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Course, Mover, Values};
use crate::{
    maze::{Board, Cell, Direction, Tile},
    search::{self, CostGrid, ValueGrid},
};

/// One edit of the board. A change is a list of edits that are made together or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEdit {
    OpenWall(Cell, Direction),
    CloseWall(Cell, Direction),
    Lay(Cell, Tile),
}

impl BoardEdit {
    /// Returns the cells on both sides of the edit's wall. An edit of a tile gives its cell twice.
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::OpenWall(cell, side) | Self::CloseWall(cell, side) => [cell, cell.towards(side)],
            Self::Lay(cell, _) => [cell, cell],
        }
    }

    /// Whether the edit blocks the move that leaves `from` in `direction`, or changes the tile that this move enters.
    fn affects_move(self, from: Cell, direction: Direction) -> bool {
        let to = from.towards(direction);
        match self {
            Self::OpenWall(..) => false,
            Self::CloseWall(..) => [[from, to], [to, from]].contains(&self.cells()),
            Self::Lay(cell, _) => cell == to,
        }
    }
}

/// A board on which a change has been made, with its new values.
pub(super) struct ChangedBoard {
    pub board: Board,
    pub values: CostGrid,
}

/// The system parameter with which a system changes the board.
#[derive(SystemParam)]
pub(super) struct BoardEditor<'w> {
    pub course: ResMut<'w, Course>,
    pub values: ResMut<'w, Values>,
}

impl BoardEditor<'_> {
    /// Replaces the board and the value grid. Robots follow the new values from their next move on.
    pub fn replace(&mut self, changed: ChangedBoard) {
        self.course.0 = Arc::new(changed.board);
        self.values.0 = Arc::new(changed.values);
    }
}

/// Makes `edits` on a copy of `board`. Returns `None` if one of them would do nothing or is not possible, or if the
/// result is not safe for all `racers`.
pub(super) fn try_change(board: &Board, edits: &[BoardEdit], racers: &[&Mover]) -> Option<ChangedBoard> {
    let mut changed = board.clone();
    for &edit in edits {
        if !is_possible(&changed, edit, racers) {
            return None;
        }
        match edit {
            BoardEdit::OpenWall(cell, side) => changed.maze_mut().open(cell, side),
            BoardEdit::CloseWall(cell, side) => changed.maze_mut().close(cell, side),
            BoardEdit::Lay(cell, tile) => changed.lay(cell, tile),
        }
    }
    let closes_a_wall = edits.iter().any(|edit| matches!(edit, BoardEdit::CloseWall(..)));
    if edits.is_empty() || closes_a_wall && cuts_off_a_cell(board, &changed) || changed.flaw().is_some() {
        return None;
    }
    let values = CostGrid::new(&changed);
    racers.iter().all(|racer| is_safe(&changed, &values, racer)).then_some(ChangedBoard { board: changed, values })
}

fn is_possible(board: &Board, edit: BoardEdit, racers: &[&Mover]) -> bool {
    match edit {
        BoardEdit::OpenWall(cell, side) => is_an_inner_wall(board, cell, side),
        BoardEdit::CloseWall(cell, side) => {
            let crosses = |racer: &&Mover| racer.step().is_some_and(|step| edit.affects_move(racer.cell(), step));
            board.step(cell, side).is_some() && !racers.iter().any(crosses)
        }
        BoardEdit::Lay(cell, tile) => {
            let is_free = !racers.iter().any(|racer| racer.occupies(cell));
            is_free && board.takes_terrain(cell) && !board.is_a_hole(cell) && board.tile(cell) != tile
        }
    }
}

/// Whether `cell` has a wall on this `side` that is not part of the maze's outline.
pub(super) fn is_an_inner_wall(board: &Board, cell: Cell, side: Direction) -> bool {
    let has_a_cell_behind = board.size().neighbour(cell, side).is_some_and(|next| !board.is_a_hole(next));
    has_a_cell_behind && !board.is_a_hole(cell) && !board.is_open(cell, side)
}

/// Whether the walls now shut in a cell that had a way to the exit. Whatever lies there could not be reached again.
fn cuts_off_a_cell(before: &Board, after: &Board) -> bool {
    let [old, new] = [before, after].map(|board| ValueGrid::new(board));
    before.size().cells().any(|cell| old.distance(cell).is_some() && new.distance(cell).is_none())
}

/// Whether `racer` can reach the exit from every position that it can get to.
fn is_safe(board: &Board, values: &CostGrid, racer: &Mover) -> bool {
    let has_no_trap = |board: &Board, values: &CostGrid| {
        search::stands(board, racer.next_stop(board)).into_iter().all(|at| values.cost(at).is_some())
    };
    match racer.footing.effective_board(board) {
        Cow::Borrowed(_) => has_no_trap(board, values),
        Cow::Owned(effective) => has_no_trap(&effective, &CostGrid::new(&effective)),
    }
}
