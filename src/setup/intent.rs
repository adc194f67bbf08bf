//! What a person or a program wants. This is the only way in which anything outside reaches a round.

use super::{Speed, Ticks};
use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Press(Direction),
    Release(Direction),
    /// Release every key and drop the presses that are waiting.
    LetGo,
    SetRobotSpeed(Speed),
    /// The person was shown the way.
    Assist,
    /// Give up the round.
    Resign,
    /// A program is put back at its start.
    Reset,
}

/// Each intent of one seat with the tick that heard it, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log(pub Vec<(Ticks, Intent)>);

impl Log {
    /// Each speed that was chosen for the rivals, with its tick.
    pub fn speeds(&self) -> impl DoubleEndedIterator<Item = (Ticks, Speed)> {
        self.0.iter().filter_map(|&(tick, intent)| match intent {
            Intent::SetRobotSpeed(speed) => Some((tick, speed)),
            _ => None,
        })
    }
}
