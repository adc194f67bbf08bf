//! Who is in a room, and on which connection.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use crate::room::{Handicap, Hello, Member, Name, Refusal, Role, RoomSeat};

/// The most racers in a room, not counting its own robot.
pub const MOST_RACERS: usize = 32;
pub(in crate::room) const MOST_WATCHERS: usize = 32;
/// The most former members in each of the lists `left` and `removed`.
const MOST_REMEMBERED: usize = 256;
/// Up to this seat, a newcomer avoids the seats of former members. The game draws all these seats differently.
const LAST_DISTINCT_SEAT: RoomSeat = RoomSeat(37);
/// Nobody else becomes the host until the host has been gone for this long, so that a pupil cannot take over while the
/// teacher's connection is lost.
const HOSTS_GRACE: Duration = Duration::from_secs(20);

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
    pub is_ready: bool,
    pub handicap: Handicap,
    /// When the member's last reaction was passed on.
    pub reacted_at: Option<Duration>,
    /// How many of the current round's intents the member has been sent.
    pub relayed: usize,
    /// The member's secret. The room's robot has none.
    key: Option<String>,
}

#[derive(Default)]
pub(super) struct Roster {
    pub entries: BTreeMap<RoomSeat, Entry>,
    pub is_locked: bool,
    pub has_generated_names: bool,
    /// Whether only the first host may ever be the host.
    pub has_one_host: bool,
    /// The seats of those who were removed during the latest match. They stay free, so that a seat's results are
    /// one racer's.
    pub retired_seats: BTreeSet<RoomSeat>,
    /// The key of the member whose commands count, and when that member was last connected.
    host: Option<(String, Duration)>,
    /// The key of the first host, who is the host again whenever they are connected.
    founder: Option<String>,
    /// Those who have left, and those who were removed, each oldest first.
    left: VecDeque<FormerMember>,
    removed: VecDeque<FormerMember>,
}

/// What is kept of a member who has gone, in case they come back.
struct FormerMember {
    key: String,
    seat: RoomSeat,
    handicap: Handicap,
}

/// Adds the member who had `entry` to `list`, which forgets its oldest when it is full.
fn remember(list: &mut VecDeque<FormerMember>, seat: RoomSeat, entry: Entry) {
    if list.len() == MOST_REMEMBERED {
        list.pop_front();
    }
    list.extend(entry.key.map(|key| FormerMember { key, seat, handicap: entry.handicap }));
}

impl Entry {
    fn new(name: Name, role: Role, key: Option<String>) -> Self {
        Self {
            name,
            role,
            peer: None,
            points: 0,
            is_out: false,
            is_ready: false,
            handicap: Handicap::default(),
            reacted_at: None,
            relayed: 0,
            key,
        }
    }

    fn may_host(&self) -> bool {
        self.peer.is_some() && !matches!(self.role, Role::Robot { .. })
    }
}

impl Roster {
    /// Returns a roster with only the room's robot.
    pub fn new(robot: Role) -> Self {
        let entries = BTreeMap::from([(RoomSeat::ROBOT, Entry::new(Name::default(), robot, None))]);
        Self { entries, ..Self::default() }
    }

    pub fn seat_of(&self, peer: Peer) -> Option<RoomSeat> {
        self.entries.iter().find(|(_, entry)| entry.peer == Some(peer)).map(|(&seat, _)| seat)
    }

    pub fn seat_with_key(&self, key: &str) -> Option<RoomSeat> {
        self.entries.iter().find(|(_, entry)| entry.key.as_deref() == Some(key)).map(|(&seat, _)| seat)
    }

    /// Whether `key` belongs to someone who was in the room, and whose seat was freed when they left.
    pub fn has_left(&self, key: &str) -> bool {
        self.left.iter().any(|former| former.key == key)
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.entries.values().filter_map(|entry| entry.peer).collect()
    }

    /// Counts the racers who are connected.
    pub fn racers_present(&self) -> usize {
        self.entries.values().filter(|entry| entry.peer.is_some() && entry.role != Role::Watcher).count()
    }

