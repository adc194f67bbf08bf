//! Turns device events into intents and shortcuts. The moves themselves are made in `game`.

mod bindings;
mod device;
mod focus;
mod gamepad;
mod held;
mod keyboard;
mod modifiers;
mod mouse;
mod pads;
mod seating;
mod swipe_run;
mod touch;

use bevy::{input::InputSystems, prelude::*};
pub use bindings::key_for;
pub use device::Device;
pub use focus::Focus;
#[cfg(test)]
pub use focus::PausesWhenHidden;
pub use gamepad::{MenuKey, button_for};
pub use pads::Pads;
pub use seating::DirectionPressed;

pub fn plugin(app: &mut App) {
    app.add_message::<Shortcut>();
    // Input is read before `FixedUpdate`, so that a press reaches the first tick of its own frame.
    app.configure_sets(PreUpdate, (InputStep::Read, InputStep::Deliver).chain().after(InputSystems));
    app.add_plugins((held::plugin, focus::plugin, keyboard::plugin, gamepad::plugin, mouse::plugin, device::plugin));
    app.add_plugins((seating::plugin, touch::plugin, swipe_run::plugin, modifiers::plugin));
}

/// The steps of input within `PreUpdate`: reading the devices, and then delivering intents to the seats.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum InputStep {
    Read,
    Deliver,
}

/// A request that is not a move. Each screen handles the shortcuts that apply to it, and ignores the rest.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Confirm,
    Back,
    Restart,
    /// Uses the gadget in Rush.
    Gadget,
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
    /// The player has left the controls: the window lost the focus, or a gamepad was unplugged.
    Away,
}
