//! One round in a room, as its host plays it. The host believes nothing but intents, which it plays through the rules.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    contest::Performance,
    protocol::{MOST_INTENTS_IN_A_REPORT, Member, Report, RoomSeat, SeatIntent, TimedIntent},
};
use crate::{
    formats::{self, LevelHeader},
    game::{Clock, Lane, Round},
    maze::Board,
    setup::{Intent, Mode, RobotKind, Speed, Start, Ticks},
};

/// A report may be this far ahead of the host's clock, because two machines' clocks drift apart.
const MOST_AHEAD: Ticks = Ticks::from_millis(100);
/// A finish that reaches the host later than this is timed by its arrival.
const MOST_BEHIND: Ticks = Ticks::from_millis(2000);
/// Once someone has finished, the round does not wait for a racer who has sent no report for this long.
const LONGEST_SILENCE: Ticks = Ticks::from_millis(5000);
/// The round does not wait for a racer who has not moved for this long.
const LONGEST_STANDSTILL: Ticks = Ticks::from_millis(30_000);
/// A round's limit is the time that the best route takes at the slowest speed, but within these bounds.
const SHORTEST_LIMIT: Ticks = Ticks::from_millis(60_000);
pub(super) const LONGEST_LIMIT: Ticks = Ticks::from_millis(600_000);
/// The most intents of one racer in one round. It bounds the host's memory.
const MOST_INTENTS: usize = 20_000;

pub(super) struct Heat {
    pub number: u32,
    pub round: Round,
    /// The maze as the text of a level file.
    pub level: String,
    pub limit: Ticks,
    /// Every intent that has been accepted, in the order of arrival.
    pub intents: Vec<SeatIntent>,
    /// The result of the room's robot, if it races. Nothing can affect it, so it is known from the start.
    robot: Option<Performance>,
    racers: BTreeMap<RoomSeat, RemoteRacer>,
}

/// The times in here count from the start of the countdown on the host's clock, except for `finish`.
struct RemoteRacer {
    lane: Lane,
    /// The time of arrival that counts, on the race clock.
    finish: Option<Ticks>,
    intent_count: usize,
    last_report: Ticks,
    last_move: Ticks,
}

impl Heat {
    pub fn new(number: u32, round: Round, members: impl Iterator<Item = Member>) -> Self {
        let limit = Speed::SLOWEST.time_for(round.shortest).clamp(SHORTEST_LIMIT, LONGEST_LIMIT);
        let mut robot = None;
        let mut racers = BTreeMap::new();
        for member in members {
            if member.seat == RoomSeat::ROBOT {
                robot = Some(robots_performance(&round, limit));
            } else if let Some(driver) = member.role.driver() {
                racers.insert(member.seat, RemoteRacer::new(Lane::new(Arc::clone(&round.board), driver)));
            }
        }
        let level = level_text(&round.board, round.setup.mode(), number);
        Self { number, round, level, limit, intents: Vec::new(), robot, racers }
    }

    /// Lists the seats that race, in order.
    pub fn seats(&self) -> impl Iterator<Item = RoomSeat> {
        self.robot.iter().map(|robot| robot.seat).chain(self.racers.keys().copied())
    }

    /// Plays a racer's report, which arrived at `now`. If the report does not count, returns the tick at which the next
    /// one must begin. Reports for another round, and from seats that do not race, are dropped.
    pub fn play(&mut self, seat: RoomSeat, report: &Report, now: Ticks) -> Result<(), Ticks> {
        let Some(racer) = self.racers.get_mut(&seat).filter(|_| report.round == self.number) else { return Ok(()) };
        if !racer.can_play(report, now) {
            return Err(racer.lane.played());
        }
        let played = racer.play(report, now);
        self.intents.extend(played.iter().map(|intent| SeatIntent(seat, intent.0, intent.1)));
        Ok(())
    }

    /// Returns all that has been accepted from `seat`, or `None` if that seat does not race.
    pub fn accepted_from(&self, seat: RoomSeat) -> Option<Report> {
        let until = self.racers.get(&seat)?.lane.played();
        let own = self.intents.iter().filter(|intent| intent.0 == seat);
        let intents = own.map(|intent| TimedIntent(intent.1, intent.2)).collect();
        Some(Report { round: self.number, from: Ticks::ZERO, until, intents })
    }

    /// Whether `seat` may see the others move. In a Duel they are hidden from whoever is still racing.
    pub fn shows_others_to(&self, seat: RoomSeat) -> bool {
        self.round.setup.mode() != Mode::Duel || self.racers.get(&seat).is_none_or(|racer| racer.lane.is_done())
    }

