//! A room as a state machine. It is given messages and the time, and answers with [`Output`]s.

use std::{collections::BTreeMap, mem, time::Duration};

use super::{
    Hello, Peer, Refusal, Role, RoomCode, RoomContest, RoomEvent, RoomSettings, ToClient, ToHost,
    contest::Performance,
    heat::Heat,
    protocol::{Placing, Report, Results, RoomSeat, RoomState, RoundStart},
    roster::Roster,
};
use crate::{
    game::{Clock, Round},
    generate::Seed,
    search::Memory,
    setup::{Mode, Ticks},
};

/// The pause between two rounds of a room that goes on unasked.
const INTERVAL: Duration = Duration::from_secs(3);
/// The least time between two messages with the list of members, so that coming and going cannot flood a room.
const LEAST_TIME_BETWEEN_STATES: Duration = Duration::from_millis(200);
const MOST_RELAYED_AT_ONCE: usize = 2000;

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
    next_seed: Seed,
    /// What the room's robot has learnt, if it is a Learner and the maze stays the same.
    memory: Memory,
    /// The state that the members were sent last, and when it was last compared with the present one.
    announced: Option<(RoomState, Duration)>,
    outputs: Vec<Output>,
}

enum Stage {
    /// No match has begun.
    Lobby,
    Racing {
        heat: Box<Heat>,
        began: Duration,
        has_said_go: bool,
    },
    /// A round has ended, and perhaps the match too.
    Standings {
        results: Results,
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
            next_seed: options.first_seed(),
            memory: Memory::default(),
            announced: None,
            outputs: Vec::new(),
            settings,
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        mem::take(&mut self.outputs)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed)
    }

    pub fn receive(&mut self, peer: Peer, message: ToHost, now: Duration) {
        if self.is_closed() {
            return self.outputs.push(Output::Refuse(peer, Refusal::Closed));
        }
        match (self.roster.seat_of(peer), message) {
            (None, ToHost::Hello(hello)) if hello.is_valid() => self.greet(peer, hello, now),
            (None, _) | (Some(_), ToHost::Hello(_)) => self.refuse(peer, Refusal::Malformed),
            (Some(seat), ToHost::Report(report)) => self.play_report(peer, seat, &report, now),
            (Some(seat), _) if self.roster.host() != Some(seat) => {}
            (Some(_), ToHost::Start) => self.start_round(now),
            (Some(_), ToHost::Lock { locked }) => self.roster.is_locked = locked,
            (Some(_), ToHost::GenerateNames { generated }) => self.roster.has_generated_names = generated,
            (Some(_), ToHost::Remove { seat }) => self.remove(seat),
        }
    }

    /// Notes that a connection has ended. During a match, a racer's seat is kept for them.
    pub fn disconnect(&mut self, peer: Peer) {
        let Some(seat) = self.roster.seat_of(peer) else { return };
        self.outputs.extend(self.roster.member(seat).map(|member| Output::Event(RoomEvent::left(&member))));
        let is_in_a_match = self.is_in_a_match();
        match self.roster.entries.get_mut(&seat) {
            Some(entry) if is_in_a_match && entry.role != Role::Watcher => entry.peer = None,
            _ => _ = self.roster.entries.remove(&seat),
        }
        self.choose_host();
    }

    /// Does whatever is due. Intents are relayed only by this call, so it should be made every few milliseconds.
    pub fn advance(&mut self, now: Duration) {
        let start_at = self.settings.start_at;
        match &mut self.stage {
            Stage::Lobby if start_at.is_some_and(|count| self.roster.racers_present() >= count) => {
                self.start_round(now);
            }
            Stage::Racing { heat, began, has_said_go } => {
                let tick = Ticks::within(now - *began);
                if tick >= Clock::COUNTDOWN && !mem::replace(has_said_go, true) {
                    self.outputs.push(Output::Event(RoomEvent::Go { round: heat.number }));
                }
                let is_over = *has_said_go && heat.is_over(tick);
                self.relay_intents();
                if is_over {
                    self.finish_round(now);
                }
            }
            Stage::Standings { results, .. } if start_at.is_some() && results.champions.is_some() => self.close(),
            Stage::Standings { since, .. } if start_at.is_some() && now - *since >= INTERVAL => self.start_round(now),
            Stage::Lobby | Stage::Standings { .. } | Stage::Closed => {}
        }
        self.announce_state(now);
    }

    pub fn close(&mut self) {
        self.stage = Stage::Closed;
        for entry in self.roster.entries.values_mut() {
            self.outputs.extend(entry.peer.take().map(|peer| Output::Refuse(peer, Refusal::Closed)));
        }
    }

    fn is_in_a_match(&self) -> bool {
        match &self.stage {
            Stage::Racing { .. } => true,
            Stage::Standings { results, .. } => results.champions.is_none(),
            Stage::Lobby | Stage::Closed => false,
        }
    }

    fn send(&mut self, peer: Peer, message: ToClient) {
        self.outputs.push(Output::Send { to: vec![peer], message });
    }

    fn refuse(&mut self, peer: Peer, cause: Refusal) {
        self.outputs.push(Output::Refuse(peer, cause));
        self.disconnect(peer);
    }

    /// A room that runs by itself has no host, so that whoever joins first cannot remove the others.
    fn choose_host(&mut self) {
        if self.settings.start_at.is_none() {
            self.roster.choose_host();
        }
    }

    fn greet(&mut self, peer: Peer, hello: Hello, now: Duration) {
        let known_seat = self.roster.seat_with_key(&hello.key);
        let seat = match known_seat.map_or_else(|| self.roster.admit(hello), Ok) {
            Ok(seat) => seat,
            Err(cause) => return self.refuse(peer, cause),
        };
        let is_too_late =
            known_seat.is_none() && self.is_in_a_match() && self.settings.contest == RoomContest::Knockout;
        let Some(entry) = self.roster.entries.get_mut(&seat) else { return };
        entry.is_out |= is_too_late;
        entry.relayed = 0;
        let output = match entry.peer.replace(peer) {
            Some(earlier) => Some(Output::Refuse(earlier, Refusal::Replaced)),
            None => self.roster.member(seat).map(|member| Output::Event(RoomEvent::joined(&member))),
        };
        self.outputs.extend(output);
        self.choose_host();

        self.send(peer, ToClient::Welcome { seat, code: self.code });
        self.send(peer, ToClient::Room(self.state()));
        match &self.stage {
            Stage::Racing { heat, began, .. } => {
                let start = self.round_start(heat, seat, Ticks::within(now - *began));
                self.send(peer, ToClient::Round(start));
            }
            Stage::Standings { results, .. } if known_seat.is_some() => {
                self.send(peer, ToClient::Results(results.clone()));
            }
            Stage::Lobby | Stage::Standings { .. } | Stage::Closed => {}
        }
    }

    fn remove(&mut self, seat: RoomSeat) {
        if seat == RoomSeat::ROBOT || Some(seat) == self.roster.host() {
            return;
        }
        if let Some(peer) = self.roster.entries.get(&seat).and_then(|entry| entry.peer) {
            self.outputs.push(Output::Refuse(peer, Refusal::Removed));
            self.outputs.extend(self.roster.member(seat).map(|member| Output::Event(RoomEvent::left(&member))));
        }
        self.roster.ban(seat);
        if let Stage::Racing { heat, .. } = &mut self.stage {
            heat.remove(seat);
        }
    }

    fn play_report(&mut self, peer: Peer, seat: RoomSeat, report: &Report, now: Duration) {
        let Stage::Racing { heat, began, .. } = &mut self.stage else { return };
        if let Err(from) = heat.play(seat, report, Ticks::within(now - *began)) {
            self.send(peer, ToClient::Resend { round: report.round, from });
        }
    }

    /// Starts the next round of the match, or the first of a new one. Does nothing during a round, or with no racer.
    fn start_round(&mut self, now: Duration) {
        let number = match &self.stage {
            Stage::Racing { .. } | Stage::Closed => return,
            Stage::Standings { results, .. } if results.champions.is_none() => results.round + 1,
            _ if self.roster.racers_present() == 0 => return,
            Stage::Lobby | Stage::Standings { .. } => 1,
        };
        if number == 1 {
            self.roster.forget_the_absent();
            self.memory = Memory::default();
        }
        for entry in self.roster.entries.values_mut() {
            entry.relayed = 0;
            if number == 1 {
                entry.points = 0;
                entry.is_out = false;
            }
        }
        let round = self.prepare_round();
        let heat = Box::new(Heat::new(number, round, self.roster.racers()));
        self.outputs.push(Output::Event(RoomEvent::Round { round: number, level: heat.level.clone() }));
        for (&seat, entry) in &self.roster.entries {
            let Some(peer) = entry.peer else { continue };
            let message = ToClient::Round(self.round_start(&heat, seat, Ticks::ZERO));
            self.outputs.push(Output::Send { to: vec![peer], message });
        }
        self.stage = Stage::Racing { heat, began: now, has_said_go: false };
    }

    /// Builds the next round as one person would play it against the room's robot.
    fn prepare_round(&mut self) -> Round {
        let mut setup = self.settings.options.round(self.next_seed);
        self.next_seed = self.next_seed.next();
        for seat in &mut setup.seats {
            seat.memory = self.memory.clone();
        }
        let round = Round::prepare(setup, |_| {});
        if !round.setup.maze.is_generated()
            && let Some((_, lesson)) = round.lessons().next()
        {
            self.memory = lesson.clone();
        }
        round
    }

    fn round_start(&self, heat: &Heat, receiver: RoomSeat, now: Ticks) -> RoundStart {
        RoundStart {
            round: heat.number,
            mode: heat.round.setup.mode(),
            level: heat.level.clone(),
            now,
            limit: heat.limit,
            racers: heat.seats().filter_map(|seat| self.roster.member(seat)).collect(),
            own: heat.accepted_from(receiver),
        }
    }

    /// Sends each member the intents that they may see and have not seen. Members who are equally far share a message.
    fn relay_intents(&mut self) {
        let Stage::Racing { heat, .. } = &self.stage else { return };
        let end_after = |first: usize| heat.intents.len().min(first + MOST_RELAYED_AT_ONCE);
        let mut peers_by_first: BTreeMap<usize, Vec<Peer>> = BTreeMap::new();
        for (&seat, entry) in &mut self.roster.entries {
            if let Some(peer) = entry.peer.filter(|_| entry.relayed < heat.intents.len() && heat.shows_others_to(seat))
            {
                peers_by_first.entry(entry.relayed).or_default().push(peer);
                entry.relayed = end_after(entry.relayed);
            }
        }
        for (first, to) in peers_by_first {
            let intents = heat.intents[first..end_after(first)].to_vec();
            self.outputs.push(Output::Send { to, message: ToClient::Intents { intents } });
        }
    }

    fn finish_round(&mut self, now: Duration) {
        let Stage::Racing { heat, .. } = &self.stage else { return };
        let results = self.score(heat.number, heat.round.setup.mode(), heat.round.shortest, heat.performances());
        self.outputs.extend(RoomEvent::of_results(&results, None).map(Output::Event));
        self.outputs.push(Output::Send { to: self.roster.peers(), message: ToClient::Results(results.clone()) });
        self.stage = Stage::Standings { results, since: now };
    }

    /// Adds a round to the members' points, and returns its results.
    fn score(&mut self, round: u32, mode: Mode, shortest: u32, performances: Vec<Performance>) -> Results {
        let RoomSettings { contest, rounds, .. } = self.settings;
        let mut racers = Vec::new();
        for award in contest.score(performances, rounds + 1 - round) {
            let Performance { seat, finish, moves, .. } = award.performance;
            if let Some(entry) = self.roster.entries.get_mut(&seat) {
                entry.points += award.points;
                entry.is_out = award.drops_out;
            }
            racers.extend(self.roster.member(seat).map(|member| Placing { member, place: award.place, finish, moves }));
        }
        let is_last = round >= rounds || self.roster.racers().count() <= 1;
        let most_points = self.roster.racers().map(|racer| racer.points).max();
        let champions =
            is_last.then(|| self.roster.racers().filter(|racer| Some(racer.points) == most_points).collect());
        Results { round, mode, shortest, racers, champions }
    }

    fn state(&self) -> RoomState {
        let RoomSettings { contest, rounds, .. } = self.settings;
        let members = self.roster.members().collect();
        RoomState { contest, rounds, locked: self.roster.is_locked, host: self.roster.host(), members }
    }

    fn announce_state(&mut self, now: Duration) {
        if self.announced.as_ref().is_some_and(|(_, at)| now - *at < LEAST_TIME_BETWEEN_STATES) {
            return;
        }
        let state = self.state();
        if self.announced.as_ref().is_none_or(|(announced, _)| *announced != state) {
            self.outputs.push(Output::Send { to: self.roster.peers(), message: ToClient::Room(state.clone()) });
        }
        self.announced = Some((state, now));
    }
}
