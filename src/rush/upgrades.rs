//! The table of gadgets, perks and wagers.
//!
//! To add an upgrade, add a row here, its two messages in `assets/locales/rush`, and its icon in `view/art`.

use std::fmt;

use super::{Gadget, Loadout, StageNumber};
use crate::setup::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpgradeKind {
    /// A gadget replaces the one that the player holds.
    Gadget,
    /// A perk lasts for the run, and taking it again raises its level.
    Perk,
    /// A wager lasts for a few stages, and has a drawback.
    Wager,
}

/// A way to play for which several upgrades combine. An offer favours the builds that the player has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Build {
    Mud,
    Ice,
    Sparks,
    Sabotage,
    Any,
}

struct Row {
    /// The name in stored runs, in events and in message ids. A released name never changes.
    name: &'static str,
    kind: UpgradeKind,
    build: Build,
    /// The amount at each level. It is passed to `apply`, and to the upgrade's sentence as `$amount`.
    amounts: &'static [u32],
    apply: fn(&mut Loadout, u32),
}

const fn gadget(name: &'static str, build: Build, amounts: &'static [u32], apply: fn(&mut Loadout, u32)) -> Row {
    Row { name, kind: UpgradeKind::Gadget, build, amounts, apply }
}

const fn perk(name: &'static str, build: Build, amounts: &'static [u32], apply: fn(&mut Loadout, u32)) -> Row {
    Row { name, kind: UpgradeKind::Perk, build, amounts, apply }
}

const fn wager(name: &'static str, amounts: &'static [u32], apply: fn(&mut Loadout, u32)) -> Row {
    Row { name, kind: UpgradeKind::Wager, build: Build::Any, amounts, apply }
}

/// Offers depend on the order of the rows, so new rows go at the end.
static TABLE: &[Row] = &[
    gadget("mud-pie", Build::Mud, &[2], |all, cells| all.hold(Gadget::MudPie, cells)),
    gadget("hammer", Build::Any, &[1], |all, walls| all.hold(Gadget::Hammer, walls)),
    gadget("flare", Build::Any, &[32], |all, moves| all.hold(Gadget::Flare, moves)),
    gadget("barricade", Build::Sabotage, &[24], |all, detour| all.hold(Gadget::Barricade, detour)),
    gadget("short-circuit", Build::Sabotage, &[3], |all, seconds| all.hold(Gadget::ShortCircuit, seconds)),
    gadget("net", Build::Sparks, &[3], |all, sparks| all.hold(Gadget::Net, sparks)),
    perk("boots", Build::Mud, &[1], |all, cost| all.own_footing.mud_cost = cost),
    perk("truffles", Build::Mud, &[35, 60, 85], |all, points| all.points_per_mud = points),
    perk("bog", Build::Mud, &[4, 5, 6], |all, cost| all.robots_footing.mud_cost = cost),
    perk("skates", Build::Ice, &[1], |all, _| all.own_footing.grips_ice = true),
    perk("pirouette", Build::Ice, &[15, 25, 35], |all, points| all.points_per_ice = points),
    perk("cold-snap", Build::Ice, &[2, 3], |all, cost| all.robots_footing.ice_cost = cost),
    perk("magnet", Build::Sparks, &[1, 2, 3], |all, cells| all.spark_reach = cells),
    perk("polish", Build::Sparks, &[110, 145, 180], |all, points| all.points_per_spark = points),
    perk("shower", Build::Sparks, &[2, 4], |all, sparks| all.extra_sparks = sparks as usize),
    perk("clean-sweep", Build::Sparks, &[300, 500, 700], |all, points| all.points_for_a_sweep = points),
    perk("static", Build::Sabotage, &[6, 9, 12], |all, tenths| all.stall_per_spark = Ticks::from_millis(100 * tenths)),
    perk("battery", Build::Sabotage, &[2], |all, sparks| all.sparks_per_charge = sparks),
    perk("kick-start", Build::Sabotage, &[1, 2], |all, charge| all.free_charge = charge),
    perk("bounty", Build::Sabotage, &[120, 240, 360], |all, points| all.points_per_gadget_use = points),
    perk("overcharge", Build::Sabotage, &[200, 300], |all, percent| all.gadget_percent = percent),
    perk("lookout", Build::Any, &[1, 2], |all, seconds| all.preview = Ticks::from_millis(1000 * seconds)),
    perk("spare-heart", Build::Any, &[1, 2], |all, hearts| all.extra_hearts = hearts),
    perk("safety-net", Build::Any, &[3, 1], |all, streak| all.streak_per_loss = streak),
    perk("rust", Build::Any, &[7, 13, 18], |all, percent| all.scale_robot_speed(100 - percent)),
    perk("early-bird", Build::Any, &[25, 45, 65], |all, points| all.points_per_second_ahead = points),
    perk("daredevil", Build::Any, &[300, 550, 800], |all, points| all.points_for_a_close_win = points),
    wager("double-or-nothing", &[15], |all, percent| {
        all.scale_score(200);
        all.scale_robot_speed(100 + percent);
    }),
    wager("after-you", &[7], |all, seconds| {
        all.scale_score(200);
        all.robots_head_start = Ticks::from_millis(1000 * seconds);
    }),
    wager("high-stakes", &[2], |all, hearts| {
        all.scale_score(175);
        all.hearts_per_loss = hearts;
    }),
    wager("hoard", &[2], |all, times| {
        all.points_per_spark *= times;
        all.keeps_points_of_a_loss = false;
    }),
];

/// A gadget, a perk or a wager, as the index of its row in the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Upgrade(usize);

impl Upgrade {
    /// The gadget that every run gets at its second stage.
    pub const FIRST_GADGET: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|upgrade| upgrade.name() == name)
    }

    pub fn name(self) -> &'static str {
        TABLE[self.0].name
    }

    pub fn kind(self) -> UpgradeKind {
        TABLE[self.0].kind
    }

    /// Returns the highest level. Gadgets and wagers have only level 1.
    pub fn levels(self) -> usize {
        TABLE[self.0].amounts.len()
    }

    /// Returns the number that describes the upgrade at `level`, which is counted from 1.
    pub fn amount(self, level: usize) -> u32 {
        TABLE[self.0].amounts[level.clamp(1, self.levels()) - 1]
    }

    pub(super) fn build(self) -> Build {
        TABLE[self.0].build
    }

    /// Returns the first stage before which the upgrade can be offered. A perk for mud or ice waits for its world.
    pub(super) fn first_stage(self) -> StageNumber {
        match (self.kind(), self.build()) {
            (UpgradeKind::Perk, Build::Ice) => StageNumber(9),
            (UpgradeKind::Perk, Build::Mud) | (UpgradeKind::Wager, _) => StageNumber(5),
            (UpgradeKind::Gadget | UpgradeKind::Perk, _) => StageNumber::FIRST,
        }
    }

    pub(super) fn apply(self, level: usize, loadout: &mut Loadout) {
        (TABLE[self.0].apply)(loadout, self.amount(level));
    }
}

impl fmt::Debug for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
