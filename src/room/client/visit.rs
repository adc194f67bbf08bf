//! What a client knows of the room that it is in.

use std::{collections::BTreeMap, mem, time::Duration};

use super::{BadMessage, MatchPlace, SharedRound, checks};
use crate::{
    game::Clock,
    room::{
        Member, Name, Reaction, Results, RoomEvent, RoomSeat, RoomState, RoundNumber, ToClient, ToServer,
        protocol::RoundStart,
    },
};

/// How long a reaction is shown.
const REACTION_LASTS: Duration = Duration::from_secs(3);

/// Something that a client wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientOutput {
    Send(ToServer),
    Event(RoomEvent),
    /// The client's robot has given up the round, for this reason.
    GaveUp(String),
}

/// Every `now` that a visit is given is the time since any fixed moment.
#[derive(Default)]
pub struct Visit {
    /// The client's own seat, once the host has let it in.
    pub seat: Option<RoomSeat>,
    pub state: Option<RoomState>,
    /// The round that is running, or else the last one.
    pub round: Option<SharedRound>,
    /// The results of the rounds of the latest match, in order.
    pub results: Vec<Results>,
    /// Each member's latest reaction, until it has been shown for long enough.
    reactions: BTreeMap<RoomSeat, (Reaction, Duration)>,
    /// The latest round whose Go has been announced.
    last_go: Option<RoundNumber>,
    pub(super) outputs: Vec<ClientOutput>,
}

impl Visit {
    pub fn take_outputs(&mut self) -> Vec<ClientOutput> {
        mem::take(&mut self.outputs)
    }

    pub fn receive(&mut self, message: ToClient, now: Duration) -> Result<(), BadMessage> {
        checks::check(&message)?;
        match message {
            ToClient::Welcome { seat, .. } => self.seat = Some(seat),
            ToClient::Room(state) => self.set_state(state),
            ToClient::Round(start) => self.begin_round(start, now)?,
            ToClient::Intents { intents } => self.round.iter_mut().for_each(|round| round.receive(&intents, now)),
            ToClient::Resend { round, from } => {
                let current = self.round.as_mut().filter(|current| current.number.round == round);
                current.and_then(|current| current.own.as_mut()).into_iter().for_each(|own| own.report_again(from));
            }
            ToClient::Late { seat, finish } => self.round.iter_mut().for_each(|round| round.retime(seat, finish)),
            ToClient::Results(results) => self.finish_round(results, now),
            ToClient::Reaction { seat, reaction } => _ = self.reactions.insert(seat, (reaction, now)),
            ToClient::Open | ToClient::Refused { .. } | ToClient::Beat | ToClient::Unknown => {}
        }
        Ok(())
    }

    /// Announces Go and reports the own racer's intents, if either is due at `now`.
    pub fn advance(&mut self, now: Duration) {
        self.reactions.retain(|_, (_, since)| now.saturating_sub(*since) < REACTION_LASTS);
        let Some(round) = self.round.as_mut().filter(|round| round.ended_at.is_none()) else { return };
        let tick = round.tick_at(now);
        let number = round.number;
        if tick >= Clock::COUNTDOWN && self.last_go.replace(number) != Some(number) {
            self.outputs.push(ClientOutput::Event(RoomEvent::Go { round: number.round }));
        }
        let report = round.own.as_mut().and_then(|own| own.next_report(number.round, tick));
        self.outputs.extend(report.map(|report| ClientOutput::Send(ToServer::Report(report))));
    }

    pub fn member(&self, seat: RoomSeat) -> Option<&Member> {
        self.state.as_ref()?.members.iter().find(|member| member.seat == seat)
    }

    pub fn own_member(&self) -> Option<&Member> {
        self.member(self.seat?)
    }

    /// Whether this client's commands count.
    pub fn is_host(&self) -> bool {
        self.seat.is_some() && self.state.as_ref().is_some_and(|state| state.host == self.seat)
    }

    pub fn is_match_over(&self) -> bool {
        self.results.last().is_some_and(|results| results.champions.is_some())
    }

    pub fn reaction_of(&self, seat: RoomSeat) -> Option<Reaction> {
        self.reactions.get(&seat).map(|&(reaction, _)| reaction)
    }

    pub fn has_reactions(&self) -> bool {
        !self.reactions.is_empty()
    }

    /// Returns the standings of the latest match, without those who were removed from it. A name is the one that its racer
    /// chose, as far as this client has been told it.
    pub fn named_standings(&self) -> Vec<MatchPlace> {
        let is_removed = |seat| self.state.as_ref().is_some_and(|state| state.removed.contains(&seat));
        let mut standings = MatchPlace::all(&self.results, |seat| !is_removed(seat));
        // After the match, a newcomer can have the seat of a racer who has left.
        let is_in_the_match = self.state.as_ref().is_some_and(|state| state.in_match);
        for racer in standings.iter_mut().map(|standing| &mut standing.member).filter(|racer| racer.name.is_empty()) {
            racer.name = self
                .member(racer.seat)
                .filter(|_| is_in_the_match)
                .map(|present| present.name.clone())
                .unwrap_or_default();
        }
        standings
    }

    /// Returns the standings as they may be shown, which is without names for as long as the host hides them.
    pub fn standings(&self) -> Vec<MatchPlace> {
        let mut standings = self.named_standings();
        if self.state.as_ref().is_some_and(|state| state.generated_names) {
            standings.iter_mut().for_each(|standing| standing.member.name = Name::default());
        }
        standings
    }

    fn set_state(&mut self, state: RoomState) {
        // The host has abandoned the match.
        if !state.in_match && !self.is_match_over() {
            self.results.clear();
            self.round.take_if(|round| round.ended_at.is_none());
        }
        self.state = Some(state);
    }

    fn begin_round(&mut self, start: RoundStart, now: Duration) -> Result<(), BadMessage> {
        if let Some(round) = self.round.as_mut().filter(|round| round.number == start.number) {
            round.resume(&start, now);
            return Ok(());
        }
        self.round = Some(SharedRound::new(&start, now)?);
        self.results.retain(|results| results.number.match_number == start.number.match_number);
        self.outputs.push(ClientOutput::Event(RoomEvent::Round { round: start.number.round, level: start.level }));
        Ok(())
    }

    /// Takes a round's results. After a lost connection, the host repeats those of the whole match.
    fn finish_round(&mut self, results: Results, now: Duration) {
        if self.results.last().is_some_and(|last| results.number <= last.number) {
            return;
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.number <= results.number) {
            round.ended_at.get_or_insert(now);
            // The rounds that were played before this client came are not its events.
            self.outputs.extend(RoomEvent::of_results(&results, self.seat).map(ClientOutput::Event));
        }
        self.results.retain(|earlier| earlier.number.match_number == results.number.match_number);
        self.results.push(results);
    }
}
