//! A room, in which people and robots on different machines race the same mazes. This module knows nothing of sockets
//! or of the wall clock. docs/rooms.md describes the protocol.
//!
//! `host` is the state machine that runs a room, and `client` has those that visit one. The other files are shared.

mod client;
mod code;
mod contest;
mod events;
mod host;
mod member;
mod name;
mod options;
mod protocol;
mod refusal;
mod robot_run;
mod settings;
#[cfg(test)]
pub mod tests;

pub use client::{BadMessage, ClientOutput, LivePlace, MatchPlace, PilotChoice, RobotRacer, SharedRound, Visit};
pub use code::RoomCode;
pub use contest::RoomContest;
pub use events::RoomEvent;
pub use host::{LONGEST_STANDSTILL, MOST_RACERS, Output, Peer, Room};
pub use member::{Handicap, Member, Role, RoomSeat};
pub use name::Name;
pub use options::{MOST_ROUNDS, RoomOptions};
pub use protocol::{
    Ending, Hello, HostCommand, Placing, Reaction, Results, RoomState, RoundNumber, ToClient, ToServer,
};
pub use refusal::Refusal;
pub use settings::RoomSettings;
