//! A client's WebSocket, on a thread of its own.

use std::{io, thread};

use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use tokio::net::TcpStream;
pub use tokio::time::sleep;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use super::runtime;
use crate::{
    net::{
        Connection, Link, Lost,
        client::{self, LONGEST_MESSAGE_BYTES},
    },
    room::Hello,
};

/// The most messages that wait to be handled. While so many do, nothing more is read.
pub const MOST_WAITING: usize = 32;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Sender(SplitSink<Socket, Message>);
pub struct Receiver(SplitStream<Socket>);

/// Runs a connection's task, so that its user never waits for the network.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) -> Result<(), Lost> {
    let runtime = runtime()?;
    thread::Builder::new().name("connection".into()).spawn(move || runtime.block_on(task))?;
    Ok(())
}

pub async fn open(url: &str) -> Result<(Sender, Receiver), Lost> {
    let limit = Some(LONGEST_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await;
    let (socket, _) = connected.map_err(|error| match error {
        tungstenite::Error::Io(cause) => cause.into(),
        tungstenite::Error::Tls(cause) => Lost::Insecure(cause.to_string()),
        // A proxy answers so when the server behind it is not running.
        tungstenite::Error::Http(answer) if answer.status().is_server_error() => {
            Lost::NoHost(answer.status().to_string())
        }
        _ => Lost::NotARoom,
    })?;
    let (sink, stream) = socket.split();
    Ok((Sender(sink), Receiver(stream)))
}

impl Sender {
    /// Sends a text. The receiver finds out if that has failed, and may still get a refusal first.
    pub async fn send(&mut self, text: String) {
        let _ = self.0.send(Message::text(text)).await;
    }
}

impl Receiver {
    /// Returns the text of the next frame, or `None` if the frame only shows that the host is still there.
    pub async fn receive(&mut self) -> Result<Option<String>, Lost> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().into())),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Binary(_) | Message::Frame(_)) | Err(tungstenite::Error::Capacity(_))) => {
                Err(Lost::Unreadable)
            }
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Lost::Broken),
        }
    }
}

impl Connection {
    /// Finds out whether `hello` would be let in, without taking a seat. Blocks until the host has answered.
    pub fn knock(link: &Link, hello: Hello) -> Result<(), Lost> {
        runtime()?.block_on(client::knock(link, hello))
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
