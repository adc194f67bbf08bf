//! Which device the player used last, so that the screens can name its buttons.

use bevy::{
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
};

use super::{InputStep, MenuKey};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>();
    app.add_systems(PreUpdate, notice_device.in_set(InputStep::Deliver));
}

/// Notices which device is used. The screens are laid out anew for a touch screen, which must not move a control from under
/// a finger or a button that is down. The change to or from one therefore waits for the release.
fn notice_device(
    mut last: ResMut<Device>,
    mut keys: MessageReader<KeyboardInput>,
    mut clicks: MessageReader<MouseButtonInput>,
    mut touches: MessageReader<TouchInput>,
    mut menu_keys: MessageReader<MenuKey>,
) {
    // The release of a key does not count, because the press may have been on a phone's keyboard.
    let uses = [
        (Device::Keyboard, keys.read().filter(|key| key.state.is_pressed()).count()),
        (Device::Mouse, clicks.read().filter(|click| *last != Device::Touch || !click.state.is_pressed()).count()),
        (Device::Touch, touches.read().filter(|touch| touch.phase == TouchPhase::Ended).count()),
        (Device::Gamepad, menu_keys.read().count()),
    ];
    if let Some(&(device, _)) = uses.iter().rfind(|&&(_, count)| count > 0) {
        last.set_if_neq(device);
    }
}

/// The kind of device that the player used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Gamepad,
    Touch,
}
