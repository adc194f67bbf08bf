//! A run of Rush: its stages, its score, its offers and its upgrades, as data and pure functions.
//!
//! A [`RushRun`] follows from its [`RunSetup`] and its [`RunStep`]s. What happens within a stage is in `game/stage`.

mod code;
mod feats;
mod loadout;
mod offers;
mod run;
mod score;
mod stage;
#[cfg(test)]
mod tests;
mod upgrades;

pub use code::{RunCode, RunCodeError};
pub use feats::{Feat, Hat, Unlocked};
pub use loadout::{Gadget, Loadout};
pub use run::{RunSetup, RunStep, RushRun, StageAttempt, StagePlan, WrongStep};
pub use score::{AttemptLog, Haul, StageResult};
pub use stage::{StageMaze, StageNumber};
pub use upgrades::{Upgrade, UpgradeKind};
