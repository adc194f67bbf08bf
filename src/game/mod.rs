//! The rules of one round, as systems. No window, device or file is known here.
//!
//! A round is a pure function of its setup and the intents that its racers are given. So the rules
//! are one single-threaded schedule, [`Tick`], that counts in whole numbers and reads no clock.

mod chase;
mod clock;
mod explorer;
mod ghost;
mod intent;
mod judge;
mod log;
mod monster;
mod mover;
mod planner;
mod player;
mod robot;
mod round;
mod steering;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use chase::{Key, Lives};
pub use clock::{Clock, Go, Phase};
pub(crate) use explorer::Explorer;
pub use ghost::{Ghost, GhostRun};
pub use intent::{Conduct, Intent, Intents};
pub use judge::{Finished, Outcome, Verdict, Winner};
pub use log::{Log, Recording, Script, play_back, rehearse, run_until};
pub use monster::{Monster, Mood, Rhythm};
pub use mover::{Mover, Trail};
pub use planner::Planner;
pub use player::Player;
pub use robot::{Robot, Threat};
pub use round::{Course, InRound, Preparation, Round, Values, end_round, start_round};
pub use steering::Steering;

use crate::setup::Ticks;

pub fn plugin(app: &mut App) {
    use TickStep::*;

    app.insert_resource(Time::<Fixed>::from_hz(Ticks::PER_SECOND.into()));
    app.edit_schedule(Tick, |tick| {
        tick.set_executor(SingleThreadedExecutor::new());
        tick.configure_sets(
            (Feed, Listen, (Hunt, Steer, Drive, Move, Judge).chain().run_if(Phase::running), CountDown, Forget).chain(),
        );
    });
    app.add_plugins((intent::plugin, clock::plugin, player::plugin, robot::plugin, mover::plugin, judge::plugin));
    app.add_plugins((chase::plugin, monster::plugin, explorer::plugin, log::plugin));
    app.add_systems(FixedUpdate, run_tick.run_if(resource_exists::<Course>.and_then(not(log::playback_has_ended))));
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
    Judge,
    CountDown,
    /// Each intent is heard for one tick.
    Forget,
}

/// Plays one tick of the round.
pub fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}

#[cfg(test)]
mod tests {
    use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};

    use super::*;

    /// Bevy orders such systems by how they were added, so any edit could change how replays play out.
    #[test]
    fn no_two_systems_of_a_tick_share_data_in_an_unstated_order() {
        let mut app = App::new();
        app.add_plugins(plugin).world_mut().schedule_scope(Tick, |world, tick| {
            tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
            if let Err(error) = tick.initialize(world) {
                panic!("{}", error.to_string(tick.graph(), world));
            }
        });
    }
}
