//! Plays a run's logs again, to continue the run, to watch it or to verify its score.

use std::sync::Arc;

use bevy::prelude::*;

use super::{RushStage, start_stage};
use crate::{
    game::{drivers::Script, round_log::Playback, run_until},
    rush::{AttemptLog, RunSetup, RunStep, RushRun, StageMaze, StagePlan, WrongStep},
};

/// Why a run's replay does not prove its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunMismatch {
    #[error(transparent)]
    RunStep(#[from] WrongStep),
    /// The attempt is counted from 1.
    #[error("the keys of attempt {0} do not give the result that is claimed for it")]
    Result(usize),
}

/// Starts a stage whose player follows `log`.
pub fn play_back_stage(world: &mut World, plan: StagePlan, maze: &StageMaze, log: &AttemptLog) {
    let player = start_stage(world, plan, maze);
    world.entity_mut(player).insert(Script::new(Arc::clone(&log.intents)));
    world.insert_resource(Playback { length: log.length });
}

/// Plays the log of every attempt in `steps` through the rules, and returns the run if each gives the result that is claimed.
pub fn verify_run(setup: &RunSetup, steps: &[RunStep], logs: &[AttemptLog]) -> Result<RushRun, RunMismatch> {
    let mut app = App::new();
    let world = app.add_plugins(crate::game::plugin).world_mut();
    let mut run = RushRun::new(setup.clone());
    for (index, &step) in steps.iter().enumerate() {
        if !run.allows(step) {
            return Err(WrongStep(index).into());
        }
        if let RunStep::Played(claimed) = step {
            let mismatch = RunMismatch::Result(run.attempts.len() + 1);
            let log = logs.get(run.attempts.len()).ok_or(mismatch)?;
            let plan = run.plan();
            play_back_stage(world, plan, &plan.generate_maze(), log);
            // The robot always arrives, so this ends whatever length the log claims.
            run_until(world, log.length, |_| true);
            if world.resource::<RushStage>().result != Some(claimed) {
                return Err(mismatch);
            }
        }
        run.advance(step);
    }
    Ok(run)
}
