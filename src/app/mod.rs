//! Assembles the window, and does what belongs to no one screen: frame pacing, diagnostics, quitting.

mod direct_drawing;
mod graphics;
mod language;
#[cfg(target_os = "linux")]
mod lost_display;
mod preferences;
mod print_events;
mod quit;
mod resting;
mod signals;
mod startup;
mod statistics;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    diagnostic::FrameCount,
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::NonSendMarker,
    },
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use crate::{
    game,
    generate::Seed,
    input, jobs,
    matches::{
        self, StartMatch,
        rooms::{JoinRoom, RoomNetwork},
        runs::StartRun,
    },
    records::Contest,
    screens,
    settings::Settings,
    setup::{Driver, MatchOptions, Movement, SeatOwner, Speed},
    sound,
    storage::{Folders, Profile},
    view, widgets,
    words::{Toasts, Words},
};

/// A function that prints an error and ends the process. It is for failures from which Bevy or Xlib never return.
pub type Fail = fn(&str) -> !;

/// What the window shows when it opens.
pub enum FirstScreen {
    Menu,
    Match(Contest, Box<MatchOptions>),
    File(PathBuf),
    /// A run of Rush. Without a seed, it gets a random one.
    Rush {
        seed: Option<Seed>,
        speed: Speed,
    },
    Room(JoinRoom),
}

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
    app.add_plugins((plugin, widgets::plugin, direct_drawing::plugin, sound::plugin, signals::plugin));
    #[cfg(target_os = "linux")]
    let _guard = lost_display::guard(&mut app, fail);
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    if print_events {
        app.add_plugins(print_events::plugin);
    }
    match first_screen {
        FirstScreen::Menu => {}
        FirstScreen::Match(contest, setup) => start_match_at_launch(&mut app, contest, *setup),
        FirstScreen::File(path) => open_file_at_launch(&mut app, path),
        FirstScreen::Room(join) => join_room_at_launch(&mut app, join),
        FirstScreen::Rush { seed, speed } => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(StartRun::Own { seed, speed }));
        }
    }
    use_single_threaded_executor(&mut app);
    app.run()
}

/// Adds every part of the game that can run without a real window, as it does in the tests.
fn plugin(app: &mut App) {
    app.init_resource::<Words>().init_resource::<Toasts>();
    app.add_plugins((game::plugin, view::plugin, input::plugin, jobs::plugin, matches::plugin, screens::plugin));
    app.add_plugins((preferences::plugin, language::plugin, resting::plugin, statistics::plugin, quit::plugin));
}

/// Starts a match at launch, skipping the menu. Of the saved settings, only the movement and the player's name apply.
fn start_match_at_launch(app: &mut App, contest: Contest, mut options: MatchOptions) {
    let settings = app.world().resource::<Settings>();
    options.movement = settings.options.movement;
    for member in options.party.iter_mut().flat_map(|party| &mut party.members) {
        if member.owner == Some(SeatOwner::ProfileInUse) {
            member.guest.name.clone_from(&settings.name);
        }
        if let Driver::Person(movement) = &mut member.driver {
            *movement = Movement { speed: movement.speed, ..options.movement };
        }
    }
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.trigger(StartMatch { contest, options: options.clone() });
    });
}

/// Joins a room once the first frames have been drawn. Those are slow, and a room may start its countdown at once.
fn join_room_at_launch(app: &mut App, join: JoinRoom) {
    const SLOW_FRAMES: u32 = 5;
    app.add_systems(Startup, |mut commands: Commands| commands.set_state(screens::Screen::Room));
    let enter = move |mut commands: Commands| commands.trigger(join.clone());
    app.add_systems(Update, enter.run_if(|frames: Res<FrameCount>| frames.0 == SLOW_FRAMES));
}

/// Opens a file at launch, as if it had been dropped on the menu.
fn open_file_at_launch(app: &mut App, path_buf: PathBuf) {
    app.add_systems(Startup, move |mut drops: MessageWriter<FileDragAndDrop>| {
        drops.write(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path_buf.clone() });
    });
}

/// Runs all systems on the main thread, since none is long enough to repay handing it to another. That includes the
/// renderer's, some of which must be on the main thread on macOS.
fn use_single_threaded_executor(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            let is_extraction = schedule.label() == ExtractSchedule.intern();
            // Bevy applies the commands of the extraction later, and a new executor must be told so again.
            schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(!is_extraction);
        }
    }
}

/// Sets the window's icon, for which Bevy has no setting. The marker keeps the system on the thread that owns the
/// windows.
fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 128;
    let picture = image::load_from_memory(include_bytes!("../../assets/desktop/icon.png")).expect("it is a PNG");
    let picture = picture.thumbnail(SIDE, SIDE).into_rgba8();
    let icon = winit::window::Icon::from_rgba(picture.into_raw(), SIDE, SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
