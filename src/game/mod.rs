//! The rules of one round, as systems. No window, device or file is known here.
//!
//! A round is a pure function of its setup and the intents that its people are given. So the rules
//! are one single-threaded schedule, [`Tick`], that counts in whole numbers and reads no clock.

mod clock;
mod drivers;
mod head_starts;
mod mover;
mod objectives;
mod overtime;
mod performance;
mod requests;
mod round;
mod round_log;
mod seat;
#[cfg(test)]
pub mod tests;
mod verdict;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use clock::{Clock, Go, Phase};
pub(crate) use drivers::Explorer;
pub use drivers::{Companion, Ghost, Intents, Person, Program, Robot, Steering, add_companion};
pub use head_starts::Waiting;
pub use mover::{Mover, Trail};
pub use objectives::{Key, KeyCount, Lives, Monster, Mood, ObjectiveStatus, Planner, Rhythm, Threat};
pub use overtime::PartyOvertime;
pub use performance::Showings;
pub use requests::Conduct;
pub use round::{Course, InRound, Preparation, Round, Values, end_round, start_round};
pub use round_log::{RoundLog, end_playback, play_back, retrace, run_until, simulate_replay, verify_finish_time};
pub use seat::{AtThisScreen, Finished, InParty, MainRival, OwnControls, SeatNumber, Viewpoint};
pub use verdict::{LocalResult, Outcome, SeatResult, Verdict};

use crate::setup::Ticks;

pub fn plugin(app: &mut App) {
    use TickStep::*;

    app.insert_resource(Time::<Fixed>::from_hz(Ticks::PER_SECOND.into()));
    app.edit_schedule(Tick, |tick| {
        tick.set_executor(SingleThreadedExecutor::new());
        tick.configure_sets(
            (
                Feed,
                Listen,
                (Hunt, Steer, Drive, Move, Collect, Arrive, Judge).chain().run_if(Phase::running),
                CountDown,
                Forget,
            )
                .chain(),
        );
    });
    app.add_plugins((clock::plugin, drivers::plugin, requests::plugin, round_log::plugin, mover::plugin));
    app.add_plugins((seat::plugin, verdict::plugin, objectives::plugin, head_starts::plugin, overtime::plugin));
    let has_ticks_left = resource_exists::<Course>.and_then(not(round_log::playback_has_ended));
    app.add_systems(FixedUpdate, run_tick.run_if(has_ticks_left));
}

/// One 120th of a second of a round.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// The order of a [`Tick`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TickStep {
    /// Racers that follow a log get their intents.
    Feed,
    /// Take in what the intents say about keys and about the round.
    Listen,
    /// Monsters choose their next move. They go first, so they aim at where the player was heading a tick ago.
    Hunt,
    /// People who stand on a cell choose theirs.
    Steer,
    /// And so do robots.
    Drive,
    Move,
    /// Pick up what lies on the cells that were reached.
    Collect,
    Arrive,
    /// The objective says whether the round is decided.
    Judge,
    CountDown,
    /// Each intent is heard for one tick.
    Forget,
}

/// Plays one tick of the round.
pub fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}
