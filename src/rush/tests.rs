//! Tests of a run's state, with stage results that are made up and not played.

mod codes;
mod feats;
mod offers;
mod score;

use super::*;
use crate::{
    generate::Seed,
    setup::{Movement, Ticks},
};

/// A win that earns no points but those for winning, unless a perk rewards its lead of three seconds.
const WIN: StageResult = StageResult { lead: Some(Ticks::from_millis(3000)), ..LOSS };
const LOSS: StageResult = StageResult { lead: None, time: Ticks::from_millis(10_000), haul: EMPTY_HAUL };
const EMPTY_HAUL: Haul = Haul { sparks: 0, sparks_left: 5, mud: 0, ice: 0, gadget_uses: 0, charge: 0 };

fn upgrade(name: &str) -> Upgrade {
    Upgrade::named(name).unwrap()
}

fn setup(seed: u32) -> RunSetup {
    let pool = Upgrade::all().collect();
    RunSetup { seed: Seed(seed), speed: RunSetup::USUAL_SPEED, movement: Movement::default(), is_gentle: false, pool }
}

/// Returns a new run that has the upgrades with these `names` from its first stage.
fn run_with(names: &[&str]) -> RushRun {
    let mut run = RushRun::new(setup(0));
    run.taken = names.iter().map(|name| (upgrade(name), StageNumber::FIRST)).collect();
    run
}

/// Adds `results` to `run`, and takes nothing from any offer.
fn after(mut run: RushRun, results: &[StageResult]) -> RushRun {
    for &result in results {
        run.offer.clear();
        assert!(run.allows(RunStep::Played(result)));
        run.advance(RunStep::Played(result));
    }
    run
}

#[test]
fn a_win_brings_the_next_stage_and_a_robot_that_is_7_percent_faster() {
    let run = after(run_with(&[]), &[WIN, WIN]);
    assert_eq!((run.stage, run.speed.thousandths(), run.hearts(), run.plan().retry), (StageNumber(3), 1374, 3, 0));
}

#[test]
fn a_loss_costs_a_heart_and_the_streak_and_repeats_the_stage_at_the_same_speed() {
    let before = after(run_with(&[]), &[WIN, WIN]);
    let run = after(before.clone(), &[LOSS, LOSS]);
    assert_eq!((run.stage, run.speed), (before.stage, before.speed));
    assert_eq!((before.streak, run.streak, run.hearts(), run.plan().retry), (3, 1, 1, 2));
    assert_eq!(after(run, &[WIN]).plan().retry, 0);
}

#[test]
fn the_third_loss_ends_the_run_unless_there_is_a_spare_heart() {
    let run = after(run_with(&[]), &[LOSS, WIN, LOSS, LOSS]);
    assert!(run.is_over() && !run.allows(RunStep::Played(WIN)));
    assert_eq!(after(run_with(&["spare-heart"]), &[LOSS; 3]).hearts(), upgrade("spare-heart").amount(1));
}

#[test]
fn the_streak_stops_at_8_and_a_safety_net_keeps_part_of_it() {
    assert_eq!(after(run_with(&[]), &[WIN; 12]).streak, 8);
    let long_streak = after(run_with(&["safety-net"]), &[WIN; 12]);
    assert_eq!(after(long_streak, &[LOSS]).streak, 8 - upgrade("safety-net").amount(1));
    assert_eq!(after(run_with(&["safety-net"]), &[LOSS]).streak, 1);
}

#[test]
fn the_gentle_curve_has_five_hearts_and_a_robot_that_gains_3_percent() {
    let run = after(RushRun::new(RunSetup { is_gentle: true, ..setup(0) }), &[WIN]);
    assert_eq!((run.hearts(), run.speed.thousandths()), (5, 1236));
}

#[test]
fn the_gadget_arrives_at_the_second_stage_and_a_new_one_replaces_it() {
    assert_eq!(run_with(&[]).plan().loadout.gadget, None);
    assert_eq!(after(run_with(&[]), &[WIN]).plan().loadout.gadget, Some(Gadget::MudPie));
    assert_eq!(run_with(&["hammer", "rust", "net"]).plan().loadout.gadget, Some(Gadget::Net));
}

