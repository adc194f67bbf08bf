//! Which device belongs to which seat, where several people share the screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    held::Owner,
    pads::{PadModel, Pads},
};
use crate::{
    game::{OwnControls, SeatNumber},
    setup::Controls,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DirectionPressed>();
}

/// Sent when a direction is pressed with these controls, whether or not they have a seat.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DirectionPressed(pub Controls);

/// Looks up and changes which devices have seats.
#[derive(SystemParam)]
pub(super) struct Seating<'w, 's> {
    seats: Query<'w, 's, (&'static SeatNumber, &'static OwnControls)>,
    pads: ResMut<'w, Pads>,
    steered: MessageWriter<'w, DirectionPressed>,
}

impl Seating<'_, '_> {
    /// Whether each person has a device of their own. Otherwise every device steers the one person.
    pub fn is_shared(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn is_seated(&self, controls: Controls) -> bool {
        self.seats.iter().any(|(_, own)| own.0 == controls)
    }

    /// Returns the owner for a press with `controls`, which is `None` unless the screen is shared.
    pub fn owner(&self, controls: Controls) -> Owner {
        self.is_shared().then_some(controls)
    }

    /// Sends [`DirectionPressed`].
    pub fn announce(&mut self, controls: Controls) {
        self.steered.write(DirectionPressed(controls));
    }

    /// Returns the controls that a gamepad stands for, or `None` if it is not plugged in.
    pub fn controls_of(&self, pad: Entity) -> Option<Controls> {
        self.pads.number_of(pad).map(Controls::Pad)
    }

    pub fn plug_in(&mut self, pad: Entity, model: PadModel) {
        let waiting_seats = self.missing_numbers();
        self.pads.plug_in(pad, model, &waiting_seats);
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.pads.unplug(pad);
    }

    /// Gives a gamepad that has no seat the first seat whose gamepad is missing. Returns whether it did.
    pub fn claim_seat(&mut self, pad: Entity) -> bool {
        let is_spare = self.controls_of(pad).is_some_and(|own| !self.is_seated(own));
        let Some(&number) = self.missing_numbers().first().filter(|_| is_spare) else { return false };
        self.pads.renumber(pad, number);
        true
    }

    /// Returns the numbers of the gamepads that have seats and are unplugged, in the order of those seats.
    fn missing_numbers(&self) -> Vec<usize> {
        let seated = self.seats.iter().sort::<&SeatNumber>().map(|(_, own)| own.0);
        let missing = seated.filter(|&controls| self.pads.is_missing(controls));
        missing.filter_map(|controls| if let Controls::Pad(number) = controls { Some(number) } else { None }).collect()
    }
}
