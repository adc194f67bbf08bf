//! Stops drawing frames while nothing moves.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::EguiContext;

use super::{Pause, Screen, files::Choosing, lab::Lab};

/// Frames are drawn a step behind the game, and one action can take several to show.
const STAYS_AWAKE: Duration = Duration::from_millis(500);
/// The longest wait for news that no window event brings, such as a gamepad being plugged in.
const SLEEP: Duration = Duration::from_secs(3);
/// A gamepad does not wake the event loop, so it has to be asked.
const SLEEP_WITH_A_GAMEPAD: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    let is_stirred = on_message::<WindowEvent>
        .or_eager(on_message::<GamepadEvent>)
        .or_eager(state_changed::<Screen>)
        .or_eager(is_in_motion);
    // `scripts/measure` has no gamepad to plug in.
    if cfg!(debug_assertions) && std::env::var_os("MAZE_RACE_PRETEND_GAMEPAD").is_some() {
        app.world_mut().spawn(Gamepad::default());
    }
    app.init_resource::<AwakeUntil>();
    app.add_systems(Last, ignore_egui);
    app.add_systems(Last, (wake.run_if(is_stirred), choose_pace).chain().run_if(resource_exists::<WinitSettings>));
}

#[derive(Resource, Default)]
struct AwakeUntil(Duration);

fn is_in_motion(
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    lab: Res<Lab>,
    choosing: Option<Res<Choosing>>,
) -> bool {
    match **screen {
        Screen::Round => pause.is_none_or(|pause| *pause == Pause::Running),
        Screen::Loading | Screen::Replay => true,
        Screen::Lab => lab.is_playing(),
        Screen::Files => choosing.is_some_and(|choosing| choosing.is_browsing()),
        Screen::Menu | Screen::Records | Screen::Settings => false,
    }
}

/// bevy_egui gives egui an event in every frame, so egui always asks for another, in two ways.
fn ignore_egui(mut requests: If<ResMut<Messages<RequestRedraw>>>, mut contexts: Query<&mut EguiContext>) {
    requests.clear();
    for mut context in &mut contexts {
        context.get_mut().set_request_repaint_callback(|_| {});
    }
}

fn wake(mut awake: ResMut<AwakeUntil>, time: Res<Time<Real>>) {
    awake.0 = time.elapsed() + STAYS_AWAKE;
}

fn choose_pace(
    mut winit: ResMut<WinitSettings>,
    mut camera: Single<&mut Camera>,
    (awake, time): (Res<AwakeUntil>, Res<Time<Real>>),
    gamepads: Query<(), With<Gamepad>>,
    mut drawn_at: Local<Duration>,
) {
    let (now, is_polling) = (time.elapsed(), !gamepads.is_empty());
    let mode = match is_polling {
        _ if now < awake.0 => UpdateMode::Continuous,
        true => UpdateMode::reactive_low_power(SLEEP_WITH_A_GAMEPAD),
        false => UpdateMode::reactive_low_power(SLEEP),
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);

    // Asking a gamepad needs no new picture. With no camera, the window keeps the one that it has.
    camera.is_active = now < awake.0 || !is_polling || now >= *drawn_at + SLEEP;
    if camera.is_active {
        *drawn_at = now;
    }
}
