//! The keyboard.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    InputStep, Shortcut, bindings, focus,
    held::{Control, Held},
};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.before(focus::watch_focus).in_set(InputStep::Read));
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
