//! Which device belongs to which guest of a party.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::held::Owner;
use crate::{game::InParty, setup::Controls};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Steered>().init_resource::<Pads>();
}

/// A direction was pressed with these controls, whether or not they have a seat.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steered(pub Controls);

/// The gamepads by their numbers. One that is unplugged keeps its number until another needs it.
#[derive(Resource, Default)]
pub struct Pads(Vec<Socket>);

#[derive(Clone, Copy, Default)]
struct Socket {
    pad: Option<Entity>,
    is_plugged_in: bool,
}

impl Pads {
    pub fn plugged_in(&self) -> impl Iterator<Item = Controls> {
        (0..self.0.len()).filter(|&number| self.0[number].is_plugged_in).map(Controls::Pad)
    }

    pub fn is_missing(&self, controls: Controls) -> bool {
        matches!(controls, Controls::Pad(_)) && self.plugged_in().all(|plugged_in| plugged_in != controls)
    }

    /// A pad that comes back through another port is a new one to the system, so a new one takes a missing one's number.
    fn plug_in(&mut self, pad: Entity) -> usize {
        let known = self.0.iter().position(|socket| socket.pad == Some(pad));
        let number = known.or(self.0.iter().position(|socket| !socket.is_plugged_in)).unwrap_or(self.0.len());
        self.put(pad, number);
        number
    }

    fn put(&mut self, pad: Entity, number: usize) {
        self.0.resize(self.0.len().max(number + 1), Socket::default());
        self.0[number] = Socket { pad: Some(pad), is_plugged_in: true };
    }
}

#[derive(SystemParam)]
pub(super) struct Seating<'w, 's> {
    guests: Query<'w, 's, &'static InParty>,
    pads: ResMut<'w, Pads>,
    steered: MessageWriter<'w, Steered>,
}

impl Seating<'_, '_> {
    pub fn is_a_party(&self) -> bool {
        !self.guests.is_empty()
    }

    pub fn is_seated(&self, controls: Controls) -> bool {
        self.guests.iter().any(|guest| guest.controls == Some(controls))
    }

    pub fn owner(&self, controls: Controls) -> Owner {
        self.is_a_party().then_some(controls)
    }

    pub fn announce(&mut self, controls: Controls) {
        self.steered.write(Steered(controls));
    }

    pub fn plug_in(&mut self, pad: Entity) -> Controls {
        Controls::Pad(self.pads.plug_in(pad))
    }

    pub fn unplug(&mut self, pad: Entity) {
        let number = self.pads.plug_in(pad);
        self.pads.0[number].is_plugged_in = false;
    }

    /// For a pad that is being pressed. If it has no seat, it takes over one whose pad is missing.
    pub fn take_up(&mut self, pad: Entity) -> Controls {
        let own = self.pads.plug_in(pad);
        let missing =
            self.guests.iter().filter_map(|guest| guest.controls).find(|&seated| self.pads.is_missing(seated));
        match missing {
            Some(Controls::Pad(number)) if !self.is_seated(Controls::Pad(own)) => {
                self.pads.0[own] = Socket::default();
                self.pads.put(pad, number);
                Controls::Pad(number)
            }
            _ => Controls::Pad(own),
        }
    }
}
