//! Stops drawing frames while nothing moves.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    ecs::system::SystemParam,
    input::gamepad::GamepadEvent,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContext, EguiPostUpdateSet};

use super::language::FontSearch;
use crate::{
    game::Phase,
    input::{Focus, MenuKey},
    matches::{
        FastForward,
        rooms::{LiveRoom, RoomChanged},
        runs::LiveRun,
    },
    platform::Instant,
    screens::{Saving, Screen, files::FilePickerState, lab::Lab, menu::DailyRun, round::resuming::BeatsLeft},
    widgets::Moving,
    words::Toasts,
};

/// How long frames continue after any activity, because one action can take several frames to show.
const STAYS_AWAKE: Duration = Duration::from_millis(500);
/// How long frames continue after a round, so that the confetti can fall and the camera can pull back.
const STAYS_AWAKE_AFTER_A_ROUND: Duration = Duration::from_millis(2000);
/// The longest wait for news that no window event brings, such as a gamepad being plugged in.
const SLEEP: Duration = Duration::from_secs(3);
/// The interval for polling a gamepad, the network or a maze that is being built, since none wakes the event loop.
const POLL: Duration = Duration::from_millis(45);
/// At rest, the picture is drawn again this often, so that it follows what changes by itself, such as the date.
const REDRAW: Duration = Duration::from_secs(15);
/// The time of a frame comes from the renderer, which is up to this many frames behind.
const FRAMES_IN_FLIGHT: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    let has_activity = on_message::<WindowEvent>
        .or_eager(on_message::<GamepadEvent>.and_then(not(resource_equals(Focus::Elsewhere))))
        .or_eager(on_message::<Activity>)
        .or_eager(on_message::<MenuKey>)
        .or_eager(on_message::<RoomChanged>)
        .or_eager(resource_equals(Moving(true)))
        .or_eager(resource_exists::<BeatsLeft>)
        .or_eager(any_with_component::<Saving>)
        .or_eager(resource_exists::<FontSearch>)
        .or_eager(state_changed::<Screen>)
        .or_eager(resource_exists::<FastForward>)
        .or_eager(is_in_motion);
    // `scripts/measure` has no gamepad to plug in.
    if std::env::var_os("MAZE_RACE_PRETEND_GAMEPAD").is_some() {
        app.world_mut().spawn(Gamepad::default());
    }
    app.init_resource::<AwakeUntil>().add_message::<Activity>();
    app.add_systems(Last, cancel_egui_redraws);
    let wake = (
        wake_for(STAYS_AWAKE).run_if(has_activity),
        wake_for(STAYS_AWAKE_AFTER_A_ROUND)
            .run_if(resource_exists_and_changed::<Phase>.and_then(resource_equals(Phase::Over))),
    );
    // A camera that is activated after visibility has been computed loses the walls for good, so this runs before.
    let pace = (wake, choose_whether_to_draw, choose_update_mode)
        .chain()
        .before(CameraUpdateSystems)
        .before(VisibilitySystems::CheckVisibility);
    app.add_systems(PostUpdate, pace.run_if(resource_exists::<WinitSettings>));
    // A frame that is not drawn needs no screen laid out.
    let egui = (EguiPostUpdateSet::EndPass, EguiPostUpdateSet::ProcessOutput, EguiPostUpdateSet::PostProcessOutput);
    let is_drawn = |cameras: Query<&Camera>| cameras.iter().any(|camera| camera.is_active);
    app.configure_sets(PostUpdate, egui.after(choose_whether_to_draw).run_if(is_drawn));
    app.add_systems(First, read_the_clock_after_a_rest.before(TimeSystems).run_if(resource_exists::<WinitSettings>));
}

/// Keeps the frames running after something has happened that no window event shows.
#[derive(Message)]
pub(super) struct Activity;

/// The real time, since launch, until which frames are drawn continuously.
#[derive(Resource, Default)]
struct AwakeUntil(Duration);

