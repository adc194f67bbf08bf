//! A client's connection to a room. It runs on a thread of its own, so that its user never waits for the network.

use std::{
    convert::Infallible,
    io, thread,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpStream, sync::mpsc, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use super::{Address, BEAT_INTERVAL, Link, encode, runtime};
use crate::room::{BadMessage, Hello, Refusal, RoomCode, ToClient, ToServer};

/// The time for which a client tries to get a lost connection back.
pub const LONGEST_OUTAGE: Duration = Duration::from_secs(20);
const TIME_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);
/// The limit on a message from the host. The longest real one has the largest maze and a whole round's intents.
const LONGEST_MESSAGE_BYTES: usize = 1024 * 1024;
/// A host that sends nothing for this long is taken to be gone.
const LONGEST_SILENCE: Duration = BEAT_INTERVAL.saturating_mul(4);
/// The most messages that wait to be handled. While so many do, nothing more is read.
const MOST_WAITING: usize = 32;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Why a connection has ended. The texts in it are technical details, which are in English only.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lost {
    #[error(transparent)]
    Refused(Refusal),
    #[error(
        "no host answers there ({0}); check the link, that the host is running, and that no firewall blocks its port"
    )]
    NoHost(String),
    #[error("something answers there, but it is not a server of Maze Race; check the link")]
    NotARoom,
    #[error("no secure connection can be made ({0}); check the link, and that this machine trusts its certificate")]
    Insecure(String),
    #[error("the host is gone")]
    Broken,
    #[error("the host has sent a message that is too long, or cannot be read")]
    Unreadable,
    #[error(transparent)]
    Absurd(#[from] BadMessage),
}

/// What a connection tells its user.
#[derive(Debug)]
pub enum News {
    /// A message from the host, with the moment at which it arrived.
    Message(ToClient, Instant),
    /// The connection has broken, and is being opened again. A `welcome` shows that it is back.
    Interrupted,
    /// Nothing more will follow.
    Ended(Lost),
}

/// Dropping a connection closes it.
pub struct Connection {
    outgoing: mpsc::UnboundedSender<ToServer>,
    incoming: mpsc::Receiver<News>,
}

/// The connection's end of the channels to its user.
pub struct Channels {
    pub to_send: mpsc::UnboundedReceiver<ToServer>,
    pub received: mpsc::Sender<News>,
}

/// The state of a connection's thread.
struct Caller {
    address: Address,
    /// The room's code. It is `None` until the server has opened a new room.
    code: Option<RoomCode>,
    hello: Hello,
    channels: Channels,
    has_been_welcomed: bool,
    /// The moment at which the connection broke, unless the host has welcomed the client since.
    interrupted_at: Option<Instant>,
}

impl Connection {
    /// Starts to connect to the room with `code`, or without one to open a new room, and to say `hello`.
    pub fn open(address: Address, code: Option<RoomCode>, hello: Hello) -> Result<Self, Lost> {
        let (connection, channels) = Self::with_channels();
        let caller = Caller { address, code, hello, channels, has_been_welcomed: false, interrupted_at: None };
        let runtime = runtime()?;
        thread::Builder::new().name("connection".into()).spawn(move || runtime.block_on(caller.run()))?;
        Ok(connection)
    }

    /// Returns a connection that has no socket. Whoever holds the channels stands in for the network.
    pub fn with_channels() -> (Self, Channels) {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (received, incoming) = mpsc::channel(MOST_WAITING);
        (Self { outgoing, incoming }, Channels { to_send, received })
    }

    /// Finds out whether `hello` would be let in, without taking a seat. Blocks until the host has answered.
    pub fn knock(link: &Link, hello: Hello) -> Result<(), Lost> {
        runtime()?.block_on(async {
            let mut socket = connect(&link.address, Some(link.code), &ToServer::Knock(hello)).await?;
            let answer = async {
                while decode(socket.next().await)? != Some(ToClient::Open) {}
                Ok(())
            };
            time::timeout(LONGEST_SILENCE, answer).await.unwrap_or(Err(Lost::NotARoom))
        })
    }

