//! The route that a search returns.

use crate::maze::Cell;

/// A sequence of adjacent cells through a maze, including the start and the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Cell>);

impl Route {
    pub(super) fn new(cells: Vec<Cell>) -> Self {
        debug_assert!(!cells.is_empty());
        Self(cells)
    }

    /// The cells from the start to the goal. There is at least one.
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
