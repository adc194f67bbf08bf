//! Who is in the lobby, and what they will play.

use bevy::prelude::{Event, Resource};

use crate::{
    settings::{SeatKey, SeatKeys, Settings},
    setup::{Controls, KeySet, MOST_SEATS, MatchSetup, Mode, Movement, Party, SeatOwner},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Leave,
}

#[derive(Resource)]
pub struct Lobby {
    pub party: Party,
    /// All but the party.
    pub options: MatchSetup,
    /// The profiles that a seat can have.
    pub profiles: Vec<SeatProfile>,
    /// The seat whose sheet is open.
    pub(super) editing: Option<usize>,
    /// The one of its four keys that the next press is for.
    pub(super) listening: Option<usize>,
    pub(super) terrain_cursor: usize,
    /// They have given up a seat. The arrows and a pad also work the menus, and must not take it again.
    left: Vec<Controls>,
    /// The press that took a seat must not move the focus too.
    pub(super) has_newcomer: bool,
    /// By seat. A figure hops at each, so that everyone can tell which is theirs.
    pub(super) presses: [u32; MOST_SEATS],
}

#[derive(Clone, Debug)]
pub struct SeatProfile {
    pub owner: SeatOwner,
    /// The name as it is shown.
    pub name: String,
}

/// What the lobby needs from outside.
#[derive(Default)]
pub struct Surroundings {
    /// In this frame. It does not come from egui, which takes the number pad for the top row.
    pub pressed: Option<SeatKey>,
    /// Those that are plugged in.
    pub pads: Vec<Controls>,
    /// The profile's own options, which newcomers begin with.
    pub usual: MatchSetup,
}

/// Why the party cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    NoPerson,
    TooFew,
    /// Robots sit Chase out.
    TooFewForChase,
    SharedKey(SeatKey),
    Unplugged(usize),
}

impl Default for Lobby {
    fn default() -> Self {
        Self::as_left_in(&Settings::default(), Vec::new())
    }
}

impl Lobby {
    /// A seat whose profile has been deleted since becomes a guest's.
    pub(super) fn as_left_in(settings: &Settings, profiles: Vec<SeatProfile>) -> Self {
        let mut party = settings.party.clone();
        for member in &mut party.members {
            member.owner = member.owner.filter(|&owner| profiles.iter().any(|profile| profile.owner == owner));
        }
        Self {
            party,
            profiles,
            options: settings.party_options.clone(),
            editing: None,
            listening: None,
            terrain_cursor: 0,
            left: Vec::new(),
            has_newcomer: false,
            presses: [0; MOST_SEATS],
        }
    }

    pub fn setup(&self) -> MatchSetup {
        MatchSetup { party: Some(self.party.clone()), ..self.options.clone() }
    }

    /// A direction was pressed with `controls`.
    pub fn knock(&mut self, controls: Controls, movement: Movement) {
        if let Some(seat) = self.party.seat_of(controls) {
            self.presses[seat] += 1;
        } else if self.editing.is_none() && !self.left.contains(&controls) {
            self.has_newcomer |= self.admit_person(controls, movement);
        }
    }

    /// Returns whether there was a seat.
    pub(super) fn admit_person(&mut self, controls: Controls, movement: Movement) -> bool {
        let Some(seat) = self.party.admit_person(controls, movement) else { return false };
        self.set_owner(seat, self.party.members[seat].owner);
        true
    }

    /// The seat takes its profile's name, which can still be changed.
    pub(super) fn set_owner(&mut self, seat: usize, owner: Option<SeatOwner>) {
        let name = self.name_of(owner).unwrap_or_default().to_owned();
        let member = &mut self.party.members[seat];
        member.owner = owner;
        member.guest.name = name;
    }

    pub(super) fn name_of(&self, owner: Option<SeatOwner>) -> Option<&str> {
        self.profiles.iter().find(|profile| Some(profile.owner) == owner).map(|profile| profile.name.as_str())
    }

    /// Returns the profiles that no seat but `seat` has.
    pub(super) fn free_profiles(&self, seat: usize) -> impl Iterator<Item = &SeatProfile> {
        self.profiles
            .iter()
            .filter(move |profile| self.party.seat_owned_by(profile.owner).is_none_or(|taken| taken == seat))
    }

    pub(super) fn vacate(&mut self, seat: usize) {
        self.left.extend(self.party.members.remove(seat).guest.controls);
    }

    /// Those that nobody but `seat` has.
    pub(super) fn free_controls(&self, seat: Option<usize>, pads: &[Controls]) -> Vec<Controls> {
        let all = KeySet::ALL.map(Controls::Keys).into_iter().chain(pads.iter().copied()).chain([Controls::Mouse]);
        all.filter(|&controls| self.party.seat_of(controls).is_none_or(|owner| Some(owner) == seat)).collect()
    }

    /// A key of `seat` that has another use, with the seat that has that.
    pub(super) fn conflict(&self, seat: usize, keys: &SeatKeys) -> Option<(SeatKey, usize)> {
        let Some(Controls::Keys(own)) = self.party.members[seat].guest.controls else { return None };
        let seat_of = |set| self.party.seat_of(Controls::Keys(set));
        let (key, other) = keys.conflict(own, |set| seat_of(set).is_some())?;
        Some((key, seat_of(other)?))
    }

    pub(super) fn is_unplugged(&self, seat: usize, pads: &[Controls]) -> bool {
        self.party.members[seat]
            .guest
            .controls
            .is_some_and(|own| matches!(own, Controls::Pad(_)) && !pads.contains(&own))
    }

    pub(super) fn hitch(&self, keys: &SeatKeys, pads: &[Controls]) -> Option<Hitch> {
        let people = self.party.people();
        let of_seat = |seat| {
            let shared = self.conflict(seat, keys).map(|(key, _)| Hitch::SharedKey(key));
            shared.or(self.is_unplugged(seat, pads).then_some(Hitch::Unplugged(seat)))
        };
        match people {
            0 => Some(Hitch::NoPerson),
            1 if self.options.mode == Mode::Chase => Some(Hitch::TooFewForChase),
            1 if self.party.members.len() == 1 => Some(Hitch::TooFew),
            _ => (0..people).find_map(of_seat),
        }
    }
}
