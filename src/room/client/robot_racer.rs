//! A client that enters a robot in a room. It plays its own lane at once, and its visit reports the intents.

use std::{sync::Arc, time::Duration};

use super::{BadMessage, ClientOutput, PilotChoice, SharedRound, Visit, pilot::Pilot};
use crate::{
    game::Lane,
    maze::Board,
    room::{RoundNumber, ToClient, protocol::RoomIntent},
    search::Memory,
    setup::{Intent, RobotKind, Ticks},
};

pub struct RobotRacer {
    pub visit: Visit,
    choice: PilotChoice,
    /// The robot's run in the current round, unless it only watches that.
    run: Option<OwnRun>,
    /// The maze that a Learner saw last, and what it knows of it.
    learnt: Option<(Arc<Board>, Memory)>,
}

struct OwnRun {
    round: RoundNumber,
    lane: Lane,
    /// It is dropped as soon as the robot is done, which ends a program.
    pilot: Option<Pilot>,
    /// Whether the robot must go back to the start before it does anything else.
    must_reset: bool,
}

impl RobotRacer {
    pub fn new(choice: PilotChoice) -> Self {
        Self { visit: Visit::default(), choice, run: None, learnt: None }
    }

    pub fn receive(&mut self, message: ToClient, now: Duration) -> Result<(), BadMessage> {
        self.visit.receive(message, now)?;
        let running = self.visit.round.as_ref().filter(|round| round.ended_at.is_none()).map(|round| round.number);
        if running != self.run.as_ref().map(|run| run.round) {
            self.run = running.and_then(|_| self.start_run());
        }
        Ok(())
    }

    /// Plays the ticks that are due at `now`, and reports them.
    pub fn advance(&mut self, now: Duration) {
        if let (Some(run), Some(round)) = (&mut self.run, &mut self.visit.round) {
            while run.lane.played() < round.tick_at(now) && !run.lane.is_done() {
                self.visit.outputs.extend(run.play_tick(round).err().map(ClientOutput::GaveUp));
            }
        }
        self.visit.advance(now);
    }

    /// Starts the robot in the visit's round, from where the host last had it.
    fn start_run(&mut self) -> Option<OwnRun> {
        let round = self.visit.round.as_ref()?;
        let board = &round.board;
        let accepted = round.own.as_ref()?;
        let mut lane = round.racer(self.visit.seat?)?.lane_among(&round.racers, board)?;
        let mut earlier = accepted.to_log().0.into_iter().peekable();
        for tick in (0..accepted.played().0).map(Ticks) {
            let due = std::iter::from_fn(|| earlier.next_if(|&(at, _)| at == tick)).map(|(_, intent)| intent);
            lane.play_tick(&due.collect::<Vec<_>>());
        }

        let known = self.learnt.take().filter(|(last_board, _)| last_board == board);
        let memory = known.map(|(_, memory)| memory).unwrap_or_default();
        let pilot = Some(Pilot::new(&self.choice, board, &memory));
        if self.choice.kind() == RobotKind::Learner && board.is_plain() {
            self.learnt = Some((Arc::clone(board), memory.after_a_run(board, board.start())));
        }
        // A program that has been started again believes that it is at the start.
        let must_reset = self.choice.kind() == RobotKind::Program && lane.mover().heading().is_some();
        Some(OwnRun { round: round.number, lane, pilot, must_reset })
    }
}

impl OwnRun {
    /// Plays one tick, and logs it in `round`. The error says why the robot has given up in it.
    fn play_tick(&mut self, round: &mut SharedRound) -> Result<(), String> {
        let choice = match self.pilot.as_mut().filter(|_| self.lane.can_step()) {
            None => Ok(None),
            Some(_) if std::mem::take(&mut self.must_reset) => Ok(Some(RoomIntent::Reset)),
            Some(pilot) => pilot.next_intent(&round.board, self.lane.mover().position()),
        };
        let intent = choice.as_ref().unwrap_or(&Some(RoomIntent::Resign)).map(Intent::from);
        let logged = intent.map(|intent| (self.lane.played(), intent));
        self.lane.play_tick(intent.as_slice());
        if let Some(own) = &mut round.own {
            own.extend(logged.as_slice(), self.lane.played(), self.lane.is_done());
        }
        if self.lane.is_done() {
            self.pilot = None;
        }
        choice.map(|_| ())
    }
}
