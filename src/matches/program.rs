//! Feeds a program's seat from the program itself. It is talked to on a thread, so no frame waits for it.

use std::{
    iter,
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
    program::{Chalkboard, Deed, Failure, Fault, Leash, Session},
    setup::{Intent, RobotKind},
};

/// How far the program may be ahead of its robot, and the most deeds that a tick takes in.
const MOST_DEEDS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, feed.run_if(resource_exists::<Running>));
}

/// What the program has written on the maze, up to the move that its robot is making.
#[derive(Resource, Default, Deref)]
pub struct Chalked(Chalkboard);

/// The program has lost the round by this.
#[derive(Resource, Deref)]
pub struct ProgramFailed(Failure);

/// Removing it ends the program.
#[derive(Resource)]
struct Running {
    deeds: SyncCell<Receiver<Result<Deed, Failure>>>,
    /// It waits for the robot to stand on a cell.
    next: Option<Result<Deed, Failure>>,
    _leash: Option<Leash>,
}

/// For a round that has just been put into the world. Each has a process of its own.
pub(super) fn start(world: &mut World) {
    let round = world.resource::<Round>();
    if !round.setup.has_robot(RobotKind::Program) {
        return;
    }
    let command = world.resource::<Series>().setup.program.parse().map_err(Fault::Command);
    let session = command.and_then(|command| Session::start(&command, Arc::clone(&round.board)));
    let (sender, deeds) = mpsc::sync_channel(MOST_DEEDS);
    let leash = session.as_ref().ok().map(Session::leash);
    let next = session.as_ref().err().map(|fault| Err(fault.clone().into()));
    if let Ok(mut session) = session {
        thread::spawn(move || {
            let mut deeds = iter::repeat_with(|| session.next_deed());
            // Until it fails, or nobody listens.
            deeds.any(|deed| deed.is_err() | sender.send(deed).is_err())
        });
    }
    world.insert_resource(Running { deeds: SyncCell::new(deeds), next, _leash: leash });
    world.init_resource::<Chalked>();
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<Running>();
    world.remove_resource::<Chalked>();
    world.remove_resource::<ProgramFailed>();
}

fn feed(
    mut commands: Commands,
    mut running: ResMut<Running>,
    mut chalked: ResMut<Chalked>,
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
    for _ in 0..MOST_DEEDS {
        let Some(deed) = running.next.take().or_else(|| running.deeds.get().try_recv().ok()) else { return };
        match deed {
            Ok(Deed::Chalk(chalk)) => chalked.0.apply(chalk),
            Ok(Deed::Crash) => {}
            early if !phase.is_running() => return running.next = Some(early),
            Ok(Deed::Step(way)) => return intents.push(Intent::Press(way)),
            // One that stands at its start has nowhere to go, and may ask without end.
            Ok(Deed::Reset) if intents.contains(&Intent::Reset) => {}
            Ok(Deed::Reset) => intents.push(Intent::Reset),
            Err(failure) => {
                warn!("{failure}");
                intents.push(Intent::Resign);
                commands.insert_resource(ProgramFailed(failure));
                return commands.remove_resource::<Running>();
            }
        }
    }
}
