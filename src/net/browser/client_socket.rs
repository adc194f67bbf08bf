//! A client's WebSocket, which is the browser's own.

use futures_util::{
    SinkExt, StreamExt,
    future::poll_fn,
    stream::{SplitSink, SplitStream},
};
use gloo_net::websocket::{Message, State, futures::WebSocket};
pub use gloo_timers::future::sleep;

use crate::net::{Lost, client::LONGEST_MESSAGE_BYTES};

/// The most messages that wait to be handled. A hidden tab handles none, and each must still get its time of arrival.
pub const MOST_WAITING: usize = 4096;

pub struct Sender(SplitSink<WebSocket, Message>);
pub struct Receiver(SplitStream<WebSocket>);

pub fn spawn(task: impl Future<Output = ()> + 'static) -> Result<(), Lost> {
    wasm_bindgen_futures::spawn_local(task);
    Ok(())
}

pub async fn open(url: &str) -> Result<(Sender, Receiver), Lost> {
    // The only valid address that a browser refuses at once is one without TLS, from a page that has it.
    let mut socket = WebSocket::open(url).map_err(|_| Lost::NeedsItsOwnPage)?;
    let _ = poll_fn(|context| socket.poll_ready_unpin(context)).await;
    if !matches!(socket.state(), State::Open) {
        // A browser does not tell a page why a connection has failed.
        return Err(Lost::NoHost("WebSocket".into()));
    }
    let (sink, stream) = socket.split();
    Ok((Sender(sink), Receiver(stream)))
}

impl Sender {
    pub async fn send(&mut self, text: String) {
        let _ = self.0.send(Message::Text(text)).await;
    }
}

impl Receiver {
    pub async fn receive(&mut self) -> Result<Option<String>, Lost> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) if text.len() <= LONGEST_MESSAGE_BYTES => Ok(Some(text)),
            Some(Ok(_)) => Err(Lost::Unreadable),
            Some(Err(_)) | None => Err(Lost::Broken),
        }
    }
}
