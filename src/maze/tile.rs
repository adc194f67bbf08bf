//! The terrain of a single cell, and the keys that a racer can hold.

use super::Direction;

/// The terrain of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    #[default]
    Floor,
    /// Mud costs 3 to enter, where every other tile costs 1.
    Mud,
    /// Ice makes a racer slide on in the same direction.
    Ice,
    /// A bridge is a crossing on which a racer can neither stop nor turn.
    Bridge,
    /// A racer cannot enter or leave an arrow against its direction.
    Arrow(Direction),
    /// A portal takes a racer to its twin, which is the other portal with the same emblem.
    Portal(Emblem),
    Key(Emblem),
    /// Only a racer who holds the key with the same emblem can enter a door.
    Door(Emblem),
}

/// The symbol that pairs a portal with its twin, and a key with its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Emblem {
    Diamond,
    Circle,
    Triangle,
}

impl Emblem {
    pub const ALL: [Self; 3] = [Self::Diamond, Self::Circle, Self::Triangle];
}

impl Tile {
    /// The character that stands for each tile in levels, replays, drafts and fingerprints. The characters are stored,
    /// so none may change.
    pub const MARKS: [(Self, char); 17] = [
        (Self::Floor, ' '),
        (Self::Mud, '~'),
        (Self::Ice, '='),
        (Self::Bridge, 'x'),
        (Self::Arrow(Direction::North), '^'),
        (Self::Arrow(Direction::East), '>'),
        (Self::Arrow(Direction::South), 'v'),
        (Self::Arrow(Direction::West), '<'),
        (Self::Portal(Emblem::Diamond), '@'),
        (Self::Portal(Emblem::Circle), '%'),
        (Self::Portal(Emblem::Triangle), '&'),
        (Self::Key(Emblem::Diamond), 'a'),
        (Self::Key(Emblem::Circle), 'b'),
        (Self::Key(Emblem::Triangle), 'c'),
        (Self::Door(Emblem::Diamond), 'A'),
        (Self::Door(Emblem::Circle), 'B'),
        (Self::Door(Emblem::Triangle), 'C'),
    ];

    /// Returns the tile that the character `mark` stands for.
    pub fn marked(mark: char) -> Option<Self> {
        Self::MARKS.iter().find(|&&(_, known)| known == mark).map(|&(tile, _)| tile)
    }

    /// Returns the character that stands for this tile.
    pub fn mark(self) -> char {
        Self::MARKS[self.ordinal()].1
    }

    /// The cost of entering this tile.
    pub fn cost(self) -> u32 {
        if self == Self::Mud { 3 } else { 1 }
    }

    /// Whether this tile carries a racer on in the same direction.
    pub fn is_slippery(self) -> bool {
        matches!(self, Self::Ice | Self::Bridge)
    }

    /// The index of this tile in [`Tile::MARKS`].
    pub(super) fn ordinal(self) -> usize {
        Self::MARKS.iter().position(|&(tile, _)| tile == self).expect("every tile has a mark")
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KeyRing(u8);

impl KeyRing {
    pub const NONE: Self = Self(0);

    pub fn has(self, key: Emblem) -> bool {
        self.with(key) == self
    }

    pub fn with(self, key: Emblem) -> Self {
        Self(self.0 | 1 << key as u8)
    }

    pub fn without(self, key: Emblem) -> Self {
        Self(self.0 & !(1 << key as u8))
    }

    /// Returns the keys that are in both sets.
    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn keys(self) -> impl Iterator<Item = Emblem> {
        Emblem::ALL.into_iter().filter(move |&key| self.has(key))
    }

    /// Returns every subset of this set, starting with the empty set and ending with this one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |&subset| subset.shared_with(self) == subset)
    }

    /// A number below 8 that identifies this set. No subset has a higher index than the set itself.
    pub fn index(self) -> usize {
        self.0.into()
    }
}
