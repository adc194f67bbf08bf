//! The status of every seat, for a round whose seats have names. It takes the place of "you and your rival" in the bar
//! and on the card.

use crate::{
    setup::{Member, Ticks},
    view::{Face, Figure},
};

#[derive(Clone)]
pub struct Leaderboard {
    /// The entrants, in the order of their seats.
    pub entrants: Vec<Entrant>,
    /// Once the first has finished, the time for which the round goes on if those who are still running do not move.
    pub time_left: Option<Ticks>,
    /// The members with the next round's handicaps, if this round is over and the handicaps will change.
    pub next_members: Option<Vec<Member>>,
}

/// A person or a robot on the leaderboard, with how they are doing.
#[derive(Clone)]
pub struct Entrant {
    pub member: Member,
    pub name: String,
    pub face: Face,
    /// The rounds that the entrant has won in this match.
    pub wins: usize,
    /// The entrant's time, once they have reached the exit.
    pub finish: Option<Ticks>,
    /// The time for which the entrant must still wait while others have their head start.
    pub wait_left: Option<Ticks>,
}

impl Entrant {
    pub fn figure(&self) -> Figure {
        Figure::of_guest(self.member.racer(), self.member.guest.badge)
    }
}

impl Leaderboard {
    /// Returns the entrant's place in this round, counted from 1, once they have finished. Equal times share a place.
    pub fn place_of(&self, entrant: &Entrant) -> Option<usize> {
        let finish = entrant.finish?;
        Some(1 + self.entrants.iter().filter_map(|other| other.finish).filter(|&other| other < finish).count())
    }

    /// Returns the entrant's place in the match by wins, counted from 1.
    pub fn rank_of(&self, entrant: &Entrant) -> usize {
        1 + self.entrants.iter().filter(|other| other.wins > entrant.wins).count()
    }

    pub fn names_of(&self, is_meant: impl Fn(&Entrant) -> bool) -> Vec<String> {
        self.entrants.iter().filter(|entrant| is_meant(entrant)).map(|entrant| entrant.name.clone()).collect()
    }
}
