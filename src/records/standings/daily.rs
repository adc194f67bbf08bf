//! The Daily: one Duel for each date.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::{
    records::{Contest, Record},
    setup::Ticks,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub date: Date,
    /// The one that counts. If the maze had been seen by way of its code, it is practice, and there is no score.
    pub first_attempt: Option<Record>,
    /// Dates in a row with a finished Daily, up to this one, or to the one before while this is still open.
    pub streak: usize,
    pub finished: BTreeSet<Date>,
}

impl Daily {
    /// By the player's own clock and time zone.
    pub fn today() -> Date {
        jiff::ZonedDateTime::now().date()
    }

    pub fn on(date: Date, records: &[Record]) -> Self {
        let finished: BTreeSet<Date> = records
            .iter()
            .filter_map(|record| match record.about.contest {
                Contest::Daily(date) => record.verdict.finish().and(Some(date)),
                _ => None,
            })
            .collect();
        let days =
            std::iter::successors(Some(date), |day| day.yesterday().ok()).skip(usize::from(!finished.contains(&date)));
        let first_attempt = records.iter().find(|record| record.about.contest == Contest::Daily(date)).cloned();
        let streak = days.take_while(|day| finished.contains(day)).count();
        Self { date, first_attempt, streak, finished }
    }

    pub fn score(&self) -> Option<Ticks> {
        let verdict = &self.first_attempt.as_ref()?.verdict;
        verdict.finish().filter(|_| verdict.conduct.is_fair())
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::{records::standings::finished_duel, setup::Speed};

    #[test]
    fn the_first_attempt_is_the_score_and_any_finish_keeps_the_streak() {
        let attempt = |day, pace| finished_duel(Contest::Daily(day), Speed::RUN, pace);
        let mut abandoned = attempt(date(2027, 1, 1), 1.0);
        abandoned.verdict.seats[0].finish = None;
        let records = [
            attempt(date(2026, 12, 29), 2.0),
            attempt(date(2026, 12, 31), 1.0),
            abandoned.clone(),
            attempt(date(2027, 1, 1), 5.0),
        ];

        assert_eq!(Daily::on(date(2027, 1, 1), &records).first_attempt, Some(abandoned));
        assert_eq!(Daily::on(date(2027, 1, 1), &records[..3]).streak, 1);
        assert_eq!([1, 2, 3].map(|day| Daily::on(date(2027, 1, day), &records).streak), [2, 2, 0]);
    }
}
