//! Draws the three upgrades of an offer.

use super::{RushRun, Upgrade, UpgradeKind, upgrades::Build};
use crate::generate::{Dice, Seed};

/// Returns the offer before the run's current stage. It depends only on the seed, the pool and what has been taken.
///
/// The middle card is the one that Enter takes, so it never does harm. It is a perk, or the gadget that the player
/// holds once every perk is at its highest level. A pool that is too small for three cards gives no offer.
pub(super) fn draw(run: &RushRun) -> Vec<Upgrade> {
    let mut deck = Deck {
        run,
        dice: Dice::new(Seed::from_text(&format!("offer {} {}", run.setup.seed.0, run.stage.0))),
        upgrades: run.setup.pool.iter().copied().filter(|&each| can_be_offered(each, run)).collect(),
    };
    let middle = deck.draw(UpgradeKind::Perk).or(run.gadget());
    // A gadget changes most how a run plays, so the first offer and each one after a boss has one.
    let has_a_gadget = run.taken.is_empty() || run.stage.is_first_of_its_world();
    let gadget = if has_a_gadget { deck.draw(UpgradeKind::Gadget) } else { None };
    let left = gadget.or_else(|| deck.draw_side_card(UpgradeKind::Gadget));
    let right = deck.draw_side_card(UpgradeKind::Wager);
    [left, middle, right].into_iter().collect::<Option<_>>().unwrap_or_default()
}

/// The upgrades that can still be drawn for an offer.
struct Deck<'a> {
    run: &'a RushRun,
    dice: Dice,
    upgrades: Vec<Upgrade>,
}

impl Deck<'_> {
    /// Draws an upgrade of `kind` half of the time, unless the last offer had all of those. Otherwise draws a perk. Any
    /// other kind fills in for one that has run out.
    fn draw_side_card(&mut self, kind: UpgradeKind) -> Option<Upgrade> {
        let is_new = |upgrade: &Upgrade| upgrade.kind() == kind && !self.run.last_offer.contains(upgrade);
        let preferred =
            if self.dice.below(2) == 0 && self.upgrades.iter().any(is_new) { kind } else { UpgradeKind::Perk };
        [preferred, UpgradeKind::Perk, UpgradeKind::Gadget, UpgradeKind::Wager]
            .into_iter()
            .find_map(|kind| self.draw(kind))
    }

    /// Removes a random upgrade of `kind` from the deck, and returns it.
    fn draw(&mut self, kind: UpgradeKind) -> Option<Upgrade> {
        let candidates = self.upgrades.iter().copied().filter(|upgrade| upgrade.kind() == kind);
        let tickets: Vec<_> = candidates.flat_map(|each| std::iter::repeat_n(each, weight(each, self.run))).collect();
        let drawn = *tickets.get(self.dice.below(tickets.len()))?;
        self.upgrades.retain(|&upgrade| upgrade != drawn);
        Some(drawn)
    }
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
/// begun, or if the world of its terrain has just been reached. It is unlikely if the last offer had it too.
fn weight(upgrade: Upgrade, run: &RushRun) -> usize {
    if run.last_offer.contains(&upgrade) {
        return 1;
    }
    let build = upgrade.build();
    let is_begun = build != Build::Any && run.taken.iter().any(|(taken, _)| taken.build() == build);
    let is_new_terrain = matches!(build, Build::Mud | Build::Ice) && run.stage == upgrade.first_stage();
    10 * (1 + usize::from(is_begun) + 2 * usize::from(is_new_terrain))
}
