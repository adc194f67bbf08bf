//! A room, in which people and robots on different machines race the same mazes. This module knows nothing of sockets
//! or of the wall clock. docs/rooms.md describes the protocol.

mod code;
mod contest;
mod events;
mod heat;
mod host;
mod name;
mod pilot;
mod protocol;
mod refusal;
mod robot_racer;
mod roster;
mod settings;
#[cfg(test)]
mod tests;

pub use code::RoomCode;
pub use contest::RoomContest;
pub use events::RoomEvent;
pub use host::{Output, Room};
pub use name::Name;
pub use pilot::PilotChoice;
pub use protocol::{Hello, Role, ToClient, ToHost};
pub use refusal::Refusal;
pub use robot_racer::{RacerOutput, RobotRacer};
pub use roster::{MOST_RACERS, Peer};
pub use settings::RoomSettings;
