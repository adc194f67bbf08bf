//! Assembles the Bevy app and runs it.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    window::{WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use super::{Answer, Failure, events, play::Launch, signals, startup};
use crate::{
    flow, game, input, sound,
    storage::{Folders, Profile},
    view, widgets,
};

pub fn open(launch: Launch) -> Result<Answer, Failure> {
    let (profile, settings) = Profile::open(Folders::find());
    let window = Window {
        title: "Maze Race".into(),
        name: Some("maze-race".into()),
        resolution: (settings.window_width, settings.window_height).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(startup::plugin);
    app.add_plugins(
        DefaultPlugins
            .build()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "wgpu=off,maze_race=info".into(),
                custom_layer: sound::log_layer,
                ..default()
            }),
    );
    app.insert_resource(profile).insert_resource(settings);
    app.add_plugins((game::plugin, view::plugin, input::plugin, widgets::plugin, sound::plugin, flow::plugin));
    app.add_plugins(signals::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(super::lost_display::plugin);
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    if launch.print_events {
        app.add_plugins(events::plugin);
    }
    if let Some(setup) = launch.first_match {
        flow::launch_into(&mut app, setup);
    }
    flow::run_systems_in_turn(&mut app);
    match app.run() {
        AppExit::Success => Ok(Answer::Yes),
        AppExit::Error(_) => Err(Failure("the game had to stop; the lines above may say why".into())),
    }
}

/// Bevy has no setting for this. The marker keeps the system on the thread that owns the windows.
fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 64;
    let picture = view::Figure::Player.draw(&view::Theme::default(), SIDE, 0.3, None);
    let icon = winit::window::Icon::from_rgba(picture.pixels.into_flattened(), SIDE, SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
