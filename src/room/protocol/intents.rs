//! The intents of a room's racers, and the reports that carry them to the host.

use serde::{Deserialize, Serialize};

use crate::{
    maze::Direction,
    room::RoomSeat,
    setup::{Intent, Ticks},
};

/// The most intents in one [`Report`].
pub const MOST_INTENTS_IN_A_REPORT: usize = 256;
/// The most intents of one racer in one round. It bounds the memory of the host and of each client.
pub const MOST_INTENTS_IN_A_ROUND: usize = 20_000;

/// All of a racer's intents in the ticks `from..until`, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub round: u32,
    pub from: Ticks,
    pub until: Ticks,
    pub intents: Vec<TimedIntent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedIntent(pub Ticks, pub RoomIntent);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatIntent(pub RoomSeat, pub Ticks, pub RoomIntent);

/// The intents that a room allows. No racer may change a robot's speed, or use a gadget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomIntent {
    #[serde(rename = "+n")]
    PressNorth,
    #[serde(rename = "+e")]
    PressEast,
    #[serde(rename = "+s")]
    PressSouth,
    #[serde(rename = "+w")]
    PressWest,
    #[serde(rename = "-n")]
    ReleaseNorth,
    #[serde(rename = "-e")]
    ReleaseEast,
    #[serde(rename = "-s")]
    ReleaseSouth,
    #[serde(rename = "-w")]
    ReleaseWest,
    LetGo,
    Resign,
    Reset,
}

impl RoomIntent {
    const ALL: [Self; 11] = {
        use RoomIntent::*;
        [
            PressNorth,
            PressEast,
            PressSouth,
            PressWest,
            ReleaseNorth,
            ReleaseEast,
            ReleaseSouth,
            ReleaseWest,
            LetGo,
            Resign,
            Reset,
        ]
    };

    /// Returns `intent` as a room sends it, or `None` if a room does not allow it.
    pub fn of(intent: Intent) -> Option<Self> {
        Self::ALL.into_iter().find(|&allowed| Intent::from(allowed) == intent)
    }

    pub fn press(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::PressNorth,
            Direction::East => Self::PressEast,
            Direction::South => Self::PressSouth,
            Direction::West => Self::PressWest,
        }
    }
}

impl From<RoomIntent> for Intent {
    fn from(intent: RoomIntent) -> Self {
        match intent {
            RoomIntent::PressNorth => Self::Press(Direction::North),
            RoomIntent::PressEast => Self::Press(Direction::East),
            RoomIntent::PressSouth => Self::Press(Direction::South),
            RoomIntent::PressWest => Self::Press(Direction::West),
            RoomIntent::ReleaseNorth => Self::Release(Direction::North),
            RoomIntent::ReleaseEast => Self::Release(Direction::East),
            RoomIntent::ReleaseSouth => Self::Release(Direction::South),
            RoomIntent::ReleaseWest => Self::Release(Direction::West),
            RoomIntent::LetGo => Self::LetGo,
            RoomIntent::Resign => Self::Resign,
            RoomIntent::Reset => Self::Reset,
        }
    }
}
