//! Merges every control that means a direction into one stream of intents.

use bevy::prelude::*;

use super::InputStep;
use crate::{game::Intents, maze::Direction, setup::Intent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    app.add_systems(PreUpdate, deliver_intents.in_set(InputStep::Deliver));
    app.add_observer(take_the_controls).add_observer(leave_the_controls);
}

/// The racer that the devices steer.
#[derive(Component)]
pub struct Controlled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    Key(KeyCode),
    /// Each gamepad has controls of its own.
    Pad(Entity, GamepadButton),
    Stick(Entity),
    Pointer,
}

#[derive(Resource, Default)]
pub(super) struct Held {
    /// Oldest first.
    controls: Vec<(Control, Direction)>,
    undelivered: Vec<Intent>,
}

impl Held {
    pub fn press(&mut self, control: Control, direction: Direction) {
        if !self.controls.contains(&(control, direction)) {
            self.controls.push((control, direction));
            self.undelivered.push(Intent::Press(direction));
        }
    }

    /// A direction stays held while any control still means it.
    pub fn release(&mut self, control: Control) {
        if let Some(index) = self.controls.iter().position(|&(held, _)| held == control) {
            let (_, direction) = self.controls.remove(index);
            if self.controls.iter().all(|&(_, other)| other != direction) {
                self.undelivered.push(Intent::Release(direction));
            }
        }
    }

    /// For a control that points one way at a time. Returns whether it has turned a new way.
    pub fn point(&mut self, control: Control, direction: Option<Direction>) -> bool {
        if self.direction_of(control) == direction {
            return false;
        }
        self.release(control);
        direction.map(|direction| self.press(control, direction)).is_some()
    }

    pub fn direction_of(&self, control: Control) -> Option<Direction> {
        self.controls.iter().find(|&&(held, _)| held == control).map(|&(_, direction)| direction)
    }

    pub fn release_all(&mut self) {
        self.controls.clear();
        self.undelivered.push(Intent::LetGo);
    }
}

fn deliver_intents(mut held: ResMut<Held>, mut racers: Query<&mut Intents, With<Controlled>>) {
    for mut intents in &mut racers {
        intents.extend(&held.undelivered);
    }
    held.undelivered.clear();
}

/// A key that is already down when a round starts or resumes counts.
fn take_the_controls(added: On<Add, Controlled>, held: Res<Held>, mut racers: Query<&mut Intents>) {
    if let Ok(mut intents) = racers.get_mut(added.entity) {
        intents.extend(held.controls.iter().map(|&(_, direction)| Intent::Press(direction)));
    }
}

fn leave_the_controls(removed: On<Remove, Controlled>, mut racers: Query<&mut Intents>) {
    if let Ok(mut intents) = racers.get_mut(removed.entity) {
        intents.push(Intent::LetGo);
    }
}
