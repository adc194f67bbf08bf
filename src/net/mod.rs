//! Carries the messages of rooms over WebSocket. No other module knows of sockets.

mod client;
mod link;
mod room_task;
mod server;
mod socket;

use std::time::Duration;

pub use client::{Connection, Lost};
pub use link::Link;
pub use server::Server;

/// The time between two `beat` messages from the host.
const BEAT_INTERVAL: Duration = Duration::from_secs(1);

/// Returns the JSON text of a message.
fn encode(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map whose keys are not strings")
}
