//! The dimensions of a grid, and the arithmetic that depends on them.

use std::{fmt, str::FromStr};

use super::{Cell, Direction};

/// A width and a height in cells, written `WxH`. A size is never empty, and never exceeds [`Size::MAX_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why two numbers, or a text, are not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text was not of the form `WxH`.
    #[error("write a size as WxH, such as 25x13")]
    Syntax,
    /// The width or the height is 0.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// There would be more than [`Size::MAX_CELLS`].
    #[error("{0}x{1} is more than the limit of {limit} cells", limit = Size::MAX_CELLS)]
    TooLarge(u64, u64),
}

impl Size {
    /// The most cells that a maze can have.
    pub const MAX_CELLS: u64 = 64_000_000;

    pub(crate) const SMALL: Self = Self { width: 15, height: 9 };
    pub(crate) const MEDIUM: Self = Self { width: 25, height: 13 };
    pub(crate) const LARGE: Self = Self { width: 39, height: 21 };
    pub(crate) const HUGE: Self = Self { width: 50, height: 50 };
    pub(crate) const PRESETS: [Self; 4] = [Self::SMALL, Self::MEDIUM, Self::LARGE, Self::HUGE];

    /// Creates a size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If the grid would be empty or too large.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        Self::checked(width.into(), height.into())
    }

    /// Does the same as [`Size::new`], for numbers that come from a file and may not fit in a `u32`.
    pub(crate) fn checked(width: u64, height: u64) -> Result<Self, SizeError> {
        match width.saturating_mul(height) {
            0 => Err(SizeError::Empty),
            1..=Self::MAX_CELLS => Ok(Self { width: width as u32, height: height as u32 }),
            _ => Err(SizeError::TooLarge(width, height)),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// Whether `cell` is in the grid.
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Lists the east side and then the south side of each cell, in reading order, so that every inner wall comes once.
    /// The east and south edges of the grid are included. Seeds and stored replays depend on this order.
    pub(crate) fn walls(self) -> impl Iterator<Item = (Cell, Direction)> {
        self.cells().flat_map(|cell| [(cell, Direction::East), (cell, Direction::South)])
    }

    pub(crate) fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell, or the two or four that share the middle.
    pub(crate) fn centre(self) -> Vec<Cell> {
        let middle = |length: u32| (length - 1) / 2..=length / 2;
        middle(self.height()).flat_map(|y| middle(self.width()).map(move |x| Cell::new(x, y))).collect()
    }

    /// The bottom right cell.
    pub(crate) fn last_cell(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
    }

    /// The index of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell that has this index in reading order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index as u32 % self.width, index as u32 / self.width)
    }

    /// The index of the cell beside the one at `index`. The caller must know that this neighbour is in the grid.
    pub(crate) fn index_towards(self, index: usize, direction: Direction) -> usize {
        let (dx, dy) = direction.offset();
        index.wrapping_add_signed(dy as isize * self.width as isize + dx as isize)
    }

    /// The cell beside `cell`, if both are in the grid. Walls are not considered.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.towards(direction)).filter(|&beyond| self.contains(cell) && self.contains(beyond))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Syntax)?;
        let number = |text: &str| text.trim().parse().map_err(|_| SizeError::Syntax);
        Self::checked(number(width)?, number(height)?)
    }
}
