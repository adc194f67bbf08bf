//! Opens the game in a window of its own.

mod graphics;
#[cfg(target_os = "linux")]
mod lost_display;
mod print_events;
mod signals;
mod startup;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use super::{FirstScreen, launch};
use crate::{
    matches::rooms::RoomNetwork,
    sound,
    storage::{Folders, Profile},
};

/// A function that prints an error and ends the process. It is for failures from which Bevy or Xlib never return.
pub type Fail = fn(&str) -> !;

pub fn run(folders: Option<Folders>, first_screen: FirstScreen, print_events: bool, fail: Fail) -> AppExit {
    let network = RoomNetwork::from_environment().unwrap_or_else(|cause| fail(&cause));
    let (profile, settings) = Profile::open(folders);
    let window = Window {
        title: "Maze Race".into(),
        name: Some("maze-race".into()),
        resolution: (settings.window_width, settings.window_height).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() },
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let filter = "wgpu=off,maze_race=info".into();
    let log = LogPlugin { level: Level::ERROR, filter, custom_layer: sound::log_layer, ..default() };

    let mut app = App::new();
    startup::guard(&mut app, fail);
    let plugins = DefaultPlugins.build().disable::<TerminalCtrlCHandlerPlugin>().set(windows).set(log);
    let plugins = plugins.disable::<RenderPlugin>().add_after::<RenderPlugin>(graphics::plugin);
    // Pipelined rendering would show each key press a frame later, and the game is too light to need it.
    app.add_plugins(plugins.disable::<PipelinedRenderingPlugin>());
    app.insert_resource(profile).insert_resource(settings).insert_resource(network);
    app.add_plugins((super::plugin, super::window_plugin, signals::plugin));
    #[cfg(target_os = "linux")]
    let _guard = lost_display::guard(&mut app, fail);
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    if print_events {
        app.add_plugins(print_events::plugin);
    }
    launch::run(app, first_screen)
}

/// Sets the window's icon, for which Bevy has no setting. The marker keeps the system on the thread that owns the
/// windows.
fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 128;
    let picture = image::load_from_memory(include_bytes!("../../../assets/desktop/icon.png")).expect("it is a PNG");
    let picture = picture.thumbnail(SIDE, SIDE).into_rgba8();
    let icon = winit::window::Icon::from_rgba(picture.into_raw(), SIDE, SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
