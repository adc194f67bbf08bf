//! What a party has on the round's screen in place of "you and your rival".

pub mod bar;
pub mod card;
mod podium;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Clock, Finished, Outcome, PartyOvertime, Phase, Round, SeatNumber, Waiting},
    matches::Series,
    setup::{Member, Party, Ticks},
    view::{Face, Faces, Figure},
    words::Words,
};

#[derive(Clone)]
pub struct PartyBoard {
    /// In the order of their seats.
    pub entrants: Vec<Entrant>,
    /// Once the first is home: how long the round goes on if those who are still out do not move.
    pub time_left: Option<Ticks>,
    /// Once the round is over, if the next one will have other handicaps.
    pub next: Option<Party>,
}

#[derive(Clone)]
pub struct Entrant {
    pub member: Member,
    pub name: String,
    pub face: Face,
    /// In this match.
    pub wins: usize,
    pub finish: Option<Ticks>,
    /// While others have their head start.
    pub wait_left: Option<Ticks>,
}

impl Entrant {
    pub fn figure(&self) -> Figure {
        Figure::of_guest(self.member.racer(), self.member.guest.badge)
    }
}

impl PartyBoard {
    /// In this round, from 1. Those who arrive together share one.
    pub fn place_of(&self, entrant: &Entrant) -> Option<usize> {
        let finish = entrant.finish?;
        Some(1 + self.entrants.iter().filter_map(|other| other.finish).filter(|&other| other < finish).count())
    }

    /// In the match, from 1.
    pub fn rank_of(&self, entrant: &Entrant) -> usize {
        1 + self.entrants.iter().filter(|other| other.wins > entrant.wins).count()
    }

    pub fn names_of(&self, is_meant: impl Fn(&Entrant) -> bool) -> Vec<String> {
        self.entrants.iter().filter(|entrant| is_meant(entrant)).map(|entrant| entrant.name.clone()).collect()
    }
}

#[derive(SystemParam)]
pub(super) struct Guests<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    words: Res<'w, Words>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    outcome: Option<Res<'w, Outcome>>,
    overtime: PartyOvertime<'w, 's>,
    seats: Query<'w, 's, (&'static SeatNumber, Option<&'static Finished>, Option<&'static Waiting>)>,
}

impl Guests<'_, '_> {
    /// `None` outside a party.
    pub fn board(&self) -> Option<PartyBoard> {
        let outcome = self.outcome.as_deref();
        let seats = self.seats.iter().sort::<&SeatNumber>();
        let seated = Party::of(&self.round.setup)?;
        let is_over = *self.phase == Phase::Over && self.series.is_each_for_themselves();
        let has_other_handicaps = |next: &Party| {
            let mut pairs = next.members.iter().zip(&seated.members);
            pairs.any(|(next, now)| next.guest != now.guest || next.driver != now.driver)
        };
        let next = is_over.then(|| self.series.next_party()).flatten().filter(has_other_handicaps);
        let entrants = seated.members.into_iter().zip(seats).map(|(member, seat)| {
            let (&SeatNumber(seat), finished, waiting) = seat;
            let finish = finished.map(|finished| finished.0);
            Entrant {
                name: self.words.guest(&member.guest, member.racer(), seat),
                member,
                face: Face::of_guest(finish, outcome).unwrap_or(Faces::of(*self.phase, outcome).player),
                wins: self.series.wins_of(seat),
                finish,
                wait_left: waiting.map(|until| until.0 - self.clock.race).filter(|&left| left > Ticks::ZERO),
            }
        });
        let time_left = (*self.phase == Phase::Overtime).then(|| self.overtime.left_for_people());
        Some(PartyBoard { entrants: entrants.collect(), time_left, next })
    }
}
