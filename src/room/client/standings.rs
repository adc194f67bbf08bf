//! The standings of a room's match, which follow from the results of its rounds.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::room::{Member, Placing, Results, RoomSeat};

/// Where a racer stands in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlace {
    /// The place, from 1. Racers with equal points share the better place.
    pub place: usize,
    /// The racer, with the points that they had after the last round in which they raced.
    pub member: Member,
    /// The racer's result in each round so far, or `None` for a round in which they did not race.
    pub rounds: Vec<Option<Placing>>,
}

impl MatchPlace {
    /// Ranks everyone who has raced in any of `rounds`, the best first. Among equals, the last round decides the order.
    pub fn all(rounds: &[Results]) -> Vec<Self> {
        let placings = rounds.iter().flat_map(|results| &results.racers);
        let latest: BTreeMap<RoomSeat, &Placing> = placings.map(|placing| (placing.member.seat, placing)).collect();
        let mut racers: Vec<&Placing> = latest.into_values().collect();
        racers.sort_by_key(|racer| (Reverse(racer.member.points), racer.place.unwrap_or(usize::MAX)));
        let place_of = |racer: &&Placing| Self {
            place: 1 + racers.partition_point(|other| other.member.points > racer.member.points),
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
