//! Chooses the steps of a robot that has joined a room. It runs on the robot's own machine.

use std::sync::{Arc, mpsc::Receiver};

use crate::{
    maze::{Board, Position},
    program::{Command, Failure, KillOnDrop, MOST_ACTIONS, ProgramAction, Session},
    room::protocol::RoomIntent,
    search::{Belief, CostGrid, Memory},
    setup::{RobotKind, Unplayable},
};

/// Which robot races.
#[derive(Clone, Debug)]
pub enum PilotChoice {
    BuiltIn(RobotKind),
    Program(Command),
}

/// A robot's mind during one round.
pub(super) enum Pilot {
    Oracle(CostGrid),
    /// An Explorer or a Learner.
    Explorer(Belief),
    Program {
        actions: Receiver<Result<ProgramAction, Failure>>,
        _kill_on_drop: KillOnDrop,
    },
    /// A robot that cannot play this round, with the reason.
    Unfit(String),
}

impl PilotChoice {
    pub fn kind(&self) -> RobotKind {
        match *self {
            Self::BuiltIn(kind) => kind,
            Self::Program(_) => RobotKind::Program,
        }
    }
}

impl Pilot {
    /// Readies the robot for a round on `board`. A program gets a new process. `memory` is what a Learner knows.
    pub fn new(choice: &PilotChoice, board: &Arc<Board>, memory: &Memory) -> Self {
        if !board.is_plain() && !choice.kind().plays_terrain() {
            return Self::Unfit(Unplayable::RobotOnTerrain.to_string());
        }
        match choice {
            PilotChoice::BuiltIn(RobotKind::Oracle) => Self::Oracle(CostGrid::new(board)),
            PilotChoice::BuiltIn(_) => Self::Explorer(memory.belief(board)),
            PilotChoice::Program(command) => match Session::start(command, Arc::clone(board)) {
                Ok(session) => {
                    let _kill_on_drop = session.kill_on_drop();
                    Self::Program { actions: session.run_on_a_thread(), _kill_on_drop }
                }
                Err(fault) => Self::Unfit(fault.to_string()),
            },
        }
    }

    /// Returns the next intent of a robot that stands at `position`, or `None` if it is still thinking. The error says
    /// why the robot must give up.
    pub fn next_intent(&mut self, board: &Board, position: Position) -> Result<Option<RoomIntent>, String> {
        let step = match self {
            Self::Oracle(values) => values.best_move(board, position),
            Self::Explorer(belief) => {
                belief.learn(position.cell, board.exits(position.cell));
                belief.refill(position.cell, usize::MAX);
                belief.best_move(position.cell)
            }
            Self::Program { actions, .. } => return next_intent_of_program(actions),
            Self::Unfit(reason) => return Err(reason.clone()),
        };
        Ok(step.map(RoomIntent::press))
    }
}

fn next_intent_of_program(actions: &Receiver<Result<ProgramAction, Failure>>) -> Result<Option<RoomIntent>, String> {
    for action in actions.try_iter().take(MOST_ACTIONS) {
        match action.map_err(|failure| failure.to_string())? {
            ProgramAction::Step(direction) => return Ok(Some(RoomIntent::press(direction))),
            ProgramAction::Reset => return Ok(Some(RoomIntent::Reset)),
            ProgramAction::Crash | ProgramAction::DrawCommand(_) => {}
        }
    }
    Ok(None)
}
