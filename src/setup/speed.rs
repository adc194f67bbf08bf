//! How fast a racer moves.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Ticks;

/// A speed from 0.5 to 15 cells a second, stored in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Speed(u32);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a speed is a number of cells a second from 0.5 to 15")]
pub struct SpeedError;

impl Speed {
    pub const SLOWEST: Self = Self(500);
    pub const STROLL: Self = Self(1_000);
    pub const JOG: Self = Self(2_000);
    pub const RUN: Self = Self(3_000);
    pub const SPRINT: Self = Self(5_000);
    pub const BLITZ: Self = Self(8_000);
    pub const PRESETS: [Self; 5] = [Self::STROLL, Self::JOG, Self::RUN, Self::SPRINT, Self::BLITZ];
    /// A person's speed when they have no handicap.
    pub const PLAYER: Self = Self(10_000);
    pub const FASTEST: Self = Self(15_000);

    /// The progress that one cell takes, in the unit of [`Speed::progress_per_tick`].
    pub const PROGRESS_PER_CELL: u32 = 1000 * Ticks::PER_SECOND;

    /// Returns the allowed speed that is nearest to `cells_per_second`.
    pub fn nearest(cells_per_second: f64) -> Self {
        Self((cells_per_second * 1000.0).round() as u32).clamp(Self::SLOWEST, Self::FASTEST)
    }

    pub const fn from_thousandths(thousandths: u32) -> Self {
        Self(thousandths)
    }

    /// Returns the speed in thousandths of a cell a second.
    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// Returns the allowed speed that is nearest to `percent` of this one.
    pub fn scaled(self, percent: u32) -> Self {
        Self((self.0 * percent + 50) / 100).clamp(Self::SLOWEST, Self::FASTEST)
    }

    pub fn cells_per_second(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    pub fn progress_per_tick(self) -> u32 {
        self.0
    }

    /// Returns the time that this much progress takes, rounded up to a whole tick.
    pub fn time_for_progress(self, progress: u64) -> Ticks {
        Ticks(progress.div_ceil(self.0.into()).try_into().unwrap_or(u32::MAX))
    }

    /// Returns the time that moves of this total `cost` take.
    pub fn time_for(self, cost: u32) -> Ticks {
        self.time_for_progress(u64::from(cost) * u64::from(Self::PROGRESS_PER_CELL))
    }

    /// Whether this is faster than the player can run.
    pub fn is_exhibition(self) -> bool {
        self > Self::PLAYER
    }
}

/// Formats the speed with as many decimals as it needs, and at least one: `3.0`, `2.65`.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = self.cells_per_second();
        if self.0.is_multiple_of(100) { write!(f, "{speed:.1}") } else { write!(f, "{speed}") }
    }
}

impl FromStr for Speed {
    type Err = SpeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<f64>().map_err(|_| SpeedError)?.try_into()
    }
}

impl TryFrom<f64> for Speed {
    type Error = SpeedError;

    fn try_from(cells_per_second: f64) -> Result<Self, Self::Error> {
        let range = Self::SLOWEST.cells_per_second()..=Self::FASTEST.cells_per_second();
        range.contains(&cells_per_second).then(|| Self::nearest(cells_per_second)).ok_or(SpeedError)
    }
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> Self {
        speed.cells_per_second()
    }
}