    /// Returns the seat that `hello` would get: the one that its key has or had, or else a free one. A locked room takes
    /// back those who have been in it.
    pub fn seat_for(&self, hello: &Hello) -> Result<RoomSeat, Refusal> {
        if let Some(seat) = self.seat_with_key(&hello.key) {
            return Ok(seat);
        }
        if self.removed.iter().any(|former| former.key == hello.key) {
            return Err(Refusal::Removed);
        }
        let former_seat = self.left.iter().find(|former| former.key == hello.key).map(|former| former.seat);
        if self.is_locked && former_seat.is_none() {
            return Err(Refusal::Locked);
        }
        let all = (1..=u8::MAX).map(RoomSeat);
        let is_unused =
            |seat: &RoomSeat| *seat <= LAST_DISTINCT_SEAT && self.left.iter().all(|former| former.seat != *seat);
        let is_free = |seat: &RoomSeat| !self.entries.contains_key(seat) && !self.retired_seats.contains(seat);
        let mut by_preference = former_seat.into_iter().chain(all.clone().filter(is_unused)).chain(all);
        by_preference.find(is_free).filter(|_| self.has_space_for(hello.role)).ok_or(Refusal::Full)
    }

    /// Whether the room can take one more watcher, or one more racer, whichever `role` is.
    pub fn has_space_for(&self, role: Role) -> bool {
        let watches = role == Role::Watcher;
        let is_alike = |entry: &&Entry| entry.key.is_some() && (entry.role == Role::Watcher) == watches;
        self.entries.values().filter(is_alike).count() < if watches { MOST_WATCHERS } else { MOST_RACERS }
    }

    /// Puts a newcomer in `seat`, which must be free. One who has been here before gets their handicap back.
    pub fn admit(&mut self, seat: RoomSeat, hello: Hello) {
        let name = self.unused_name(hello.name);
        let earlier = self.left.iter().position(|former| former.key == hello.key);
        let handicap =
            earlier.and_then(|index| self.left.remove(index)).map(|former| former.handicap).unwrap_or_default();
        self.entries.insert(seat, Entry { handicap, ..Entry::new(name, hello.role, Some(hello.key)) });
    }

    /// Frees the seat of a member who has left.
    pub fn release(&mut self, seat: RoomSeat) {
        if let Some(entry) = self.entries.remove(&seat) {
            remember(&mut self.left, seat, entry);
        }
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
        if let Some(entry) = self.entries.remove(&seat) {
            remember(&mut self.removed, seat, entry);
        }
    }

    /// Frees the seats of all members who have no connection.
    pub fn forget_the_absent(&mut self) {
        let absent: Vec<RoomSeat> =
            self.members().filter(|member| !member.connected).map(|member| member.seat).collect();
        absent.into_iter().for_each(|seat| self.release(seat));
    }

    /// Returns the seat of the member whose commands count, unless they have left it.
    pub fn host(&self) -> Option<RoomSeat> {
        self.seat_with_key(&self.host.as_ref()?.0)
    }

    /// Returns the seat of the room's first host, unless they have left it.
    pub fn founder(&self) -> Option<RoomSeat> {
        self.seat_with_key(self.founder.as_ref()?)
    }

    /// Chooses the host: the founder, or else the present host, or else the person or watcher in the lowest seat.
    pub fn choose_host(&mut self, now: Duration) {
        let mut candidates =
            self.entries.values().filter(|entry| entry.may_host()).filter_map(|entry| entry.key.as_ref());
        let preferred = [self.founder.as_ref(), self.host.as_ref().map(|(key, _)| key)];
        let present = preferred.into_iter().flatten().find(|&key| candidates.clone().any(|other| other == key));
        let is_vacant =
            self.host.as_ref().is_none_or(|(_, last_seen)| !self.has_one_host && now - *last_seen >= HOSTS_GRACE);
        if let Some(key) = present.or_else(|| candidates.next().filter(|_| is_vacant)).cloned() {
            self.founder.get_or_insert_with(|| key.clone());
            self.host = Some((key, now));
        }
    }

    /// Returns what everyone may know about the member in `seat`.
    pub fn member(&self, seat: RoomSeat) -> Option<Member> {
        self.named_member(seat).map(|member| self.as_shown(member))
    }

    /// Takes away a member's name if the names are hidden.
    pub fn as_shown(&self, member: Member) -> Member {
        if self.has_generated_names { Member { name: Name::default(), ..member } } else { member }
    }

    /// Returns the member in `seat` with the name that they chose, even if the names are hidden.
    pub fn named_member(&self, seat: RoomSeat) -> Option<Member> {
        let entry = self.entries.get(&seat)?;
        Some(Member {
            seat,
            name: entry.name.clone(),
            role: entry.role,
            connected: entry.peer.is_some() || seat == RoomSeat::ROBOT,
            ready: entry.is_ready,
            points: entry.points,
            out: entry.is_out,
            handicap: entry.handicap,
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
