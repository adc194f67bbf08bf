//! The mouse that a program steers: where it is, what it senses, and what each request makes it do.

use std::{collections::VecDeque, iter, sync::Arc};

use super::{Fault, ProgramAction, request::Request, stats::Stats};
use crate::maze::{Board, Cell, Direction};

pub(super) struct Mouse {
    pub maze: Arc<Board>,
    cell: Cell,
    heading: Direction,
    stats: Stats,
    pub is_asked_to_reset: bool,
    /// The actions that the session has not yet passed on.
    pub actions: VecDeque<ProgramAction>,
}

impl Mouse {
    pub fn new(maze: Arc<Board>) -> Self {
        let cell = maze.start();
        let (stats, actions) = Default::default();
        Self { maze, cell, heading: Direction::North, stats, is_asked_to_reset: false, actions }
    }

    /// Returns the answer, if the request has one.
    pub fn obey(&mut self, request: Request) -> Result<Option<String>, Fault> {
        Ok(Some(match request {
            Request::Width => self.maze.size().width().to_string(),
            Request::Height => self.maze.size().height().to_string(),
            Request::Wall(turn, half_steps) => {
                let cells = (half_steps.max(1) - 1) / 2 + 1;
                (self.room(turn.from(self.heading), cells) < cells).to_string()
            }
            Request::Diagonal => true.to_string(),
            Request::Forward(cells) => self.forward(cells).into(),
            Request::Turn(turn) => {
                self.heading = turn.from(self.heading);
                self.stats.count_turn();
                "ack".into()
            }
            Request::WasReset => self.is_asked_to_reset.to_string(),
            Request::AckReset => {
                self.reset();
                "ack".into()
            }
            Request::Stat(stat) => self.stats.get(stat).to_string(),
            Request::Chalk(chalk) => {
                self.actions.push_back(ProgramAction::Chalk(chalk));
                return Ok(None);
            }
            Request::Unsupported(name) => return Err(Fault::Unsupported(name)),
        }))
    }

    /// How many cells it could go that way, up to `most`.
    fn room(&self, way: Direction, most: i64) -> i64 {
        let cells = iter::successors(Some(self.cell), |&cell| self.maze.step(cell, way));
        cells.skip(1).zip(0..most).count() as i64
    }

    /// It goes as far as it can.
    fn forward(&mut self, cells: i64) -> &'static str {
        let room = self.room(self.heading, cells);
        if room > 0 {
            if self.cell == self.maze.start() {
                self.stats.begin_run();
            }
            self.stats.count_straight(cells);
            for _ in 0..room {
                self.cell = self.cell.towards(self.heading);
                self.actions.push_back(ProgramAction::Step(self.heading));
            }
            if self.maze.is_goal(self.cell) {
                self.stats.finish_run();
            } else if self.cell == self.maze.start() {
                self.stats.abandon_run();
            }
        }
        if cells > 0 && room == cells {
            return "ack";
        }
        self.actions.push_back(ProgramAction::Crash);
        "crash"
    }

    fn reset(&mut self) {
        self.cell = self.maze.start();
        self.heading = Direction::North;
        self.is_asked_to_reset = false;
        self.stats.count_reset();
        self.actions.push_back(ProgramAction::Reset);
    }
}
