//! Gamepads, in play and in the menus.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input::gamepad::GamepadEvent, prelude::*};
use bevy_egui::{EguiInputSet, PrimaryEguiContext, egui, input::EguiInputEvent};

use super::{
    Focus, InputStep, Shortcut, focus,
    held::{Control, HeldControls},
    pads::{PadModel, Pads},
    seating::Seating,
};
use crate::maze::Direction;

/// The stick presses a direction at this deflection. It releases at a lower one, so that it cannot flutter at the
/// threshold.
const STICK_PRESS_THRESHOLD: f32 = 0.5;
const STICK_RELEASE_THRESHOLD: f32 = 0.35;
/// In the menus, a held direction repeats after this delay, as a key does.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(80);

/// The shortcut of each button, and the label that most gamepads print on that button.
const BUTTONS: [(GamepadButton, Shortcut, &str); 14] = [
    (GamepadButton::South, Shortcut::Confirm, "A"),
    (GamepadButton::South, Shortcut::Gadget, "A"),
    (GamepadButton::East, Shortcut::Back, "B"),
    (GamepadButton::Start, Shortcut::Back, "Start"),
    (GamepadButton::West, Shortcut::Hint, "X"),
    (GamepadButton::North, Shortcut::Values, "Y"),
    // The replay is offered only on a result, where the values are of little use.
    (GamepadButton::North, Shortcut::Replay, "Y"),
    (GamepadButton::Select, Shortcut::Restart, "Select"),
    (GamepadButton::LeftTrigger, Shortcut::ZoomOut, "LB"),
    (GamepadButton::RightTrigger, Shortcut::ZoomIn, "RB"),
    (GamepadButton::LeftTrigger2, Shortcut::Ghost, "LT"),
    (GamepadButton::RightTrigger2, Shortcut::TrySpeed, "RT"),
    (GamepadButton::LeftThumb, Shortcut::Copy, "L3"),
    (GamepadButton::RightThumb, Shortcut::SaveRun, "R3"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MenuKey>().init_resource::<Repeating>().init_resource::<Pads>();
    app.add_observer(plug_in).add_observer(unplug);
    app.add_systems(
        PreUpdate,
        (read_gamepads.after(focus::watch_focus), repeat, send_to_menus)
            .chain()
            .in_set(InputStep::Read)
            .before(EguiInputSet::WriteEguiEvents),
    );
}

/// A gamepad press as the key that the menus see, since egui does not support gamepads.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuKey(pub egui::Key);

/// The control that was pressed last. If it is a direction, it repeats until it is released or another button is
/// pressed.
#[derive(Resource, Default)]
struct Repeating(Option<Repeat>);

struct Repeat {
    control: Control,
    /// The time of the next repeat, or `None` in the frame of the press.
    next_at: Option<Duration>,
}

/// The stick position and the pressed buttons of a gamepad that is plugged in.
#[derive(Component, Default)]
struct PadState {
    stick: Vec2,
    down: Vec<GamepadButton>,
}

/// Everything that a press is sent to, apart from the racers.
#[derive(SystemParam)]
struct MenuOutputs<'w> {
    shortcuts: MessageWriter<'w, Shortcut>,
    menu: MessageWriter<'w, MenuKey>,
    repeating: ResMut<'w, Repeating>,
}

/// Registers a gamepad. Bevy sends no `GamepadEvent` for one that was plugged in before the launch, so this observes
/// its entity instead.
fn plug_in(
    added: On<Add, Gamepad>,
    mut commands: Commands,
    pads: Query<(&Gamepad, Option<&Name>)>,
    mut seating: Seating,
) {
    if let Ok((gamepad, name)) = pads.get(added.entity) {
        seating.plug_in(added.entity, PadModel::of(gamepad, name));
        commands.entity(added.entity).insert(PadState::default());
    }
}

fn unplug(
    removed: On<Remove, Gamepad>,
    mut seating: Seating,
    mut held: ResMut<HeldControls>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    seating.unplug(removed.entity);
    held.release_all();
    shortcuts.write(Shortcut::Away);
}

