//! Changes to the board in the middle of a round. No change may leave a racer without a route, or inside a wall.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Course, Mover, Values};
use crate::{
    maze::{Board, Cell, Direction, TerrainKind, Tile},
    search::{self, CostGrid, ValueGrid},
};

/// One edit of the board. A change is a list of edits that are made together or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEdit {
    OpenWall(Cell, Direction),
    CloseWall(Cell, Direction),
    Lay(Cell, Tile),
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
    if edits.is_empty() || changed.flaw().is_some() || cuts_off_a_cell(board, &changed) {
        return None;
    }
    let values = CostGrid::new(&changed);
    racers.iter().all(|racer| is_safe(&changed, &values, racer)).then_some(ChangedBoard { board: changed, values })
}

fn is_possible(board: &Board, edit: BoardEdit, racers: &[&Mover]) -> bool {
    match edit {
        BoardEdit::OpenWall(cell, side) => {
            let is_inner = board.size().neighbour(cell, side).is_some_and(|next| !board.is_a_hole(next));
            is_inner && !board.is_a_hole(cell) && !board.is_open(cell, side)
        }
        BoardEdit::CloseWall(cell, side) => board.step(cell, side).is_some_and(|next| {
            let crosses = |racer: &&Mover| [[cell, next], [next, cell]].contains(&[racer.cell(), racer.destination()]);
            !racers.iter().any(crosses)
        }),
        BoardEdit::Lay(cell, tile) => {
            let is_free = !racers.iter().any(|racer| racer.occupies(cell));
            is_free && board.takes_terrain(cell) && !board.is_a_hole(cell) && board.tile(cell) != tile
        }
    }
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
    if racer.footing.grips_ice {
        let without_ice = board.without(TerrainKind::Ice.into());
        return has_no_trap(&without_ice, &CostGrid::new(&without_ice));
    }
    has_no_trap(board, values)
}
