//! A conversation with a program, and the limits that end it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Chalk, Command, Failure, Fault, Leash, mouse::Mouse, process::Process, request::Request};
use crate::maze::{Board, Direction};

/// Each limit is this many for a cell of the maze, and at least as many as for a maze of [`FEWEST_CELLS`].
const MOVES_A_CELL: usize = 20;
const LINES_A_CELL: usize = 200;
const FEWEST_CELLS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Of one cell.
    Step(Direction),
    /// Into a wall.
    Crash,
    /// It is back at the start.
    Reset,
    Chalk(Chalk),
}

/// Dropping it ends the program.
pub struct Session {
    process: Process,
    mouse: Mouse,
    /// It is given once the deeds have been taken.
    answer: Option<String>,
    moves: u32,
    standstill: Standstill,
}

/// Since its last step.
#[derive(Default)]
struct Standstill {
    lines: usize,
    crashes: u32,
    /// Only the time that the program was waited for.
    time: Duration,
}

impl Session {
    /// The thread that calls this must outlive the program.
    pub fn start(command: &Command, maze: Arc<Board>) -> Result<Self, Fault> {
        let process = Process::start(command)?;
        Ok(Self { process, mouse: Mouse::new(maze), answer: None, moves: 0, standstill: Standstill::default() })
    }

    pub fn leash(&self) -> Leash {
        self.process.leash()
    }

    /// `wasReset` is then true, until the program resets or another run begins.
    pub fn ask_for_a_reset(&mut self) {
        self.mouse.is_asked_to_reset = true;
        self.moves = 0;
    }

    pub fn begin_run(&mut self) {
        self.mouse.is_asked_to_reset = false;
        self.moves = 0;
    }

    /// Waits for what the program does next. After a failure it has been ended.
    pub fn next_deed(&mut self) -> Result<Deed, Failure> {
        self.converse().map_err(|fault| self.process.fail(fault))
    }

    fn converse(&mut self) -> Result<Deed, Fault> {
        let mut ignored = None;
        loop {
            if let Some(deed) = self.mouse.deeds.pop_front() {
                return self.count(&deed).map(|()| deed);
            }
            self.answer.take().iter().try_for_each(|answer| self.process.answer(answer))?;
            let line = self.listen().map_err(|fault| match (fault, ignored.take()) {
                (Fault::Silent, Some(line)) => Fault::Misunderstood(line),
                (fault, _) => fault,
            })?;
            match Request::parse(&line, self.mouse.maze.size()) {
                Some(request) => {
                    self.answer = self.mouse.obey(request)?;
                    ignored = None;
                }
                None => ignored = Some(line.chars().take(40).collect()),
            }
        }
    }

    fn listen(&mut self) -> Result<String, Fault> {
        let began = Instant::now();
        let line = self.process.listen()?;
        self.standstill.lines += 1;
        self.standstill.time += began.elapsed();
        match self.standstill {
            Standstill { lines, .. } if lines > self.limit(LINES_A_CELL) => Err(Fault::Flood),
            Standstill { time, .. } if time > Fault::IDLENESS => Err(Fault::Idle),
            _ => Ok(line),
        }
    }

    fn count(&mut self, deed: &Deed) -> Result<(), Fault> {
        if let Deed::Step(_) = deed {
            if self.moves as usize == self.limit(MOVES_A_CELL) {
                return Err(Fault::Lost(self.moves));
            }
            self.moves += 1;
            self.standstill = Standstill::default();
        }
        self.standstill.crashes += u32::from(*deed == Deed::Crash);
        if self.standstill.crashes > Fault::MOST_CRASHES { Err(Fault::Stuck) } else { Ok(()) }
    }

    fn limit(&self, for_a_cell: usize) -> usize {
        for_a_cell * self.mouse.maze.size().cell_count().max(FEWEST_CELLS)
    }
}
