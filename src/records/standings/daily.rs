//! The Daily: one Duel for each date.

use std::collections::BTreeMap;

use jiff::{civil::Date, tz::Offset};

use crate::{
    records::{Contest, Record},
    setup::Ticks,
};

/// The world's clocks differ by up to 26 hours, so a traveller may have finished a date this far ahead of their own.
const MOST_DAYS_AHEAD: i32 = 2;
/// Summer time moves a clock by up to this many seconds, which is not travel.
const SUMMER_TIME_SECONDS: i32 = 60 * 60;
const SECONDS_A_DAY: u32 = 24 * 60 * 60;

/// The player's standing in the Daily on one date.
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub date: Date,
    /// The attempt that counts. If the maze had already been seen through its share code, that attempt is practice and
    /// has no score.
    pub first_attempt: Option<Record>,
    /// The number of consecutive dates with a finished Daily. It is 0 if the streak can no longer be continued.
    pub streak: usize,
    /// Each date whose Daily was finished, with the player's time zone then. Older records have no time zone.
    pub finished: BTreeMap<Date, Option<Offset>>,
}

/// A date in a time zone.
#[derive(Clone, Copy)]
struct LocalDay {
    date: Date,
    utc_offset: Option<Offset>,
}

impl LocalDay {
    /// Whether a streak carries on from this day to `later`. A journey east can skip a date, so it excuses one.
    fn continues_streak_to(self, later: Self) -> bool {
        let shift = self.utc_offset.zip(later.utc_offset).map_or(0, |(from, to)| to.seconds() - from.seconds());
        let excused = if shift > SUMMER_TIME_SECONDS { shift.unsigned_abs().div_ceil(SECONDS_A_DAY) } else { 0 };
        days_between(self.date, later.date) <= 1 + excused as i32
    }
}

fn days_between(from: Date, to: Date) -> i32 {
    (to.duration_since(from).as_secs() / i64::from(SECONDS_A_DAY)) as i32
}

impl Daily {
    /// Returns the date by the player's own clock and time zone.
    pub fn today() -> Date {
        jiff::ZonedDateTime::now().date()
    }

    /// Returns the current offset of the player's time zone.
    pub fn utc_offset() -> Offset {
        jiff::ZonedDateTime::now().offset()
    }

    pub fn on(date: Date, records: &[Record]) -> Self {
        Self::in_time_zone(date, Self::utc_offset(), records)
    }

    fn in_time_zone(date: Date, utc_offset: Offset, records: &[Record]) -> Self {
        let finished: BTreeMap<Date, Option<Offset>> = records
            .iter()
            .filter_map(|record| match record.about.contest {
                Contest::Daily(played) => record.verdict.finish().and(Some((played, record.about.utc_offset))),
                _ => None,
            })
            .filter(|&(played, _)| days_between(date, played) <= MOST_DAYS_AHEAD)
            .collect();
        let mut streak = 0;
        let mut later = LocalDay { date, utc_offset: Some(utc_offset) };
        for day in finished.iter().rev().map(|(&date, &utc_offset)| LocalDay { date, utc_offset }) {
            // After a journey west, a streak may end on a date that is still to come.
            if !day.continues_streak_to(later) {
                break;
            }
            streak += 1;
            later = day;
        }
        let first_attempt = records.iter().find(|record| record.about.contest == Contest::Daily(date)).cloned();
        Self { date, first_attempt, streak, finished }
    }

    /// Returns today, or a later date that was finished further east.
    pub fn latest_date(&self) -> Date {
        self.finished.keys().copied().fold(self.date, Date::max)
    }

    /// Returns the time of the first attempt, if it was fair and was finished.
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
        abandoned.verdict.outcome.seats[0].finish = None;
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

    fn finished_in(hours_east: i8, day: i8) -> Record {
        let mut record = finished_duel(Contest::Daily(date(2027, 3, day)), Speed::RUN, 2.0);
        record.about.utc_offset = Some(Offset::constant(hours_east));
        record
    }

    fn streak_in(hours_east: i8, day: i8, records: &[Record]) -> usize {
        Daily::in_time_zone(date(2027, 3, day), Offset::constant(hours_east), records).streak
    }

    #[test]
    fn a_journey_west_does_not_hide_a_streak() {
        let in_auckland = [finished_in(13, 9), finished_in(13, 10)];
        assert_eq!([9, 10, 11, 12].map(|day| streak_in(-8, day, &in_auckland)), [2, 2, 2, 0]);
        assert_eq!(streak_in(-8, 9, &in_auckland[1..]), 1);
        assert_eq!(streak_in(-12, 8, &[finished_in(14, 10)]), 1);
    }

    #[test]
    fn a_journey_east_excuses_the_date_that_it_skips_and_summer_time_does_not() {
        let mut records = vec![finished_in(-8, 9), finished_in(-8, 10)];
        assert_eq!([12, 13].map(|day| streak_in(13, day, &records)), [2, 0]);
        assert_eq!([-8, -7].map(|hours_east| streak_in(hours_east, 12, &records)), [0, 0]);
        records.push(finished_in(13, 12));
        assert_eq!([12, 13, 14].map(|day| streak_in(13, day, &records)), [3, 3, 0]);
    }
}