    /// Queues a message. It is dropped if the connection is interrupted, or has ended.
    pub fn send(&self, message: impl Into<ToServer>) {
        let _ = self.outgoing.send(message.into());
    }

    /// Returns the next news, if there is any.
    pub fn receive(&mut self) -> Option<News> {
        self.incoming.try_recv().ok()
    }
}

impl Caller {
    /// Converses with the host until the connection has ended for good. A send fails only if the user has gone.
    async fn run(mut self) {
        let lost = loop {
            let Err(lost) = self.converse().await;
            let is_final = match lost {
                Lost::Refused(cause) => !cause.is_temporary(),
                _ => lost == Lost::Unreadable,
            };
            if is_final || !self.has_been_welcomed {
                break lost;
            }
            if self.interrupted_at.is_none() {
                let _ = self.channels.received.send(News::Interrupted).await;
            }
            let since = self.interrupted_at.get_or_insert_with(Instant::now);
            if since.elapsed() >= LONGEST_OUTAGE || self.channels.received.is_closed() {
                break Lost::Broken;
            }
            time::sleep(TIME_BETWEEN_ATTEMPTS).await;
        };
        let _ = self.channels.received.send(News::Ended(lost)).await;
    }

    async fn converse(&mut self) -> Result<Infallible, Lost> {
        let socket = connect(&self.address, self.code, &ToServer::Hello(self.hello.clone())).await?;
        let (mut sink, mut stream) = socket.split();
        let Channels { to_send, received } = &mut self.channels;
        // These messages are out of date. The host says from which tick it needs reports.
        while to_send.try_recv().is_ok() {}
        let writing = async {
            while let Some(message) = to_send.recv().await {
                if let ToServer::Become { role } = message {
                    self.hello.role = role;
                }
                // The reader finds out why sending failed, and may still get a refusal first.
                let _ = sink.send(Message::text(encode(&message))).await;
            }
            Err(Lost::Broken)
        };
        let reading = async {
            loop {
                let frame = time::timeout(LONGEST_SILENCE, stream.next()).await.ok().flatten();
                let Some(message) = decode(frame)? else { continue };
                if let ToClient::Welcome { code, .. } = message {
                    self.code = Some(code);
                    self.has_been_welcomed = true;
                    self.interrupted_at = None;
                }
                received.send(News::Message(message, Instant::now())).await.map_err(|_| Lost::Broken)?;
            }
        };
        tokio::select! {
            ended = writing => ended,
            ended = reading => ended,
        }
    }
}

impl From<io::Error> for Lost {
    fn from(cause: io::Error) -> Self {
        match cause.get_ref().and_then(|inner| inner.downcast_ref::<rustls::Error>()) {
            Some(from_tls) => Self::Insecure(from_tls.to_string()),
            None => Self::NoHost(cause.to_string()),
        }
    }
}

/// Opens a socket, and sends the `first` message.
async fn connect(address: &Address, code: Option<RoomCode>, first: &ToServer) -> Result<Socket, Lost> {
    let limit = Some(LONGEST_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let connecting = tokio_tungstenite::connect_async_with_config(address.socket_url(code), Some(config), true);
    let connected = time::timeout(LONGEST_SILENCE, connecting).await.map_err(io::Error::from)?;
    let (mut socket, _) = connected.map_err(|error| match error {
        tungstenite::Error::Io(cause) => cause.into(),
        tungstenite::Error::Tls(cause) => Lost::Insecure(cause.to_string()),
        // A proxy answers so when the server behind it is not running.
        tungstenite::Error::Http(answer) if answer.status().is_server_error() => {
            Lost::NoHost(answer.status().to_string())
        }
        _ => Lost::NotARoom,
    })?;
    // The reader finds out why sending failed, and may still get a refusal first.
    let _ = socket.send(Message::text(encode(first))).await;
    Ok(socket)
}

/// Returns the message in a frame, or `None` if the frame only shows that the host is still there.
fn decode(frame: Option<tungstenite::Result<Message>>) -> Result<Option<ToClient>, Lost> {
    match frame {
        Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
            Ok(ToClient::Refused { cause }) => Err(Lost::Refused(cause)),
            Ok(ToClient::Beat) => Ok(None),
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
