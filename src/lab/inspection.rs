//! What a designer should know before a friend plays the level.

use crate::{
    maze::{Board, Cell, Flaw},
    search::{self, CostGrid},
};

/// It is done after each edit, within the frame. `solve` finds the traps of any level.
const MOST_CELLS: usize = 40_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Inspection {
    #[default]
    Sound,
    Flawed(Cell, Flaw),
    /// In reading order.
    Traps(Vec<Cell>),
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
        if board.size().cell_count() > MOST_CELLS {
            return Self::TooLargeToTell;
        }
        let costs = CostGrid::new(board);
        let traps = search::traps(board, &costs);
        // With no route at all, every cell would be one.
        if traps.is_empty() || costs.cost(board.start()).is_none() { Self::Sound } else { Self::Traps(traps) }
    }

    /// The cells that it is about.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Flawed(cell, _) => std::slice::from_ref(cell),
            Self::Traps(cells) => cells,
            Self::Sound | Self::TooLargeToTell => &[],
        }
    }
}
