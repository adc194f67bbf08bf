//! The words for Rush: stages, upgrades, hats and scores.

use super::Words;
use crate::{
    rush::{Hat, RunSetup, StageNumber, Upgrade},
    setup::Speed,
};

impl Words {
    /// Names a stage with its world, such as `Stage 7 · Marsh`.
    pub fn stage(&self, stage: StageNumber) -> String {
        let place = if stage.is_overtime() { self.get("rush-overtime") } else { self.of_world(stage.world(), "name") };
        self.with("rush-stage", [("stage", stage.0.into()), ("place", place.into())])
    }

    pub fn upgrade(&self, upgrade: Upgrade) -> String {
        self.get(&format!("upgrade-{}", upgrade.name()))
    }

    /// Returns the upgrade's name, followed by its `level` if that is above 1.
    pub fn upgrade_at(&self, upgrade: Upgrade, level: usize) -> String {
        if level > 1 { format!("{} {level}", self.upgrade(upgrade)) } else { self.upgrade(upgrade) }
    }

    /// Says what the upgrade does at `level`. The message can use `$amount`, or a tenth of it as `$tenth`.
    pub fn upgrade_sentence(&self, upgrade: Upgrade, level: usize) -> String {
        let amount = upgrade.amount(level);
        let values = [("amount", amount.into()), ("tenth", (f64::from(amount) / 10.0).into())];
        self.with(&format!("upgrade-{}-does", upgrade.name()), values)
    }

    pub fn hat(&self, hat: Option<Hat>) -> String {
        self.get(&format!("hat-{}", hat.map_or("none", Hat::name)))
    }

    /// Names one of the starting speeds that the menu offers. Any other speed is given as a number.
    pub fn starting_speed(&self, speed: Speed) -> String {
        let names = ["rush-easy", "rush-usual", "rush-brisk", "rush-hard", "rush-fierce"];
        let name = RunSetup::SPEEDS.into_iter().zip(names).find(|&(offered, _)| offered == speed);
        name.map_or_else(|| self.rush_speed(speed), |(_, name)| self.get(name))
    }

    /// Formats a robot's speed to a tenth of a cell a second, or by name for a child.
    pub fn rush_speed(&self, speed: Speed) -> String {
        self.speed(Speed::nearest((speed.cells_per_second() * 10.0).round() / 10.0))
    }

    /// Formats a score with a comma between each three digits, such as `12,480`.
    pub fn points(&self, points: u64) -> String {
        match points {
            ..1000 => points.to_string(),
            _ => format!("{},{:03}", self.points(points / 1000), points % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rush::{Feat, UpgradeKind},
        setup::WorldName,
    };

    #[test]
    fn every_upgrade_feat_hat_and_boss_has_its_messages() {
        let mut ids: Vec<String> = Feat::all().map(|feat| format!("feat-{}", feat.name())).collect();
        ids.extend(Hat::ALL.map(|hat| format!("hat-{}", hat.name())));
        ids.extend(WorldName::ALL.map(|world| format!("rush-trick-{world}")));
        for upgrade in Upgrade::all() {
            let count = if upgrade.kind() == UpgradeKind::Gadget { 4 } else { 2 };
            let endings = ["", "-does", "-used", "-unused"].into_iter().take(count);
            ids.extend(endings.map(|ending| format!("upgrade-{}{ending}", upgrade.name())));
        }
        let words = Words::default();
        ids.retain(|id| !words.has(id));
        assert_eq!(ids, [""; 0]);
    }

    #[test]
    fn a_score_has_a_comma_between_each_three_digits() {
        let scores = [0, 999, 1_000, 12_480, 3_000_007].map(|points| Words::default().points(points));
        assert_eq!(scores, ["0", "999", "1,000", "12,480", "3,000,007"]);
    }
}
