//! Which upgrades are offered, and when.

use std::collections::BTreeSet;

use super::*;

/// Wins `stages` stages, and takes the card with this index from each offer. Returns the run as it stood at each offer.
fn at_each_offer(setup: RunSetup, stages: u32, card: usize) -> Vec<RushRun> {
    let mut run = RushRun::new(setup);
    let mut offering = Vec::new();
    for _ in 0..stages {
        run.advance(RunStep::Played(WIN));
        if let Some(&upgrade) = run.offer.get(card) {
            offering.push(run.clone());
            run.advance(RunStep::Took(upgrade));
        }
    }
    offering
}

fn offered_in_many_runs(setup: impl Fn(u32) -> RunSetup, stages: u32) -> BTreeSet<Upgrade> {
    (0..60).flat_map(|seed| at_each_offer(setup(seed), stages, 1)).flat_map(|run| run.offer).collect()
}

#[test]
fn an_offer_follows_every_second_win_and_no_loss() {
    let stages: Vec<u32> = at_each_offer(setup(0), 7, 0).iter().map(|run| run.stage.0).collect();
    assert_eq!(stages, [3, 5, 7]);
    assert_eq!(after(run_with(&[]), &[WIN, WIN, LOSS]).offer, []);
}

#[test]
fn every_offer_has_three_different_cards_and_a_harmless_middle_one_even_when_the_perks_run_out() {
    for pool in [Feat::pool(&[]), Upgrade::all().collect()] {
        for (seed, is_gentle) in (0..6).zip([false, true].into_iter().cycle()) {
            let offering =
                at_each_offer(RunSetup { pool: pool.clone(), is_gentle, ..setup(seed) }, 140, seed as usize / 2);
            assert_eq!(offering.len(), 70);
            for run in offering {
                assert_eq!((run.offer.len(), BTreeSet::from_iter(&run.offer).len()), (3, 3));
                assert!(run.offer[1].kind() == UpgradeKind::Perk || Some(run.offer[1]) == run.gadget());
                assert!(run.perks().all(|(perk, level)| level <= perk.levels()));
                assert!(run.wagers().all(|(wager, _)| !run.offer.contains(&wager)));
                assert!(run.offer.iter().all(|card| pool.contains(card)));
            }
        }
    }
}

#[test]
fn a_pool_that_is_too_small_for_three_cards_gives_no_offer() {
    let run = after(RushRun::new(RunSetup { pool: vec![upgrade("rust")], ..setup(0) }), &[WIN, WIN]);
    assert!(run.offer.is_empty() && run.allows(RunStep::Played(WIN)));
}

#[test]
fn the_seed_decides_the_offers() {
    let offers = |seed| at_each_offer(setup(seed), 10, 1).into_iter().map(|run| run.offer).collect::<Vec<_>>();
    assert_eq!(offers(1), offers(1));
    assert_ne!(offers(1), offers(2));
}

#[test]
fn the_first_offer_has_a_gadget_and_no_wager_and_the_perks_for_terrain_wait_for_their_world() {
    let first = offered_in_many_runs(setup, 2);
    assert!((0..60).all(|seed| at_each_offer(setup(seed), 2, 1)[0].offer[0].kind() == UpgradeKind::Gadget));
    assert!(first.iter().all(|upgrade| upgrade.kind() != UpgradeKind::Wager) && !first.contains(&upgrade("boots")));
    let before_the_glacier = offered_in_many_runs(setup, 6);
    assert!(before_the_glacier.contains(&upgrade("boots")) && !before_the_glacier.contains(&upgrade("skates")));
}

#[test]
fn every_upgrade_is_offered_in_some_run_but_a_gentle_run_has_no_wager() {
    // These runs never take a gadget, so they always hold the first one.
    let expected = || Upgrade::all().filter(|&upgrade| upgrade != Upgrade::FIRST_GADGET);
    assert_eq!(offered_in_many_runs(setup, 20), expected().collect());
    let gentle = offered_in_many_runs(|seed| RunSetup { is_gentle: true, ..setup(seed) }, 20);
    assert_eq!(gentle, expected().filter(|upgrade| upgrade.kind() != UpgradeKind::Wager).collect());
}

#[test]
fn an_offer_favours_the_build_that_the_player_has_begun() {
    let offers_of_polish = |taken| {
        let first_offer = |seed| {
            let mut run = run_with(&[taken]);
            run.setup.seed = Seed(seed);
            after(run, &[WIN, WIN]).offer
        };
        (0..1000).filter(|&seed| first_offer(seed).contains(&upgrade("polish"))).count()
    };
    assert!(offers_of_polish("magnet") * 10 > offers_of_polish("rust") * 12);
}

#[test]
fn a_card_seldom_comes_twice_in_a_row() {
    let runs: Vec<_> =
        (0..50).map(|seed| at_each_offer(RunSetup { pool: Feat::pool(&[]), ..setup(seed) }, 12, 1)).collect();
    let pairs = runs.iter().flat_map(|offering| offering.windows(2));
    let repeats = pairs.clone().filter(|pair| pair[1].offer.iter().any(|card| pair[0].offer.contains(card))).count();
    assert!(repeats * 4 < pairs.count(), "{repeats} offers repeat a card");
}
