//! One round in a room, as the server plays it. The server believes nothing but intents, which it plays through the rules.

use std::collections::BTreeMap;

use crate::{
    formats::{self, LevelHeader},
    game::{Clock, Lane, Round},
    maze::Board,
    room::{
        Ending, Member, RoomSeat, RoundNumber,
        contest::Performance,
        protocol::{MOST_INTENTS_IN_A_REPORT, MOST_INTENTS_IN_A_ROUND, Report, RoomIntent, SeatIntent, TimedIntent},
        robot_run,
    },
    setup::{Intent, Mode, Speed, Ticks},
};

/// A report may be this far ahead of the host's clock, because two machines' clocks drift apart.
const MOST_AHEAD: Ticks = Ticks::from_millis(100);
/// A finish that reaches the host later than this is timed by its arrival.
const MOST_BEHIND: Ticks = Ticks::from_millis(2000);
/// Once someone has finished, the round does not wait for a racer who has sent no report for this long.
const LONGEST_SILENCE: Ticks = Ticks::from_millis(5000);
/// The round does not wait for a racer who has not moved for this long.
pub const LONGEST_STANDSTILL: Ticks = Ticks::from_millis(30_000);
/// A round's limit is the time that the best route takes at the slowest speed, plus what the handicaps cost, but within
/// these bounds.
const SHORTEST_LIMIT: Ticks = Ticks::from_millis(60_000);
pub(in crate::room) const LONGEST_LIMIT: Ticks = Ticks::from_millis(600_000);
/// No robot can make more steps than this within the longest limit.
const MOST_ROBOT_STEPS: usize = 9000;

pub(super) struct Heat {
    pub number: RoundNumber,
    pub round: Round,
    /// The maze as the text of a level file.
    pub level: String,
    pub limit: Ticks,
    /// The racers as they were when the round began. A later change of handicap does not affect the round.
    pub lineup: Vec<Member>,
    pub robot_steps: Vec<RoomIntent>,
    /// Every intent that has been accepted, in the order of arrival.
    pub intents: Vec<SeatIntent>,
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
    pub fn new(number: RoundNumber, round: Round, lineup: Vec<Member>) -> Self {
        let longest_wait = lineup.iter().map(|racer| racer.handicap.head_start).max().unwrap_or_default();
        let lowest_top_speed = lineup.iter().map(|racer| racer.handicap.top_speed).min().unwrap_or(Speed::PLAYER);
        let for_handicaps =
            longest_wait + (lowest_top_speed.time_for(round.shortest) - Speed::PLAYER.time_for(round.shortest));
        let limit = (Speed::SLOWEST.time_for(round.shortest) + for_handicaps).clamp(SHORTEST_LIMIT, LONGEST_LIMIT);
        let robot_steps: Vec<_> = round.robot_steps(MOST_ROBOT_STEPS).into_iter().map(RoomIntent::press).collect();
        let mut racers = BTreeMap::new();
        for member in lineup.iter().filter(|member| member.seat != RoomSeat::ROBOT) {
            let lane = member.lane_among(&lineup, &round.board);
            racers.extend(lane.map(|lane| (member.seat, RemoteRacer::new(lane, longest_wait))));
        }
        let level = level_text(&round.board, round.setup.mode(), number.round);
        Self { number, round, level, limit, lineup, robot_steps, intents: Vec::new(), racers }
    }

    /// Plays a racer's report, which arrived at `now`. If the report does not count, returns the tick at which the next
    /// one must begin. Reports for another round, and from seats that do not race, are dropped.
    pub fn play(&mut self, seat: RoomSeat, report: &Report, now: Ticks) -> Result<(), Ticks> {
        let Some(racer) = self.racers.get_mut(&seat).filter(|_| report.round == self.number.round) else {
            return Ok(());
        };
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
        Some(Report { round: self.number.round, from: Ticks::ZERO, until, intents })
    }

