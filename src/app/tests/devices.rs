//! The gamepad, the mouse and keys that have been rebound.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
};
use bevy_egui::egui::Key;

use super::rig::*;
use crate::{
    input::{Device, MenuKey},
    maze::Cell,
    screens::round::Request,
    settings::{Binding, Settings},
    view::Lens,
    widgets::Typing,
};

const FIELD: &str = "S...........\n............\n............\n...........G";

impl Rig {
    /// Returns a rig just after Go, with a gamepad that was connected at launch.
    fn racing_with_a_pad(frames_per_second: u32) -> (Self, Entity) {
        let mut rig = Rig::new(on_maze(FIELD), frames_per_second);
        let pad = rig.pad_found_at_launch("Pad");
        rig.wait_for_go();
        (rig, pad)
    }

    fn point_at(&mut self, cell: Cell) -> &mut Self {
        let pixel = self.resource::<Lens>().centre_of(cell);
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().set_cursor_position(Some(pixel));
        self
    }
}

#[test]
fn the_d_pad_and_the_stick_steer_and_the_stick_has_a_dead_zone() {
    let (mut rig, pad) = Rig::racing_with_a_pad(60);
    assert_eq!(rig.tap_on(pad, GamepadButton::DPadRight).tap_on(pad, GamepadButton::DPadDown).wait(0.5).path(), "RD");
    assert_eq!(rig.move_stick(pad, 0.4, -0.4).wait(0.5).path(), "RD");
    assert_eq!(
        rig.move_stick(pad, 0.9, -0.4)
            .wait(0.2)
            .move_stick(pad, 0.4, 0.0)
            .wait(0.2)
            .move_stick(pad, 0.2, 0.0)
            .wait(0.5)
            .path(),
        "RDRRR"
    );
    assert_eq!(rig.move_stick(pad, 0.0, 1.0).wait(0.5).path(), "RDRRRU");
}

#[test]
fn an_idle_gamepad_does_not_stop_the_run_of_another() {
    let (mut rig, pad) = Rig::racing_with_a_pad(60);
    let idle = rig.plug_in("Pad");
    rig.move_stick(pad, 1.0, 0.0).wait(0.3).move_stick(idle, 0.1, 0.0);
    assert_eq!(rig.wait(2.0).cell(), Cell::new(11, 0));
}

#[test]
fn a_gamepad_does_nothing_while_another_program_has_the_focus() {
    let (mut rig, pad) = Rig::racing_with_a_pad(60);
    rig.focus(true)
        .focus(false)
        .tap_on(pad, GamepadButton::South)
        .tap_on(pad, GamepadButton::DPadDown)
        .move_stick(pad, 1.0, 0.0);
    assert!(rig.frames(1).resource::<Messages<MenuKey>>().is_empty());
    assert_eq!(rig.resume().wait(1.0).path(), "");
    assert_eq!(rig.focus(true).tap_on(pad, GamepadButton::DPadDown).wait(1.0).path(), "D");
}

#[test]
fn unplugging_a_gamepad_pauses_and_releases_its_direction() {
    let (mut rig, pad) = Rig::racing_with_a_pad(60);
    rig.move_stick(pad, 1.0, 0.0).wait(0.35).unplug(pad);
    assert!(rig.frames(2).is_paused());
    assert_eq!(rig.resume().wait(1.0).path(), "RRR");
}

#[test]
fn to_the_menus_a_gamepad_is_the_arrows_enter_and_escape() {
    let (mut rig, pad) = Rig::racing_with_a_pad(60);
    rig.tap_on(pad, GamepadButton::DPadUp)
        .move_stick(pad, -1.0, 0.0)
        .tap_on(pad, GamepadButton::South)
        .tap_on(pad, GamepadButton::Start)
        .frames(1);
    let keys: Vec<Key> = rig.app.world_mut().resource_mut::<Messages<MenuKey>>().drain().map(|key| key.0).collect();
    assert_eq!(keys, [Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::Escape]);
    assert!(rig.frames(1).is_paused());
}

#[test]
fn holding_the_mouse_button_runs_to_the_pointer_and_stops_there() {
    for rate in FRAME_RATES {
        let mut rig = Rig::racing(on_maze(FIELD), rate);
        assert_eq!(rig.point_at(Cell::new(7, 2)).wait(0.5).path(), "");
        rig.app.world_mut().write_message(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window: Entity::PLACEHOLDER,
        });
        assert_eq!((rig.wait(3.0).cell(), rig.path().len()), (Cell::new(7, 2), 9));
    }
}

#[test]
fn a_rebound_key_takes_over_and_the_arrows_stay() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    rig.app.world_mut().resource_mut::<Settings>().keys.0[Binding::Right as usize] = "l".parse().unwrap();
    assert_eq!(rig.tap(&[KeyCode::KeyD, DOWN, KeyCode::KeyL, RIGHT]).wait(1.0).path(), "DRR");
}

#[test]
fn a_binding_to_the_number_pad_ignores_the_same_digit_in_the_top_row() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    rig.app.world_mut().resource_mut::<Settings>().keys.0[Binding::Down as usize] = "num2".parse().unwrap();
    assert_eq!(rig.tap(&[KeyCode::Digit2, RIGHT, KeyCode::Numpad2]).wait(1.0).path(), "RD");
}

#[test]
fn m_mutes_in_the_menu_too_but_not_while_it_is_being_typed() {
    let mut rig = Rig::new(default(), 60);
    assert!(rig.ask(Request::QuitToMenu).shortcut(KeyCode::KeyM).resource::<Settings>().muted);
    rig.app.insert_resource(Typing(true));
    assert!(rig.shortcut(KeyCode::KeyM).resource::<Settings>().muted);
}

#[test]
fn a_held_direction_repeats_in_the_menus_until_it_is_let_go_or_a_button_is_pressed() {
    let (mut rig, pad) = Rig::racing_with_a_pad(100);
    let arrows_in = |rig: &mut Rig, frames| -> usize {
        let arrows = |_| {
            let mut keys = rig.frames(1).app.world_mut().resource_mut::<Messages<MenuKey>>();
            keys.drain().filter(|key| key.0 == Key::ArrowRight).count()
        };
        (0..frames).map(arrows).sum()
    };
    assert_eq!(arrows_in(rig.set_button(pad, GamepadButton::DPadRight, 1.0), 39), 1);
    assert_eq!(arrows_in(&mut rig, 80), 10);
    assert_eq!(arrows_in(rig.set_button(pad, GamepadButton::DPadRight, 0.0), 80), 0);
    assert_eq!(arrows_in(rig.move_stick(pad, 1.0, 0.0), 55), 3);
    assert_eq!(arrows_in(rig.tap_on(pad, GamepadButton::North), 80), 0);
    assert_eq!(*rig.resource::<Device>(), Device::Gamepad);
}

#[test]
fn shaking_the_pointer_in_mid_move_queues_no_extra_moves() {
    let mut rig = Rig::racing(on_maze(FIELD), 240);
    let press =
        MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window: Entity::PLACEHOLDER };
    rig.app.world_mut().write_message(press);
    for cell in [Cell::new(9, 0), Cell::new(0, 3)].repeat(10) {
        rig.point_at(cell).frames(1);
    }
    assert_eq!(rig.point_at(Cell::new(4, 0)).wait(3.0).cell(), Cell::new(4, 0));
    assert!(rig.path().len() <= 6, "{}", rig.path());
}