/// A run condition that holds while the current screen is animating or waiting for background work.
fn is_in_motion(
    screen: Res<State<Screen>>,
    phase: Option<Res<Phase>>,
    time: Res<Time<Virtual>>,
    lab: Res<Lab>,
    choice: Option<Res<FilePickerState>>,
    daily_run: Res<DailyRun>,
    (run, room): (Option<Res<LiveRun>>, Option<Res<LiveRoom>>),
) -> bool {
    match **screen {
        Screen::Round | Screen::Replay => !time.is_paused() && phase.is_none_or(|phase| *phase != Phase::Over),
        Screen::Rush => !time.is_paused() && run.is_some_and(|run| !run.waits_for_the_player()),
        Screen::Room => room.is_none_or(|room| room.staged.is_some() || room.visit.has_reactions()),
        Screen::Loading => true,
        Screen::Lab => lab.is_in_motion(),
        Screen::Files => choice.is_some_and(|choice| choice.is_browsing()),
        Screen::Menu => !daily_run.is_settled(),
        Screen::Campaign
        | Screen::Packs
        | Screen::Editor
        | Screen::Lobby
        | Screen::Join
        | Screen::Profiles
        | Screen::Ending
        | Screen::Records
        | Screen::Settings => false,
    }
}

/// Cancels egui's requests for a redraw. bevy_egui gives egui an event in every frame, so egui always asks for another
/// frame, both by a message and by a callback.
fn cancel_egui_redraws(mut requests: If<ResMut<Messages<RequestRedraw>>>, mut contexts: Query<&mut EguiContext>) {
    requests.clear();
    for mut context in &mut contexts {
        context.get_mut().set_request_repaint_callback(|_| {});
    }
}

/// Returns a system that keeps frames running for at least `span` from now.
fn wake_for(span: Duration) -> impl Fn(ResMut<AwakeUntil>, Res<Time<Real>>) {
    move |mut awake, time| awake.0 = awake.0.max(time.elapsed() + span)
}

#[derive(SystemParam)]
struct Gamepads<'w, 's> {
    connected: Query<'w, 's, (), With<Gamepad>>,
    focus: Res<'w, Focus>,
}

impl Gamepads<'_, '_> {
    fn can_be_used(&self) -> bool {
        !self.connected.is_empty() && *self.focus != Focus::Elsewhere
    }
}

/// Chooses whether this frame is rendered. With no active camera, the window keeps the picture that it has.
fn choose_whether_to_draw(
    mut camera: Single<&mut Camera>,
    winit: Res<WinitSettings>,
    awake: Res<AwakeUntil>,
    time: Res<Time<Real>>,
    toasts: Res<Toasts>,
    mut drawn_at: Local<Duration>,
) {
    let now = time.elapsed();
    // A sleep that ends early was ended by the system, which may have uncovered the window.
    let has_only_timed_out =
        matches!(winit.focused_mode, UpdateMode::Reactive { wait, .. } if time.delta() >= wait.mul_f32(0.8));
    let redraw_after = if toasts.is_empty() { REDRAW } else { SLEEP / 2 };
    camera.is_active = now < awake.0 || !has_only_timed_out || now >= *drawn_at + redraw_after;
    if camera.is_active {
        *drawn_at = now;
    }
}

/// Chooses how long the event loop may sleep.
fn choose_update_mode(
    mut winit: ResMut<WinitSettings>,
    awake: Res<AwakeUntil>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    gamepads: Gamepads,
) {
    let mode = match **screen {
        // Without a GPU, more frames would take processor time from the work that is being waited for.
        Screen::Loading => UpdateMode::reactive_low_power(POLL),
        _ if time.elapsed() < awake.0 => UpdateMode::Continuous,
        Screen::Join | Screen::Room => UpdateMode::reactive_low_power(POLL),
        _ => UpdateMode::reactive_low_power(if gamepads.can_be_used() { POLL } else { SLEEP }),
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}

/// Takes the time from the system's clock for the first frames after a rest. The renderer's time is from before the
/// rest, so an animation that began at that time would seem seconds old a frame later.
fn read_the_clock_after_a_rest(
    winit: Res<WinitSettings>,
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut frames_left: Local<u32>,
) {
    let has_rested = winit.focused_mode != UpdateMode::Continuous;
    *frames_left = if has_rested { FRAMES_IN_FLIGHT } else { frames_left.saturating_sub(1) };
    if let TimeUpdateStrategy::Automatic | TimeUpdateStrategy::ManualInstant(_) = *strategy {
        *strategy = if *frames_left > 0 { TimeUpdateStrategy::ManualInstant(Instant::now()) } else { default() };
    }
}
