//! The rules of one round, as Bevy systems. This module knows nothing of windows, devices or files.
//!
//! A round is a pure function of its setup and its people's intents. The rules are therefore one single-threaded
//! schedule, [`Tick`], which counts in whole numbers and never reads the wall clock.

mod changes;
mod clock;
mod drivers;
mod head_starts;
mod lane;
mod mover;
mod objectives;
mod overtime;
mod performance;
mod requests;
mod round;
mod round_log;
mod seat;
mod stage;
#[cfg(test)]
pub mod tests;
mod verdict;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use changes::BoardEdit;
pub use clock::{Clock, Go, Phase};
pub(crate) use drivers::Explorer;
pub use drivers::{Companion, Ghost, Intents, Person, Program, Robot, Script, Steering, add_companion};
pub use head_starts::Waiting;
pub use lane::{Lane, LaneDriver};
pub use mover::{Mover, Trail};
pub use objectives::{Key, KeyCount, Lives, Monster, Mood, ObjectiveStatus, Planner, Rhythm, RivalNearExit};
pub use overtime::{LastActive, OvertimeLeft};
pub use performance::SeatPerformances;
pub use requests::Conduct;
pub use round::{Course, InRound, Preparation, Round, Values, end_round, start_round};
pub use round_log::{
    RoundLog, end_playback, play_back, retrace, run_until, simulate_replay, verify_authors_run, verify_finish_time,
};
pub use seat::{AtThisScreen, Controlled, Finished, Followed, MainRival, OwnControls, SeatNumber, Viewpoint};
pub use stage::{RunMismatch, RushStage, Spark, StageNews, play_back_stage, start_stage, verify_run};
pub use verdict::{LocalResult, Outcome, SeatResult, Verdict};

use crate::setup::Ticks;

pub fn plugin(app: &mut App) {
    use TickStep::*;

    app.insert_resource(Time::<Fixed>::from_hz(Ticks::PER_SECOND.into()));
    app.edit_schedule(Tick, |tick| {
        tick.set_executor(SingleThreadedExecutor::new());
        tick.configure_sets(
            (
                BeginTick,
                ReadIntents,
                (
                    ChangeBoard,
                    SteerMonsters,
                    SteerPeople,
                    SteerRobots,
                    Move,
                    Collect,
                    CollectSparks,
                    Arrive,
                    Judge,
                    Conclude,
                )
                    .chain()
                    .run_if(Phase::running),
                CountDown,
                EndTick,
            )
                .chain(),
        );
    });
    app.add_plugins((clock::plugin, drivers::plugin, requests::plugin, round_log::plugin, mover::plugin));
    app.add_plugins((seat::plugin, verdict::plugin, objectives::plugin, head_starts::plugin, overtime::plugin));
    app.add_plugins(stage::plugin);
    let has_ticks_left = resource_exists::<Course>.and_then(not(round_log::playback_has_ended));
    app.add_systems(FixedUpdate, run_tick.run_if(has_ticks_left));
}

/// The schedule that plays one 120th of a second of a round.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// The steps of a [`Tick`], in order. Those from `ChangeBoard` to `Conclude` run only while racers move.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TickStep {
    /// Racers that follow a log get this tick's intents, and seats whose wait has ended are released.
    BeginTick,
    /// Intents are logged, and applied to the held keys and to the round.
    ReadIntents,
    /// A gadget or a boss changes the board.
    ChangeBoard,
    /// Monsters choose their next move. They go first, so they aim at where the player was heading a tick ago.
    SteerMonsters,
    /// People and ghosts that stand on a cell choose their next move.
    SteerPeople,
    /// Robots that stand on a cell choose their next move.
    SteerRobots,
    /// Every mover advances, and so does the race clock.
    Move,
    /// Racers pick up what lies on the cells that they have reached.
    Collect,
    /// The player in a stage of Rush picks up sparks. This is a step of its own, because a spark can stop the robot.
    CollectSparks,
    /// Racers that stand on an open exit are marked as finished.
    Arrive,
    /// The objective checks whether the round is decided.
    Judge,
    /// A stage of Rush that has been decided gets its result.
    Conclude,
    /// The countdown, or the freeze after a catch, gets one tick shorter.
    CountDown,
    /// Intents are cleared, since each applies for one tick, and the objective updates its status.
    EndTick,
}

/// Plays one tick of the round.
pub fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}
