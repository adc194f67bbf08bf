//! A client's connection to a room. It runs in the background, so that its user never waits for the network.

use std::{convert::Infallible, time::Duration};

use tokio::sync::mpsc;

use super::{
    Address, BEAT_INTERVAL, Link, encode,
    sockets::client_socket::{self, MOST_WAITING, Receiver, Sender, sleep},
};
use crate::{
    platform::Instant,
    room::{BadMessage, Hello, Refusal, RoomCode, ToClient, ToServer},
};

/// The time for which a client tries to get a lost connection back.
pub const LONGEST_OUTAGE: Duration = Duration::from_secs(20);
const TIME_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);
/// The limit on a message from the host. The longest real one has the largest maze and a whole round's intents.
pub(super) const LONGEST_MESSAGE_BYTES: usize = 1024 * 1024;
/// A host that sends nothing for this long is taken to be gone.
const LONGEST_SILENCE: Duration = BEAT_INTERVAL.saturating_mul(4);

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
    #[error("a page with https:// cannot join a room with http://; open the room's link in a tab of its own")]
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    NeedsItsOwnPage,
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

/// The state of a connection's task.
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
        client_socket::spawn(caller.run())?;
        Ok(connection)
    }

    /// Returns a connection that has no socket. Whoever holds the channels stands in for the network.
    pub fn with_channels() -> (Self, Channels) {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (received, incoming) = mpsc::channel(MOST_WAITING);
        (Self { outgoing, incoming }, Channels { to_send, received })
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
            sleep(TIME_BETWEEN_ATTEMPTS).await;
        };
        let _ = self.channels.received.send(News::Ended(lost)).await;
    }

    async fn converse(&mut self) -> Result<Infallible, Lost> {
        let (mut sender, mut receiver) =
            connect(&self.address, self.code, &ToServer::Hello(self.hello.clone())).await?;
        let Channels { to_send, received } = &mut self.channels;
        // These messages are out of date. The host says from which tick it needs reports.
        while to_send.try_recv().is_ok() {}
        let writing = async {
            while let Some(message) = to_send.recv().await {
                if let ToServer::Become { role } = message {
                    self.hello.role = role;
                }
                sender.send(encode(&message)).await;
            }
            Err(Lost::Broken)
        };
        let reading = async {
            loop {
                let frame = unless_silent(receiver.receive()).await.ok_or(Lost::Broken)?;
                let Some(message) = decode(frame?)? else { continue };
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

/// Finds out whether `hello` would be let in, without taking a seat.
pub(super) async fn knock(link: &Link, hello: Hello) -> Result<(), Lost> {
    let (_sender, mut receiver) = connect(&link.address, Some(link.code), &ToServer::Knock(hello)).await?;
    let answer = async {
        while decode(receiver.receive().await?)? != Some(ToClient::Open) {}
        Ok(())
    };
    unless_silent(answer).await.unwrap_or(Err(Lost::NotARoom))
}

/// Opens a socket, and sends the `first` message.
async fn connect(address: &Address, code: Option<RoomCode>, first: &ToServer) -> Result<(Sender, Receiver), Lost> {
    let opened = unless_silent(client_socket::open(&address.socket_url(code))).await;
    let (mut sender, receiver) = opened.unwrap_or(Err(Lost::NoHost("timed out".into())))?;
    sender.send(encode(first)).await;
    Ok((sender, receiver))
}

/// Waits for the host's `answer`. Returns `None` if that takes too long.
async fn unless_silent<T>(answer: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        answer = answer => Some(answer),
        () = sleep(LONGEST_SILENCE) => None,
    }
}

/// Returns the message in a frame's text, or `None` if the frame only shows that the host is still there.
fn decode(text: Option<String>) -> Result<Option<ToClient>, Lost> {
    match text.as_deref().map(serde_json::from_str) {
        None | Some(Ok(ToClient::Beat)) => Ok(None),
        Some(Ok(ToClient::Refused { cause })) => Err(Lost::Refused(cause)),
        Some(Ok(message)) => Ok(Some(message)),
        Some(Err(_)) => Err(Lost::Unreadable),
    }
}
