//! A room as a state machine. It is given messages and the time, and answers with [`Output`]s.
//!
//! This file lets members in and out. `requests` carries out what they ask for, and `rounds` runs the match.

mod heat;
mod requests;
mod roster;
mod rounds;

use std::{mem, time::Duration};

use heat::Heat;
pub(super) use heat::LONGEST_LIMIT;
pub use heat::LONGEST_STANDSTILL;
pub(super) use roster::MOST_WATCHERS;
use roster::Roster;
pub use roster::{MOST_RACERS, Peer};

use super::{
    Hello, Refusal, Results, Role, RoomCode, RoomContest, RoomEvent, RoomSettings, RoomState, ToClient, ToServer,
};
use crate::{generate::Seed, search::Memory};

/// The least time between two messages with the list of members, so that coming and going cannot flood a room.
const LEAST_TIME_BETWEEN_STATES: Duration = Duration::from_millis(200);

/// Something that the room wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Send {
        to: Vec<Peer>,
        message: ToClient,
    },
    /// Tells the peer why, and ends its connection.
    Refuse(Peer, Refusal),
    Event(RoomEvent),
}

/// Every `now` that a room is given is the time since any fixed moment, and never decreases.
pub struct Room {
    code: RoomCode,
    settings: RoomSettings,
    roster: Roster,
    stage: Stage,
    matches_begun: u32,
    /// The results of the rounds of the latest match, in order.
    results: Vec<Results>,
    next_seed: Seed,
    /// What the room's robot has learnt, if it is a Learner and the maze stays the same.
    memory: Memory,
    /// The state that the members were sent last, and when it was last compared with the present one.
    announced: Option<(RoomState, Duration)>,
    outputs: Vec<Output>,
}

enum Stage {
    /// No match has begun, or the last one was abandoned.
    Lobby,
    Racing {
        heat: Box<Heat>,
        began: Duration,
        has_said_go: bool,
    },
    /// A round has ended, and perhaps the match too.
    Standings {
        since: Duration,
    },
    Closed,
}

impl Room {
    /// Opens a room whose settings have passed [`RoomSettings::check`].
    pub fn new(code: RoomCode, settings: RoomSettings) -> Self {
        let options = &settings.options;
        Self {
            code,
            roster: Roster::new(Role::Robot { kind: options.robot, speed: options.robot_speed }),
            stage: Stage::Lobby,
            matches_begun: 0,
            results: Vec::new(),
            next_seed: options.first_seed(),
            memory: Memory::default(),
            announced: None,
            outputs: Vec::new(),
            settings,
        }
    }

