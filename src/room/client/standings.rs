//! The standings of a room's match, which follow from the results of its rounds.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::room::{Member, Placing, Results, RoomContest, RoomSeat};

/// Where a racer stands in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlace {
    /// The place, from 1. Racers with equal points share the better place, except that in a Knockout their places in
    /// their last round decide.
    pub place: usize,
    /// The racer, with the points that they had after the last round in which they raced.
    pub member: Member,
    /// The racer's result in each round so far, or `None` for a round in which they did not race.
    pub rounds: Vec<Option<Placing>>,
}

impl MatchPlace {
    /// Ranks those who have raced in any of `rounds` and whose seat `counts`, the best first. Among equals, the last
    /// round decides the order.
    pub fn all(rounds: &[Results], counts: impl Fn(RoomSeat) -> bool) -> Vec<Self> {
        let placings = rounds.iter().flat_map(|results| &results.racers);
        let latest: BTreeMap<RoomSeat, &Placing> = placings.map(|placing| (placing.member.seat, placing)).collect();
        let mut racers: Vec<&Placing> = latest.into_values().filter(|racer| counts(racer.member.seat)).collect();
        let order = |racer: &Placing| (Reverse(racer.member.points), racer.place.unwrap_or(usize::MAX));
        racers.sort_by_key(|racer| order(racer));
        let is_a_knockout = rounds.last().is_some_and(|results| results.contest == RoomContest::Knockout);
        let is_ahead = |one: &Placing, other: &Placing| match is_a_knockout {
            true => order(one) < order(other),
            false => one.member.points > other.member.points,
        };
        let place_of = |racer: &&Placing| Self {
            place: 1 + racers.partition_point(|other| is_ahead(other, racer)),
            member: racer.member.clone(),
            rounds: rounds.iter().map(|results| results.placing_of(racer.member.seat).cloned()).collect(),
        };
        racers.iter().map(place_of).collect()
    }

    /// Returns the result of the latest round, unless the racer did not race in it.
    pub fn last_round(&self) -> Option<&Placing> {
        self.rounds.last()?.as_ref()
    }

    /// Returns the points that the latest round gave.
    pub fn points_gained(&self) -> u32 {
        let earlier = self.rounds.iter().rev().skip(1).flatten().next().map_or(0, |placing| placing.member.points);
        self.last_round().map_or(0, |placing| placing.member.points.saturating_sub(earlier))
    }
}
