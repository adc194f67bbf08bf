//! Runs a room's match: starts each round, relays its intents, and scores it.

use std::{collections::BTreeMap, mem, time::Duration};

use super::{Heat, Output, Peer, Room, Stage};
use crate::{
    game::{Clock, Round},
    room::{
        Placing, Results, Role, RoomEvent, RoomSeat, RoomSettings, RoundNumber, ToClient,
        contest::Performance,
        protocol::{Report, RoundStart},
    },
    search::Memory,
    setup::{Mode, Ticks},
};

/// The pause between two rounds of a room that goes on unasked. People need longer, to read the standings.
const INTERVAL_FOR_ROBOTS: Duration = Duration::from_secs(3);
const INTERVAL_FOR_PEOPLE: Duration = Duration::from_secs(7);
const MOST_RELAYED_AT_ONCE: usize = 2000;

impl Room {
    pub(super) fn is_in_a_match(&self) -> bool {
        match self.stage {
            Stage::Racing { .. } => true,
            Stage::Standings { .. } => self.results.last().is_some_and(|results| results.champions.is_none()),
            Stage::Lobby | Stage::Closed => false,
        }
    }

    pub(super) fn advance_match(&mut self, now: Duration) {
        let start_at = self.settings.start_at;
        match self.stage {
            Stage::Racing { .. } => self.advance_round(now),
            Stage::Lobby if start_at.is_some_and(|count| self.roster.racers_present() >= count) => {
                self.start_round(now);
            }
            Stage::Standings { .. } if start_at.is_some() && !self.is_in_a_match() => self.close(),
            Stage::Standings { since } if start_at.is_some() && now - since >= self.interval() => self.start_round(now),
            Stage::Lobby | Stage::Standings { .. } | Stage::Closed => {}
        }
    }

    fn interval(&self) -> Duration {
        let has_only_robots = self.roster.entries.values().all(|entry| matches!(entry.role, Role::Robot { .. }));
        if has_only_robots { INTERVAL_FOR_ROBOTS } else { INTERVAL_FOR_PEOPLE }
    }

    fn advance_round(&mut self, now: Duration) {
        let Stage::Racing { heat, began, has_said_go } = &mut self.stage else { return };
        let tick = Ticks::within(now - *began);
        if tick >= Clock::COUNTDOWN && !mem::replace(has_said_go, true) {
            self.outputs.push(Output::Event(RoomEvent::Go { round: heat.number.round }));
        }
        if *has_said_go && heat.is_over(tick) { self.finish_round(now) } else { self.relay_intents() }
    }

    /// Sends a member who has just connected the results of the match, and the round that is running.
    pub(super) fn send_match_so_far(&mut self, peer: Peer, seat: RoomSeat, now: Duration) {
        for results in self.results.clone() {
            self.send_results(vec![peer], results);
        }
        if let Stage::Racing { heat, began, .. } = &self.stage {
            let start = self.round_start(heat, seat, Ticks::within(now - *began));
            self.send(peer, ToClient::Round(start));
        }
    }

    pub(super) fn play_report(&mut self, peer: Peer, seat: RoomSeat, report: &Report, now: Duration) {
        let Stage::Racing { heat, began, .. } = &mut self.stage else { return };
        let was_late = heat.late_finish(seat).is_some();
        match (heat.play(seat, report, Ticks::within(now - *began)), heat.late_finish(seat)) {
            (Err(from), _) => self.send(peer, ToClient::Resend { round: report.round, from }),
            (Ok(()), Some(finish)) if !was_late => self.send_to_all(ToClient::Late { seat, finish }),
            (Ok(()), _) => {}
        }
    }

    /// Takes away everyone's points, and frees the seats that were kept for the match.
    pub(super) fn reset_standings(&mut self) {
        self.roster.forget_the_absent();
        self.roster.retired_seats.clear();
        for entry in self.roster.entries.values_mut() {
            entry.points = 0;
            entry.is_out = false;
        }
    }

