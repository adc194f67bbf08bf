//! A client that enters a robot in a room, as a state machine. It plays its own lane at once, and reports its intents.

use std::{mem, sync::Arc, time::Duration};

use super::{
    PilotChoice, RoomEvent, ToClient, ToHost,
    heat::LONGEST_LIMIT,
    pilot::Pilot,
    protocol::{MOST_INTENTS_IN_A_REPORT, Report, Results, RoomIntent, RoomSeat, RoundStart, TimedIntent},
    settings::MOST_CELLS,
};
use crate::{
    formats::{self, Hints},
    game::{Clock, Lane, LaneDriver},
    maze::Board,
    search::Memory,
    setup::{Intent, MatchOptions, RobotKind, Speed, Ticks},
};

/// The longest time between two reports. They show the host that the racer is still there.
const LONGEST_BETWEEN_REPORTS: Ticks = Ticks::from_millis(250);
/// The shortest time between two reports, which keeps a client well under the host's limit on messages.
const SHORTEST_BETWEEN_REPORTS: Ticks = Ticks::from_millis(50);
/// No round lasts longer than this, counted from the start of its countdown.
const LONGEST_ROUND: Ticks = Ticks(LONGEST_LIMIT.0 + 10 * Ticks::PER_SECOND);

/// Something that the racer wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum RacerOutput {
    Send(ToHost),
    Event(RoomEvent),
    /// The robot has given up the round, for this reason.
    GaveUp(String),
}

/// The host has sent a round that no real host would.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host has sent a round that cannot be played: {0}")]
pub struct BadRound(String);

pub struct RobotRacer {
    choice: PilotChoice,
    speed: Speed,
    seat: Option<RoomSeat>,
    round: Option<CurrentRound>,
    /// The maze that a Learner saw last, and what it knows of it.
    learnt: Option<(Arc<Board>, Memory)>,
    /// The number of the round whose results were received last. The host repeats them after a lost connection.
    last_finished: Option<u32>,
    is_match_over: bool,
    outputs: Vec<RacerOutput>,
}

struct CurrentRound {
    number: u32,
    /// The time at which the round's message arrived, and the tick that the host's clock showed in it.
    received: Duration,
    received_tick: Ticks,
    has_said_go: bool,
    /// It is `None` if the robot only watches this round.
    run: Option<OwnRun>,
}

struct OwnRun {
    board: Arc<Board>,
    lane: Lane,
    /// It is dropped as soon as the robot is done, which ends a program.
    pilot: Option<Pilot>,
    log: Vec<TimedIntent>,
    /// The tick at which the next report begins.
    reported: Ticks,
}

impl RobotRacer {
    pub fn new(choice: PilotChoice, speed: Speed) -> Self {
        let outputs = Vec::new();
        Self {
            choice,
            speed,
            seat: None,
            round: None,
            learnt: None,
            last_finished: None,
            is_match_over: false,
            outputs,
        }
    }

    pub fn take_outputs(&mut self) -> Vec<RacerOutput> {
        mem::take(&mut self.outputs)
    }

    /// Whether the host has ever let this racer in.
    pub fn has_a_seat(&self) -> bool {
        self.seat.is_some()
    }

    pub fn is_match_over(&self) -> bool {
        self.is_match_over
    }

    pub fn receive(&mut self, message: ToClient, now: Duration) -> Result<(), BadRound> {
        match message {
            ToClient::Welcome { seat, .. } => self.seat = Some(seat),
            ToClient::Round(start) => self.begin_round(start, now)?,
            ToClient::Resend { round, from } => self.report_again(round, from),
            ToClient::Results(results) => self.finish_round(&results),
            _ => {}
        }
        Ok(())
    }

    /// Plays the ticks that are due at `now`, and reports them.
    pub fn advance(&mut self, now: Duration) {
        let Some(round) = &mut self.round else { return };
        let tick = (round.received_tick + Ticks::within(now - round.received)).min(LONGEST_ROUND);
        if tick >= Clock::COUNTDOWN && !mem::replace(&mut round.has_said_go, true) {
            self.outputs.push(RacerOutput::Event(RoomEvent::Go { round: round.number }));
        }
        let Some(run) = &mut round.run else { return };
        while run.lane.played() < tick && !run.lane.is_done() {
            self.outputs.extend(run.play_tick().err().map(RacerOutput::GaveUp));
        }
        self.outputs.extend(run.next_report(round.number).map(|report| RacerOutput::Send(ToHost::Report(report))));
    }