    pub fn remove(&mut self, seat: RoomSeat) {
        self.racers.remove(&seat);
    }

    /// Whether there is nobody left to wait for at `now`.
    pub fn is_over(&self, now: Ticks) -> bool {
        let has_anyone_finished = self.racers.values().any(|racer| racer.finish.is_some());
        let is_awaited = |racer: &RemoteRacer| {
            let is_silent = has_anyone_finished && now - racer.last_report >= LONGEST_SILENCE;
            !racer.lane.is_done() && !is_silent && now - racer.last_move < LONGEST_STANDSTILL
        };
        now >= Clock::COUNTDOWN + self.limit + MOST_BEHIND || !self.racers.values().any(is_awaited)
    }

    pub fn performances(&self) -> Vec<Performance> {
        let of_racer = |(&seat, racer): (&RoomSeat, &RemoteRacer)| Performance {
            seat,
            finish: racer.finish.filter(|&finish| finish <= self.limit),
            cost_to_go: racer.lane.mover().cost_to_go(&self.round.board, self.round.values()).unwrap_or(u32::MAX),
            moves: racer.lane.mover().moves(),
        };
        self.robot.into_iter().chain(self.racers.iter().map(of_racer)).collect()
    }
}

impl RemoteRacer {
    fn new(lane: Lane) -> Self {
        Self { lane, finish: None, intent_count: 0, last_report: Clock::COUNTDOWN, last_move: Clock::COUNTDOWN }
    }

    /// Whether `report` leaves no gap after the last one, is in order, stays within the limits, and is not in the future.
    fn can_play(&self, report: &Report, now: Ticks) -> bool {
        let Report { from, until, ref intents, .. } = *report;
        let is_next = from <= self.lane.played() && from <= until && until <= now + MOST_AHEAD;
        let is_in_order = intents.is_sorted_by_key(|intent| intent.0);
        let is_within = intents.iter().all(|intent| (from..until).contains(&intent.0));
        let is_small = intents.len() <= MOST_INTENTS_IN_A_REPORT && self.intent_count + intents.len() <= MOST_INTENTS;
        is_next && is_in_order && is_within && is_small
    }

    /// Plays the ticks of `report` that have not been played yet. Returns their intents, up to when the racer was done.
    ///
    /// Reports may overlap. Otherwise each `resend` that was still on its way would cause another, without end.
    fn play<'a>(&mut self, report: &'a Report, now: Ticks) -> &'a [TimedIntent] {
        let first_tick = self.lane.played();
        let fresh = &report.intents[report.intents.partition_point(|intent| intent.0 < first_tick)..];
        let moves_before = self.lane.mover().moves();
        let mut played = 0;
        for tick in (first_tick.0..report.until.0).map(Ticks) {
            let due = fresh[played..].iter().take_while(|intent| intent.0 == tick && !self.lane.is_done());
            let intents: Vec<Intent> = due.map(|intent| intent.1.into()).collect();
            played += intents.len();
            self.lane.play_tick(&intents);
        }
        self.intent_count += played;
        self.last_report = self.last_report.max(now);
        if self.lane.mover().moves() > moves_before {
            self.last_move = now;
        }
        if let (None, Some(finish)) = (self.finish, self.lane.finish()) {
            let arrival = now - Clock::COUNTDOWN;
            self.finish = Some(if arrival - finish > MOST_BEHIND { arrival } else { finish });
        }
        &fresh[..played]
    }
}

fn robots_performance(round: &Round, limit: Ticks) -> Performance {
    let cost = round.robot_walk_cost();
    let finish = round.setup.rival_speed().map(|speed| speed.time_for(cost)).filter(|&finish| finish <= limit);
    // Only Oracle plays on terrain, where a move can cost more than 1.
    let moves = if round.setup.has_robot(RobotKind::Oracle) {
        round.values().walk(&round.board, Start::ROBOT.cell_in(&round.board)).count() as u32
    } else {
        cost
    };
    // A robot that cannot arrive in time is counted as having stayed at the start.
    let moves = if finish.is_some() { moves } else { 0 };
    Performance { seat: RoomSeat::ROBOT, finish, cost_to_go: round.robot_route(), moves }
}

fn level_text(board: &Board, mode: Mode, number: u32) -> String {
    let header = if mode == Mode::Duel { r#"mode = "duel""# } else { r#"mode = "race""# };
    let header = LevelHeader::parse(header).expect("the header is valid TOML");
    String::from_utf8_lossy(&formats::write_level(board, &header, &format!("Round {number}"))).into()
}
