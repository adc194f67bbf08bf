//! Intents, which are the only way in which a person, a program or anything else outside can affect a round.

use super::{Speed, Ticks};
use crate::maze::Direction;

/// One input to a round from a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Press(Direction),
    Release(Direction),
    /// Releases every key and drops the queued presses.
    LetGo,
    /// Sets the speed of every robot and monster.
    SetRobotSpeed(Speed),
    /// Marks the round as assisted, because the person was given help.
    Assist,
    /// Gives up the round.
    Resign,
    /// Puts a program's robot back at its start.
    Reset,
    /// Uses the gadget, in a stage of Rush.
    UseGadget,
}

/// Every intent of one seat, in order, each with the tick in which it was applied.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log(pub Vec<(Ticks, Intent)>);

impl Log {
    /// Returns each speed that was set for the rivals, with its tick.
    pub fn speeds(&self) -> impl DoubleEndedIterator<Item = (Ticks, Speed)> {
        self.0.iter().filter_map(|&(tick, intent)| match intent {
            Intent::SetRobotSpeed(speed) => Some((tick, speed)),
            _ => None,
        })
    }
}