/// Turns gamepad events into directions, shortcuts and menu keys. A gamepad reports to every program, so while another
/// window has the focus, its state is tracked but its presses are ignored.
fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut held: ResMut<HeldControls>,
    focus: Res<Focus>,
    MenuOutputs { mut shortcuts, mut menu, mut repeating }: MenuOutputs,
    mut seating: Seating,
    mut pads: Query<&mut PadState>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Connection(_) => {}
            GamepadEvent::Axis(moved) => {
                let Ok(mut pad) = pads.get_mut(moved.entity) else { continue };
                let stick = &mut pad.stick;
                let control = Control::Stick(moved.entity);
                match moved.axis {
                    GamepadAxis::LeftStickX => stick.x = moved.value,
                    GamepadAxis::LeftStickY => stick.y = -moved.value,
                    _ => continue,
                }
                let direction = stick_direction(*stick, held.direction_of(control));
                if *focus == Focus::Elsewhere {
                    continue;
                }
                let Some(controls) = seating.controls_of(moved.entity) else { continue };
                if held.point(control, seating.owner(controls), direction) {
                    seating.announce(controls);
                    menu.write_batch(direction.map(arrow));
                    repeating.0 = Some(Repeat { control, next_at: None });
                }
            }
            GamepadEvent::Button(changed) => {
                let button = changed.button;
                let Ok(mut pad) = pads.get_mut(changed.entity) else { continue };
                let down = &mut pad.down;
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
                // A press that claims a seat does nothing else, since other seats may still be waiting for theirs.
                if seating.claim_seat(changed.entity) {
                    continue;
                }
                let Some(controls) = seating.controls_of(changed.entity) else { continue };
                repeating.0 = Some(Repeat { control, next_at: None });
                if let Some(direction) = d_pad(button) {
                    held.press(control, seating.owner(controls), direction);
                    seating.announce(controls);
                    menu.write(arrow(direction));
                }
                shortcuts.write_batch(shortcuts_of(button));
                menu.write_batch(menu_key(button));
            }
        }
    }
}

fn repeat(
    mut repeating: ResMut<Repeating>,
    held: Res<HeldControls>,
    time: Res<Time<Real>>,
    mut menu: MessageWriter<MenuKey>,
) {
    let Some(Repeat { control, next_at }) = &mut repeating.0 else { return };
    let Some(direction) = held.direction_of(*control) else { return };
    let now = time.elapsed();
    if now >= *next_at.get_or_insert(now + REPEAT_DELAY) {
        *next_at = Some(now + REPEAT_INTERVAL);
        menu.write(arrow(direction));
    }
}

/// Returns the direction in which the stick points. Near a diagonal, the direction that is already `held` is preferred.
fn stick_direction(stick: Vec2, held: Option<Direction>) -> Option<Direction> {
    let reach = |direction: Direction| {
        stick.dot(IVec2::from(direction.offset()).as_vec2())
            + if held == Some(direction) { STICK_PRESS_THRESHOLD - STICK_RELEASE_THRESHOLD } else { 0.0 }
    };
    Direction::ALL
        .into_iter()
        .filter(|&direction| reach(direction) >= STICK_PRESS_THRESHOLD)
        .max_by(|&one, &other| reach(one).total_cmp(&reach(other)))
}

fn d_pad(button: GamepadButton) -> Option<Direction> {
    let buttons = [GamepadButton::DPadUp, GamepadButton::DPadRight, GamepadButton::DPadDown, GamepadButton::DPadLeft];
    buttons.iter().position(|&each| each == button).map(|index| Direction::ALL[index])
}

fn arrow(direction: Direction) -> MenuKey {
    MenuKey([egui::Key::ArrowUp, egui::Key::ArrowRight, egui::Key::ArrowDown, egui::Key::ArrowLeft][direction as usize])
}

fn shortcuts_of(pressed: GamepadButton) -> impl Iterator<Item = Shortcut> {
    BUTTONS.into_iter().filter(move |&(button, ..)| button == pressed).map(|(_, shortcut, _)| shortcut)
}

/// Returns the label of the button for a shortcut, for a screen to show.
pub fn button_for(wanted: Shortcut) -> Option<&'static str> {
    BUTTONS.into_iter().find(|&(_, shortcut, _)| shortcut == wanted).map(|(.., name)| name)
}

fn menu_key(button: GamepadButton) -> Option<MenuKey> {
    match shortcuts_of(button).next()? {
        Shortcut::Confirm => Some(MenuKey(egui::Key::Enter)),
        Shortcut::Back => Some(MenuKey(egui::Key::Escape)),
        Shortcut::Hint => Some(MenuKey(egui::Key::Tab)),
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
