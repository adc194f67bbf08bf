//! What a search finds.

use crate::maze::Cell;

/// Cells that follow one another through a maze, both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Cell>);

impl Route {
    pub(super) fn new(cells: Vec<Cell>) -> Self {
        debug_assert!(!cells.is_empty());
        Self(cells)
    }

    /// From the start to the goal. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// The length in moves: one less than the number of cells.
    pub fn moves(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    /// The goal that the route ends on.
    pub fn goal(&self) -> Cell {
        self.0[self.0.len() - 1]
    }
}
