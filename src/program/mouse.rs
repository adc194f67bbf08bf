//! The mouse that a program steers: where it is, what it senses, and what each request makes it do.

use std::{collections::VecDeque, iter, sync::Arc};

use super::{Fault, ProgramAction, request::Request, stats::Stats};
use crate::maze::{Board, Cell, Direction};

pub(super) struct Mouse {
    pub maze: Arc<Board>,
    cell: Cell,
    heading: Direction,
    stats: Stats,
    /// The answer that `wasReset` gives.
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

    /// Carries out `request`, and returns the answer if the request has one.
    pub fn execute(&mut self, request: Request) -> Result<Option<String>, Fault> {
        Ok(Some(match request {
            Request::Width => self.maze.size().width().to_string(),
            Request::Height => self.maze.size().height().to_string(),
            Request::Wall(turn, half_steps) => {
                let cells = (half_steps.max(1) - 1) / 2 + 1;
                (self.free_cells(turn.apply_to(self.heading), cells) < cells).to_string()
            }
            Request::Diagonal => true.to_string(),
            Request::Forward(cells) => self.forward(cells).into(),
            Request::Turn(turn) => {
                self.heading = turn.apply_to(self.heading);
                self.stats.count_turn();
                "ack".into()
            }
            Request::WasReset => self.is_asked_to_reset.to_string(),
            Request::AckReset => {
                self.reset();
                "ack".into()
            }
            Request::Stat(stat) => self.stats.get(stat).to_string(),
            Request::DrawCommand(chalk) => {
                self.actions.push_back(ProgramAction::DrawCommand(chalk));
                return Ok(None);
            }
            Request::Unsupported(name) => return Err(Fault::Unsupported(name)),
        }))
    }

    /// How many cells the mouse could move in the direction `way`, up to `most`.
    fn free_cells(&self, way: Direction, most: i64) -> i64 {
        let cells = iter::successors(Some(self.cell), |&cell| self.maze.step(cell, way));
        cells.skip(1).zip(0..most).count() as i64
    }

    /// Moves up to `cells` cells ahead, and stops at a wall. Answers `ack` if the mouse went the whole way, and `crash`
    /// if it did not or if `cells` is not positive.
    fn forward(&mut self, cells: i64) -> &'static str {
        let free_cells = self.free_cells(self.heading, cells);
        if free_cells > 0 {
            if self.cell == self.maze.start() {
                self.stats.begin_run();
            }
            self.stats.count_straight(cells);
            for _ in 0..free_cells {
                self.cell = self.cell.towards(self.heading);
                self.actions.push_back(ProgramAction::Step(self.heading));
            }
            if self.maze.is_goal(self.cell) {
                self.stats.finish_run();
            } else if self.cell == self.maze.start() {
                self.stats.abandon_run();
            }
        }
        if cells > 0 && free_cells == cells {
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
