//! Evens a party out from its results.
//!
//! A cell takes a person the time that their top speed allows, and their *hesitation*: thinking, slips and wrong turns.
//! That is much the same under any handicap, so it can be measured in each round and made up for in the next.

use super::{Party, Speed, Ticks};

/// The newest rounds count, so that a child who gets the hang of it is not carried for long.
const ROUNDS_REMEMBERED: usize = 4;
/// Waiting is dull, so what is beyond this is made up by a lower top speed. In seconds.
const LONGEST_WAIT: f64 = 5.0;

/// How a seat did in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showing {
    pub has_won: bool,
    /// Of the whole way.
    pub cost: u32,
    /// In milliseconds a cell.
    pub hesitation: u32,
}

impl Showing {
    /// `covered` is how much nearer the exit the seat got in `time`.
    pub fn new(has_won: bool, cost: u32, covered: u32, time: Ticks, top_speed: Speed) -> Self {
        // No handicap can make up for more than this, or for someone who got nowhere.
        let seconds_a_cell = (time.seconds() / f64::from(covered.max(1))).min(seconds_a_cell(Speed::SLOWEST));
        let hesitation = (seconds_a_cell - self::seconds_a_cell(top_speed)).max(0.0);
        Self { has_won, cost, hesitation: (hesitation * 1000.0).round() as u32 }
    }
}

impl Party {
    /// With handicaps by which its people should arrive together. `rounds` has a showing for each seat, oldest first.
    pub fn evened_out(&self, rounds: &[Vec<Showing>]) -> Self {
        let mut party = self.clone();
        let recent = &rounds[rounds.len().saturating_sub(ROUNDS_REMEMBERED)..];
        let Some(last) = recent.last().filter(|_| self.evens_out && self.people() > 1) else { return party };
        let cost = f64::from(last[0].cost.max(1));
        let hesitation = |seat: usize| {
            let sum: f64 = recent.iter().map(|round| f64::from(round[seat].hesitation)).sum();
            sum / 1000.0 / recent.len() as f64
        };
        let most = (0..self.people()).map(hesitation).fold(0.0, f64::max);
        // The seconds by which each would beat the slowest.
        let leads: Vec<f64> = (0..self.people()).map(|seat| (most - hesitation(seat)) * cost).collect();
        let wait_for = |lead: f64| (lead.floor() / 2.0).min(LONGEST_WAIT);
        let longest_wait = leads.iter().copied().map(wait_for).fold(0.0, f64::max);
        for (member, lead) in party.members.iter_mut().zip(leads) {
            let wait = wait_for(lead);
            let top_speed = 1.0 / (seconds_a_cell(Speed::PLAYER) + (lead - wait) / cost);
            let head_start = Ticks::from_seconds(longest_wait - wait);
            member.set_handicap(head_start, Speed::nearest((top_speed * 10.0).round() / 10.0));
        }
        party
    }
}

fn seconds_a_cell(speed: Speed) -> f64 {
    1.0 / speed.cells_per_second()
}
