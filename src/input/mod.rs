//! Devices into intents and shortcuts. Nothing here moves anyone.

mod bindings;
mod device;
mod focus;
mod gamepad;
mod held;
mod keyboard;
mod mouse;
mod pads;
mod seating;

use bevy::{input::InputSystems, prelude::*};
pub use bindings::key_for;
pub use device::Device;
pub use focus::Focus;
pub use gamepad::{MenuKey, button_for};
pub use held::Controlled;
pub use pads::Pads;
pub use seating::Steered;

pub fn plugin(app: &mut App) {
    app.add_message::<Shortcut>();
    // Before `FixedUpdate`, so that a press reaches the first tick of its own frame.
    app.configure_sets(PreUpdate, (InputStep::Read, InputStep::Deliver).chain().after(InputSystems));
    app.add_plugins((held::plugin, focus::plugin, keyboard::plugin, gamepad::plugin, mouse::plugin, device::plugin));
    app.add_plugins(seating::plugin);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum InputStep {
    Read,
    Deliver,
}

/// A request that is not a move. Each screen heeds those that make sense on it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Confirm,
    Back,
    Restart,
    Hint,
    Values,
    Plans,
    TrySpeed,
    Ghost,
    Copy,
    SaveRun,
    Replay,
    ZoomIn,
    ZoomOut,
    Mute,
    Fullscreen,
    Statistics,
    /// The player is not at the controls any more.
    Away,
}
