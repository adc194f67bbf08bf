//! Gamepads, in play and in the menus.

use bevy::{ecs::entity::EntityHashMap, input::gamepad::GamepadEvent, prelude::*};
use bevy_egui::{EguiInputSet, PrimaryEguiContext, egui, input::EguiInputEvent};

use super::{
    Focus, InputStep, Shortcut, focus,
    held::{Control, Held},
};
use crate::maze::Direction;

/// The stick takes hold this far out, and lets go only further in, so that it cannot flutter at the edge.
const TAKES_HOLD: f32 = 0.5;
const LETS_GO: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MenuKey>();
    app.add_systems(
        PreUpdate,
        (read_gamepads.after(focus::watch_focus), send_to_menus)
            .chain()
            .in_set(InputStep::Read)
            .before(EguiInputSet::WriteEguiEvents),
    );
}

/// egui knows no gamepads, so to the menus a button is a key.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuKey(pub egui::Key);

#[derive(Default)]
struct Pad {
    stick: Vec2,
    down: Vec<GamepadButton>,
}

/// A gamepad reports to every program, so what is done with it in another is only kept track of.
fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut held: ResMut<Held>,
    focus: Res<Focus>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut menu: MessageWriter<MenuKey>,
    mut pads: Local<EntityHashMap<Pad>>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Connection(connection) if connection.disconnected() => {
                pads.remove(&connection.gamepad);
                held.release_all();
                shortcuts.write(Shortcut::Away);
            }
            GamepadEvent::Connection(_) => {}
            GamepadEvent::Axis(moved) => {
                let stick = &mut pads.entry(moved.entity).or_default().stick;
                let control = Control::Stick(moved.entity);
                match moved.axis {
                    GamepadAxis::LeftStickX => stick.x = moved.value,
                    GamepadAxis::LeftStickY => stick.y = -moved.value,
                    _ => continue,
                }
                let direction = stick_direction(*stick, held.direction_of(control));
                if *focus != Focus::Elsewhere && held.point(control, direction) {
                    menu.write_batch(direction.map(arrow));
                }
            }
            GamepadEvent::Button(changed) => {
                let button = changed.button;
                let down = &mut pads.entry(changed.entity).or_default().down;
                let control = Control::Pad(changed.entity, button);
                // A trigger reports each change of pressure, and only the first is a press.
                let was_down = down.extract_if(.., |other| *other == button).count() > 0;
                if !changed.state.is_pressed() {
                    held.release(control);
                    continue;
                }
                down.push(button);
                if was_down || *focus == Focus::Elsewhere {
                    continue;
                }
                if let Some(direction) = d_pad(button) {
                    held.press(control, direction);
                    menu.write(arrow(direction));
                }
                shortcuts.write_batch(shortcut(button));
                menu.write_batch(menu_key(button));
            }
        }
    }
}

/// Near a diagonal the stick keeps the way that it had.
fn stick_direction(stick: Vec2, held: Option<Direction>) -> Option<Direction> {
    let reach = |direction: Direction| {
        stick.dot(IVec2::from(direction.offset()).as_vec2())
            + if held == Some(direction) { TAKES_HOLD - LETS_GO } else { 0.0 }
    };
    Direction::ALL
        .into_iter()
        .filter(|&direction| reach(direction) >= TAKES_HOLD)
        .max_by(|&one, &other| reach(one).total_cmp(&reach(other)))
}

fn d_pad(button: GamepadButton) -> Option<Direction> {
    let buttons = [GamepadButton::DPadUp, GamepadButton::DPadRight, GamepadButton::DPadDown, GamepadButton::DPadLeft];
    buttons.iter().position(|&each| each == button).map(|index| Direction::ALL[index])
}

fn arrow(direction: Direction) -> MenuKey {
    MenuKey([egui::Key::ArrowUp, egui::Key::ArrowRight, egui::Key::ArrowDown, egui::Key::ArrowLeft][direction as usize])
}

fn shortcut(button: GamepadButton) -> Option<Shortcut> {
    Some(match button {
        GamepadButton::South => Shortcut::Confirm,
        GamepadButton::East | GamepadButton::Start => Shortcut::Back,
        GamepadButton::West => Shortcut::Hint,
        GamepadButton::North => Shortcut::Values,
        GamepadButton::Select => Shortcut::Restart,
        GamepadButton::LeftTrigger => Shortcut::ZoomOut,
        GamepadButton::RightTrigger => Shortcut::ZoomIn,
        GamepadButton::LeftTrigger2 => Shortcut::Ghost,
        GamepadButton::RightTrigger2 => Shortcut::TrySpeed,
        _ => return None,
    })
}

fn menu_key(button: GamepadButton) -> Option<MenuKey> {
    match shortcut(button)? {
        Shortcut::Confirm => Some(MenuKey(egui::Key::Enter)),
        Shortcut::Back => Some(MenuKey(egui::Key::Escape)),
        _ => None,
    }
}

fn send_to_menus(
    mut keys: MessageReader<MenuKey>,
    mut commands: Commands,
    context: Single<Entity, With<PrimaryEguiContext>>,
) {
    for (&MenuKey(key), pressed) in keys.read().flat_map(|key| [(key, true), (key, false)]) {
        let event = egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
        commands.write_message(EguiInputEvent { context: *context, event });
    }
}