    /// Whether `seat` may see the others move. In a Duel they are hidden from whoever is still racing.
    pub fn shows_others_to(&self, seat: RoomSeat) -> bool {
        self.round.setup.mode() != Mode::Duel || self.racers.get(&seat).is_none_or(|racer| racer.lane.is_done())
    }

    /// Takes a racer out of the round. They stay in the lineup, nameless, because their head start affects the others.
    pub fn remove(&mut self, seat: RoomSeat) {
        self.racers.remove(&seat);
        self.lineup.iter_mut().filter(|racer| racer.seat == seat).for_each(|racer| racer.name = Default::default());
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

    /// Returns the time that counts for `seat`, if its finish has reached the host late.
    pub fn late_finish(&self, seat: RoomSeat) -> Option<Ticks> {
        let racer = self.racers.get(&seat)?;
        racer.finish.filter(|_| racer.finish != racer.lane.finish())
    }

    /// Returns each racer's performance, if the round ends at `now`.
    pub fn performances(&self, now: Ticks) -> Vec<Performance> {
        let of_racer = |(&seat, racer): (&RoomSeat, &RemoteRacer)| {
            let played = Performance::of(seat, &racer.lane, &self.round.board, self.round.values());
            let finish = racer.finish.filter(|&finish| finish <= self.limit);
            let ending = match played.ending {
                Ending::Arrived if finish.is_none() => Ending::OutOfTime,
                Ending::Arrived if finish != played.finish => Ending::ArrivedLate,
                Ending::OutOfTime if now - racer.last_report >= LONGEST_SILENCE => Ending::Silent,
                Ending::OutOfTime if now - racer.last_move >= LONGEST_STANDSTILL => Ending::StoodStill,
                ending => ending,
            };
            Performance { finish, ending, ..played }
        };
        self.robots_performance().into_iter().chain(self.racers.iter().map(of_racer)).collect()
    }

    /// Makes `now` the round's limit, so that the room's robot too is ranked by where it is.
    pub fn cut_short(&mut self, now: Ticks) {
        self.limit = self.limit.min(now + MOST_AHEAD - Clock::COUNTDOWN);
    }

    /// Plays the room's robot up to the limit, if it races in this round.
    fn robots_performance(&self) -> Option<Performance> {
        let robot = self.lineup.iter().find(|member| member.seat == RoomSeat::ROBOT)?;
        let mut lane = robot.lane_among(&self.lineup, &self.round.board)?;
        robot_run::play(&mut lane, &self.robot_steps, self.limit);
        Some(Performance::of(robot.seat, &lane, &self.round.board, self.round.values()))
    }
}

impl RemoteRacer {
    /// Returns a racer whose standing still does not count before the end of the `longest_wait`.
    fn new(lane: Lane, longest_wait: Ticks) -> Self {
        let last_move = Clock::COUNTDOWN + longest_wait;
        Self { lane, finish: None, intent_count: 0, last_report: Clock::COUNTDOWN, last_move }
    }

    /// Whether `report` leaves no gap after the last one, is in order, stays within the limits, and is not in the future.
    fn can_play(&self, report: &Report, now: Ticks) -> bool {
        let Report { from, until, ref intents, .. } = *report;
        let is_next = from <= self.lane.played() && from <= until && until <= now + MOST_AHEAD;
        let is_in_order = intents.is_sorted_by_key(|intent| intent.0);
        let is_within = intents.iter().all(|intent| (from..until).contains(&intent.0));
        let is_small =
            intents.len() <= MOST_INTENTS_IN_A_REPORT && self.intent_count + intents.len() <= MOST_INTENTS_IN_A_ROUND;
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

fn level_text(board: &Board, mode: Mode, number: u32) -> String {
    let header = LevelHeader::with_mode(if mode == Mode::Duel { "duel" } else { "race" });
    String::from_utf8_lossy(&formats::write_level(board, &header, &format!("Round {number}"))).into()
}
