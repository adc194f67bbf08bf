//! Frames stop while nothing moves.

use std::time::{Duration, Instant};

use bevy::{
    input::gamepad::{GamepadAxisChangedEvent, GamepadEvent},
    prelude::*,
    time::{TimeUpdateStrategy, create_time_channels},
    winit::{UpdateMode, WinitSettings},
};

use super::rig::*;
use crate::{screens::round::Request, words::Toasts};

fn racing() -> Rig {
    let mut rig = Rig::racing(on_maze("S..........G"), 20);
    // Without a screen, the toast that nothing can be saved would never expire.
    rig.frames(2).app.insert_resource(WinitSettings::game()).insert_resource(Toasts::default());
    rig
}

/// Returns how long the event loop may sleep in milliseconds, or `None` if it runs continuously.
fn sleep_millis(rig: &Rig) -> Option<u128> {
    match rig.resource::<WinitSettings>().focused_mode {
        UpdateMode::Continuous => None,
        UpdateMode::Reactive { wait, .. } => Some(wait.as_millis()),
    }
}

fn frames_drawn(rig: &mut Rig, of: usize) -> usize {
    (0..of).filter(|_| rig.frames(1).get::<Camera, Camera2d>().is_active).count()
}

#[test]
fn the_pause_sleeps_and_a_race_does_not() {
    let mut rig = racing();
    assert_eq!(sleep_millis(rig.wait(1.0)), None);
    assert_eq!(sleep_millis(rig.ask(Request::Pause).wait(1.0)), Some(3000));
    assert_eq!(frames_drawn(&mut rig, 10), 10, "whatever wakes it early is drawn");
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3)));
    assert_eq!(frames_drawn(&mut rig, 10), 2, "a sleep that merely ends is drawn every 15 s");
    assert_eq!(sleep_millis(rig.ask(Request::Resume)), None);
}

#[test]
fn the_result_sleeps_once_the_confetti_has_fallen() {
    let mut rig = racing();
    assert_eq!(sleep_millis(rig.finish().wait(1.7)), None);
    assert_eq!(sleep_millis(rig.wait(0.5)), Some(3000));
    assert_eq!(sleep_millis(rig.shortcut(KeyCode::Enter)), None);
}

#[test]
fn a_gamepad_is_polled_without_drawing_until_it_is_touched() {
    let mut rig = racing();
    let pad = rig.app.world_mut().spawn(Gamepad::default()).id();
    assert_eq!(frames_drawn(&mut rig, 20), 20);
    assert_eq!(sleep_millis(rig.ask(Request::Pause).wait(1.0)), Some(45));
    assert_eq!((frames_drawn(&mut rig, 600), sleep_millis(&rig)), (2, Some(45)));

    rig.app.world_mut().write_message(GamepadEvent::from(GamepadAxisChangedEvent::new(
        pad,
        GamepadAxis::LeftStickY,
        1.0,
    )));
    assert_eq!((frames_drawn(&mut rig, 5), sleep_millis(&rig)), (5, None));
}

#[test]
fn the_first_frames_after_a_rest_have_the_time_of_waking_and_not_the_renderers() {
    let before_the_rest = Instant::now();
    let mut rig = Rig::new(default(), 20);
    let (renderer, receiver) = create_time_channels();
    rig.app.insert_resource(WinitSettings::desktop_app()).insert_resource(receiver);
    rig.app.insert_resource(TimeUpdateStrategy::Automatic).insert_resource(Time::<Real>::default());
    let mut frame = |sent| {
        renderer.0.send(sent).unwrap();
        rig.frames(1).resource::<Time<Real>>().last_update().unwrap()
    };
    assert!((0..3).all(|_| frame(before_the_rest) > before_the_rest));
    let sent = Instant::now();
    assert_eq!(frame(sent), sent);
}
