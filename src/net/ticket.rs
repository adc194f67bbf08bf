//! A client's connection together with its stored key, with which it gets its seat back after it is started again.

use super::{Address, Connection, Link, Lost, News};
use crate::{
    room::{Hello, Name, Role, RoomCode, ToClient, ToServer},
    storage::{Folders, KeyLock, RoomKey},
};

/// Who asks to be let into which room.
pub struct Ticket {
    pub address: Address,
    /// The room's code. Without one, the server is asked to open a new room.
    pub code: Option<RoomCode>,
    pub hello: Hello,
    /// Where the key is stored once the host has welcomed it, if anywhere.
    folders: Option<Folders>,
    lock: Option<KeyLock>,
}

/// A connection to a room, with the ticket that it was opened with.
pub struct RoomConnection {
    pub ticket: Ticket,
    pub connection: Connection,
}

impl Ticket {
    /// Returns a ticket with the key of an earlier visit to this room under this name and role, or else with a new key.
    /// Without `folders`, the key is neither looked for nor stored.
    pub fn new(address: Address, code: Option<RoomCode>, name: Name, role: Role, folders: Option<&Folders>) -> Self {
        let mut ticket = Self { address, code, hello: Hello::new(name, role), folders: folders.cloned(), lock: None };
        let is_the_same_visit = |key: &RoomKey| {
            ticket.key(key.has_failed).is_some_and(|own| RoomKey { secret: key.secret.clone(), ..own } == *key)
        };
        let mut earlier = folders.into_iter().flat_map(Folders::free_room_keys);
        if let Some((key, lock)) = earlier.find(|(key, _)| is_the_same_visit(key)) {
            ticket.hello.key = key.secret;
            ticket.lock = Some(lock);
        }
        ticket
    }

    pub fn link(&self) -> Option<Link> {
        Some(Link { address: self.address.clone(), code: self.code? })
    }

    /// Starts to connect.
    pub fn enter(self) -> Result<RoomConnection, Lost> {
        let connection = Connection::open(self.address.clone(), self.code, self.hello.clone())?;
        Ok(RoomConnection { ticket: self, connection })
    }

    /// Returns the ticket as it is stored, once the room's code is known.
    fn key(&self, has_failed: bool) -> Option<RoomKey> {
        let role = match self.hello.role {
            Role::Person { .. } => "person",
            Role::Robot { .. } => "robot",
            Role::Watcher => RoomKey::WATCHER,
        };
        let name = self.hello.name.as_str().into();
        Some(RoomKey {
            link: self.link()?.to_string(),
            name,
            role: role.into(),
            secret: self.hello.key.clone(),
            has_failed,
        })
    }

    /// Stores the key, unless it has never worked. One that cannot be stored only costs the seat after a restart.
    fn store(&mut self, has_failed: bool) {
        match (self.key(has_failed), &mut self.lock, &self.folders) {
            (Some(key), Some(lock), _) => _ = lock.rewrite(&key),
            (Some(key), None, Some(folders)) if !has_failed => self.lock = folders.keep_room_key(&key).ok(),
            _ => {}
        }
    }
}

impl RoomConnection {
    pub fn send(&self, message: impl Into<ToServer>) {
        self.connection.send(message);
    }

    /// Returns the connection's next news, and stores what that says about the key.
    pub fn receive(&mut self) -> Option<News> {
        let news = self.connection.receive()?;
        match news {
            News::Message(ToClient::Welcome { code, .. }, _) => {
                self.ticket.code = Some(code);
                self.ticket.store(false);
            }
            News::Ended(Lost::Refused(cause)) if cause.is_temporary() => {}
            News::Ended(Lost::Refused(_) | Lost::NoHost(_) | Lost::NotARoom) => self.ticket.store(true),
            _ => {}
        }
        Some(news)
    }
}
