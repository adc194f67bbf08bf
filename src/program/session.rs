//! A conversation with a running program: reads its requests, answers them, and reports what its mouse does.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Instant,
};

use super::{
    Command, DrawCommand, Failure, Fault, KillOnDrop, limits::Usage, mouse::Mouse, process::Process, request::Request,
};
use crate::maze::{Board, Direction};

/// An error message quotes this many characters of a line that is not a valid command.
const QUOTED_CHARACTERS: usize = 40;
/// The most actions by which a program on a thread may be ahead of its robot, and the most that one tick handles.
pub const MOST_ACTIONS: usize = 2000;

/// Something that a program did, and that the game shows or counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramAction {
    /// The mouse moved by one cell.
    Step(Direction),
    /// The mouse drove into a wall.
    Crash,
    /// The mouse was put back at the start.
    Reset,
    /// The program drew on the maze.
    DrawCommand(DrawCommand),
}

/// A running program and its mouse. Dropping the session kills the program.
pub struct Session {
    process: Process,
    mouse: Mouse,
    /// The answer to the last request. It is held back until the caller has taken all the actions of that request.
    pending_answer: Option<String>,
    usage: Usage,
}

impl Session {
    /// Starts the program. On Linux, the program is ended when the thread that called this function ends.
    pub fn start(command: &Command, maze: Arc<Board>) -> Result<Self, Fault> {
        let process = Process::start(command)?;
        let usage = Usage::new(maze.size().cell_count());
        Ok(Self { process, mouse: Mouse::new(maze), pending_answer: None, usage })
    }

    /// Returns a handle with which another thread can end the program.
    pub fn kill_on_drop(&self) -> KillOnDrop {
        self.process.kill_on_drop()
    }

    /// Makes `wasReset` answer `true`, until the program resets or another run begins.
    pub fn ask_for_a_reset(&mut self) {
        self.mouse.is_asked_to_reset = true;
        self.usage.begin_run();
    }

    /// Restarts the limits for a new run, and withdraws any request for a reset.
    pub fn begin_run(&mut self) {
        self.mouse.is_asked_to_reset = false;
        self.usage.begin_run();
    }

    /// Waits for the program's next action. If the program fails instead, it is killed.
    pub fn next_action(&mut self) -> Result<ProgramAction, Failure> {
        self.answer_until_action().map_err(|fault| self.process.fail(fault))
    }

    /// Talks to the program on a new thread, and returns its actions. The thread ends after a failure, or once the
    /// receiver has been dropped.
    pub fn run_on_a_thread(mut self) -> Receiver<Result<ProgramAction, Failure>> {
        let (sender, actions) = mpsc::sync_channel(MOST_ACTIONS);
        thread::spawn(move || {
            loop {
                let action = self.next_action();
                let has_failed = action.is_err();
                let is_unwanted = sender.send(action).is_err();
                if has_failed || is_unwanted {
                    break;
                }
            }
        });
        actions
    }

    fn answer_until_action(&mut self) -> Result<ProgramAction, Fault> {
        let mut ignored_line = None;
        let mut counted_until = Instant::now();
        loop {
            if let Some(action) = self.mouse.actions.pop_front() {
                self.count(&action)?;
                return Ok(action);
            }
            if let Some(answer) = self.pending_answer.take() {
                self.process.answer(&answer)?;
            }
            let line = self.process.read_line().map_err(|fault| match (fault, ignored_line.take()) {
                (Fault::Silent, Some(line)) => Fault::Misunderstood(line),
                (fault, _) => fault,
            })?;
            match Request::parse(&line, self.mouse.maze.size()) {
                Some(request) => {
                    self.pending_answer = self.mouse.execute(request)?;
                    ignored_line = None;
                }
                None => ignored_line = Some(line.chars().take(QUOTED_CHARACTERS).collect()),
            }
            let now = Instant::now();
            self.usage.count_time(now - counted_until)?;
            counted_until = now;
        }
    }

    /// Counts a move or a crash towards the program's limits.
    fn count(&mut self, action: &ProgramAction) -> Result<(), Fault> {
        match action {
            ProgramAction::Step(_) => self.usage.count_move(),
            ProgramAction::Crash => self.usage.count_crash(),
            ProgramAction::Reset | ProgramAction::DrawCommand(_) => Ok(()),
        }
    }
}
