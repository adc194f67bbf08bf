//! Who is in a room, and on which connection.

use std::collections::BTreeMap;

use super::{
    Hello, Name, Refusal, Role,
    protocol::{Member, RoomSeat},
};

/// The most racers in a room, not counting its own robot.
pub const MOST_RACERS: usize = 32;
const MOST_WATCHERS: usize = 32;
/// The number of removed members whose keys are remembered.
const MOST_REMOVED_KEYS: usize = 256;

/// A connection, by a number that is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peer(pub u64);

/// Everything that the host knows about a member.
pub(super) struct Entry {
    pub name: Name,
    pub role: Role,
    /// The member's connection. It is `None` while that is lost, and for the room's robot.
    pub peer: Option<Peer>,
    pub points: u32,
    pub is_out: bool,
    /// How many of the current round's intents the member has been sent.
    pub relayed: usize,
    /// The member's secret. The room's robot has none.
    key: Option<String>,
}

pub(super) struct Roster {
    pub entries: BTreeMap<RoomSeat, Entry>,
    pub is_locked: bool,
    pub has_generated_names: bool,
    /// The member whose commands count.
    host: Option<RoomSeat>,
    removed_keys: Vec<String>,
}

impl Entry {
    fn new(name: Name, role: Role, key: Option<String>) -> Self {
        Self { name, role, peer: None, points: 0, is_out: false, relayed: 0, key }
    }
}

impl Roster {
    /// Returns a roster with only the room's robot.
    pub fn new(robot: Role) -> Self {
        let entries = BTreeMap::from([(RoomSeat::ROBOT, Entry::new(Name::default(), robot, None))]);
        Self { entries, is_locked: false, has_generated_names: false, host: None, removed_keys: Vec::new() }
    }

    pub fn seat_of(&self, peer: Peer) -> Option<RoomSeat> {
        self.entries.iter().find(|(_, entry)| entry.peer == Some(peer)).map(|(&seat, _)| seat)
    }

    pub fn seat_with_key(&self, key: &str) -> Option<RoomSeat> {
        self.entries.iter().find(|(_, entry)| entry.key.as_deref() == Some(key)).map(|(&seat, _)| seat)
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.entries.values().filter_map(|entry| entry.peer).collect()
    }

    /// Counts the racers who are connected.
    pub fn racers_present(&self) -> usize {
        self.entries.values().filter(|entry| entry.peer.is_some() && entry.role != Role::Watcher).count()
    }

    /// Gives a newcomer the lowest free seat.
    pub fn admit(&mut self, hello: Hello) -> Result<RoomSeat, Refusal> {
        if self.removed_keys.contains(&hello.key) {
            return Err(Refusal::Removed);
        }
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        let watches = hello.role == Role::Watcher;
        let is_alike = |entry: &&Entry| entry.key.is_some() && (entry.role == Role::Watcher) == watches;
        if self.entries.values().filter(is_alike).count() >= if watches { MOST_WATCHERS } else { MOST_RACERS } {
            return Err(Refusal::Full);
        }
        let seat = (1..=u8::MAX).map(RoomSeat).find(|seat| !self.entries.contains_key(seat)).ok_or(Refusal::Full)?;
        let name = self.unused_name(hello.name);
        self.entries.insert(seat, Entry::new(name, hello.role, Some(hello.key)));
        Ok(seat)
    }

    fn unused_name(&self, wanted: Name) -> Name {
        let mut name = wanted.clone();
        let mut number = 1;
        while !name.is_empty() && self.entries.values().any(|entry| entry.name == name) {
            number += 1;
            name = wanted.numbered(number);
        }
        name
    }

    /// Takes a member out of the room, and keeps them from coming back with the same key.
    pub fn ban(&mut self, seat: RoomSeat) {
        if self.removed_keys.len() == MOST_REMOVED_KEYS {
            self.removed_keys.remove(0);
        }
        self.removed_keys.extend(self.entries.remove(&seat).and_then(|entry| entry.key));
    }

    /// Frees the seats of all members who have no connection.
    pub fn forget_the_absent(&mut self) {
        self.entries.retain(|&seat, entry| entry.peer.is_some() || seat == RoomSeat::ROBOT);
    }

    pub fn host(&self) -> Option<RoomSeat> {
        self.host
    }

    /// Makes sure that the host is connected, by passing the right to the person or watcher in the lowest seat if not.
    pub fn choose_host(&mut self) {
        let may_host = |entry: &Entry| entry.peer.is_some() && !matches!(entry.role, Role::Robot { .. });
        if !self.host.and_then(|seat| self.entries.get(&seat)).is_some_and(may_host) {
            self.host = self.entries.iter().find(|(_, entry)| may_host(entry)).map(|(&seat, _)| seat);
        }
    }

    /// Returns what everyone may know about the member in `seat`.
    pub fn member(&self, seat: RoomSeat) -> Option<Member> {
        let entry = self.entries.get(&seat)?;
        Some(Member {
            seat,
            name: if self.has_generated_names { Name::default() } else { entry.name.clone() },
            role: entry.role,
            connected: entry.peer.is_some() || seat == RoomSeat::ROBOT,
            points: entry.points,
            out: entry.is_out,
        })
    }

    pub fn members(&self) -> impl Iterator<Item = Member> {
        self.entries.keys().filter_map(|&seat| self.member(seat))
    }

    /// Lists the members who race in the next round, including the room's robot.
    pub fn racers(&self) -> impl Iterator<Item = Member> {
        self.members().filter(|member| member.role != Role::Watcher && !member.out)
    }
}
