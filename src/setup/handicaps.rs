//! Computes automatic handicaps for a party from its results.
//!
//! A person's time for a cell has two parts: the time that their top speed allows, and their *hesitation*, which covers
//! thinking, slips and wrong turns. Hesitation is about the same under any handicap, so it can be measured in each
//! round and compensated for in the next.

use super::{Party, Speed, Ticks};

/// Only this many of the latest rounds count, so that a child who improves does not keep their advantage for long.
const ROUNDS_REMEMBERED: usize = 4;
/// The longest that a faster person waits at the start. Waiting is dull, so a lower top speed removes the rest of their
/// lead.
const LONGEST_WAIT_SECONDS: f64 = 5.0;

/// One seat's performance in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatPerformance {
    pub has_won: bool,
    /// The cost of the best route from the seat's start to the exit.
    pub cost: u32,
    /// The seat's hesitation, in milliseconds a cell.
    pub hesitation: u32,
}

impl SeatPerformance {
    /// Measures a seat that got `covered` nearer to the exit, in units of cost, within `time`.
    pub fn new(has_won: bool, cost: u32, covered: u32, time: Ticks, top_speed: Speed) -> Self {
        // The time is capped, because no handicap can make up for a slower pace, or for someone who got nowhere.
        let seconds_a_cell = (time.seconds() / f64::from(covered.max(1))).min(seconds_a_cell(Speed::SLOWEST));
        let hesitation = (seconds_a_cell - self::seconds_a_cell(top_speed)).max(0.0);
        Self { has_won, cost, hesitation: (hesitation * 1000.0).round() as u32 }
    }
}

impl Party {
    /// Returns the party with handicaps under which its people should arrive together. `rounds` lists the earlier
    /// rounds, oldest first, each with one entry for each seat.
    pub fn with_automatic_handicaps(&self, rounds: &[Vec<SeatPerformance>]) -> Self {
        let mut party = self.clone();
        let recent = &rounds[rounds.len().saturating_sub(ROUNDS_REMEMBERED)..];
        let Some(last) = recent.last().filter(|_| self.evens_out && self.people() > 1) else { return party };
        let cost = f64::from(last[0].cost.max(1));
        let hesitation = |seat: usize| {
            let sum: f64 = recent.iter().map(|round| f64::from(round[seat].hesitation)).sum();
            sum / 1000.0 / recent.len() as f64
        };
        let most = (0..self.people()).map(hesitation).fold(0.0, f64::max);
        // A lead is the number of seconds by which a person would beat the slowest one.
        let leads: Vec<f64> = (0..self.people()).map(|seat| (most - hesitation(seat)) * cost).collect();
        let wait_for = |lead: f64| (lead.floor() / 2.0).min(LONGEST_WAIT_SECONDS);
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
