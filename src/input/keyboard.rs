//! The keyboard, and the window focus that it depends on.

use bevy::{input::keyboard::KeyboardInput, prelude::*, window::WindowFocused};

use super::{
    InputStep, Shortcut, bindings,
    held::{Control, Held},
};
use crate::profile::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (read_keys, watch_focus).chain().in_set(InputStep::Read));
}

/// Reads messages and not `ButtonInput`, which would see three taps within a frame as one.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut held: ResMut<Held>,
    mut shortcuts: MessageWriter<Shortcut>,
    settings: Res<Settings>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        let control = Control::Key(key.key_code);
        if !key.state.is_pressed() {
            held.release(control);
        } else if let Some(direction) = bindings::direction(key.key_code, &settings.keys) {
            held.press(control, direction);
        } else if let Some(shortcut) = bindings::shortcut(key.key_code, &settings.keys) {
            shortcuts.write(shortcut);
        }
    }
}

/// A window that never had the focus has not lost it: with no window manager, it must still play.
fn watch_focus(
    mut changes: MessageReader<WindowFocused>,
    mut has_focus: Local<bool>,
    mut held: ResMut<Held>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    for change in changes.read() {
        if *has_focus && !change.focused {
            held.release_all();
            shortcuts.write(Shortcut::Away);
        }
        *has_focus = change.focused;
    }
}
