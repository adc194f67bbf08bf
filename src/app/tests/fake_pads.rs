//! Gamepads for the rig. They send exactly the messages that bevy_gilrs sends, and Bevy's own systems do the rest.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::*,
};

use super::rig::Rig;

fn connected(model: &str) -> GamepadConnection {
    GamepadConnection::Connected { name: model.into(), vendor_id: None, product_id: None }
}

impl Rig {
    /// Adds a gamepad as bevy_gilrs adds one that it finds at the launch, with no `RawGamepadEvent`.
    pub fn pad_found_at_launch(&mut self, model: &str) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connected(model)));
        self.frames(1);
        pad
    }

    pub fn plug_in(&mut self, model: &str) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.plug_in_again(pad, model);
        pad
    }

    /// Reconnects a gamepad as the entity `pad`. The system gives a returning gamepad the entity of any unplugged one
    /// of its model.
    pub fn plug_in_again(&mut self, pad: Entity, model: &str) -> &mut Self {
        self.report_connection(GamepadConnectionEvent::new(pad, connected(model)))
    }

    pub fn unplug(&mut self, pad: Entity) -> &mut Self {
        self.report_connection(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected))
    }

    fn report_connection(&mut self, event: GamepadConnectionEvent) -> &mut Self {
        self.app.world_mut().write_message(event.clone());
        self.report(event).frames(1)
    }

    fn report(&mut self, event: impl Into<RawGamepadEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn set_button(&mut self, pad: Entity, button: GamepadButton, pressure: f32) -> &mut Self {
        self.report(RawGamepadButtonChangedEvent::new(pad, button, pressure))
    }

    pub fn tap_on(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        self.set_button(pad, button, 1.0).set_button(pad, button, 0.0)
    }

    pub fn move_stick(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        self.report(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, x));
        self.report(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, y))
    }
}
