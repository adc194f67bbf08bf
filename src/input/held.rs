//! Merges every control that means a direction into a stream of intents for its seat.

use bevy::prelude::*;

use super::InputStep;
use crate::{
    game::{Intents, OwnControls},
    maze::Direction,
    setup::{Controls, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    app.add_systems(PreUpdate, deliver_intents.in_set(InputStep::Deliver));
    app.add_observer(take_the_controls).add_observer(leave_the_controls);
}

/// Marks a racer that devices steer: its own controls if it has any, and otherwise all of them.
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

/// The device that a control belongs to, or `None` while every device steers the same person.
pub(super) type Owner = Option<Controls>;

#[derive(Clone, Copy)]
struct Hold {
    control: Control,
    owner: Owner,
    direction: Direction,
}

#[derive(Resource, Default)]
pub(super) struct Held {
    /// Oldest first.
    holds: Vec<Hold>,
    undelivered: Vec<(Owner, Intent)>,
}

impl Held {
    pub fn press(&mut self, control: Control, owner: Owner, direction: Direction) {
        if self.direction_of(control) != Some(direction) {
            self.holds.push(Hold { control, owner, direction });
            self.undelivered.push((owner, Intent::Press(direction)));
        }
    }

    /// A direction stays held while any control of the same owner still means it.
    pub fn release(&mut self, control: Control) {
        if let Some(index) = self.holds.iter().position(|hold| hold.control == control) {
            let Hold { owner, direction, .. } = self.holds.remove(index);
            if !self.holds.iter().any(|other| other.owner == owner && other.direction == direction) {
                self.undelivered.push((owner, Intent::Release(direction)));
            }
        }
    }

    /// For a control that points one way at a time. Returns whether it has turned a new way.
    pub fn point(&mut self, control: Control, owner: Owner, direction: Option<Direction>) -> bool {
        if self.direction_of(control) == direction {
            return false;
        }
        self.release(control);
        direction.map(|direction| self.press(control, owner, direction)).is_some()
    }

    pub fn direction_of(&self, control: Control) -> Option<Direction> {
        self.holds.iter().find(|hold| hold.control == control).map(|hold| hold.direction)
    }

    pub fn release_all(&mut self) {
        self.holds.clear();
        self.undelivered.push((None, Intent::LetGo));
    }
}

fn is_for(controls: Option<&OwnControls>, owner: Owner) -> bool {
    controls.is_none_or(|own| Some(own.0) == owner)
}

fn deliver_intents(mut held: ResMut<Held>, mut racers: Query<(&mut Intents, Option<&OwnControls>), With<Controlled>>) {
    for (mut intents, controls) in &mut racers {
        let own =
            held.undelivered.iter().filter(|&&(owner, intent)| intent == Intent::LetGo || is_for(controls, owner));
        intents.extend(own.map(|&(_, intent)| intent));
    }
    held.undelivered.clear();
}

/// A key that is already down when a round starts or resumes counts.
fn take_the_controls(
    added: On<Add, Controlled>,
    held: Res<Held>,
    mut racers: Query<(&mut Intents, Option<&OwnControls>)>,
) {
    if let Ok((mut intents, controls)) = racers.get_mut(added.entity) {
        let own = held.holds.iter().filter(|hold| is_for(controls, hold.owner));
        intents.extend(own.map(|hold| Intent::Press(hold.direction)));
    }
}

fn leave_the_controls(removed: On<Remove, Controlled>, mut racers: Query<&mut Intents>) {
    if let Ok(mut intents) = racers.get_mut(removed.entity) {
        intents.push(Intent::LetGo);
    }
}
