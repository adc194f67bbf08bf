//! How a person moves.

use std::ops::RangeInclusive;

use super::{Speed, Ticks};

/// The numbers behind the feel of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub speed: Speed,
    /// A key held this long starts running.
    pub hold_to_run: Ticks,
    /// Running survives this long with no key held, which is what carries it through a turn.
    pub run_grace: Ticks,
    /// A press follows the corridor to the next fork.
    pub auto_run: bool,
}

impl Movement {
    /// What `hold_to_run` can be set to, in seconds.
    pub const HOLDS: RangeInclusive<f64> = 0.15..=1.0;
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
