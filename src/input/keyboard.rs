//! The keyboard.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    InputStep, Shortcut, bindings, focus,
    held::{Control, HeldControls, Owner},
    seating::Seating,
};
use crate::{maze::Direction, settings::Settings, setup::Controls};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.before(focus::watch_focus).in_set(InputStep::Read));
}

/// Turns key events into directions and shortcuts. It reads messages, because `ButtonInput` would see three taps within
/// a frame as one.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut held: ResMut<HeldControls>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut seating: Seating,
    settings: Res<Settings>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        let code = key.key_code;
        let control = Control::Key(code);
        if !key.state.is_pressed() {
            held.release(control);
            continue;
        }
        if let Some((set, _)) = settings.seat_keys.meanings(code).next() {
            seating.announce(Controls::Keys(set));
        }
        if let Some((owner, direction)) = direction_of_key(code, &settings, &seating) {
            held.press(control, owner, direction);
        } else if let Some(shortcut) = bindings::shortcut(code, &settings.keys) {
            shortcuts.write(shortcut);
        }
    }
}

/// Returns the direction of a key, and whose key it is. In a party, only the sets of keys that have a seat steer.
fn direction_of_key(code: KeyCode, settings: &Settings, seating: &Seating) -> Option<(Owner, Direction)> {
    if !seating.is_shared() {
        return bindings::direction(code, &settings.keys).map(|direction| (None, direction));
    }
    let (set, direction) =
        settings.seat_keys.meanings(code).find(|&(set, _)| seating.is_seated(Controls::Keys(set)))?;
    Some((Some(Controls::Keys(set)), direction))
}
