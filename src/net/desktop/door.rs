//! Decides whether a connection gets as far as a room, and opens further rooms.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

use tokio::sync::watch;

use super::room_task::{self, Inbox, RoomTask};
use crate::room::{Peer, Refusal, Room, RoomCode, RoomSettings};

const MOST_ROOMS: usize = 64;
/// An address that tries this many wrong codes is refused for the rest of the minute, even with a right one.
const MOST_WRONG_CODES: u32 = 20;
const WRONG_CODES_PERIOD: Duration = Duration::from_secs(60);

pub(super) struct Door {
    rooms: HashMap<RoomCode, Inbox>,
    /// The settings of each room that a client opens, or `None` if clients may not open any.
    further_rooms: Option<RoomSettings>,
    /// When the next room's timer starts. The timers are staggered by a millisecond each, so that the rooms do not all
    /// relay at once and hold each other up.
    next_first_step: Instant,
    wrong_codes: HashMap<IpAddr, u32>,
    wrong_codes_since: Instant,
    last_peer: Peer,
}

impl Door {
    pub fn new(code: RoomCode, first_room: Inbox, further_rooms: Option<RoomSettings>) -> Self {
        Self {
            rooms: HashMap::from([(code, first_room)]),
            further_rooms,
            next_first_step: Instant::now(),
            wrong_codes: HashMap::new(),
            wrong_codes_since: Instant::now(),
            last_peer: Peer(0),
        }
    }

    /// Opens a further room, which runs until it has been empty for a while, or until `stop` is true.
    pub fn open_room(&mut self, stop: watch::Receiver<bool>) -> Result<Inbox, Refusal> {
        let settings = self.further_rooms.clone().ok_or(Refusal::NoNewRooms)?;
        self.rooms.retain(|_, inbox| !inbox.is_closed());
        let code = std::iter::repeat_with(RoomCode::random).find(|code| !self.rooms.contains_key(code));
        let code = code.filter(|_| self.rooms.len() < MOST_ROOMS).ok_or(Refusal::Busy)?;
        let (inbox, arrivals) = room_task::inbox();
        let task = RoomTask::new(Room::new(code, settings), arrivals, None).closing_when_empty();
        tokio::spawn(task.run(self.next_first_step.min(Instant::now()).into(), stop));
        self.next_first_step += Duration::from_millis(1);
        self.rooms.insert(code, inbox.clone());
        Ok(inbox)
    }

    pub fn find_room(&mut self, path: &str, from: IpAddr) -> Result<Inbox, Refusal> {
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

    pub fn next_peer(&mut self) -> Peer {
        self.last_peer.0 += 1;
        self.last_peer
    }
}
