//! Where the player stands in each part of the game, as the menu shows it.

use bevy::prelude::*;

use super::model::MenuEntry;
use crate::{
    records::{
        Contest, OwnResult, Record, RunRecord,
        standings::{Campaign, Daily, Ladder, Rank, RushStanding, WinCount},
    },
    storage::Profile,
    words::Words,
};

/// The standings of the profile. They go through every record, so they are computed only when they may have changed.
#[derive(Resource)]
pub struct Standings {
    pub campaign: Campaign,
    pub rush: RushStanding,
    pub ladder: Ladder,
    pub daily: Daily,
    quick_rounds: WinCount,
    party_rounds: WinCount,
    /// The number of records from which these were computed.
    record_count: usize,
}

impl Default for Standings {
    fn default() -> Self {
        Self::of(&[], &[])
    }
}

impl Standings {
    pub fn of(records: &[Record], runs: &[RunRecord]) -> Self {
        let wins_in = |contest: Contest| {
            let rounds =
                records.iter().filter(|record| record.about.contest == contest && !record.verdict.conduct.practice);
            let results: Vec<OwnResult> = rounds.filter_map(Record::own_result).collect();
            WinCount { won: results.iter().filter(|&&result| result == OwnResult::Won).count(), played: results.len() }
        };
        Self {
            campaign: Campaign::of(records),
            rush: RushStanding::of(runs),
            ladder: Ladder::of(records),
            daily: Daily::on(Daily::today(), records),
            quick_rounds: wins_in(Contest::Casual),
            party_rounds: wins_in(Contest::Party),
            record_count: records.len(),
        }
    }

    /// Says where the player stands in `entry`. Returns `None` if they have not played it.
    pub(super) fn line_for(&self, entry: MenuEntry, words: &Words) -> Option<String> {
        let rounds_won = |WinCount { won, played }| {
            (played > 0).then(|| words.with("rounds-won", [("won", won.into()), ("played", played.into())]))
        };
        match entry {
            MenuEntry::Match => rounds_won(self.quick_rounds),
            MenuEntry::Friends => rounds_won(self.party_rounds),
            MenuEntry::Campaign => {
                let stars = self.campaign.stars();
                (stars > 0).then(|| words.with("star-count", [("count", stars.into())]))
            }
            MenuEntry::Rush => match &self.rush.unfinished {
                Some((_, run)) => Some(words.with("rush-waiting", [("stage", run.stage.0.into())])),
                None => self.rush.best_run().map(|best| {
                    let speed = ("speed", words.starting_speed(best.setup.speed).into());
                    words.with("rush-best-entry", [("score", words.points(best.score).into()), speed])
                }),
            },
            MenuEntry::Ranked => {
                let rating = self.ladder.rating();
                let rank =
                    (!self.ladder.history.is_empty()).then(|| format!("{} {rating}", words.rank(Rank::of(rating))));
                let streak =
                    (self.daily.streak > 0).then(|| words.with("streak", [("count", self.daily.streak.into())]));
                rank.into_iter().chain(streak).reduce(|rank, streak| format!("{rank} · {streak}"))
            }
            MenuEntry::Continue | MenuEntry::Workshop => None,
        }
    }
}

pub(super) fn update(mut standings: ResMut<Standings>, profile: Res<Profile>) {
    *standings = Standings::of(&profile.records, &profile.runs);
}

/// A run condition that holds after midnight, and when the profile has learnt of rounds from another copy of the game.
pub(super) fn are_outdated(standings: Res<Standings>, profile: Res<Profile>) -> bool {
    standings.daily.date != Daily::today() || standings.record_count != profile.records.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{records::standings::finished_duel, setup::Speed};

    #[test]
    fn an_entry_has_a_line_once_it_has_been_played() {
        let lines = |records: &[Record]| {
            let standings = Standings::of(records, &[]);
            [MenuEntry::Match, MenuEntry::Ranked].map(|entry| standings.line_for(entry, &Words::default()))
        };
        assert_eq!(lines(&[]), [None, None]);
        let quick = [1.0, 3.0, 4.0].map(|pace| finished_duel(Contest::Casual, Speed::JOG, pace));
        let ranked = [Contest::Ladder, Contest::Daily(Daily::today())].map(|each| finished_duel(each, Speed::JOG, 4.0));
        let expected = ["2 of 3 rounds won", "Dash 3.8 · A streak of 1 day"].map(|line| Some(line.to_owned()));
        assert_eq!(lines(&[&quick[..], &ranked].concat()), expected);
    }
}
