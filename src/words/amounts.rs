//! Formats times and speeds. A child is shown no hundredths and no "cells/s".

use super::Words;
use crate::setup::{Speed, Ticks};

/// The preset speeds, each with the id of its name.
pub const SPEED_NAMES: [(Speed, &str); 5] = [
    (Speed::STROLL, "speed-stroll"),
    (Speed::JOG, "speed-jog"),
    (Speed::RUN, "speed-run"),
    (Speed::SPRINT, "speed-sprint"),
    (Speed::BLITZ, "speed-blitz"),
];

impl Words {
    /// Formats a speed in cells a second, or for a child as the name of the nearest preset.
    pub fn speed(&self, speed: Speed) -> String {
        if !self.are_for_a_child {
            return self.with("speed", [("speed", speed.to_string().into())]);
        }
        let distance = |named: Speed| (named.cells_per_second() - speed.cells_per_second()).abs();
        let nearest = SPEED_NAMES.into_iter().min_by(|one, other| distance(one.0).total_cmp(&distance(other.0)));
        nearest.map(|(_, name)| self.get(name)).unwrap_or_default()
    }

    /// Formats a time as a clock shows it, such as `1:05.25`.
    pub fn time(&self, time: Ticks) -> String {
        let seconds = time.hundredths() / 100;
        if self.are_for_a_child { format!("{}:{:02}", seconds / 60, seconds % 60) } else { time.to_string() }
    }

    pub fn time_or_dash(&self, time: Option<Ticks>) -> String {
        time.map_or("–".into(), |time| self.time(time))
    }

    /// Formats a time in seconds, such as `65.25 s`, rounded down as on the clock.
    pub fn seconds(&self, time: Ticks) -> String {
        self.format_seconds(self.in_shown_units(time))
    }

    /// Formats the difference between two times as they are shown. Times that differ at all are never shown as 0 apart.
    pub fn margin(&self, one: Ticks, other: Ticks) -> String {
        self.format_seconds(self.in_shown_units(one).abs_diff(self.in_shown_units(other)).max(u64::from(one != other)))
    }

    /// Converts `time` to the smallest unit that is shown: hundredths, or seconds for a child.
    fn in_shown_units(&self, time: Ticks) -> u64 {
        if self.are_for_a_child { time.hundredths() / 100 } else { time.hundredths() }
    }

    /// Formats a `count` of the units of [`Words::in_shown_units`] as seconds.
    fn format_seconds(&self, count: u64) -> String {
        let shown =
            if self.are_for_a_child { count.to_string() } else { format!("{}.{:02}", count / 100, count % 100) };
        self.with("seconds", [("seconds", shown.into())])
    }

    /// Formats a pace, rounded down so that it never seems to reach a robot's speed or a medal that it falls short of.
    pub fn pace(&self, cells_per_second: f64) -> String {
        format!("{:.2}", (cells_per_second * 100.0 + 1e-9).floor() / 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_shown_whole_seconds_and_the_names_of_speeds() {
        let time = Ticks::from_millis(65_250);
        let all = |words: &Words| {
            [
                words.time(time),
                words.seconds(time),
                words.margin(time, time + Ticks(1)),
                words.speed(Speed::nearest(2.1)),
            ]
        };
        let mut words = Words::default();
        assert_eq!(all(&words), ["1:05.25", "65.25 s", "0.01 s", "2.1 cells/s"]);
        words.are_for_a_child = true;
        assert_eq!(all(&words), ["1:05", "65 s", "1 s", "Jog"]);
    }
}