    /// Lets nobody stand in for the first host, however long they are gone.
    pub fn with_one_host(mut self) -> Self {
        self.roster.has_one_host = true;
        self
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        mem::take(&mut self.outputs)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed)
    }

    pub fn receive(&mut self, peer: Peer, message: ToServer, now: Duration) {
        if self.is_closed() {
            return self.outputs.push(Output::Refuse(peer, Refusal::Closed));
        }
        match (self.roster.seat_of(peer), message) {
            (None, ToServer::Hello(hello)) if hello.is_valid() => self.greet(peer, hello, now),
            (None, ToServer::Knock(hello)) if hello.is_valid() => self.answer_knock(peer, &hello),
            (None, _) | (Some(_), ToServer::Hello(_) | ToServer::Knock(_)) => self.refuse(peer, Refusal::Malformed),
            (Some(seat), ToServer::Report(report)) => self.play_report(peer, seat, &report, now),
            (Some(seat), ToServer::Ready { ready }) => self.set_ready(seat, ready),
            (Some(seat), ToServer::React { reaction }) => self.pass_on(seat, reaction, now),
            (Some(seat), ToServer::Become { role }) => self.change_role(seat, role),
            (seat, ToServer::Command(command)) if seat == self.roster.host() => self.obey(command, now),
            (Some(_), ToServer::Command(_)) => {}
        }
    }

    /// Notes that a connection has ended. During a match, a racer's seat is kept for them.
    pub fn disconnect(&mut self, peer: Peer) {
        let Some(seat) = self.roster.seat_of(peer) else { return };
        self.outputs.extend(self.roster.member(seat).map(|member| Output::Event(RoomEvent::left(&member))));
        let is_in_a_match = self.is_in_a_match();
        match self.roster.entries.get_mut(&seat) {
            Some(entry) if is_in_a_match && entry.role != Role::Watcher => entry.peer = None,
            _ => self.roster.release(seat),
        }
    }

    /// Does whatever is due. Intents are relayed only by this call, so it should be made every few milliseconds.
    pub fn advance(&mut self, now: Duration) {
        self.choose_host(now);
        self.advance_match(now);
        self.announce_state(now);
    }

    pub fn close(&mut self) {
        self.stage = Stage::Closed;
        for entry in self.roster.entries.values_mut() {
            self.outputs.extend(entry.peer.take().map(|peer| Output::Refuse(peer, Refusal::Closed)));
        }
    }

    fn send(&mut self, peer: Peer, message: ToClient) {
        self.outputs.push(Output::Send { to: vec![peer], message });
    }

    fn send_to_all(&mut self, message: ToClient) {
        self.outputs.push(Output::Send { to: self.roster.peers(), message });
    }

    fn refuse(&mut self, peer: Peer, cause: Refusal) {
        self.outputs.push(Output::Refuse(peer, cause));
        self.disconnect(peer);
    }

    /// A room that runs by itself has no host, so that whoever joins first cannot remove the others.
    fn choose_host(&mut self, now: Duration) {
        if self.settings.start_at.is_none() {
            self.roster.choose_host(now);
        }
    }

    fn answer_knock(&mut self, peer: Peer, hello: &Hello) {
        match self.roster.seat_for(hello) {
            Ok(_) => self.send(peer, ToClient::Open),
            Err(cause) => self.refuse(peer, cause),
        }
    }

    fn greet(&mut self, peer: Peer, hello: Hello, now: Duration) {
        let seat = match self.roster.seat_for(&hello) {
            Ok(seat) => seat,
            Err(cause) => return self.refuse(peer, cause),
        };
        let is_new = !self.roster.entries.contains_key(&seat);
        let has_been_here = !is_new || self.roster.has_left(&hello.key);
        let is_too_late = is_new && self.is_in_a_match() && self.settings.contest == RoomContest::Knockout;
        if is_new {
            self.roster.admit(seat, hello);
        }
        let Some(entry) = self.roster.entries.get_mut(&seat) else { return };
        entry.is_out |= is_too_late;
        entry.relayed = 0;
        let output = match entry.peer.replace(peer) {
            Some(earlier) => Some(Output::Refuse(earlier, Refusal::Replaced)),
            None => self.roster.member(seat).map(|member| Output::Event(RoomEvent::joined(&member))),
        };
        self.outputs.extend(output);
        self.choose_host(now);

        self.send(peer, ToClient::Welcome { seat, code: self.code });
        // A client that missed the end of a match must hear of it first, or it would take the match to be abandoned.
        if has_been_here && !self.is_in_a_match() {
            self.send_match_so_far(peer, seat, now);
        }
        self.send(peer, ToClient::Room(self.state()));
        if self.is_in_a_match() {
            self.send_match_so_far(peer, seat, now);
        }
    }

    fn state(&self) -> RoomState {
        RoomState {
            options: self.settings.room_options(),
            in_match: self.is_in_a_match(),
            automatic: self.settings.start_at.is_some(),
            locked: self.roster.is_locked,
            generated_names: self.roster.has_generated_names,
            host: self.roster.host(),
            members: self.roster.members().collect(),
            removed: self.roster.retired_seats.clone(),
        }
    }

    fn announce_state(&mut self, now: Duration) {
        if self.announced.as_ref().is_none_or(|(_, at)| now - *at >= LEAST_TIME_BETWEEN_STATES) {
            self.announce_state_at_once(now);
        }
    }

    /// Sends the state to everyone if it has changed.
    fn announce_state_at_once(&mut self, now: Duration) {
        let state = self.state();
        if self.announced.as_ref().is_none_or(|(announced, _)| *announced != state) {
            self.send_to_all(ToClient::Room(state.clone()));
        }
        self.announced = Some((state, now));
    }
}