    fn begin_round(&mut self, start: RoundStart, now: Duration) -> Result<(), BadRound> {
        if self.round.as_ref().is_some_and(|round| round.number == start.round) {
            self.report_again(start.round, start.own.map_or(Ticks::ZERO, |own| own.until));
            return Ok(());
        }
        let board = read_board(&start.level).map_err(BadRound)?;
        let run = start.own.map(|_| self.start_run(board));
        let number = start.round;
        self.round = Some(CurrentRound { number, received: now, received_tick: start.now, has_said_go: false, run });
        self.last_finished = None;
        self.outputs.push(RacerOutput::Event(RoomEvent::Round { round: number, level: start.level }));
        Ok(())
    }

    fn start_run(&mut self, board: Arc<Board>) -> OwnRun {
        let known = self.learnt.take().filter(|(earlier, _)| *earlier == board);
        let memory = known.map(|(_, memory)| memory).unwrap_or_default();
        let pilot = Some(Pilot::new(&self.choice, &board, &memory));
        if self.choice.kind() == RobotKind::Learner && board.is_plain() {
            self.learnt = Some((Arc::clone(&board), memory.after_a_run(&board, board.start())));
        }
        let lane = Lane::new(Arc::clone(&board), LaneDriver::Robot(self.speed));
        OwnRun { board, lane, pilot, log: Vec::new(), reported: Ticks::ZERO }
    }

    fn report_again(&mut self, number: u32, from: Ticks) {
        if let Some(run) =
            self.round.as_mut().filter(|round| round.number == number).and_then(|round| round.run.as_mut())
        {
            run.reported = from.min(run.lane.played());
        }
    }

    fn finish_round(&mut self, results: &Results) {
        self.round = None;
        self.is_match_over = results.champions.is_some();
        if self.last_finished.replace(results.round) != Some(results.round) {
            self.outputs.extend(RoomEvent::of_results(results, self.seat).map(RacerOutput::Event));
        }
    }
}

impl OwnRun {
    /// Plays one tick. The error says why the robot has given up in it.
    fn play_tick(&mut self) -> Result<(), String> {
        let mover = self.lane.mover();
        let can_step = self.lane.played() >= Clock::COUNTDOWN && mover.step().is_none();
        let pilot = self.pilot.as_mut().filter(|_| can_step);
        let choice = pilot.map_or(Ok(None), |pilot| pilot.next_intent(&self.board, mover.position()));
        let intent = *choice.as_ref().unwrap_or(&Some(RoomIntent::Resign));
        self.log.extend(intent.map(|intent| TimedIntent(self.lane.played(), intent)));
        self.lane.play_tick(intent.map(Intent::from).as_slice());
        if self.lane.is_done() {
            self.pilot = None;
        }
        choice.map(|_| ())
    }

    /// Returns a report if one is due. A robot has at most one intent in a tick, so a report can end before any of them.
    fn next_report(&mut self, round: u32) -> Option<Report> {
        let from = self.reported;
        let unsent = &self.log[self.log.partition_point(|intent| intent.0 < from)..];
        let wait = match (self.lane.is_done(), unsent.is_empty()) {
            (true, _) => Ticks(1),
            (false, true) => LONGEST_BETWEEN_REPORTS,
            (false, false) => SHORTEST_BETWEEN_REPORTS,
        };
        if self.lane.played() < from + wait {
            return None;
        }
        let until = unsent.get(MOST_INTENTS_IN_A_REPORT).map_or(self.lane.played(), |intent| intent.0);
        let intents = unsent.iter().copied().take(MOST_INTENTS_IN_A_REPORT).collect();
        self.reported = until;
        Some(Report { round, from, until, intents })
    }
}

/// Reads the maze of a round. Only a level is accepted, so that a host cannot reach the readers of other formats.
fn read_board(level: &str) -> Result<Arc<Board>, String> {
    if !level.starts_with("format = \"maze-race-level\"\n") {
        return Err("its maze is not a level".into());
    }
    let board =
        Arc::new(formats::read_bytes(level.as_bytes(), &Hints::default()).map_err(|cause| cause.to_string())?.board);
    if board.size().cell_count() > MOST_CELLS {
        return Err(format!("its maze has more than {MOST_CELLS} cells"));
    }
    let options = MatchOptions { given_maze: Some(Arc::clone(&board)), ..MatchOptions::default() };
    options.check().map_err(|cause| cause.to_string())?;
    Ok(board)
}
