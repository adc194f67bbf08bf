//! A server that holds rooms. It runs on one thread of its own.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    sync::{Arc, Mutex, mpsc::Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::sync::{Semaphore, watch};

use super::{
    discovery::Announcement,
    door::Door,
    http::{self, MOST_PLAIN_CONNECTIONS, MOST_SOCKETS, Site},
    room_task::{self, RoomTask},
    runtime,
};
use crate::{
    net::{Address, Hosting, Link, link::unlikeliness},
    room::{Room, RoomCode, RoomEvent, RoomSettings},
};

/// The longest that a server that is stopping waits for its last messages to be sent.
const LONGEST_FAREWELL: Duration = Duration::from_secs(2);

/// A running server. It stops when its first room closes, when it is asked to, or when it is dropped.
pub struct Server {
    /// The links to the first room, one for each address of this machine. The likeliest to work comes first.
    pub links: Vec<Link>,
    /// The address on which the server listens.
    pub socket: SocketAddr,
    stop: watch::Sender<bool>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Server {
    /// Starts to listen, and opens the first room, whose events go to `events`.
    pub fn start(hosting: Hosting, settings: RoomSettings, events: Option<Sender<RoomEvent>>) -> io::Result<Self> {
        // The usual limit is about a thousand files. With a lower limit than this, the server only takes fewer clients.
        let _ = rlimit::increase_nofile_limit(u64::from(2 * (MOST_SOCKETS + MOST_PLAIN_CONNECTIONS)));
        let listener = TcpListener::bind(hosting.listen)?;
        listener.set_nonblocking(true)?;
        let socket = listener.local_addr()?;
        let code = RoomCode::random();
        let links = addresses_of(socket)?.into_iter().map(|address| Link { address, code }).collect();

        let stop = watch::Sender::new(false);
        let (inbox, arrivals) = room_task::inbox();
        let room = Room::new(code, settings.clone());
        let first_room =
            RoomTask::new(if hosting.is_dedicated { room } else { room.with_one_host() }, arrivals, events);
        let further_rooms = hosting.is_dedicated.then_some(RoomSettings { start_at: None, ..settings });
        let site = Arc::new(Site {
            door: Mutex::new(Door::new(code, inbox, further_rooms)),
            free_sockets: Arc::new(Semaphore::new(MOST_SOCKETS as usize)),
            stop: stop.subscribe(),
            web: hosting.web,
        });
        let runtime = runtime()?;
        let stop_the_others = stop.clone();
        let run = move || {
            // A room that cannot be announced can still be joined by its link.
            let _announcement =
                (!socket.ip().is_loopback()).then(|| Announcement::start(socket, &hosting.name, hosting.is_dedicated));
            runtime.block_on(serve(listener, site, first_room, stop_the_others))
        };
        let thread = Some(thread::Builder::new().name("server".into()).spawn(run)?);
        Ok(Self { links, socket, stop, thread })
    }

    /// Returns the link by which this machine itself reaches the first room, whatever happens to its network.
    pub fn own_link(&self) -> Link {
        let mut socket = self.socket;
        if socket.ip().is_unspecified() {
            socket.set_ip(if socket.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        Link { address: socket.into(), code: self.links[0].code }
    }

    /// Returns a function with which any thread can close the rooms and stop the server.
    pub fn stopper(&self) -> impl Fn() + Send + use<> {
        let stop = self.stop.clone();
        move || _ = stop.send_replace(true)
    }

    /// Waits until the server has stopped.
    pub fn wait(mut self) -> io::Result<()> {
        let ended = self.thread.take().and_then(|thread| thread.join().ok());
        ended.unwrap_or_else(|| Err(io::Error::other("the server's thread has failed")))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(true);
    }
}

async fn serve(
    listener: TcpListener,
    site: Arc<Site>,
    first_room: RoomTask,
    stop: watch::Sender<bool>,
) -> io::Result<()> {
    let accepting = tokio::spawn(http::accept(tokio::net::TcpListener::from_std(listener)?, Arc::clone(&site)));
    first_room.run(tokio::time::Instant::now(), stop.subscribe()).await;
    accepting.abort();
    stop.send_replace(true);
    let all_closed = site.free_sockets.acquire_many(MOST_SOCKETS);
    // A client that does not read its last message is not waited for.
    let _ = tokio::time::timeout(LONGEST_FAREWELL, all_closed).await;
    Ok(())
}

/// Returns the addresses of a server that listens on `socket`. There is at least one, and the likeliest to work from
/// another machine comes first.
fn addresses_of(socket: SocketAddr) -> io::Result<Vec<Address>> {
    if !socket.ip().is_unspecified() {
        return Ok(vec![socket.into()]);
    }
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.retain(|interface| interface.ip().is_ipv4() == socket.is_ipv4());
    interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip()));
    let at = |interface: &if_addrs::Interface| SocketAddr::new(interface.ip(), socket.port()).into();
    let addresses: Vec<Address> = interfaces.iter().map(at).collect();
    if addresses.is_empty() { Err(io::Error::other("this machine has no such address")) } else { Ok(addresses) }
}
