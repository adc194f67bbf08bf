//! Assembles the Bevy app and runs it.

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};

use super::{Answer, Failure, events, play::Launch, startup};
use crate::{
    flow, game, input,
    profile::{Folders, Profile},
    ui, view,
};

pub fn open(launch: Launch) -> Result<Answer, Failure> {
    let window = Window {
        title: "Maze Race".into(),
        name: Some("maze-race".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(startup::plugin);
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off,maze_race=warn".into(), ..default() }),
    );
    let (profile, settings) = Profile::open(Folders::find());
    app.insert_resource(profile).insert_resource(settings);
    app.add_plugins((game::plugin, view::plugin, input::plugin, ui::plugin, flow::plugin));
    if launch.print_events {
        app.add_plugins(events::plugin);
    }
    if let Some(setup) = launch.first_match {
        flow::launch_into(&mut app, setup);
    }
    match app.run() {
        AppExit::Success => Ok(Answer::Yes),
        AppExit::Error(_) => Err(Failure("the game had to stop; the lines above may say why".into())),
    }
}
