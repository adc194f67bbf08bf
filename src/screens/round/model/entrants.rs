//! How every seat of a party stands. It takes the place of "you and your rival" in the bar and on the card.

use crate::{
    setup::{Member, Party, Ticks},
    view::{Face, Figure},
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
