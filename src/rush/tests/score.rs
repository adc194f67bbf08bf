//! The points of a stage, and the upgrades that change them.

use super::*;
use crate::setup::Speed;

/// The points for a win at the usual starting speed.
const FOR_THE_WIN: u64 = 120;

fn per_spark() -> u64 {
    Loadout::default().points_per_spark.into()
}

fn amount(name: &str) -> u64 {
    upgrade(name).amount(1).into()
}

fn score(names: &[&str], result: StageResult) -> u64 {
    after(run_with(names), &[result]).score
}

fn with_sparks(sparks: u32, result: StageResult) -> StageResult {
    StageResult { haul: Haul { sparks, sparks_left: 5 - sparks, ..EMPTY_HAUL }, ..result }
}

#[test]
fn a_win_gives_100_times_the_speed_and_the_streak_multiplies_it_and_the_sparks() {
    let run = after(run_with(&[]), &[with_sparks(1, WIN), with_sparks(3, WIN), with_sparks(2, LOSS), WIN]);
    let points = [FOR_THE_WIN + per_spark(), 2 * (128 + 3 * per_spark()), 3 * 2 * per_spark(), 137];
    assert_eq!(run.attempts.iter().map(|attempt| attempt.points).collect::<Vec<_>>(), points);
    assert_eq!(run.score, points.iter().sum::<u64>());
}

#[test]
fn the_score_during_a_stage_includes_its_haul() {
    let run = after(run_with(&[]), &[WIN]);
    assert_eq!(run.score_with(with_sparks(3, WIN).haul), FOR_THE_WIN + 2 * 3 * per_spark());
}

#[test]
fn each_perk_for_points_pays_its_amount_for_what_it_names() {
    let haul = Haul { sparks: 5, sparks_left: 0, mud: 2, ice: 3, gadget_uses: 4, charge: 0 };
    let result = StageResult { lead: Some(Ticks::from_millis(2000)), haul, ..WIN };
    let gain = |name| score(&[name], result) - score(&[], result);
    assert_eq!(gain("polish"), 5 * (amount("polish") - per_spark()));
    for (name, times) in
        [("truffles", 2), ("pirouette", 3), ("bounty", 4), ("clean-sweep", 1), ("early-bird", 2), ("daredevil", 1)]
    {
        assert_eq!(gain(name), times * amount(name), "{name}");
    }
}

#[test]
fn a_near_miss_earns_no_bonus_and_a_slower_robot_earns_no_less() {
    let result = StageResult { lead: Some(Ticks::from_millis(2000) + Ticks(1)), ..with_sparks(3, WIN) };
    assert_eq!(score(&["clean-sweep", "daredevil", "rust"], result), FOR_THE_WIN + 3 * per_spark());
    assert_eq!(score(&["daredevil", "early-bird"], LOSS), 0);
}

#[test]
fn wagers_multiply_the_points_and_each_other() {
    assert_eq!(score(&["double-or-nothing"], WIN), 2 * FOR_THE_WIN);
    assert_eq!(score(&["after-you"], WIN), 2 * FOR_THE_WIN);
    assert_eq!(score(&["high-stakes"], WIN), FOR_THE_WIN * 175 / 100);
    assert_eq!(score(&["double-or-nothing", "after-you"], WIN), 4 * FOR_THE_WIN);
}

#[test]
fn a_hoard_multiplies_polished_sparks_and_loses_them_with_the_stage() {
    assert_eq!(score(&["hoard", "polish"], with_sparks(2, WIN)), FOR_THE_WIN + 2 * amount("hoard") * amount("polish"));
    assert_eq!(score(&["hoard"], with_sparks(2, LOSS)), 0);
}

/// The results in a stored run are believed until its logs are played, and so may hold any numbers.
#[test]
fn absurd_results_overflow_nothing() {
    let most = u32::MAX;
    let haul = Haul { sparks: most, sparks_left: 0, mud: most, ice: most, gadget_uses: most, charge: most };
    let names: Vec<_> = Upgrade::all().flat_map(|upgrade| vec![upgrade.name(); upgrade.levels()]).collect();
    let run = after(run_with(&names), &[StageResult { lead: Some(Ticks(most)), time: Ticks(most), haul }; 100]);
    assert!(run.score > u64::from(most));
    assert_eq!((run.speed, run.plan().charge), (Speed::FASTEST, run.loadout().sparks_per_charge));
    assert!(Feat::all().filter(|feat| feat.is_achieved_by(&run)).count() > 10);
}
