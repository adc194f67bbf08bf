//! What can lie on a cell, and the keys that a racer can hold.

use super::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    #[default]
    Floor,
    Mud,
    Ice,
    Bridge,
    Arrow(Direction),
    Portal(Emblem),
    Key(Emblem),
    Door(Emblem),
}

/// What a portal has in common with its twin, and a key with its doors.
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
    /// The character that stands for each tile in levels, replays, drafts and fingerprints. These are stored, so none may change.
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

    pub fn marked(mark: char) -> Option<Self> {
        Self::MARKS.iter().find(|&&(_, known)| known == mark).map(|&(tile, _)| tile)
    }

    pub fn mark(self) -> char {
        Self::MARKS[self.ordinal()].1
    }

    /// Of entering it.
    pub fn cost(self) -> u32 {
        if self == Self::Mud { 3 } else { 1 }
    }

    /// Whether it carries a racer on in the same direction.
    pub fn is_slippery(self) -> bool {
        matches!(self, Self::Ice | Self::Bridge)
    }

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

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn keys(self) -> impl Iterator<Item = Emblem> {
        Emblem::ALL.into_iter().filter(move |&key| self.has(key))
    }

    /// From the empty one to this one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |&subset| subset.shared_with(self) == subset)
    }

    /// A number below 8, which is no higher for any subset.
    pub fn index(self) -> usize {
        self.0.into()
    }
}
