//! What a player achieved in one stage, and the points that it is worth.

use std::sync::Arc;

use super::Loadout;
use crate::setup::{Log, Speed, Ticks};

/// A win counts as close if the robot needed no more than this to arrive.
const CLOSE_WIN: Ticks = Ticks::from_millis(2000);
const SPARKS_OF_A_SWEEP: u32 = 4;

/// What the player has collected and done in a stage so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub sparks: u32,
    /// The number of sparks that are still in the maze.
    pub sparks_left: u32,
    /// The number of different cells of mud that the player has entered.
    pub mud: u32,
    /// The number of different cells of ice that the player has entered.
    pub ice: u32,
    pub gadget_uses: u32,
    /// The gadget's charge, in sparks. It carries over to the next stage.
    pub charge: u32,
}

/// How one attempt at a stage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageResult {
    /// The time that the robot still needed when the player arrived, or `None` if the robot was first. Arriving on the
    /// same tick is a win.
    pub lead: Option<Ticks>,
    /// When the stage was decided, on the race clock.
    pub time: Ticks,
    pub haul: Haul,
}

/// The player's intents in one attempt at a stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AttemptLog {
    pub intents: Arc<Log>,
    /// The number of ticks that were played, including the countdown.
    pub length: Ticks,
}

impl Haul {
    /// Returns the points for this haul, before the streak and the wagers.
    pub(super) fn points(self, loadout: &Loadout) -> u64 {
        let parts = [
            (self.sparks, loadout.points_per_spark),
            (u32::from(self.sparks >= SPARKS_OF_A_SWEEP), loadout.points_for_a_sweep),
            (self.mud, loadout.points_per_mud),
            (self.ice, loadout.points_per_ice),
            (self.gadget_uses, loadout.points_per_gadget_use),
        ];
        parts.into_iter().map(|(count, points)| u64::from(count) * u64::from(points)).sum()
    }
}

impl StageResult {
    pub fn is_won(self) -> bool {
        self.lead.is_some()
    }

    pub fn is_a_close_win(self) -> bool {
        self.lead.is_some_and(|lead| lead <= CLOSE_WIN)
    }

    /// Returns the points for the whole stage, before the streak and the wagers. A win gives 100 times the run's
    /// `speed`, which no upgrade changes.
    pub(super) fn points(self, loadout: &Loadout, speed: Speed) -> u64 {
        let Some(lead) = self.lead else {
            return if loadout.keeps_points_of_a_loss { self.haul.points(loadout) } else { 0 };
        };
        let for_the_win = speed.thousandths() / 10;
        let for_the_lead = u64::from(lead.0 / Ticks::PER_SECOND) * u64::from(loadout.points_per_second_ahead);
        let for_a_close_win = if self.is_a_close_win() { loadout.points_for_a_close_win } else { 0 };
        self.haul.points(loadout) + u64::from(for_the_win + for_a_close_win) + for_the_lead
    }
}
