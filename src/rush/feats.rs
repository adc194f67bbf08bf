//! The feats that runs can achieve, and the upgrades and hats that they unlock.

use super::{RushRun, StageAttempt, Upgrade};
use crate::setup::{Speed, Ticks};

/// A look for the player's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hat {
    Cap,
    Bow,
    Headphones,
    Topper,
    Crown,
}

/// What a feat unlocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlocked {
    Upgrade(Upgrade),
    Hat(Hat),
}

struct Row {
    /// The name in message ids.
    name: &'static str,
    is_achieved_by: fn(&RushRun) -> bool,
    /// The name of the upgrade or the hat that the feat unlocks.
    unlocks: &'static str,
}

const fn feat(name: &'static str, unlocks: &'static str, is_achieved_by: fn(&RushRun) -> bool) -> Row {
    Row { name, is_achieved_by, unlocks }
}

/// The rows are in rough order of difficulty, and the first that is still open is suggested after a run.
static TABLE: &[Row] = &[
    feat("garden", "barricade", |run| run.stages_won() >= 4),
    feat("sweep", "hoard", |run| wins(run).any(|win| win.result.haul.sparks_left == 0)),
    feat("whisker", "daredevil", |run| wins(run).any(|win| win.result.lead < Some(Ticks::from_millis(1000)))),
    feat("tinkerer", "kick-start", |run| total(run, |attempt| attempt.result.haul.gadget_uses) >= 5),
    feat("marsh", "cap", |run| run.stages_won() >= 8),
    feat("comeback", "safety-net", has_won_three_after_a_loss),
    feat("double-shot", "short-circuit", |run| wins(run).any(|win| win.result.haul.gadget_uses >= 2)),
    feat("collector", "net", |run| total(run, |attempt| attempt.result.haul.sparks) >= 40),
    feat("mudlark", "truffles", |run| total(run, |attempt| attempt.result.haul.mud) >= 20),
    feat("glacier", "cold-snap", |run| run.stages_won() >= 12),
    feat("gambler", "high-stakes", |run| wins(run).filter(|win| win.wagers > 0).count() >= 4),
    feat("on-fire", "after-you", |run| wins(run).filter(|win| win.streak >= 8).count() >= 5),
    feat("skater", "pirouette", |run| total(run, |attempt| attempt.result.haul.ice) >= 45),
    feat("runaway", "early-bird", |run| wins(run).any(|win| win.result.lead >= Some(Ticks::from_millis(14_000)))),
    feat("foundry", "overcharge", |run| run.stages_won() >= 16),
    feat("specialist", "bow", |run| run.perks().any(|(_, level)| level >= 3)),
    feat("saboteur", "bounty", |run| total(run, |attempt| attempt.result.haul.gadget_uses) >= 20),
    feat("magpie", "clean-sweep", |run| total(run, |attempt| attempt.result.haul.sparks) >= 90),
    feat("hot-start", "top-hat", |run| run.setup.speed >= Speed::JOG && run.stages_won() >= 8),
    feat("vault", "headphones", |run| run.stages_won() >= 20),
    feat("core", "crown", |run| run.stages_won() >= 24),
];

fn wins(run: &RushRun) -> impl Iterator<Item = &StageAttempt> {
    run.attempts.iter().filter(|attempt| attempt.result.is_won())
}

fn total(run: &RushRun, count: impl Fn(&StageAttempt) -> u32) -> u32 {
    run.attempts.iter().map(count).fold(0, u32::saturating_add)
}

fn has_won_three_after_a_loss(run: &RushRun) -> bool {
    run.attempts.windows(4).any(|four| four.iter().map(|attempt| attempt.result.is_won()).eq([false, true, true, true]))
}

/// Something to achieve within one run, as the index of its row in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat(usize);

impl Feat {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        TABLE[self.0].name
    }

    pub fn is_achieved_by(self, run: &RushRun) -> bool {
        (TABLE[self.0].is_achieved_by)(run)
    }

    pub fn unlocks(self) -> Unlocked {
        let name = TABLE[self.0].unlocks;
        let unlocked = Upgrade::named(name).map(Unlocked::Upgrade).or(Hat::named(name).map(Unlocked::Hat));
        unlocked.expect("a test checks that every feat names an upgrade or a hat")
    }

    /// Returns the upgrades of a player who has `achieved` these feats. An upgrade that no feat unlocks is always there.
    pub fn pool(achieved: &[Self]) -> Vec<Upgrade> {
        let is_locked =
            |upgrade| Self::all().any(|feat| feat.unlocks() == Unlocked::Upgrade(upgrade) && !achieved.contains(&feat));
        Upgrade::all().filter(|&upgrade| !is_locked(upgrade)).collect()
    }
}

impl Hat {
    pub const ALL: [Self; 5] = [Self::Cap, Self::Bow, Self::Headphones, Self::Topper, Self::Crown];

    /// Returns the name in the settings and in message ids.
    pub fn name(self) -> &'static str {
        ["cap", "bow", "headphones", "top-hat", "crown"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|hat| hat.name() == name)
    }
}
