//! Which device the player used last, so that the screens can name its buttons.

use bevy::{
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
};

use super::{InputStep, MenuKey};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>();
    let used = |device| move |mut last: ResMut<Device>| _ = last.set_if_neq(device);
    let notice = (
        used(Device::Keyboard).run_if(on_message::<KeyboardInput>),
        used(Device::Mouse).run_if(on_message::<MouseButtonInput>),
        used(Device::Touch).run_if(on_message::<TouchInput>),
        used(Device::Gamepad).run_if(on_message::<MenuKey>),
    );
    app.add_systems(PreUpdate, notice.chain().in_set(InputStep::Deliver));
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
