//! Runs an external program, and passes its moves to its seat. A thread talks to the program, so that no frame waits
//! for it.

use std::sync::{
    Arc,
    mpsc::{self, Receiver},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::Series;
use crate::{
    game::{Finished, Intents, Mover, Phase, Program, Round},
    program::{Failure, Fault, KillOnDrop, MOST_ACTIONS, ProgramAction, ProgramDrawing, Session},
    setup::{Intent, RobotKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, apply_program_actions.run_if(resource_exists::<RunningProgram>));
}

/// What the program has drawn on the maze, up to the move that its robot is making.
#[derive(Resource, Default, Deref)]
pub struct DrawnByProgram(ProgramDrawing);

/// The failure by which the program has lost the round.
#[derive(Resource, Deref)]
pub struct ProgramFailed(Failure);

/// The connection to the program. Removing this resource kills the program.
#[derive(Resource)]
struct RunningProgram {
    actions: SyncCell<Receiver<Result<ProgramAction, Failure>>>,
    /// An action that was received before the race was running, or the failure to start. It is handled before
    /// `actions`.
    next: Option<Result<ProgramAction, Failure>>,
    _kill_on_drop: Option<KillOnDrop>,
}

/// Starts the program, if the round that has just been started has one. Each round gets a new process.
pub(super) fn start(world: &mut World) {
    let round = world.resource::<Round>();
    if !round.setup.has_robot(RobotKind::Program) {
        return;
    }
    let command = world.resource::<Series>().setup.lineup.program.parse().map_err(Fault::Command);
    let session = command.and_then(|command| Session::start(&command, Arc::clone(&round.board)));
    let kill_on_drop = session.as_ref().ok().map(Session::kill_on_drop);
    let next = session.as_ref().err().map(|fault| Err(fault.clone().into()));
    let actions = session.map_or_else(|_| mpsc::channel().1, Session::run_on_a_thread);
    world.insert_resource(RunningProgram { actions: SyncCell::new(actions), next, _kill_on_drop: kill_on_drop });
    world.init_resource::<DrawnByProgram>();
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<RunningProgram>();
    world.remove_resource::<DrawnByProgram>();
    world.remove_resource::<ProgramFailed>();
}

/// Applies the program's actions up to and including its next step, once its robot stands on a cell.
fn apply_program_actions(
    mut commands: Commands,
    mut running: ResMut<RunningProgram>,
    mut drawing: ResMut<DrawnByProgram>,
    phase: Res<Phase>,
    robot: Single<(&Mover, &mut Intents, Has<Finished>), With<Program>>,
) {
    let (mover, mut intents, has_arrived) = robot.into_inner();
    if has_arrived || *phase == Phase::Over {
        return commands.remove_resource::<RunningProgram>();
    }
    if mover.step().is_some() {
        return;
    }
    for _ in 0..MOST_ACTIONS {
        let Some(action) = running.next.take().or_else(|| running.actions.get().try_recv().ok()) else { return };
        match action {
            Ok(ProgramAction::DrawCommand(command)) => drawing.0.apply(command),
            Ok(ProgramAction::Crash) => {}
            early if !phase.is_running() => return running.next = Some(early),
            Ok(ProgramAction::Step(way)) => return intents.push(Intent::Press(way)),
            // One reset is enough for a tick. A program at its start could otherwise fill the log with them.
            Ok(ProgramAction::Reset) if intents.contains(&Intent::Reset) => {}
            Ok(ProgramAction::Reset) => intents.push(Intent::Reset),
            Err(failure) => {
                warn!("{failure}");
                intents.push(Intent::Resign);
                commands.insert_resource(ProgramFailed(failure));
                return commands.remove_resource::<RunningProgram>();
            }
        }
    }
}
