//! The server's end of one connection, and the limits on what a client may send.

use std::time::Duration;

use axum::extract::{
    WebSocketUpgrade,
    ws::{Message, Utf8Bytes, WebSocket},
};
use tokio::{
    sync::mpsc,
    time::{self, Instant},
};

use super::room_task::{Arrival, Inbox};
use crate::{
    net::{BEAT_INTERVAL, encode},
    room::{Peer, Refusal, ToClient, ToServer},
};

const LONGEST_MESSAGE_BYTES: usize = 16 * 1024;
/// The most frames that a client may send between two beats. The limit allows for those that pile up during a hitch.
const MOST_FRAMES_A_BEAT: u32 = 400;
/// The most messages that may wait for a client.
const OUTBOX_LENGTH: usize = 512;
/// A client must say hello within this time.
const LONGEST_BEFORE_HELLO: Duration = Duration::from_secs(5);
/// A client that answers no ping for this long, or accepts no message, is taken to be gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// The time that a client has to read its last message.
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);

/// Why the server stops listening to a client.
enum Ending {
    /// The client is gone, or the room has said all that it had to say.
    Silently,
    Refusing(Refusal),
}

pub(super) fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.max_message_size(LONGEST_MESSAGE_BYTES).max_frame_size(LONGEST_MESSAGE_BYTES).read_buffer_size(4096)
}

/// Passes messages between a client and its room until either ends the connection.
pub(super) async fn attend(mut socket: WebSocket, peer: Peer, inbox: Inbox) {
    let (outbox, mut queue) = mpsc::channel(OUTBOX_LENGTH);
    if inbox.send(Arrival::Opened(peer, outbox)).await.is_err() {
        return turn_away(socket, Refusal::Closed).await;
    }
    let Err(ending) = converse(&mut socket, peer, &inbox, &mut queue).await;
    // A room that has closed need not be told.
    let _ = inbox.send(Arrival::Closed(peer)).await;
    match ending {
        Ending::Silently => close(socket, None).await,
        Ending::Refusing(cause) => turn_away(socket, cause).await,
    }
}

pub(super) async fn turn_away(socket: WebSocket, cause: Refusal) {
    close(socket, Some(encode(&ToClient::Refused { cause }))).await;
}

/// Sends the last message, and reads until the client has closed too. Closing a socket that has unread input would
/// discard what the client has not read yet.
async fn close(mut socket: WebSocket, last_message: Option<String>) {
    let farewell = async {
        for message in last_message.map(Message::text).into_iter().chain([Message::Close(None)]) {
            socket.send(message).await.ok()?;
        }
        while socket.recv().await?.is_ok() {}
        // After a frame that cannot be read, the client's answer cannot be read either.
        std::future::pending::<Option<()>>().await
    };
    // The connection ends in any case.
    let _ = time::timeout(LONGEST_FAREWELL, farewell).await;
}

async fn converse(
    socket: &mut WebSocket,
    peer: Peer,
    inbox: &Inbox,
    queue: &mut mpsc::Receiver<Utf8Bytes>,
) -> Result<std::convert::Infallible, Ending> {
    let mut beats = time::interval_at(Instant::now() + BEAT_INTERVAL, BEAT_INTERVAL);
    let mut deadline = Instant::now() + LONGEST_BEFORE_HELLO;
    let mut has_said_hello = false;
    let mut frames_since_beat = 0;
    loop {
        tokio::select! {
            frame = socket.recv() => {
                frames_since_beat += 1;
                if frames_since_beat > MOST_FRAMES_A_BEAT {
                    return Err(Ending::Refusing(Refusal::TooFrequent));
                }
                if let Some(message) = decode(frame)? {
                    has_said_hello |= matches!(message, ToServer::Hello(_));
                    // If the room has closed, its last messages are still in the queue.
                    let _ = inbox.send(Arrival::Message(peer, message)).await;
                }
                if has_said_hello {
                    deadline = Instant::now() + LONGEST_SILENCE;
                }
            }
            text = queue.recv() => send(socket, Message::Text(text.ok_or(Ending::Silently)?)).await?,
            now = beats.tick() => {
                if now >= deadline {
                    return Err(Ending::Silently);
                }
                frames_since_beat = 0;
                // A browser answers a ping, but does not show it to the page, which therefore needs a message.
                send(socket, Message::text(encode(&ToClient::Beat))).await?;
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

/// Returns the message in a frame, or `None` for a ping or a pong.
fn decode(frame: Option<Result<Message, axum::Error>>) -> Result<Option<ToServer>, Ending> {
    match frame {
        Some(Ok(Message::Text(text))) => ToServer::decode(&text).map(Some).map_err(Ending::Refusing),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_)) | Err(_)) => Err(Ending::Refusing(Refusal::Malformed)),
        Some(Ok(Message::Close(_))) | None => Err(Ending::Silently),
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    time::timeout(LONGEST_SILENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(Ending::Silently)
}
