//! The coordinates of a cell in the grid.

use std::{cmp::Ordering, fmt, str::FromStr};

use super::Direction;

/// A cell, counted from the top left, from 0. Cells sort in reading order and are written `x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

/// The text was not of the form `x,y`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a cell as X,Y with whole numbers from 0, such as 1,2")]
#[non_exhaustive]
pub struct ParseCellError;

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The fewest moves to `other` if there were no walls.
    pub(crate) fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The adjacent cell in `direction`. Past the top or left edge, the result wraps to a cell that no grid contains.
    pub(crate) fn towards(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.split_once(',').ok_or(ParseCellError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParseCellError);
        Ok(Self::new(number(x)?, number(y)?))
    }
}
