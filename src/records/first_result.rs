//! Two running copies of the game can hold the same round. The result that is stored first is the one that counts.

use super::{Contest, Record, Replay};
use crate::game::Verdict;

/// Returns the stored record that keeps `replay` from counting, if there is one. That is a different result for the
/// same round, or an earlier attempt at the same Daily.
pub fn overruling<'a>(replay: &Replay, records: &'a [Record]) -> Option<&'a Record> {
    let about = replay.about;
    if let Some(own) = records.iter().rfind(|record| record.about.id == about.id) {
        let agrees = replay.verdict.as_ref().is_some_and(|verdict| only_adds_later_finishes(verdict, &own.verdict));
        return (!agrees).then_some(own);
    }
    let is_for_the_score = matches!(about.contest, Contest::Daily(_)) && !replay.round.is_practice;
    records.iter().find(|record| is_for_the_score && record.about.contest == about.contest)
}

/// Whether `now` is the `stored` result, apart from finishes that came after the round was decided.
fn only_adds_later_finishes(now: &Verdict, stored: &Verdict) -> bool {
    let mut seats = now.outcome.seats.iter().zip(&stored.outcome.seats);
    let keeps_each_finish = seats.all(|(now, stored)| stored.finish.is_none() || stored == now);
    keeps_each_finish && now.outcome.when_decided() == stored.outcome.when_decided()
}
