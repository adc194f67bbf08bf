//! Gives each gamepad a number, by which a seat refers to it.

use bevy::prelude::*;

use crate::setup::Controls;

/// The gamepads, indexed by their numbers. An unplugged gamepad keeps its number until another needs it.
#[derive(Resource, Default)]
pub struct Pads(Vec<Slot>);

#[derive(Clone, Default)]
struct Slot {
    /// The gamepad's entity, or `None` while it is unplugged.
    pad: Option<Entity>,
    /// The model of the gamepad that has this number, or had it last.
    model: Option<PadModel>,
}

/// All that the system reports about a gamepad. Two gamepads of one model cannot be told apart once both are unplugged.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct PadModel {
    name: Option<String>,
    vendor: Option<u16>,
    product: Option<u16>,
}

impl PadModel {
    pub fn of(gamepad: &Gamepad, name: Option<&Name>) -> Self {
        Self { name: name.map(Name::to_string), vendor: gamepad.vendor_id(), product: gamepad.product_id() }
    }
}

impl Pads {
    pub fn plugged_in(&self) -> impl Iterator<Item = Controls> {
        (0..self.0.len()).filter(|&number| self.0[number].pad.is_some()).map(Controls::Pad)
    }

    /// Whether `controls` is a gamepad that is not plugged in.
    pub fn is_missing(&self, controls: Controls) -> bool {
        matches!(controls, Controls::Pad(_)) && self.plugged_in().all(|plugged_in| plugged_in != controls)
    }

    pub(super) fn number_of(&self, pad: Entity) -> Option<usize> {
        self.0.iter().position(|slot| slot.pad == Some(pad))
    }

    /// Gives a gamepad a number. `awaited` holds the numbers of the missing gamepads that have seats.
    ///
    /// A gamepad that comes back may be a new entity, or may get the entity of an identical one, so only its model
    /// identifies it. The gamepad takes an awaited number if that is the only one with its model. If just one number is
    /// awaited, a gamepad of any model takes it. Otherwise the gamepad gets a free number, and must claim a seat with a
    /// press.
    pub(super) fn plug_in(&mut self, pad: Entity, model: PadModel, awaited: &[usize]) {
        let slot = |number: usize| self.0.get(number).cloned().unwrap_or_default();
        let has_this_model = |&number: &usize| slot(number).model.as_ref() == Some(&model);
        let alike: Vec<usize> = awaited.iter().copied().filter(has_this_model).collect();
        let number = match (&alike[..], awaited) {
            (&[only], _) | ([], &[only]) => only,
            _ => {
                let is_free = |number: &usize| slot(*number).pad.is_none() && !awaited.contains(number);
                let had_before = (0..self.0.len()).filter(is_free).find(has_this_model);
                had_before.or_else(|| (0..).find(is_free)).expect("numbers do not run out")
            }
        };
        self.put(number, Slot { pad: Some(pad), model: Some(model) });
    }

    pub(super) fn unplug(&mut self, pad: Entity) {
        if let Some(number) = self.number_of(pad) {
            self.0[number].pad = None;
        }
    }

    /// Moves a gamepad to `number` and frees its old number, when it claims a seat whose gamepad is missing. The slot
    /// at `number` is overwritten, so the missing gamepad's model is forgotten.
    pub(super) fn renumber(&mut self, pad: Entity, number: usize) {
        if let Some(old) = self.number_of(pad) {
            let slot = std::mem::take(&mut self.0[old]);
            self.put(number, slot);
        }
    }

    fn put(&mut self, number: usize, slot: Slot) {
        self.0.resize(self.0.len().max(number + 1), Slot::default());
        self.0[number] = slot;
    }
}
