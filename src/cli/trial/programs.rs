//! Runs the user's own program in a trial. One process is reused from run to run if possible, so that it can learn.

use std::{
    process,
    sync::{Arc, Mutex},
};

use super::Run;
use crate::{
    cli::Failure,
    maze::{Board, Cell},
    program::{self, Command, Fault, ProgramAction, Session},
    termination,
};

/// The exit status that a shell reports for a process that was ended by Ctrl+C.
const INTERRUPTED_STATUS: i32 = 130;

/// Held from a request to end until the process has exited.
static EXITING: Mutex<()> = Mutex::new(());

/// A running program, and the cell that its robot stands on.
struct Runner<'a> {
    session: Session,
    board: &'a Board,
    cell: Cell,
}

/// Makes a request to end this process stop its programs too. They have process groups of their own, which the
/// terminal's signals do not reach.
pub fn stop_programs_on_request() -> Result<(), Failure> {
    let handled = termination::on_request(|| {
        let _exiting = EXITING.lock();
        program::stop_all();
        process::exit(INTERRUPTED_STATUS);
    });
    handled.map_err(|error| Failure(format!("signals cannot be handled, so a program could be left running: {error}")))
}

/// What a program did in one maze.
#[derive(Default)]
pub struct Performance {
    pub runs: Vec<Run>,
    /// Why the last run did not reach a goal, if it did not.
    pub stop: Option<Stop>,
}

/// Why and where a program's run has failed.
pub struct Stop {
    pub failure: program::Failure,
    pub position: String,
}

/// Runs the program `count` times, and stops early after a run that does not reach a goal. Call
/// [`stop_programs_on_request`] first.
///
/// # Errors
/// If the program cannot be started.
pub fn perform(command: &str, is_verbose: bool, board: &Arc<Board>, count: usize) -> Result<Performance, Fault> {
    let mut command: Command = command.parse().map_err(Fault::Command)?;
    command.is_verbose = is_verbose;
    let performance = run_repeatedly(command, board, count);
    // If a signal has killed the program, this waits for the exit, so that the trial is not reported as a failure.
    drop(EXITING.lock());
    performance
}

fn run_repeatedly(command: Command, board: &Arc<Board>, count: usize) -> Result<Performance, Fault> {
    let mut runs = Vec::new();
    let mut previous_runner: Option<Runner> = None;
    while runs.len() < count {
        let is_reused = previous_runner.as_mut().is_some_and(|runner| runner.return_to_start().is_ok());
        let mut runner = match previous_runner.take().filter(|_| is_reused) {
            Some(runner) => runner,
            None => {
                let session = Session::start(&command, Arc::clone(board))?;
                Runner { session, board, cell: board.start() }
            }
        };
        let mut run = Run::default();
        match runner.run(&mut run) {
            Ok(()) => previous_runner = Some(runner),
            // A reused process that fails before its first move had finished its work, so a new one takes this run.
            Err(_) if is_reused && run.moves == 0 => continue,
            Err(failure) => {
                runs.push(run);
                return Ok(Performance { runs, stop: Some(Stop { failure, position: runner.describe_position() }) });
            }
        }
        runs.push(run);
    }
    Ok(Performance { runs, stop: None })
}

impl Runner<'_> {
    /// Follows the program until it reaches a goal. The counts go into `run`, so that they survive a failure.
    fn run(&mut self, run: &mut Run) -> Result<(), program::Failure> {
        self.session.begin_run();
        while !self.board.is_goal(self.cell) {
            match self.follow()? {
                ProgramAction::Step(_) => run.moves += 1,
                ProgramAction::Crash => run.crashes += 1,
                ProgramAction::Reset | ProgramAction::DrawCommand(_) => {}
            }
        }
        run.reached = true;
        Ok(())
    }

    /// Describes where the robot started and stopped, and where a goal is. Cells are counted from the bottom left, as
    /// the program counts them.
    fn describe_position(&self) -> String {
        let turned = |cell: Cell| Cell::new(cell.x, self.board.size().height() - 1 - cell.y);
        let [start, cell, goal] = [self.board.start(), self.cell, self.board.goals()[0]].map(turned);
        format!("counted from the bottom left, it began at {start} and stopped at {cell}, and a goal is at {goal}")
    }

    /// Asks for a reset, and follows the program until it is back at the start, by resetting or by driving there.
    fn return_to_start(&mut self) -> Result<(), program::Failure> {
        self.session.ask_for_a_reset();
        while self.cell != self.board.start() {
            self.follow()?;
        }
        Ok(())
    }

    /// Waits for the program's next action, and updates the robot's cell.
    fn follow(&mut self) -> Result<ProgramAction, program::Failure> {
        let action = self.session.next_action()?;
        match action {
            ProgramAction::Step(way) => self.cell = self.cell.towards(way),
            ProgramAction::Reset => self.cell = self.board.start(),
            ProgramAction::Crash | ProgramAction::DrawCommand(_) => {}
        }
        Ok(action)
    }
}
