//! The intents of a client's own racer in one round, and the reports that carry them to the host.

use crate::{
    room::protocol::{MOST_INTENTS_IN_A_REPORT, Report, RoomIntent, TimedIntent},
    setup::{Intent, Log, Ticks},
};

/// The longest time between two reports. They show the host that the racer is still there.
const LONGEST_BETWEEN_REPORTS: Ticks = Ticks::from_millis(250);
/// The shortest time between two reports, which keeps a client well under the host's limit on messages.
const SHORTEST_BETWEEN_REPORTS: Ticks = Ticks::from_millis(50);

pub struct OwnLog {
    intents: Vec<TimedIntent>,
    /// The number of ticks whose intents are known.
    played: Ticks,
    /// Whether the racer has arrived or given up, so that no more ticks will follow.
    is_done: bool,
    /// The tick at which the next report begins.
    reported: Ticks,
}

impl OwnLog {
    /// Continues from what the host has accepted, which is nothing unless the game was started again during the round.
    pub(super) fn continuing(accepted: Report) -> Self {
        Self { intents: accepted.intents, played: accepted.until, is_done: false, reported: accepted.until }
    }

    pub fn played(&self) -> Ticks {
        self.played
    }

    pub fn to_log(&self) -> Log {
        Log(self.intents.iter().map(|intent| (intent.0, intent.1.into())).collect())
    }

    /// Notes that the racer has played `played` ticks. Of its `intents`, those of earlier calls are skipped.
    pub fn extend(&mut self, intents: &[(Ticks, Intent)], played: Ticks, is_done: bool) {
        let fresh = &intents[intents.partition_point(|&(tick, _)| tick < self.played)..];
        self.intents
            .extend(fresh.iter().filter_map(|&(tick, intent)| Some(TimedIntent(tick, RoomIntent::of(intent)?))));
        self.played = self.played.max(played);
        self.is_done = is_done;
    }

    pub(super) fn report_again(&mut self, from: Ticks) {
        self.reported = from.min(self.played);
    }

    /// Returns a report if one is due. It ends no later than `hosts_tick`, since the host refuses ticks in the future.
    pub(super) fn next_report(&mut self, round: u32, hosts_tick: Ticks) -> Option<Report> {
        let from = self.reported;
        let known = self.played.min(hosts_tick);
        let unsent = &self.intents[self.intents.partition_point(|intent| intent.0 < from)..];
        let wait = match (self.is_done, unsent.is_empty()) {
            (true, _) => Ticks(1),
            (false, true) => LONGEST_BETWEEN_REPORTS,
            (false, false) => SHORTEST_BETWEEN_REPORTS,
        };
        if known < from + wait {
            return None;
        }
        let until = unsent.get(MOST_INTENTS_IN_A_REPORT).map_or(known, |first_left_out| first_left_out.0.min(known));
        let intents = unsent.iter().copied().take_while(|intent| intent.0 < until).collect();
        self.reported = until;
        Some(Report { round, from, until, intents })
    }
}
