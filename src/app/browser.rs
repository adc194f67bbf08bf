//! Opens the game in a web page.

use std::process::ExitCode;

use bevy::{
    diagnostic::FrameCount,
    log::{Level, LogPlugin},
    prelude::*,
    window::PrimaryWindow,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{FirstScreen, launch, resting::Activity};
use crate::{
    input::Device,
    matches::{Announce, MatchEvent},
    net::Link,
    platform::page,
    screens::{Screen, join::Invited, links::OpenLink},
    storage::{Folders, Profile},
};

/// The first frames are slow, and set the language. They are drawn behind the loading page, before any link is followed.
const WARM_UP_FRAMES: u32 = 3;

/// Starts the game in the page's canvas. The game goes on after this has returned.
pub fn run() -> ExitCode {
    let (profile, mut settings) = Profile::open(Folders::find().map(|home| home.last_chosen()));
    // A page may fill the screen only in answer to a key or a click.
    settings.fullscreen = false;
    let window = Window {
        title: "Maze Race".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // `browser.js` keeps the game's keys from the browser, and leaves it those for pasting and reloading. This also
        // turns off bevy_egui's own field for a phone's keyboard.
        prevent_default_event_handling: false,
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let log = LogPlugin { level: Level::ERROR, filter: "maze_race=warn".into(), ..default() };

    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(windows).set(log));
    app.insert_resource(profile).insert_resource(settings);
    app.add_plugins((super::plugin, super::window_plugin, listen_to_the_page));
    if page::is_touch_screen() {
        app.insert_resource(Device::Touch);
    }
    let at_frame = |number| move |frames: Res<FrameCount>| frames.0 == number;
    app.add_systems(Update, follow_the_address.run_if(at_frame(WARM_UP_FRAMES)));
    app.add_systems(
        OnEnter(Screen::Menu),
        page::forget_room.run_if(|frames: Res<FrameCount>| frames.0 > WARM_UP_FRAMES),
    );
    app.add_systems(Last, announce_events.after(Announce));
    app.add_systems(Last, page::show_game.run_if(at_frame(WARM_UP_FRAMES + 1)));
    if launch::run(app, FirstScreen::Menu).is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Saves, and wakes a resting game, whenever the page has news. A page that is being hidden may never get another frame.
fn listen_to_the_page(app: &mut App) {
    let writer = app.world().resource::<Profile>().writer().clone();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    page::on_news(move || {
        writer.hurry();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    app.add_systems(PreUpdate, take_news);
}

fn take_news(
    mut drops: MessageWriter<FileDragAndDrop>,
    mut activity: MessageWriter<Activity>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    if !page::take_has_news() {
        return;
    }
    activity.write(Activity);
    if let Some(path_buf) = page::take_dropped_file() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf });
    }
}

/// Opens what the page's address stands for: the code after its `#`, or a room. An address that ends in a slash is a
/// folder, and never a room.
fn follow_the_address(mut commands: Commands) {
    let address = page::own_address();
    if let Some(text) = page::take_fragment() {
        commands.trigger(OpenLink(text));
    } else if let Some(link) = address.parse::<Link>().ok().filter(|_| !address.ends_with('/')) {
        commands.trigger(Invited(link));
    }
}

fn announce_events(mut events: MessageReader<MatchEvent>) {
    for event in events.read() {
        page::announce_event(&serde_json::to_string(event).expect("no event has a map whose keys are not strings"));
    }
}
