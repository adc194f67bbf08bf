//! A client's connection to a room. It runs on a thread of its own, so that its user never waits for the network.

use std::{convert::Infallible, io, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{sync::mpsc, time};
use tokio_tungstenite::tungstenite::{self, Message, protocol::WebSocketConfig};

use super::{BEAT_INTERVAL, Link, encode};
use crate::room::{Hello, Refusal, ToClient, ToHost};

/// The limit on a message from the host. The longest real one has the largest maze and a whole round's intents.
const LONGEST_MESSAGE_BYTES: usize = 1024 * 1024;
/// A host that sends nothing for this long is taken to be gone.
const LONGEST_SILENCE: Duration = BEAT_INTERVAL.saturating_mul(4);
/// The most messages that wait to be handled. While so many do, nothing more is read.
const MOST_WAITING: usize = 16;

/// Why a connection has ended.
#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error(transparent)]
    Refused(Refusal),
    #[error(
        "no host answers there ({0}); check the link, that the host is running, and that no firewall blocks its port"
    )]
    NoHost(io::Error),
    #[error("something answers there, but it is not a server of Maze Race; check the link")]
    NotARoom,
    #[error("the connection to the host is lost")]
    Broken,
    #[error("the host has sent a message that is too long, or cannot be read")]
    Unreadable,
}

/// Dropping a connection closes it.
pub struct Connection {
    outgoing: mpsc::UnboundedSender<ToHost>,
    incoming: mpsc::Receiver<Result<ToClient, Lost>>,
}

impl Connection {
    /// Starts to connect, and to say `hello`. A failure to connect is reported by [`Connection::receive`].
    pub fn open(link: &Link, hello: Hello) -> io::Result<Self> {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (received, incoming) = mpsc::channel(MOST_WAITING);
        let url = link.socket_url();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let run = async move {
            let Err(lost) = converse(&url, to_send, &received).await;
            // The connection may have ended because its owner dropped it.
            let _ = received.send(Err(lost)).await;
        };
        thread::Builder::new().name("connection".into()).spawn(move || runtime.block_on(run))?;
        let connection = Self { outgoing, incoming };
        connection.send(ToHost::Hello(hello));
        Ok(connection)
    }

    /// Queues a message. It is dropped if the connection has ended.
    pub fn send(&self, message: ToHost) {
        let _ = self.outgoing.send(message);
    }

    /// Returns the next message if one has arrived. The last is the reason why the connection ended.
    pub fn receive(&mut self) -> Option<Result<ToClient, Lost>> {
        self.incoming.try_recv().ok()
    }
}

async fn converse(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<ToHost>,
    received: &mpsc::Sender<Result<ToClient, Lost>>,
) -> Result<Infallible, Lost> {
    let limit = Some(LONGEST_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (socket, _) = match time::timeout(LONGEST_SILENCE, connecting).await {
        Ok(Ok(connected)) => connected,
        Ok(Err(tungstenite::Error::Io(cause))) => return Err(Lost::NoHost(cause)),
        Ok(Err(_)) => return Err(Lost::NotARoom),
        Err(_) => return Err(Lost::NoHost(io::ErrorKind::TimedOut.into())),
    };
    let (mut sink, mut stream) = socket.split();
    let writing = async {
        while let Some(message) = to_send.recv().await {
            // The reader finds out why sending failed, and may still get a refusal first.
            let _ = sink.send(Message::text(encode(&message))).await;
        }
        Err(Lost::Broken)
    };
    let reading = async {
        loop {
            let frame = time::timeout(LONGEST_SILENCE, stream.next()).await.ok().flatten();
            if let Some(message) = decode(frame)? {
                received.send(Ok(message)).await.map_err(|_| Lost::Broken)?;
            }
        }
    };
    tokio::select! {
        ended = writing => ended,
        ended = reading => ended,
    }
}

/// Returns the message in a frame, or `None` for a ping or a pong.
fn decode(frame: Option<tungstenite::Result<Message>>) -> Result<Option<ToClient>, Lost> {
    match frame {
        Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
            Ok(ToClient::Refused { cause }) => Err(Lost::Refused(cause)),
            Ok(message) => Ok(Some(message)),
            Err(_) => Err(Lost::Unreadable),
        },
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_) | Message::Frame(_)) | Err(tungstenite::Error::Capacity(_))) => {
            Err(Lost::Unreadable)
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Lost::Broken),
    }
}
