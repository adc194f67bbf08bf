//! The feats, and the pool of upgrades that they unlock.

use std::collections::HashSet;

use super::*;
use crate::setup::Speed;

fn names_of_feats(run: &RushRun) -> Vec<&'static str> {
    Feat::all().filter(|feat| feat.is_achieved_by(run)).map(Feat::name).collect()
}

#[test]
fn every_feat_unlocks_an_upgrade_or_a_hat_of_its_own_and_every_hat_has_a_feat() {
    let count = Feat::all().count();
    assert_eq!(Feat::all().map(Feat::name).collect::<HashSet<_>>().len(), count);
    assert_eq!(Feat::all().map(|feat| format!("{:?}", feat.unlocks())).collect::<HashSet<_>>().len(), count);
    for hat in Hat::ALL {
        assert_eq!(Hat::named(hat.name()), Some(hat));
        assert!(Feat::all().any(|feat| feat.unlocks() == Unlocked::Hat(hat)), "{hat:?}");
    }
}

#[test]
fn plain_wins_achieve_only_the_feats_for_progress() {
    assert!(names_of_feats(&after(run_with(&[]), &[WIN; 3])).is_empty());
    assert_eq!(names_of_feats(&after(run_with(&[]), &[WIN; 12])), ["garden", "marsh", "glacier", "on-fire"]);
}

#[test]
fn a_lost_stage_achieves_no_feat_that_asks_for_a_win() {
    let haul = Haul { sparks: 5, sparks_left: 0, gadget_uses: 2, ..EMPTY_HAUL };
    assert!(names_of_feats(&after(run_with(&[]), &[StageResult { haul, ..LOSS }])).is_empty());
}

/// No feat may need an upgrade that is locked. The results are within what a stage allows: five sparks, which with a
/// charge from the stage before pay for two uses of the gadget.
#[test]
fn a_new_player_can_achieve_every_feat() {
    let mut achieved = HashSet::new();
    for seed in 0..10 {
        let mut run = RushRun::new(RunSetup { speed: Speed::JOG, pool: Feat::pool(&[]), ..setup(seed) });
        run.advance(RunStep::Played(LOSS));
        while run.stages_won() < 24 {
            let is_even = run.stage.0.is_multiple_of(2);
            let haul =
                Haul { sparks: 5, sparks_left: 0, mud: 1, ice: 2, gadget_uses: 1 + u32::from(is_even), charge: 0 };
            let lead = Ticks::from_millis(if is_even { 500 } else { 14_000 });
            run.advance(RunStep::Played(StageResult { lead: Some(lead), haul, ..WIN }));
            let appeal = |&card: &Upgrade| (card.kind() == UpgradeKind::Wager, run.level_of(card), card.levels());
            if let Some(card) = run.offer.iter().copied().max_by_key(appeal) {
                run.advance(RunStep::Took(card));
            }
        }
        achieved.extend(names_of_feats(&run));
    }
    assert_eq!(achieved, Feat::all().map(Feat::name).collect());
}

#[test]
fn a_new_player_has_half_of_the_upgrades_and_each_feat_adds_what_it_names() {
    let first_pool = Feat::pool(&[]);
    let count = |kind| first_pool.iter().filter(|upgrade| upgrade.kind() == kind).count();
    assert_eq!([UpgradeKind::Gadget, UpgradeKind::Perk, UpgradeKind::Wager].map(count), [3, 11, 1]);
    for feat in Feat::all() {
        let added: Vec<_> = Feat::pool(&[feat]).into_iter().filter(|upgrade| !first_pool.contains(upgrade)).collect();
        match feat.unlocks() {
            Unlocked::Upgrade(upgrade) => assert_eq!(added, [upgrade]),
            Unlocked::Hat(_) => assert_eq!(added, []),
        }
    }
    assert_eq!(Feat::pool(&Feat::all().collect::<Vec<_>>()), Upgrade::all().collect::<Vec<_>>());
}
