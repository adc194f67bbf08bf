//! The four directions, and sets of them.

use super::Cell;

/// One of the four ways to move. North is up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// Clockwise from north. This order breaks every tie, so seeds and replays depend on it.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The opposite direction.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction that leads from `from` to `to`, if the two cells are adjacent.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.towards(direction) == to)
    }

    /// The change in column and row that one move in this direction makes.
    pub(crate) const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }
}

/// A set of directions in one byte. As an iterator it yields them in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exits(u8);

impl Exits {
    pub const NONE: Self = Self(0);

    /// Returns the set as bits. North is bit 0, and the others follow clockwise. Stored fingerprints depend on this.
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Reads a set from the low four bits, and ignores the rest.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    pub fn contains(self, direction: Direction) -> bool {
        self.0 & Self::bit(direction) != 0
    }

    pub fn set(&mut self, direction: Direction, present: bool) {
        self.0 = self.0 & !Self::bit(direction) | u8::from(present) << direction as u8;
    }

    pub fn without(self, direction: Direction) -> Self {
        Self(self.0 & !Self::bit(direction))
    }

    /// The set of the directions that pass `test`.
    #[inline(always)]
    pub fn matching(mut test: impl FnMut(Direction) -> bool) -> Self {
        let mut bit = |side| u8::from(test(side)) << side as u8;
        Self(bit(Direction::North) | bit(Direction::East) | bit(Direction::South) | bit(Direction::West))
    }

    /// Works like `for_each`, but lets the compiler inline `visit` once for each direction, with that direction as a
    /// constant.
    #[inline(always)]
    pub fn for_each_unrolled(self, mut visit: impl FnMut(Direction)) {
        if self.contains(Direction::North) {
            visit(Direction::North);
        }
        if self.contains(Direction::East) {
            visit(Direction::East);
        }
        if self.contains(Direction::South) {
            visit(Direction::South);
        }
        if self.contains(Direction::West) {
            visit(Direction::West);
        }
    }

    const fn bit(direction: Direction) -> u8 {
        1 << direction as u8
    }
}

impl Iterator for Exits {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let first = Direction::ALL[self.0.trailing_zeros() as usize & 3];
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        // The constant is a table with a nibble for each of the sixteen sets, because baseline x86-64 has no
        // instruction that counts bits.
        let count = (0x4332_3221_3221_2110_u64 >> (4 * (self.0 & 15)) & 15) as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Exits {}
