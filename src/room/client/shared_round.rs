//! A round of a room as one client knows it: its maze, its clock, and the other racers as they are shown.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::{
    BadMessage, Follower,
    checks::{self, LONGEST_ROUND},
    own_log::OwnLog,
};
use crate::{
    maze::Board,
    room::{
        Ending, Member, RoomSeat, RoundNumber,
        contest::Performance,
        protocol::{RoundStart, SeatIntent, TimedIntent},
        robot_run,
    },
    search::CostGrid,
    setup::{Mode, Seat, Start, Ticks},
};

pub struct SharedRound {
    pub number: RoundNumber,
    pub mode: Mode,
    pub board: Arc<Board>,
    /// The time on the race clock after which no arrival counts.
    pub limit: Ticks,
    pub racers: Vec<Member>,
    /// The intents of the client's own racer, or `None` if the client only watches this round.
    pub own: Option<OwnLog>,
    /// When the round's results arrived.
    pub ended_at: Option<Duration>,
    /// Every racer of the round. The client's own is among them, as the host has accepted its intents.
    followers: BTreeMap<RoomSeat, Follower>,
    /// The time that counts for each racer whose finish reached the host late.
    late_finishes: BTreeMap<RoomSeat, Ticks>,
    values: CostGrid,
    /// The time at which the round's message arrived, and the tick that the host's clock showed in it.
    received_at: Duration,
    received_tick: Ticks,
}

/// Where a racer stands while a round is running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LivePlace {
    pub seat: RoomSeat,
    /// The place, from 1. Racers who are equally far share the better place.
    pub place: usize,
    pub finish: Option<Ticks>,
    pub has_given_up: bool,
    /// How much of the best route's cost lies behind the racer, from 0 to 1.
    pub progress: f32,
}

impl SharedRound {
    pub(super) fn new(start: &RoundStart, now: Duration) -> Result<Self, BadMessage> {
        let board = checks::read_board(start)?;
        let mut round = Self {
            number: start.number,
            mode: start.mode,
            values: CostGrid::new(&board),
            board,
            limit: start.limit,
            racers: start.racers.clone(),
            own: start.own.clone().map(OwnLog::continuing),
            ended_at: None,
            followers: BTreeMap::new(),
            late_finishes: BTreeMap::new(),
            received_at: now,
            received_tick: start.now,
        };
        round.follow_from_the_start(start);
        Ok(round)
    }

    /// Takes the round's message again after a lost connection. The host then repeats every intent.
    ///
    /// The clock is set again, because the connection may have broken while the host's machine was asleep.
    pub(super) fn resume(&mut self, start: &RoundStart, now: Duration) {
        self.received_at = now;
        self.received_tick = start.now;
        self.follow_from_the_start(start);
        if let (Some(own), Some(accepted)) = (&mut self.own, &start.own) {
            own.report_again(accepted.until);
        }
    }

    fn follow_from_the_start(&mut self, start: &RoundStart) {
        for racer in &self.racers {
            let Some(lane) = racer.lane_among(&self.racers, &self.board) else { continue };
            let known = match racer.seat {
                RoomSeat::ROBOT => robot_run::play(&mut lane.clone(), &start.robot_steps, self.limit),
                _ => Vec::new(),
            };
            self.followers.insert(racer.seat, Follower::new(lane, known));
        }
    }

    /// Returns the number of ticks that the client should have played at `now`. That is behind the host's clock by the
    /// time that the round's message took to arrive.
    pub fn tick_at(&self, now: Duration) -> Ticks {
        (self.received_tick + Ticks::within(now.saturating_sub(self.received_at))).min(LONGEST_ROUND)
    }

    pub(super) fn receive(&mut self, intents: &[SeatIntent], now: Duration) {
        let tick = self.tick_at(now);
        for &SeatIntent(seat, at, intent) in intents.iter().filter(|intent| intent.0 != RoomSeat::ROBOT) {
            self.followers.entry(seat).and_modify(|follower| follower.receive(TimedIntent(at, intent), tick));
        }
    }

    pub(super) fn retime(&mut self, seat: RoomSeat, finish: Ticks) {
        self.late_finishes.insert(seat, finish);
    }

    /// Returns the time that counts for `seat`, if its finish has reached the host late.
    pub fn late_finish(&self, seat: RoomSeat) -> Option<Ticks> {
        self.late_finishes.get(&seat).copied()
    }

    /// Moves every racer to where it should be shown at `tick`. Call this once for each tick.
    pub fn show_tick(&mut self, tick: Ticks) {
        self.followers.values_mut().for_each(|follower| follower.advance(tick));
    }

    pub fn follower(&self, seat: RoomSeat) -> Option<&Follower> {
        self.followers.get(&seat)
    }

    pub fn racer(&self, seat: RoomSeat) -> Option<&Member> {
        self.racers.iter().find(|racer| racer.seat == seat)
    }

    /// Returns the racer in `seat` as a seat of a round at one screen.
    pub fn seat(&self, seat: RoomSeat) -> Option<Seat> {
        self.racer(seat)?.seat_among(&self.racers)
    }

    /// Ranks the racers as they are shown now, the best first. Those for whom `is_present` is false are left out.
    pub fn live_places(&self, is_present: impl Fn(RoomSeat) -> bool) -> Vec<LivePlace> {
        let measure = |(&seat, follower): (&RoomSeat, &Follower)| {
            let played = Performance::of(seat, follower.lane(), &self.board, &self.values);
            Performance { finish: played.finish.and(self.late_finish(seat)).or(played.finish), ..played }
        };
        let mut all: Vec<Performance> =
            self.followers.iter().map(measure).filter(|each| is_present(each.seat)).collect();
        all.sort_by_key(Performance::rank);
        let place_of = |own: &Performance| {
            let start = if own.seat == RoomSeat::ROBOT { Start::ROBOT } else { Start::Main };
            let whole = self.values.cost(start.cell_in(&self.board)).unwrap_or(1).max(1);
            LivePlace {
                seat: own.seat,
                place: 1 + all.partition_point(|other| other.rank() < own.rank()),
                finish: own.finish,
                has_given_up: own.ending == Ending::GaveUp,
                progress: whole.saturating_sub(own.cost_to_go) as f32 / whole as f32,
            }
        };
        all.iter().map(place_of).collect()
    }
}
