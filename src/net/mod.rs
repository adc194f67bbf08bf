//! Carries the messages of rooms over WebSocket, and finds rooms nearby. No other module knows of sockets.

mod client;
mod discovery;
mod door;
mod http;
mod link;
mod room_task;
mod server;
mod socket;
mod ticket;

use std::time::Duration;

#[cfg(test)]
pub use client::Channels;
pub use client::{Connection, LONGEST_OUTAGE, Lost, News};
pub use discovery::{NearbyRoom, Search};
pub use link::{Address, Link, LinkError, USUAL_PORT};
pub use server::{Hosting, Server};
pub use ticket::{RoomConnection, Ticket};

/// The time between two `beat` messages from the host.
const BEAT_INTERVAL: Duration = Duration::from_secs(1);
/// The path at which a client opens a new room. It cannot be a code, because it is too short.
const NEW_ROOM: &str = "new";

/// Returns the JSON text of a message.
fn encode(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map whose keys are not strings")
}

/// Returns a runtime for one thread.
fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
