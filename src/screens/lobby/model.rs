//! Who is in the lobby, and what they will play.

use bevy::prelude::{Event, Resource};

use crate::{
    records::Record,
    settings::{SeatKey, SeatKeys},
    setup::{Controls, KeySet, MatchSetup, Mode, Movement, Party},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Leave,
}

/// It lasts until the game ends, so a party finds its seats as it left them.
#[derive(Resource)]
pub struct Lobby {
    pub party: Party,
    /// All but the party.
    pub options: MatchSetup,
    /// The seat whose sheet is open.
    pub(super) editing: Option<usize>,
    /// The one of its four keys that the next press is for.
    pub(super) listening: Option<usize>,
    pub(super) terrain_cursor: usize,
    /// They have given up a seat. The arrows and a pad also work the menus, and must not take it again.
    left: Vec<Controls>,
    /// The press that took a seat must not move the focus too.
    pub(super) has_newcomer: bool,
}

/// What the lobby needs from outside.
#[derive(Default)]
pub struct Surroundings<'a> {
    /// In this frame. It does not come from egui, which takes the number pad for the top row.
    pub pressed: Option<SeatKey>,
    /// Those that are plugged in.
    pub pads: Vec<Controls>,
    /// The profile's own options, which newcomers begin with.
    pub usual: MatchSetup,
    pub records: &'a [Record],
}

/// Why the party cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    NoPerson,
    TooFew,
    /// Robots sit Chase out.
    TooFewForChase,
    SharedKey(usize),
    Unplugged(usize),
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            party: Party::default(),
            options: MatchSetup { mode: Mode::Duel, ..MatchSetup::default() },
            editing: None,
            listening: None,
            terrain_cursor: 0,
            left: Vec::new(),
            has_newcomer: false,
        }
    }
}

impl Lobby {
    /// An empty lobby takes a child's small maze and slow monsters from `own`, the profile's options.
    pub(super) fn open(&mut self, own: &MatchSetup) {
        self.left.clear();
        self.editing = None;
        if self.party.members.is_empty() && own.for_children {
            let played = own.as_played();
            self.options.size = played.size;
            self.options.monster_speed = played.monster_speed;
        }
    }

    pub fn setup(&self) -> MatchSetup {
        MatchSetup { party: Some(self.party.clone()), ..self.options.clone() }
    }

    /// A direction was pressed with `controls`.
    pub fn knock(&mut self, controls: Controls, movement: Movement, records: &[Record]) {
        if self.editing.is_none() && !self.left.contains(&controls) {
            self.has_newcomer |= self.admit(controls, movement, records);
        }
    }

    /// They get the name and the badge that these controls had at the last party. Returns whether there was a seat.
    pub(super) fn admit(&mut self, controls: Controls, movement: Movement, records: &[Record]) -> bool {
        let Some(seat) = self.party.admit_person(controls, movement) else { return false };
        let last_party = records.iter().rfind(|record| !record.is_own());
        if let Some(regular) =
            last_party.and_then(|last| last.guests.iter().find(|guest| guest.controls == Some(controls)))
        {
            self.party.members[seat].guest.name.clone_from(&regular.name);
            if self.party.members.iter().all(|member| member.guest.badge != regular.badge) {
                self.party.give_badge(seat, regular.badge);
            }
        }
        true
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
            let shared = self.conflict(seat, keys).map(|_| Hitch::SharedKey(seat));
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
