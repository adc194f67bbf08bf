//! Tracks the keys, buttons, sticks and pointer that hold a direction, and turns them into intents for each seat.

use bevy::prelude::*;

use super::InputStep;
use crate::{
    game::{Controlled, Intents, OwnControls},
    maze::Direction,
    setup::{Controls, Intent},
    view::{Lens, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldControls>();
    app.add_systems(PreUpdate, deliver_intents.in_set(InputStep::Deliver));
    app.add_observer(press_held_directions).add_observer(release_all_directions);
}

/// One key, button, stick or pointer that can hold a direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    Key(KeyCode),
    /// A button of one gamepad. The same button on another gamepad is a different control.
    Pad(Entity, GamepadButton),
    Stick(Entity),
    Pointer,
}

/// The device that a control belongs to, or `None` while every device steers the same person.
pub(super) type Owner = Option<Controls>;

/// A control that is holding a direction.
#[derive(Clone, Copy)]
struct Hold {
    control: Control,
    owner: Owner,
    direction: Direction,
}

/// The controls that are held, and the intents that have not yet reached their seats. Their directions are those on the
/// screen, and become those in the maze when they are delivered.
#[derive(Resource, Default)]
pub(super) struct HeldControls {
    /// The held controls, oldest first.
    holds: Vec<Hold>,
    undelivered: Vec<(Owner, Intent)>,
    /// How the maze was turned when the held directions were delivered.
    turn: Turn,
}

impl HeldControls {
    pub fn press(&mut self, control: Control, owner: Owner, direction: Direction) {
        if self.direction_of(control) != Some(direction) {
            self.holds.push(Hold { control, owner, direction });
            self.undelivered.push((owner, Intent::Press(direction)));
        }
    }

    /// Releases a control. Its direction stays held while another control of the same owner holds it.
    pub fn release(&mut self, control: Control) {
        if let Some(index) = self.holds.iter().position(|hold| hold.control == control) {
            let Hold { owner, direction, .. } = self.holds.remove(index);
            if !self.holds.iter().any(|other| other.owner == owner && other.direction == direction) {
                self.undelivered.push((owner, Intent::Release(direction)));
            }
        }
    }

    /// Updates a control that points in one direction at a time, such as a stick. Returns whether it has turned to a
    /// new direction.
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

    /// Presses the held controls again if the maze has been turned, because each now means another direction.
    fn follow_turn(&mut self, turn: Turn) {
        let is_in_use = !self.holds.is_empty() || !self.undelivered.is_empty();
        if std::mem::replace(&mut self.turn, turn) != turn && is_in_use {
            self.undelivered.push((None, Intent::LetGo));
            self.undelivered.extend(self.holds.iter().map(|hold| (hold.owner, Intent::Press(hold.direction))));
        }
    }

    fn as_meant(&self, on_screen: Intent) -> Intent {
        match on_screen {
            Intent::Press(direction) => Intent::Press(self.turn.as_meant(direction)),
            Intent::Release(direction) => Intent::Release(self.turn.as_meant(direction)),
            other => other,
        }
    }
}

/// Whether the controls of `owner` steer a seat that has these `controls`.
fn steers_seat(controls: Option<&OwnControls>, owner: Owner) -> bool {
    controls.is_none_or(|own| Some(own.0) == owner)
}

fn deliver_intents(
    mut held: ResMut<HeldControls>,
    lens: Res<Lens>,
    mut racers: Query<(&mut Intents, Option<&OwnControls>), With<Controlled>>,
) {
    held.follow_turn(lens.turn);
    for (mut intents, controls) in &mut racers {
        let own =
            held.undelivered.iter().filter(|&&(owner, intent)| intent == Intent::LetGo || steers_seat(controls, owner));
        intents.extend(own.map(|&(_, intent)| held.as_meant(intent)));
    }
    held.undelivered.clear();
}

/// Presses the directions that are already held when a round starts or resumes, so that they count.
fn press_held_directions(
    added: On<Add, Controlled>,
    held: Res<HeldControls>,
    mut racers: Query<(&mut Intents, Option<&OwnControls>)>,
) {
    if let Ok((mut intents, controls)) = racers.get_mut(added.entity) {
        let own = held.holds.iter().filter(|hold| steers_seat(controls, hold.owner));
        intents.extend(own.map(|hold| held.as_meant(Intent::Press(hold.direction))));
    }
}

fn release_all_directions(removed: On<Remove, Controlled>, mut racers: Query<&mut Intents>) {
    if let Ok(mut intents) = racers.get_mut(removed.entity) {
        intents.push(Intent::LetGo);
    }
}