#[test]
fn charge_carries_over_to_the_next_attempt_up_to_a_full_gadget() {
    let charge = |names, charge| {
        after(run_with(names), &[StageResult { haul: Haul { charge, ..EMPTY_HAUL }, ..LOSS }]).plan().charge
    };
    assert_eq!([charge(&[], 2), charge(&["battery"], 3), charge(&["kick-start"], 3)], [2, 2, 3]);
}

#[test]
fn a_wager_lasts_until_four_stages_have_been_won() {
    let run = after(run_with(&["after-you"]), &[WIN, WIN, LOSS, WIN]);
    assert_eq!(run.wagers().collect::<Vec<_>>(), [(upgrade("after-you"), 1)]);
    assert_eq!(after(run, &[WIN]).loadout(), after(run_with(&[]), &[WIN]).loadout());
}

#[test]
fn high_stakes_takes_two_hearts_or_the_last_one() {
    let run = after(run_with(&["high-stakes"]), &[LOSS]);
    assert_eq!(run.hearts(), 1);
    assert!(after(run, &[LOSS]).is_over());
}

#[test]
fn every_level_of_every_upgrade_changes_the_loadout() {
    for upgrade in Upgrade::all() {
        assert_eq!(Upgrade::named(upgrade.name()), Some(upgrade));
        for level in 1..=upgrade.levels() {
            let loadout = |level| run_with(&vec![upgrade.name(); level]).loadout();
            assert_ne!(loadout(level), loadout(level - 1), "{upgrade:?} at level {level}");
        }
    }
}

#[test]
fn a_step_that_the_run_does_not_allow_is_named() {
    let error = |steps: &[RunStep]| RushRun::after(setup(0), steps).err();
    let win = RunStep::Played(WIN);
    assert_eq!(error(&[win, win]), None);
    assert_eq!(error(&[win, win, win]), Some(WrongStep(2)));
    assert_eq!(error(&[win, RunStep::Took(upgrade("rust"))]), Some(WrongStep(1)));
    assert_eq!(error(&[RunStep::Played(LOSS); 4]), Some(WrongStep(3)));
}

#[test]
fn another_speed_is_suggested_after_a_very_short_or_a_very_long_run() {
    let suggestion = |wins| {
        let results = [vec![WIN; wins], vec![LOSS; 3]].concat();
        after(run_with(&[]), &results).better_speed().map(|speed| speed.thousandths())
    };
    assert_eq!([3, 4, 15, 16].map(suggestion), [Some(800), None, None, Some(1600)]);
}

#[test]
fn beating_a_boss_gives_back_one_lost_heart() {
    let hearts = |results: &[StageResult]| after(run_with(&[]), results).hearts();
    assert_eq!(
        [hearts(&[LOSS, LOSS, WIN, WIN, WIN]), hearts(&[LOSS, LOSS, WIN, WIN, WIN, WIN]), hearts(&[WIN; 4])],
        [1, 2, 3]
    );
}

/// A stored run holds only its steps, so any change to the numbers or the offers would change what it scored. If this
/// test fails after a release, the change needs a new version of the rules in `storage/v3/run.rs`.
#[test]
fn the_first_version_of_the_rules_gives_the_same_offers_and_scores_in_every_release() {
    let score_of = |seed| {
        let mut run = RushRun::new(setup(seed));
        let haul = Haul { sparks: 4, mud: 2, ice: 3, gadget_uses: 1, ..EMPTY_HAUL };
        while run.stages_won() < 30 {
            let card = run.offer.get((seed + run.stage.0) as usize % 3).copied();
            run.advance(card.map_or(RunStep::Played(StageResult { haul, ..WIN }), RunStep::Took));
        }
        run.score
    };
    let amounts = Upgrade::all().flat_map(|each| (1..=each.levels()).map(move |level| each.amount(level)));
    assert_eq!(((0..20).map(score_of).sum::<u64>(), amounts.sum::<u32>()), (4_411_143, 5400));
}
