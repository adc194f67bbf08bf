//! A browser's sockets. It can join a room, but can neither listen nor search, so no server or search ever starts.

pub mod client_socket;

use std::{io, net::SocketAddr, sync::mpsc::Sender};

use super::{Hosting, Link, NearbyRoom};
use crate::room::{RoomEvent, RoomSettings};

/// This type has no values.
enum Impossible {}

pub struct Server {
    pub links: Vec<Link>,
    pub socket: SocketAddr,
    impossible: Impossible,
}

impl Server {
    pub fn start(_: Hosting, _: RoomSettings, _: Option<Sender<RoomEvent>>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn own_link(&self) -> Link {
        match self.impossible {}
    }

    pub fn stopper(&self) -> fn() {
        match self.impossible {}
    }

    pub fn wait(self) -> io::Result<()> {
        match self.impossible {}
    }
}

pub struct Search(Impossible);

impl Search {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn rooms(&mut self) -> Vec<NearbyRoom> {
        match self.0 {}
    }
}
