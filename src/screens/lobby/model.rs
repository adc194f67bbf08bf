//! The state of the lobby: who has a seat, and what they will play.

use bevy::prelude::{Event, Resource};

use crate::{
    settings::{SeatKey, SeatKeys, Settings},
    setup::{Controls, KeySet, MOST_SEATS, MatchOptions, Movement, Party, SeatOwner},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Leave,
}

#[derive(Resource)]
pub struct Lobby {
    pub party: Party,
    /// The options of the match, without the party.
    pub options: MatchOptions,
    /// The profiles that a seat can have.
    pub profiles: Vec<SeatProfile>,
    /// The seat whose sheet of settings is open.
    pub(super) editing: Option<usize>,
    /// The index, among the edited seat's four keys, of the key that the next press rebinds.
    pub(super) rebinding: Option<usize>,
    /// The terrain switch that the keyboard is on.
    pub(super) terrain_cursor: usize,
    /// The controls whose players have given up their seats. The arrow keys and gamepads also work the menus, and must
    /// not take a seat again by doing so.
    departed_controls: Vec<Controls>,
    /// Whether a press has just taken a seat. That press must not move the focus too.
    pub(super) has_newcomer: bool,
    /// The number of presses that each seat has made. A seat's figure hops at each press, so that everyone can tell
    /// which figure is theirs.
    pub(super) presses: [u32; MOST_SEATS],
}

/// A profile that a seat can be given.
#[derive(Clone, Debug)]
pub struct SeatProfile {
    pub owner: SeatOwner,
    /// The name as it is shown.
    pub name: String,
}

/// What the lobby needs to know from the rest of the game in each frame.
#[derive(Default)]
pub struct LobbyContext {
    /// The key that was pressed in this frame. It does not come from egui, which cannot tell the number pad from the
    /// top row.
    pub pressed: Option<SeatKey>,
    /// The gamepads that are plugged in.
    pub pads: Vec<Controls>,
    /// The profile's own options, from which new players and robots take their movement and speed.
    pub usual: MatchOptions,
}

/// The reason why the party's match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartObstacle {
    NoPerson,
    /// One person is alone, without even a robot.
    TooFew,
    /// Chase needs two people, because robots do not play it.
    TooFewForChase,
    /// This key is bound twice.
    SharedKey(SeatKey),
    /// The gamepad of this seat is unplugged.
    Unplugged(usize),
}

impl Default for Lobby {
    fn default() -> Self {
        Self::from_settings(&Settings::default(), Vec::new())
    }
}

impl Lobby {
    /// Restores the lobby from the settings. A seat whose profile has since been deleted becomes a guest's seat.
    pub(super) fn from_settings(settings: &Settings, profiles: Vec<SeatProfile>) -> Self {
        let mut party = settings.party.clone();
        for member in &mut party.members {
            member.owner = member.owner.filter(|&owner| profiles.iter().any(|profile| profile.owner == owner));
        }
        Self {
            party,
            profiles,
            options: settings.party_options.clone(),
            editing: None,
            rebinding: None,
            terrain_cursor: 0,
            departed_controls: Vec::new(),
            has_newcomer: false,
            presses: [0; MOST_SEATS],
        }
    }

    pub fn match_options(&self) -> MatchOptions {
        MatchOptions { party: Some(self.party.clone()), ..self.options.clone() }
    }

    /// Handles a direction that was pressed with `controls`. If they have a seat, its figure hops. Otherwise they take
    /// a free seat, unless a sheet is open or they have given one up.
    pub fn handle_press(&mut self, controls: Controls, movement: Movement) {
        if let Some(seat) = self.party.seat_of(controls) {
            self.presses[seat] += 1;
        } else if self.editing.is_none() && !self.departed_controls.contains(&controls) {
            self.has_newcomer |= self.admit_person(controls, movement);
        }
    }

    /// Gives a person a seat. Returns whether a seat was free.
    pub(super) fn admit_person(&mut self, controls: Controls, movement: Movement) -> bool {
        let Some(seat) = self.party.admit_person(controls, movement) else { return false };
        self.set_owner(seat, self.party.members[seat].owner);
        true
    }

    /// Gives a seat a profile, or none. The seat takes the profile's name, which can still be changed.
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
        self.departed_controls.extend(self.party.members.remove(seat).guest.controls);
    }

    /// Returns the controls that no seat but `seat` has.
    pub(super) fn free_controls(&self, seat: Option<usize>, pads: &[Controls]) -> Vec<Controls> {
        let all = KeySet::ALL.map(Controls::Keys).into_iter().chain(pads.iter().copied()).chain([Controls::Mouse]);
        all.filter(|&controls| self.party.seat_of(controls).is_none_or(|owner| Some(owner) == seat)).collect()
    }

    /// Returns a key of `seat` that is bound twice, and the seat that has the other binding, which may be `seat`
    /// itself.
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

    /// Returns the reason why the match cannot start, if there is one.
    pub(super) fn obstacle(&self, keys: &SeatKeys, pads: &[Controls]) -> Option<StartObstacle> {
        let people = self.party.people();
        let of_seat = |seat| {
            let shared = self.conflict(seat, keys).map(|(key, _)| StartObstacle::SharedKey(key));
            shared.or(self.is_unplugged(seat, pads).then_some(StartObstacle::Unplugged(seat)))
        };
        match people {
            0 => Some(StartObstacle::NoPerson),
            1 if self.options.mode.terms().is_cooperative => Some(StartObstacle::TooFewForChase),
            1 if self.party.members.len() == 1 => Some(StartObstacle::TooFew),
            _ => (0..people).find_map(of_seat),
        }
    }
}
