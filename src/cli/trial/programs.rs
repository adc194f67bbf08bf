//! The runs of somebody's own program. It lives on from one to the next if it can, so that it may learn.

use std::{process, sync::Arc};

use super::Run;
use crate::{
    cli::{Failure, output},
    maze::{Board, Cell},
    program::{self, Command, ProgramAction, Session},
    termination,
};

/// As a shell reports a process that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

struct Runner<'a> {
    session: Session,
    board: &'a Board,
    cell: Cell,
}

/// It stops at a run that does not arrive.
pub fn runs(mut command: Command, is_verbose: bool, board: &Arc<Board>, count: usize) -> Result<Vec<Run>, Failure> {
    command.is_verbose = is_verbose;
    // The program is in a group of its own, which the terminal's signals do not reach.
    let handled = termination::on_request(|| {
        program::stop_all();
        process::exit(INTERRUPTED);
    });
    handled.map_err(|error| {
        Failure(format!("signals cannot be handled, so the program could outlive the trial: {error}"))
    })?;
    let mut runs = Vec::new();
    let mut veteran: Option<Runner> = None;
    while runs.len() < count {
        let is_a_veteran = veteran.as_mut().is_some_and(|runner| runner.go_back().is_ok());
        let mut runner = match veteran.take().filter(|_| is_a_veteran) {
            Some(runner) => runner,
            None => {
                let session =
                    Session::start(&command, Arc::clone(board)).map_err(|fault| Failure(fault.to_string()))?;
                Runner { session, board, cell: board.start() }
            }
        };
        let mut run = Run::default();
        match runner.run(&mut run) {
            Ok(()) => veteran = Some(runner),
            // It had done all that it came to do.
            Err(_) if is_a_veteran && run.moves == 0 => continue,
            Err(failure) => {
                output::remark("error", format_args!("run {}: {failure}", runs.len() + 1));
                output::remark("note", runner.whereabouts());
            }
        }
        runs.push(run);
        if !run.reached {
            break;
        }
    }
    Ok(runs)
}

impl Runner<'_> {
    fn run(&mut self, run: &mut Run) -> Result<(), program::Failure> {
        self.session.begin_run();
        while !self.board.is_goal(self.cell) {
            match self.follow()? {
                ProgramAction::Step(_) => run.moves += 1,
                ProgramAction::Crash => run.crashes += 1,
                ProgramAction::Reset | ProgramAction::Chalk(_) => {}
            }
        }
        run.reached = true;
        Ok(())
    }

    /// As the program counts, from the bottom left.
    fn whereabouts(&self) -> String {
        let turned = |cell: Cell| Cell::new(cell.x, self.board.size().height() - 1 - cell.y);
        let [start, cell, goal] = [self.board.start(), self.cell, self.board.goals()[0]].map(turned);
        format!("counted from the bottom left, it began at {start} and stopped at {cell}, and a goal is at {goal}")
    }

    /// By a reset, or on foot.
    fn go_back(&mut self) -> Result<(), program::Failure> {
        self.session.ask_for_a_reset();
        while self.cell != self.board.start() {
            self.follow()?;
        }
        Ok(())
    }

    fn follow(&mut self) -> Result<ProgramAction, program::Failure> {
        let action = self.session.next_action()?;
        match action {
            ProgramAction::Step(way) => self.cell = self.cell.towards(way),
            ProgramAction::Reset => self.cell = self.board.start(),
            ProgramAction::Crash | ProgramAction::Chalk(_) => {}
        }
        Ok(action)
    }
}
