//! Game time. It is a whole number, so that a round plays out the same everywhere.

use std::{fmt, ops, time::Duration};

use serde::{Deserialize, Serialize};

/// A length of time in ticks, of which there are 120 a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 120;
    pub const ZERO: Self = Self(0);

    pub const fn from_millis(millis: u32) -> Self {
        Self(millis * Self::PER_SECOND / 1000)
    }

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(Self::PER_SECOND)).round() as u32)
    }

    /// Returns the number of whole ticks in `duration`.
    pub fn within(duration: Duration) -> Self {
        Self((duration.as_secs_f64() * f64::from(Self::PER_SECOND)) as u32)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }

    /// Returns the time in hundredths of a second, rounded down as on a stopwatch.
    pub fn hundredths(self) -> u64 {
        u64::from(self.0) * 100 / u64::from(Self::PER_SECOND)
    }

    /// Adds one tick.
    pub fn advance(&mut self) {
        *self = *self + Self(1);
    }
}

impl ops::Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Subtraction saturates at zero.
impl ops::Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Formats the time as a stopwatch shows it: `1:05.25`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = self.hundredths();
        write!(f, "{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
    }
}
