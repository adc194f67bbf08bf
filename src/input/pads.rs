//! Gives each gamepad a number, by which a seat knows it.

use bevy::prelude::*;

use crate::setup::Controls;

/// The gamepads by their numbers. One that is unplugged keeps its number until another needs it.
#[derive(Resource, Default)]
pub struct Pads(Vec<Slot>);

#[derive(Clone, Default)]
struct Slot {
    /// `None` while the gamepad is unplugged.
    pad: Option<Entity>,
    /// The model of the gamepad that has this number, or had it last.
    model: Option<PadModel>,
}

/// All that the system says about a gamepad. Two of one model cannot be told apart once both are unplugged.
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

    pub fn is_missing(&self, controls: Controls) -> bool {
        matches!(controls, Controls::Pad(_)) && self.plugged_in().all(|plugged_in| plugged_in != controls)
    }

    pub(super) fn number_of(&self, pad: Entity) -> Option<usize> {
        self.0.iter().position(|slot| slot.pad == Some(pad))
    }

    /// Numbers a gamepad. `awaited` are the numbers of the seats whose gamepads are missing.
    ///
    /// A gamepad that comes back may be a new entity, or may be given the entity of its twin, so it is known only by
    /// its model. If it could be more than one seat's, it gets none of their numbers, and claims a seat by a press.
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
