//! Draws the three upgrades of an offer.

use super::{RushRun, Upgrade, UpgradeKind, upgrades::Build};
use crate::generate::{Dice, Seed};

/// The kinds that each card of an offer prefers, from left to right. The middle card is the one that Enter takes, so it
/// is a perk, which never does harm.
const CARDS: [&[UpgradeKind]; 3] =
    [&[UpgradeKind::Gadget, UpgradeKind::Perk], &[UpgradeKind::Perk], &[UpgradeKind::Wager, UpgradeKind::Perk]];

/// Returns the offer before the run's current stage. It depends only on the seed, the pool and what has been taken.
pub(super) fn draw(run: &RushRun) -> Vec<Upgrade> {
    let mut dice = Dice::new(Seed::from_text(&format!("offer {} {}", run.setup.seed.0, run.stage.0)));
    let mut left: Vec<Upgrade> = run.setup.pool.iter().copied().filter(|&each| can_be_offered(each, run)).collect();
    let mut offer = Vec::new();
    for kinds in CARDS {
        let kind = kinds[dice.below(kinds.len())];
        let of_kind = |kind| left.iter().copied().filter(|upgrade| upgrade.kind() == kind).collect::<Vec<_>>();
        let candidates =
            [of_kind(kind), of_kind(UpgradeKind::Perk), left.clone()].into_iter().find(|all| !all.is_empty());
        let tickets: Vec<Upgrade> =
            candidates.into_iter().flatten().flat_map(|each| std::iter::repeat_n(each, weight(each, run))).collect();
        if !tickets.is_empty() {
            let drawn = tickets[dice.below(tickets.len())];
            left.retain(|&upgrade| upgrade != drawn);
            offer.push(drawn);
        }
    }
    offer
}

fn can_be_offered(upgrade: Upgrade, run: &RushRun) -> bool {
    let is_of_use = match upgrade.kind() {
        UpgradeKind::Gadget => run.gadget() != Some(upgrade),
        UpgradeKind::Perk => run.level_of(upgrade) < upgrade.levels(),
        UpgradeKind::Wager => !run.setup.is_gentle && run.wagers().all(|(running, _)| running != upgrade),
    };
    is_of_use && run.stage >= upgrade.first_stage()
}

/// Returns how likely `upgrade` is, relative to the others. It is likelier if it fits a build that the player has
/// begun, or if the world of its terrain has just been reached.
fn weight(upgrade: Upgrade, run: &RushRun) -> usize {
    let build = upgrade.build();
    let is_begun = build != Build::Any && run.taken.iter().any(|(taken, _)| taken.build() == build);
    let is_new_terrain = matches!(build, Build::Mud | Build::Ice) && run.stage == upgrade.first_stage();
    1 + usize::from(is_begun) + 2 * usize::from(is_new_terrain)
}
