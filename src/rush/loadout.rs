//! The numbers that a run's upgrades change. The rules of a stage read these, and never ask for an upgrade by name.

use crate::{maze::Footing, setup::Ticks};

/// What the player can use once enough sparks have charged it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gadget {
    /// Lays mud on the robot's route.
    MudPie,
    /// Opens the wall in front of the player.
    Hammer,
    /// Shows the player's next moves.
    Flare,
    /// Closes a wall on the robot's route, where there is another way.
    Barricade,
    /// Stops the robot for a moment.
    ShortCircuit,
    /// Fetches the nearest sparks.
    Net,
}

/// The combined effect of a run's upgrades. The default is a run without any. All points are before the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loadout {
    pub gadget: Option<Gadget>,
    /// The gadget's own amount, such as the cells of mud or the moves shown.
    pub gadget_amount: u32,
    /// The percentage by which the gadget's amount is scaled.
    pub gadget_percent: u32,
    /// The number of sparks that charge the gadget.
    pub sparks_per_charge: u32,
    /// The charge that is added at the start of each stage.
    pub free_charge: u32,

    pub own_footing: Footing,
    pub robots_footing: Footing,
    /// The robot's speed, as a percentage of the run's speed.
    pub robot_speed_percent: u32,
    /// How long the player stands still after Go.
    pub robots_head_start: Ticks,
    /// The time that is added to each countdown.
    pub preview: Ticks,

    /// The distance in cells from which sparks are collected, ignoring walls.
    pub spark_reach: u32,
    pub extra_sparks: usize,
    /// How long each spark stops the robot.
    pub stall_per_spark: Ticks,

    pub points_per_spark: u32,
    /// The points for collecting four sparks or more in one maze.
    pub points_for_a_sweep: u32,
    /// The points for each different cell of mud that the player enters.
    pub points_per_mud: u32,
    /// The points for each different cell of ice that the player enters.
    pub points_per_ice: u32,
    pub points_per_gadget_use: u32,
    /// The points for each second that the robot still needed when the player won.
    pub points_per_second_ahead: u32,
    pub points_for_a_close_win: u32,
    /// The percentage by which all points are scaled.
    pub score_percent: u32,
    /// Whether the points that were collected in a lost stage count.
    pub keeps_points_of_a_loss: bool,

    pub extra_hearts: u32,
    pub hearts_per_loss: u32,
    /// The most that a loss takes off the streak.
    pub streak_per_loss: u32,
}

impl Default for Loadout {
    fn default() -> Self {
        Self {
            gadget: None,
            gadget_amount: 0,
            gadget_percent: 100,
            sparks_per_charge: 3,
            free_charge: 0,
            own_footing: Footing::default(),
            robots_footing: Footing::default(),
            robot_speed_percent: 100,
            robots_head_start: Ticks::ZERO,
            preview: Ticks::ZERO,
            spark_reach: 0,
            extra_sparks: 0,
            stall_per_spark: Ticks::ZERO,
            points_per_spark: 75,
            points_for_a_sweep: 0,
            points_per_mud: 0,
            points_per_ice: 0,
            points_per_gadget_use: 0,
            points_per_second_ahead: 0,
            points_for_a_close_win: 0,
            score_percent: 100,
            keeps_points_of_a_loss: true,
            extra_hearts: 0,
            hearts_per_loss: 1,
            streak_per_loss: u32::MAX,
        }
    }
}

impl Loadout {
    /// Returns the gadget's amount after the upgrades that strengthen it.
    pub fn gadget_strength(&self) -> u32 {
        self.gadget_amount * self.gadget_percent / 100
    }

    pub(super) fn hold(&mut self, gadget: Gadget, amount: u32) {
        self.gadget = Some(gadget);
        self.gadget_amount = amount;
    }

    pub(super) fn scale_score(&mut self, percent: u32) {
        self.score_percent = self.score_percent * percent / 100;
    }

    pub(super) fn scale_robot_speed(&mut self, percent: u32) {
        self.robot_speed_percent = self.robot_speed_percent * percent / 100;
    }
}
