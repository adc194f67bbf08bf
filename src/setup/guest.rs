//! The name, badge, controls and head start of a racer in a party.

use super::Ticks;

/// A person or a robot in a seat of a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    /// The name, which may be any text. If it is empty, the guest is called by their seat number or kind of robot.
    pub name: String,
    pub badge: Badge,
    /// The device that a person steers with, or `None` for a robot.
    pub controls: Option<Controls>,
    /// The guest with the longest head start sets off at Go. Each other guest waits for the difference.
    pub head_start: Ticks,
}

/// The shape that identifies a guest on the screen. Each shape has its own colour in each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Circle,
    Triangle,
    Hexagon,
    Square,
    Star,
    Heart,
}

/// The device with which one person in a party steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Keys(KeySet),
    /// A gamepad by its number. Gamepads are numbered from 0, in the order in which they were first seen.
    Pad(usize),
    Mouse,
}

/// A set of four direction keys. Each set is named after its default keys, which can be rebound.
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
