//! Accepts a server's connections, and answers their HTTP requests: with a WebSocket to a room, or with a page.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode, Uri, header::CACHE_CONTROL},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    sync::{Semaphore, watch},
    time,
};
use tower_http::services::ServeDir;

use super::{door::Door, socket};
use crate::{
    net::NEW_ROOM,
    room::{Refusal, RoomCode},
};

pub(super) const MOST_SOCKETS: u32 = 2048;
/// The most connections that have not become WebSockets. Any more are closed at once.
pub(super) const MOST_PLAIN_CONNECTIONS: u32 = 256;
/// A connection is closed if it takes longer than this to make a request.
const LONGEST_REQUEST: Duration = Duration::from_secs(5);
/// A connection that has not become a WebSocket is closed after this time, even during a download. A whole class may
/// be downloading the web build over one slow Wi-Fi.
const LONGEST_PLAIN_CONNECTION: Duration = Duration::from_secs(600);
const LONGEST_REQUEST_BYTES: usize = 16 * 1024;
/// The pause after a connection could not be accepted, as happens when the process has too many files open.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(100);
const HOW_TO_JOIN: &str = include_str!("../../../assets/how-to-join.html");

/// What all of a server's connections share.
pub(super) struct Site {
    pub door: Mutex<Door>,
    pub free_sockets: Arc<Semaphore>,
    pub stop: watch::Receiver<bool>,
    /// The folder of files that browsers are given.
    pub web: Option<PathBuf>,
}

/// Accepts connections for as long as it is polled.
pub(super) async fn accept(listener: TcpListener, site: Arc<Site>) {
    let router = Router::new().fallback(get(answer)).with_state(site);
    let free_connections = Arc::new(Semaphore::new(MOST_PLAIN_CONNECTIONS as usize));
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            time::sleep(PAUSE_AFTER_A_FAILURE).await;
            continue;
        };
        let Ok(slot) = Arc::clone(&free_connections).try_acquire_owned() else { continue };
        // Without this option, small messages wait for each other. A socket that refuses it still works.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone().layer(Extension(from)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_REQUEST).max_buf_size(LONGEST_REQUEST_BYTES);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            // A failure concerns only this client.
            let _ = time::timeout(LONGEST_PLAIN_CONNECTION, connection).await;
            drop(slot);
        });
        // A burst of connections must not use up the slots before any of them has been answered.
        tokio::task::yield_now().await;
    }
}

/// Answers a request. A refusal is a message on the socket, because a browser cannot read an HTTP error.
async fn answer(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<SocketAddr>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let Ok(upgrade) = upgrade else { return site.page(request).await };
    let path = request.uri().path().trim_matches('/').to_owned();
    let from = client_address(peer.ip(), request.headers());
    socket::with_limits(upgrade).on_upgrade(move |socket| async move {
        let Ok(_slot) = Arc::clone(&site.free_sockets).try_acquire_owned() else {
            return socket::turn_away(socket, Refusal::Busy).await;
        };
        let inbox = match path.as_str() {
            NEW_ROOM => site.door().open_room(site.stop.clone()),
            code => site.door().find_room(code, from),
        };
        match inbox {
            Ok(inbox) => {
                let peer = site.door().next_peer();
                socket::attend(socket, peer, inbox).await;
            }
            Err(cause) => socket::turn_away(socket, cause).await,
        }
    })
}

/// Returns the address of the client. A proxy on this machine is believed when it names the client that it serves.
fn client_address(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let list = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
    let forwarded = list.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    forwarded.filter(|_| peer.is_loopback()).unwrap_or(peer)
}

impl Site {
    fn door(&self) -> MutexGuard<'_, Door> {
        self.door.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Answers a browser. Every code gets the same page, so that a page cannot be used to try codes.
    async fn page(&self, mut request: Request) -> Response {
        let Some(folder) = &self.web else { return Html(HOW_TO_JOIN).into_response() };
        if request.uri().path().trim_start_matches('/').parse::<RoomCode>().is_ok() {
            *request.uri_mut() = Uri::from_static("/");
        }
        match ServeDir::new(folder).precompressed_br().precompressed_gzip().try_call(request).await {
            // A browser must ask again each time, or it would keep an old version that this server turns away.
            Ok(answer) => ([(CACHE_CONTROL, "no-cache")], answer).into_response(),
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_on_this_machine_may_name_the_client_and_only_its_own_entry_counts() {
        let headers =
            HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), "10.0.0.1, 10.0.0.2".parse().unwrap())]);
        let seen_from = |peer: &str| client_address(peer.parse().unwrap(), &headers).to_string();
        assert_eq!([seen_from("127.0.0.1"), seen_from("10.0.0.9")], ["10.0.0.2", "10.0.0.9"]);
    }
}
