//! Who sits in a seat of a party.

use super::Ticks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// Any text. Without one, a guest goes by their seat or their kind of robot.
    pub name: String,
    pub badge: Badge,
    /// `None` for a robot.
    pub controls: Option<Controls>,
    /// The longest sets off at Go, and the others wait for the difference.
    pub head_start: Ticks,
}

/// A shape, which has a colour of its own in each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Circle,
    Triangle,
    Hexagon,
    Square,
    Star,
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Keys(KeySet),
    /// Counted from 0, in the order in which they were first seen.
    Pad(usize),
    Mouse,
}

/// Four keys, named for those that it has until they are rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Arrows,
    Wasd,
    Ijkl,
    NumberPad,
}

impl Guest {
    pub const LONGEST_HEAD_START: Ticks = Ticks::from_millis(15_000);
}

impl Badge {
    pub const ALL: [Self; 6] = [Self::Circle, Self::Triangle, Self::Hexagon, Self::Square, Self::Star, Self::Heart];
}

impl KeySet {
    pub const ALL: [Self; 4] = [Self::Arrows, Self::Wasd, Self::Ijkl, Self::NumberPad];
}