    /// Starts the next round of the match, or the first of a new one. Does nothing during a round, or with no racer.
    pub(super) fn start_round(&mut self, now: Duration) {
        match self.stage {
            Stage::Racing { .. } | Stage::Closed => return,
            Stage::Standings { .. } if self.is_in_a_match() => {}
            _ if self.roster.racers_present() == 0 => return,
            Stage::Lobby | Stage::Standings { .. } => {
                self.matches_begun += 1;
                self.results.clear();
                self.memory = Memory::default();
                self.reset_standings();
            }
        }
        for entry in self.roster.entries.values_mut() {
            entry.relayed = 0;
            entry.is_ready = false;
        }
        let number = RoundNumber { match_number: self.matches_begun, round: self.results.len() as u32 + 1 };
        let heat = Box::new(Heat::new(number, self.prepare_round(), self.roster.racers().collect()));
        self.outputs.push(Output::Event(RoomEvent::Round { round: number.round, level: heat.level.clone() }));
        let start_for = |(&seat, peer): (&RoomSeat, Option<Peer>)| {
            let message = ToClient::Round(self.round_start(&heat, seat, Ticks::ZERO));
            Some(Output::Send { to: vec![peer?], message })
        };
        let starts: Vec<_> =
            self.roster.entries.iter().filter_map(|(seat, entry)| start_for((seat, entry.peer))).collect();
        self.stage = Stage::Racing { heat, began: now, has_said_go: false };
        // The state goes first, so that each client knows the options and the members of the round when it begins.
        self.announce_state_at_once(now);
        self.outputs.extend(starts);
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
            number: heat.number,
            mode: heat.round.setup.mode(),
            level: heat.level.clone(),
            now,
            limit: heat.limit,
            racers: heat.lineup.iter().map(|racer| self.roster.as_shown(racer.clone())).collect(),
            robot_steps: heat.robot_steps.clone(),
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

    /// Ends the round at once, unless it is still in its countdown.
    pub(super) fn cut_round_short(&mut self, now: Duration) {
        if let Stage::Racing { heat, began, has_said_go: true } = &mut self.stage {
            heat.cut_short(Ticks::within(now - *began));
            self.finish_round(now);
        }
    }

    fn finish_round(&mut self, now: Duration) {
        self.relay_intents();
        let Stage::Racing { heat, began, .. } = &self.stage else { return };
        let performances = heat.performances(Ticks::within(now - *began));
        let results = self.score(heat.number, heat.round.setup.mode(), heat.round.shortest, performances);
        let mut as_shown = results.clone();
        if self.roster.has_generated_names {
            as_shown.hide_names();
        }
        self.outputs.extend(RoomEvent::of_results(&as_shown, None).map(Output::Event));
        self.send_results(self.roster.peers(), results.clone());
        self.results.push(results);
        self.stage = Stage::Standings { since: now };
        self.announce_state_at_once(now);
    }

    /// Sends results to `peers`. Hidden names are left out, except for the room's first host, who keeps them in a file.
    fn send_results(&mut self, peers: Vec<Peer>, mut results: Results) {
        let gets_names =
            |&peer: &Peer| !self.roster.has_generated_names || self.roster.seat_of(peer) == self.roster.founder();
        let (named, unnamed): (Vec<Peer>, Vec<Peer>) = peers.into_iter().partition(gets_names);
        self.outputs.push(Output::Send { to: named, message: ToClient::Results(results.clone()) });
        results.hide_names();
        self.outputs.push(Output::Send { to: unnamed, message: ToClient::Results(results) });
    }

    /// Adds a round to the members' points, and returns its results, with the names that the racers chose.
    fn score(&mut self, number: RoundNumber, mode: Mode, shortest: u32, performances: Vec<Performance>) -> Results {
        let RoomSettings { contest, rounds, .. } = self.settings;
        let mut racers = Vec::new();
        for award in contest.score(performances, rounds + 1 - number.round) {
            let Performance { seat, finish, moves, ending, .. } = award.performance;
            if let Some(entry) = self.roster.entries.get_mut(&seat) {
                entry.points += award.points;
                entry.is_out = award.drops_out;
            }
            let member = self.roster.named_member(seat);
            racers.extend(member.map(|member| Placing { member, place: award.place, finish, moves, ending }));
        }
        let is_last = number.round >= rounds || self.roster.racers().count() <= 1;
        let most_points = self.roster.racers().map(|racer| racer.points).max();
        let leaders = self.roster.racers().filter(|racer| Some(racer.points) == most_points);
        let champions = is_last.then(|| leaders.filter_map(|racer| self.roster.named_member(racer.seat)).collect());
        Results { number, contest, mode, shortest, racers, champions }
    }
}
