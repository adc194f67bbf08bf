//! Two copies of the game can hold the same round. The result that is stored first stands.

use super::{Contest, Record, Replay};
use crate::game::Verdict;

/// The record that keeps `replay` from counting, if there is one.
pub fn overruling<'a>(replay: &Replay, records: &'a [Record]) -> Option<&'a Record> {
    let about = replay.about;
    if let Some(own) = records.iter().rfind(|record| record.about.id == about.id) {
        let agrees = replay.verdict.as_ref().is_some_and(|verdict| follows(verdict, &own.verdict));
        return (!agrees).then_some(own);
    }
    let is_for_the_score = matches!(about.contest, Contest::Daily(_)) && !replay.round.is_practice;
    records.iter().find(|record| is_for_the_score && record.about.contest == about.contest)
}

/// All that may be added to a result is a finish after the winner's.
fn follows(now: &Verdict, stored: &Verdict) -> bool {
    let mut seats = now.outcome.seats.iter().zip(&stored.outcome.seats);
    let keeps_each_finish = seats.all(|(now, stored)| stored.finish.is_none() || stored == now);
    keeps_each_finish && now.outcome.when_decided() == stored.outcome.when_decided()
}
