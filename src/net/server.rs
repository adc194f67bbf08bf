//! A server that holds rooms. It runs on one thread of its own, and decides who gets as far as a room.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr, TcpListener},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{ConnectInfo, Path, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use tokio::sync::{Semaphore, watch};

use super::{
    Link,
    room_task::{self, Inbox, RoomTask},
    socket,
};
use crate::room::{Peer, Refusal, Room, RoomCode, RoomEvent, RoomSettings};

const MOST_CONNECTIONS: u32 = 2048;
const MOST_ROOMS: usize = 64;
/// An address that tries this many wrong codes is refused for the rest of the minute, even with a right one.
const MOST_WRONG_CODES: u32 = 20;
const WRONG_CODES_PERIOD: Duration = Duration::from_secs(60);
/// The longest that a server that is stopping waits for its last messages to be sent.
const LONGEST_FAREWELL: Duration = Duration::from_secs(2);
/// The path at which a client opens a new room. It cannot be a code, because it is too short.
const NEW_ROOM: &str = "new";

/// A running server. It stops when its first room closes, or when it is asked to.
pub struct Server {
    stop: watch::Sender<bool>,
    thread: JoinHandle<io::Result<()>>,
}

struct Shared {
    /// The settings of each room that a client opens.
    settings: RoomSettings,
    free_connections: Arc<Semaphore>,
    stop: watch::Sender<bool>,
    door: Mutex<Door>,
}

/// The state that decides whether a connection is let in.
struct Door {
    rooms: HashMap<RoomCode, Inbox>,
    wrong_codes: HashMap<IpAddr, u32>,
    wrong_codes_since: Instant,
    last_peer: Peer,
}

impl Server {
    /// Listens on `address`, and opens the first room. Its events go to `events`, beginning with its links.
    pub fn start(address: SocketAddr, settings: RoomSettings, events: Sender<RoomEvent>) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let code = RoomCode::random();
        let links: Vec<String> = Link::all(listener.local_addr()?, code)?.iter().map(Link::to_string).collect();
        // The server runs whether or not anyone wants its events.
        let _ = events.send(RoomEvent::Room { link: links[0].clone(), links });

        let stop = watch::Sender::new(false);
        let (inbox, arrivals) = room_task::inbox();
        let first_room = RoomTask::new(Room::new(code, settings.clone()), arrivals, Some(events));
        let door = Door {
            rooms: HashMap::from([(code, inbox)]),
            wrong_codes: HashMap::new(),
            wrong_codes_since: Instant::now(),
            last_peer: Peer(0),
        };
        let shared = Arc::new(Shared {
            settings: RoomSettings { start_at: None, ..settings },
            free_connections: Arc::new(Semaphore::new(MOST_CONNECTIONS as usize)),
            stop: stop.clone(),
            door: Mutex::new(door),
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let run = move || runtime.block_on(serve(listener, shared, first_room));
        Ok(Self { stop, thread: thread::Builder::new().name("server".into()).spawn(run)? })
    }

    /// Returns a function with which any thread can close the rooms and stop the server.
    pub fn stopper(&self) -> impl Fn() + Send + use<> {
        let stop = self.stop.clone();
        move || _ = stop.send_replace(true)
    }

    /// Waits until the server has stopped.
    pub fn wait(self) -> io::Result<()> {
        self.thread.join().unwrap_or_else(|_| Err(io::Error::other("the server's thread has failed")))
    }
}

async fn serve(listener: TcpListener, shared: Arc<Shared>, first_room: RoomTask) -> io::Result<()> {
    // Without this option, small messages wait for each other. A socket that refuses it still works.
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
    let router = Router::new().route("/{code}", get(answer)).with_state(Arc::clone(&shared));
    tokio::spawn(axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).into_future());
    first_room.run(shared.stop.subscribe()).await;
    shared.stop.send_replace(true);
    let all_closed = shared.free_connections.acquire_many(MOST_CONNECTIONS);
    // A client that does not read its last message is not waited for.
    let _ = tokio::time::timeout(LONGEST_FAREWELL, all_closed).await;
    Ok(())
}

/// Answers a request for a link. A refusal is a message on the socket, because a browser cannot read an HTTP error.
async fn answer(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(address): ConnectInfo<SocketAddr>,
    Path(path): Path<String>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return "This is a server for the game Maze Race. Pass the link to `maze-race join`.\n".into_response();
    };
    socket::with_limits(upgrade).on_upgrade(move |socket| async move {
        let Ok(_slot) = Arc::clone(&shared.free_connections).try_acquire_owned() else {
            return socket::turn_away(socket, Refusal::Busy).await;
        };
        let inbox = if path == NEW_ROOM { shared.open_room() } else { shared.door().find_room(&path, address.ip()) };
        match inbox {
            Ok(inbox) => {
                let peer = shared.door().next_peer();
                socket::attend(socket, peer, inbox).await;
            }
            Err(cause) => socket::turn_away(socket, cause).await,
        }
    })
}

impl Shared {
    fn door(&self) -> MutexGuard<'_, Door> {
        self.door.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn open_room(&self) -> Result<Inbox, Refusal> {
        let mut door = self.door();
        door.rooms.retain(|_, inbox| !inbox.is_closed());
        let code = std::iter::repeat_with(RoomCode::random).find(|code| !door.rooms.contains_key(code));
        let code = code.filter(|_| door.rooms.len() < MOST_ROOMS).ok_or(Refusal::Busy)?;
        let (inbox, arrivals) = room_task::inbox();
        let task = RoomTask::new(Room::new(code, self.settings.clone()), arrivals, None).closing_when_empty();
        tokio::spawn(task.run(self.stop.subscribe()));
        door.rooms.insert(code, inbox.clone());
        Ok(inbox)
    }
}

impl Door {
    fn find_room(&mut self, path: &str, from: IpAddr) -> Result<Inbox, Refusal> {
        if self.wrong_codes_since.elapsed() >= WRONG_CODES_PERIOD {
            self.wrong_codes = HashMap::new();
            self.wrong_codes_since = Instant::now();
        }
        if self.wrong_codes.get(&from).is_some_and(|&count| count >= MOST_WRONG_CODES) {
            return Err(Refusal::TooManyWrongCodes);
        }
        let inbox = path.parse().ok().and_then(|code| self.rooms.get(&code)).filter(|inbox| !inbox.is_closed());
        if inbox.is_none() {
            *self.wrong_codes.entry(from).or_default() += 1;
        }
        inbox.cloned().ok_or(Refusal::WrongCode)
    }

    fn next_peer(&mut self) -> Peer {
        self.last_peer.0 += 1;
        self.last_peer
    }
}
