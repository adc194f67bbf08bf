//! The order of a tick.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};

use crate::game::{self, Tick};

/// Bevy would order such systems by how they were added, so any edit could change how replays play out.
#[test]
fn no_two_systems_of_a_tick_share_data_in_an_unstated_order() {
    let mut app = App::new();
    app.add_plugins(game::plugin).world_mut().schedule_scope(Tick, |world, tick| {
        tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
        if let Err(error) = tick.initialize(world) {
            panic!("{}", error.to_string(tick.graph(), world));
        }
    });
}
