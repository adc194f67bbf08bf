//! How a person moves.

use std::ops::RangeInclusive;

use super::{Speed, Ticks};

/// A person's speed, and the timings that decide how their keys respond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub speed: Speed,
    /// A key held this long starts running.
    pub hold_to_run: Ticks,
    /// Running continues for this long with no key held, so that it lasts through a change of keys at a turn.
    pub run_grace: Ticks,
    /// Whether one press follows the corridor to the next fork.
    pub auto_run: bool,
}

impl Movement {
    /// The allowed range of `hold_to_run`, in seconds.
    pub const HOLD_TO_RUN_RANGE: RangeInclusive<f64> = 0.15..=1.0;
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            speed: Speed::PLAYER,
            hold_to_run: Ticks::from_millis(200),
            run_grace: Ticks::from_millis(100),
            auto_run: false,
        }
    }
}
