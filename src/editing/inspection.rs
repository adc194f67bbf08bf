//! Checks a board's terrain for flaws and traps, so that its designer knows about them before anybody plays the level.

use crate::{
    maze::{Board, Cell, Flaw},
    search::{self, CostGrid},
};

/// The largest board that is searched for traps. The search runs after each edit, and must fit in a frame. The `solve`
/// command finds the traps of a level of any size.
pub const MOST_CHECKED_CELLS: usize = 40_000;

/// The result of checking a board's terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Inspection {
    /// The board has no flaw, and no trap to report.
    #[default]
    Sound,
    /// This is the first flaw in reading order, with its cell.
    Flawed(Cell, Flaw),
    /// A racer can reach these cells, but then cannot reach a goal. The cells are in reading order.
    Traps(Vec<Cell>),
    /// The board has no flaw, but is too large to search for traps.
    TooLargeToTell,
}

impl Inspection {
    pub fn of(board: &Board) -> Self {
        if board.is_plain() {
            return Self::Sound;
        }
        if let Some((cell, flaw)) = board.flaw() {
            return Self::Flawed(cell, flaw);
        }
        if board.size().cell_count() > MOST_CHECKED_CELLS {
            return Self::TooLargeToTell;
        }
        let costs = CostGrid::new(board);
        let traps = search::traps(board, &costs);
        // If the start has no route at all, every reachable cell would count as a trap, so none is reported.
        if traps.is_empty() || costs.cost(board.start()).is_none() { Self::Sound } else { Self::Traps(traps) }
    }

    /// The cells that have the flaw or the traps.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Flawed(cell, _) => std::slice::from_ref(cell),
            Self::Traps(cells) => cells,
            Self::Sound | Self::TooLargeToTell => &[],
        }
    }
}
