//! Makes a shortcut such as Ctrl+S work when all of it is pressed and released within one frame.
//!
//! bevy_egui gives every key of a frame the modifiers that are down at the frame's end. A modifier that has been released
//! after another key's press is therefore kept down until the next frame.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptDown>();
    app.add_systems(PreUpdate, release_kept_modifiers.before(EguiInputSet::InitReading));
    app.add_systems(PreUpdate, keep_modifiers_down.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext));
}

/// The modifiers that egui is told are down, although they have been released.
#[derive(Resource, Default)]
struct KeptDown(Vec<Key>);

fn flag_of<'a>(key: &Key, state: &'a mut ModifierKeysState) -> Option<&'a mut bool> {
    match key {
        Key::Control => Some(&mut state.ctrl),
        Key::Shift => Some(&mut state.shift),
        Key::Super | Key::Meta => Some(&mut state.win),
        _ => None,
    }
}

fn release_kept_modifiers(mut kept: ResMut<KeptDown>, mut state: If<ResMut<ModifierKeysState>>) {
    for key in kept.0.drain(..) {
        if let Some(is_down) = flag_of(&key, &mut state) {
            *is_down = false;
        }
    }
}

fn keep_modifiers_down(
    mut keys: MessageReader<KeyboardInput>,
    mut kept: ResMut<KeptDown>,
    mut state: If<ResMut<ModifierKeysState>>,
) {
    let mut follows_a_press = false;
    for key in keys.read() {
        match flag_of(&key.logical_key, &mut state) {
            None => follows_a_press |= key.state.is_pressed(),
            Some(is_down) if follows_a_press && !key.state.is_pressed() && !*is_down => {
                *is_down = true;
                kept.0.push(key.logical_key.clone());
            }
            Some(_) => {}
        }
    }
}
