//! Medals, best paces and counts of wins.

use std::collections::BTreeMap;

use crate::{
    game::LocalResult,
    records::{Fingerprint, Record},
    setup::{Mode, Opponent, Speed, Ticks},
};

/// On a shorter route, the pace depends too much on luck.
const FEWEST_MOVES_FOR_A_MEDAL: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];

    /// Returns the least pace that earns this medal, in cells a second.
    pub fn pace(self) -> f64 {
        [2.0, 3.0, 5.0, 7.0][self as usize]
    }

    /// Returns the slowest time that earns this medal on a maze whose best route costs `shortest`.
    pub fn time(self, shortest: u32) -> Ticks {
        time_at(self.pace(), shortest)
    }

    /// Returns the next better medal than `medal`. For no medal that is Bronze, and above Platinum there is none.
    pub fn above(medal: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| Some(other) > medal)
    }

    pub(super) fn is_offered(mode: Mode, shortest: u32) -> bool {
        mode == Mode::Duel && shortest >= FEWEST_MOVES_FOR_A_MEDAL
    }

    /// Returns the medal that a round earned.
    pub fn of(record: &Record) -> Option<Self> {
        let qualifies = is_eligible(record) && Self::is_offered(record.mode, record.verdict.shortest);
        let pace = record.verdict.pace().filter(|_| qualifies)?;
        Self::ALL.into_iter().rfind(|medal| pace >= medal.pace())
    }
}

/// Returns the time that a route of this `cost` takes at `pace`, rounded down.
pub(super) fn time_at(pace: f64, cost: u32) -> Ticks {
    Ticks((f64::from(cost) * f64::from(Ticks::PER_SECOND) / pace) as u32)
}

/// Whether a round can earn a medal or a best pace: it was fair, on a generated maze that was new to the player.
fn is_eligible(record: &Record) -> bool {
    record.verdict.conduct.is_fair() && record.code.is_some() && !record.about.maze_was_seen
}

/// The player's bests for one combination of mode, rival and auto-run.
#[derive(Clone, Debug, PartialEq)]
pub struct BestPace {
    pub mode: Mode,
    pub rival: Opponent,
    pub auto_run: bool,
    pub pace: f64,
    pub fastest_beaten: Option<Speed>,
}

/// Returns the eligible rounds that were finished, each with its pace.
pub fn paces(records: &[Record]) -> impl Iterator<Item = (&Record, f64)> {
    records.iter().filter(|record| is_eligible(record)).filter_map(|record| Some((record, record.verdict.pace()?)))
}

/// Returns the bests for each combination of mode, rival and auto-run that has been played.
pub fn bests(records: &[Record]) -> Vec<BestPace> {
    let mut bests = BTreeMap::new();
    for (record, pace) in paces(records) {
        let mode = record.mode;
        let rival = record.rival();
        let auto_run = record.auto_run;
        let best = bests.entry((mode, rival, auto_run)).or_insert(BestPace {
            mode,
            rival,
            auto_run,
            pace,
            fastest_beaten: None,
        });
        best.pace = best.pace.max(pace);
        best.fastest_beaten = best
            .fastest_beaten
            .max((record.verdict.outcome.local_result() == LocalResult::Won).then_some(record.robot_speed));
    }
    bests.into_values().collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    pub won: usize,
    pub played: usize,
}

/// Counts the fair rounds, grouped by mode and by the fastest preset speed that the rival reached.
pub fn wins(records: &[Record]) -> BTreeMap<(Mode, Speed), WinCount> {
    let mut wins = BTreeMap::<_, WinCount>::new();
    for record in records.iter().filter(|record| record.is_own() && record.verdict.conduct.is_fair()) {
        let band = Speed::PRESETS.into_iter().rfind(|&preset| preset <= record.robot_speed).unwrap_or(Speed::STROLL);
        let count = wins.entry((record.mode, band)).or_default();
        count.played += 1;
        count.won += usize::from(record.verdict.outcome.local_result() == LocalResult::Won);
    }
    wins
}

/// Returns the player's fastest run on `maze`, preferring runs without help. Practice counts here, because a race
/// against a ghost is practice, and no ghost could otherwise be improved on.
pub fn fastest_run_on(maze: Fingerprint, records: &[Record]) -> Option<&Record> {
    let runs = records.iter().filter(|record| record.is_own()).filter(|record| {
        record.about.maze == maze && record.mode.terms().has_one_best_route && record.verdict.finish().is_some()
    });
    runs.min_by_key(|record| (record.verdict.conduct.assisted, record.verdict.finish()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        records::{Contest, standings::finished_duel},
        setup::RobotKind,
    };

    fn duel(pace: f64) -> Record {
        finished_duel(Contest::Casual, Speed::RUN, pace)
    }

    #[test]
    fn the_medal_depends_on_the_pace() {
        let medals = [1.99, 2.0, 3.0, 4.99, 5.0, 7.0].map(|pace| Medal::of(&duel(pace)).map(Medal::pace));
        assert_eq!(medals, [None, Some(2.0), Some(3.0), Some(3.0), Some(5.0), Some(7.0)]);
    }

    #[test]
    fn the_time_shown_for_a_medal_is_the_last_tick_that_earns_it() {
        for (medal, shortest) in Medal::ALL.into_iter().flat_map(|medal| (40..400).map(move |moves| (medal, moves))) {
            let earned_in = |time| {
                let mut record = duel(1.0);
                record.verdict.shortest = shortest;
                record.verdict.outcome.seats[0].finish = Some(time);
                Medal::of(&record)
            };
            assert_eq!(earned_in(medal.time(shortest)), Some(medal), "{shortest}");
            assert!(earned_in(medal.time(shortest) + Ticks(1)) < Some(medal), "{medal:?}, {shortest}");
        }
    }

    #[test]
    fn only_a_fair_finished_long_new_generated_duel_earns_a_medal() {
        type Spoiler = fn(&mut Record);
        let spoilers: [(Spoiler, bool); 8] = [
            (|record| record.verdict.conduct.assisted = true, false),
            (|record| record.verdict.conduct.practice = true, false),
            (|record| record.verdict.conduct.speed_changed = true, false),
            (|record| record.verdict.outcome.seats[0].finish = None, false),
            (|record| record.about.maze_was_seen = true, false),
            (|record| record.code = None, false),
            (|record| record.verdict.shortest = 39, true),
            (|record| record.mode = Mode::Race, true),
        ];
        for (spoil, is_still_a_best) in spoilers {
            let mut record = duel(9.0);
            spoil(&mut record);
            assert_eq!((Medal::of(&record), bests(&[record]).len()), (None, usize::from(is_still_a_best)));
        }
    }

    #[test]
    fn bests_are_kept_apart_by_rival_and_by_auto_run() {
        let records = [
            duel(4.0),
            duel(2.0),
            Record { auto_run: true, ..duel(5.0) },
            Record { robot: RobotKind::Explorer, ..duel(2.5) },
        ];
        let bests: Vec<_> = bests(&records).iter().map(|best| (best.pace, best.fastest_beaten)).collect();
        assert_eq!(bests, [(4.0, Some(Speed::RUN)), (5.0, Some(Speed::RUN)), (2.5, None)]);
        assert_eq!(wins(&records)[&(Mode::Duel, Speed::RUN)], WinCount { won: 2, played: 4 });
    }
}
