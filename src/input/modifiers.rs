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

#[cfg(test)]
mod tests {
    use bevy::input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{KeyboardFocusLost, NativeKeyCode},
    };
    use bevy_egui::input::write_modifiers_keys_state_system;

    use super::*;

    /// Plays one frame for each list of key events, and returns whether egui was told in each that Ctrl is down.
    fn ctrl_in_each_frame(frames: &[&[(Key, ButtonState)]]) -> Vec<bool> {
        let mut app = App::new();
        app.add_message::<KeyboardInput>().add_message::<KeyboardFocusLost>().init_resource::<ModifierKeysState>();
        app.add_systems(PreUpdate, write_modifiers_keys_state_system.in_set(EguiInputSet::InitReading));
        app.add_plugins(plugin);
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let window = Entity::PLACEHOLDER;
        let play = |events: &&[(Key, ButtonState)]| {
            for (logical_key, state) in events.iter().cloned() {
                app.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
            app.update();
            app.world().resource::<ModifierKeysState>().ctrl
        };
        frames.iter().map(play).collect()
    }

    fn letter() -> Key {
        Key::Character("s".into())
    }

    #[test]
    fn a_shortcut_within_one_frame_has_ctrl_down_in_that_frame_only() {
        let shortcut = [(Key::Control, Pressed), (letter(), Pressed), (letter(), Released), (Key::Control, Released)];
        assert_eq!(ctrl_in_each_frame(&[&shortcut, &[]]), [true, false]);
    }

    #[test]
    fn a_letter_that_follows_the_release_of_ctrl_is_no_shortcut() {
        let frames: [&[_]; 2] = [&[(Key::Control, Pressed)], &[(Key::Control, Released), (letter(), Pressed)]];
        assert_eq!(ctrl_in_each_frame(&frames), [true, false]);
    }

    #[test]
    fn ctrl_stays_down_if_it_is_pressed_again_within_the_frame() {
        let events = [(Key::Control, Pressed), (letter(), Pressed), (Key::Control, Released), (Key::Control, Pressed)];
        assert_eq!(ctrl_in_each_frame(&[&events, &[]]), [true, true]);
    }
}
