//! Feeds a program's seat from the program itself. It is talked to on a thread, so no frame waits for it.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::Series;
use crate::{
    game::{Finished, Intents, Mover, Phase, Program, Round},
    program::{Failure, Fault, KillOnDrop, ProgramAction, ProgramDrawing, Session},
    setup::{Intent, RobotKind},
};

/// How far the program may be ahead of its robot, and the most actions that a tick takes in.
const MOST_ACTIONS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, feed.run_if(resource_exists::<Running>));
}

/// What the program has written on the maze, up to the move that its robot is making.
#[derive(Resource, Default, Deref)]
pub struct DrawnByProgram(ProgramDrawing);

/// The program has lost the round by this.
#[derive(Resource, Deref)]
pub struct ProgramFailed(Failure);

/// Removing it ends the program.
#[derive(Resource)]
struct Running {
    actions: SyncCell<Receiver<Result<ProgramAction, Failure>>>,
    /// It waits for the robot to stand on a cell.
    next: Option<Result<ProgramAction, Failure>>,
    _kill_on_drop: Option<KillOnDrop>,
}

/// For a round that has just been put into the world. Each has a process of its own.
pub(super) fn start(world: &mut World) {
    let round = world.resource::<Round>();
    if !round.setup.has_robot(RobotKind::Program) {
        return;
    }
    let command = world.resource::<Series>().setup.program.parse().map_err(Fault::Command);
    let session = command.and_then(|command| Session::start(&command, Arc::clone(&round.board)));
    let (sender, actions) = mpsc::sync_channel(MOST_ACTIONS);
    let kill_on_drop = session.as_ref().ok().map(Session::kill_on_drop);
    let next = session.as_ref().err().map(|fault| Err(fault.clone().into()));
    if let Ok(mut session) = session {
        thread::spawn(move || {
            loop {
                let action = session.next_action();
                let has_failed = action.is_err();
                let is_round_over = sender.send(action).is_err();
                if has_failed || is_round_over {
                    break;
                }
            }
        });
    }
    world.insert_resource(Running { actions: SyncCell::new(actions), next, _kill_on_drop: kill_on_drop });
    world.init_resource::<DrawnByProgram>();
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<Running>();
    world.remove_resource::<DrawnByProgram>();
    world.remove_resource::<ProgramFailed>();
}

fn feed(
    mut commands: Commands,
    mut running: ResMut<Running>,
    mut chalked: ResMut<DrawnByProgram>,
    phase: Res<Phase>,
    robot: Single<(&Mover, &mut Intents, Has<Finished>), With<Program>>,
) {
    let (mover, mut intents, has_arrived) = robot.into_inner();
    if has_arrived || *phase == Phase::Over {
        return commands.remove_resource::<Running>();
    }
    if mover.step().is_some() {
        return;
    }
    for _ in 0..MOST_ACTIONS {
        let Some(action) = running.next.take().or_else(|| running.actions.get().try_recv().ok()) else { return };
        match action {
            Ok(ProgramAction::DrawCommand(chalk)) => chalked.0.apply(chalk),
            Ok(ProgramAction::Crash) => {}
            early if !phase.is_running() => return running.next = Some(early),
            Ok(ProgramAction::Step(way)) => return intents.push(Intent::Press(way)),
            // One that stands at its start has nowhere to go, and may ask without end.
            Ok(ProgramAction::Reset) if intents.contains(&Intent::Reset) => {}
            Ok(ProgramAction::Reset) => intents.push(Intent::Reset),
            Err(failure) => {
                warn!("{failure}");
                intents.push(Intent::Resign);
                commands.insert_resource(ProgramFailed(failure));
                return commands.remove_resource::<Running>();
            }
        }
    }
}
