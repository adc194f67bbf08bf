//! Carries the messages of rooms over WebSocket, and finds rooms nearby. No other module knows of sockets.
//!
//! `desktop` has the server, the discovery and the client's socket. `browser` has only the last of those.

#[cfg(target_family = "wasm")]
mod browser;
mod client;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod link;
mod ticket;

use std::{net::SocketAddr, path::PathBuf, time::Duration};

#[cfg(target_family = "wasm")]
use browser as sockets;
#[cfg(test)]
pub use client::Channels;
pub use client::{Connection, LONGEST_OUTAGE, Lost, News};
#[cfg(not(target_family = "wasm"))]
use desktop as sockets;
pub use link::{Address, Link, LinkError, USUAL_PORT};
pub use sockets::{Search, Server};
pub use ticket::{RoomConnection, Ticket};

use crate::room::Name;

/// The time between two `beat` messages from the host.
const BEAT_INTERVAL: Duration = Duration::from_secs(1);
/// The path at which a client opens a new room. It cannot be a code, because it is too short.
const NEW_ROOM: &str = "new";

/// How a server presents itself.
pub struct Hosting {
    /// Where the server listens. It is announced on the local network unless this is a loopback address.
    pub listen: SocketAddr,
    /// The name under which the server is announced.
    pub name: Name,
    /// Whether the server runs by itself, and not in a player's game. Only then may clients open further rooms, or stand
    /// in for a host who is gone.
    pub is_dedicated: bool,
    /// The folder of files that browsers are given.
    pub web: Option<PathBuf>,
}

/// One address of a server on the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRoom {
    /// The name of the host, which may be empty.
    pub name: Name,
    pub address: Address,
    pub opens_further_rooms: bool,
}

/// Returns the JSON text of a message.
fn encode(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map whose keys are not strings")
}
