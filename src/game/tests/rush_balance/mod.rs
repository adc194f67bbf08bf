//! Measures the balance of Rush with scripted players. docs/balance.md has the method and the figures.
//!
//! `MAZE_RUSH_RUNS` sets the number of runs for each kind of player. The default is small, so the assertions have wide
//! margins.

mod player;
mod routes;
mod simulator;

use player::{PlayerKind, SparkPolicy};
use simulator::{LAST_STAGE, Picks, SEEDS, SimulatedRun, Simulator};

use crate::{
    game,
    rush::{RushRun, StageNumber, Upgrade},
};

const DEFAULT_RUNS: u32 = 6;
/// The most runs that are played to calibrate a pace.
const MOST_CALIBRATION_RUNS: u32 = 30;
/// The stage before which the upgrade that is measured is taken. It is the first at which every upgrade can be offered.
const STAGE_OF_THE_PICK: StageNumber = StageNumber(9);

/// A pace, and the stage that a player with this pace should reach. The pace is calibrated on the stages up to that.
#[derive(Clone, Copy)]
struct Target {
    pace: f64,
    stage: StageNumber,
}

const SLOW: Target = Target { pace: 1.5, stage: StageNumber(8) };
const AVERAGE: Target = Target { pace: 3.0, stage: StageNumber(19) };
const FAST: Target = Target { pace: 5.0, stage: StageNumber(24) };

fn runs() -> u32 {
    let Ok(text) = std::env::var("MAZE_RUSH_RUNS") else { return DEFAULT_RUNS };
    text.parse().ok().filter(|&runs| runs > 1).expect("MAZE_RUSH_RUNS must be a whole number from 2")
}

/// Returns the player of `target` who collects sparks when ahead.
fn choosing_player(simulator: &mut Simulator, target: Target) -> PlayerKind {
    let skill = simulator.calibrate(target.pace, target.stage, runs().min(MOST_CALIBRATION_RUNS));
    PlayerKind { skill, policy: SparkPolicy::CollectWhenAhead, uses_gadgets: true }
}

fn play_runs(simulator: &mut Simulator, kind: PlayerKind) -> Vec<RushRun> {
    let play = |mut simulated: SimulatedRun| {
        simulator.play(&mut simulated, kind, Picks::Random, LAST_STAGE);
        simulated.run
    };
    (0..runs()).map(SimulatedRun::new).map(play).collect()
}

/// Returns the value below which this `percent` of `values` lie.
fn percentile(values: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn stage_reached(run: &RushRun) -> f64 {
    run.stage.0.into()
}

fn stage_of_first_loss(run: &RushRun) -> f64 {
    run.attempts.iter().find(|attempt| !attempt.result.is_won()).map_or(run.stage, |lost| lost.stage).0.into()
}

fn minutes_of_racing(run: &RushRun) -> f64 {
    run.attempts.iter().map(|attempt| attempt.result.time.seconds()).sum::<f64>() / 60.0
}

fn sparks_per_attempt(run: &RushRun) -> f64 {
    mean(run.attempts.iter().map(|attempt| attempt.result.haul.sparks.into()))
}

/// The difference in mean score between paired runs, as a percentage of the baseline's mean score.
struct Gain {
    percent: f64,
    standard_error: f64,
}

impl Gain {
    fn of(runs: &[RushRun], baseline: &[RushRun]) -> Self {
        let base = mean(baseline.iter().map(|run| run.score as f64));
        let gains =
            runs.iter().zip(baseline).map(|(run, paired)| 100.0 * (run.score as f64 - paired.score as f64) / base);
        let percent = mean(gains.clone());
        let variance = mean(gains.map(|gain| (gain - percent).powi(2)));
        Self { percent, standard_error: (variance / (runs.len() - 1) as f64).sqrt() }
    }
}

impl std::fmt::Display for Gain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:+.1}% ± {:.1}", self.percent, self.standard_error)
    }
}

/// The simulation skips the ticks in which nothing happens. This test plays every tick of its logs.
#[test]
fn a_simulated_run_has_the_same_results_when_no_tick_is_skipped() {
    let mut simulator = Simulator::new();
    let kind = PlayerKind {
        skill: player::Skill { pace: 3.0, beat: 0.08 },
        policy: SparkPolicy::CollectWhenAhead,
        uses_gadgets: true,
    };
    for mut simulated in (0..3).map(SimulatedRun::new) {
        simulator.play(&mut simulated, kind, Picks::Random, StageNumber(16));
        assert!(simulated.run.attempts.iter().any(|attempt| attempt.result.haul.gadget_uses > 0));
        assert_eq!(game::verify_run(&simulated.run.setup, &simulated.steps, &simulated.logs), Ok(simulated.run));
    }
}

#[test]
#[ignore = "a simulation, which takes some seconds"]
fn faster_players_reach_later_stages() {
    let mut simulator = Simulator::new();
    println!("| Pace | Beat | Measured pace | Stage: 10% | Median | 90% | Median score | Median minutes |");
    let medians = [SLOW, AVERAGE, FAST].map(|target| {
        let kind = choosing_player(&mut simulator, target);
        // These runs have other luck than those of the calibration.
        let other_runs = SEEDS..SEEDS + runs().min(SEEDS);
        let measured_pace = 1.0 / simulator.seconds_per_cost(kind.skill.beat, target.stage, other_runs);
        assert!((measured_pace / target.pace - 1.0).abs() < 0.15, "the pace is {measured_pace}, not {}", target.pace);

        let played = play_runs(&mut simulator, kind);
        let [early, median, late] = [10, 50, 90].map(|percent| percentile(played.iter().map(stage_reached), percent));
        let score = percentile(played.iter().map(|run| run.score as f64), 50);
        let minutes = percentile(played.iter().map(minutes_of_racing), 50);
        let (pace, beat) = (target.pace, kind.skill.beat);
        println!(
            "| {pace} | {beat:.3} s | {measured_pace:.2} | {early} | {median} | {late} | {score} | {minutes:.1} |"
        );
        median
    });
    let [slow, average, fast] = medians;
    assert!((4.0..=14.0).contains(&slow) && (14.0..=27.0).contains(&average) && fast > 24.0, "{medians:?}");
}

#[test]
#[ignore = "a simulation, which takes some seconds"]
fn collecting_sparks_when_ahead_scores_most() {
    let mut simulator = Simulator::new();
    println!("| Pace | Sparks | Sparks a stage | First loss | Median stage | Mean score | Against ignoring |");
    for target in [SLOW, AVERAGE, FAST] {
        let choosing = choosing_player(&mut simulator, target);
        let policies = [SparkPolicy::Ignore, SparkPolicy::CollectWhenAhead, SparkPolicy::CollectAll];
        let played = policies.map(|policy| play_runs(&mut simulator, PlayerKind { policy, ..choosing }));
        let [ignoring, when_ahead, regardless] = &played;
        let first_loss = |runs: &[RushRun]| mean(runs.iter().map(stage_of_first_loss));
        for (policy, runs) in policies.iter().zip(&played) {
            let sparks = mean(runs.iter().map(sparks_per_attempt));
            let stage = percentile(runs.iter().map(stage_reached), 50);
            let score = mean(runs.iter().map(|run| run.score as f64));
            let (pace, loss, gain) = (target.pace, first_loss(runs), Gain::of(runs, ignoring));
            println!("| {pace} | {policy:?} | {sparks:.1} | {loss:.1} | {stage} | {score:.0} | {gain} |");
        }
        // A slow player's runs are so short that a few of them show nothing.
        if target.pace > SLOW.pace {
            assert!(Gain::of(when_ahead, ignoring).percent > 0.0);
            assert!(Gain::of(when_ahead, regardless).percent > 0.0);
            assert!(first_loss(regardless) < first_loss(when_ahead));
        }
    }
}

/// Every run has the Mud pie already, so the Mud pie is measured against a player who stops using it.
#[test]
#[ignore = "a simulation, which takes some seconds"]
fn every_upgrade_changes_the_score() {
    let mut simulator = Simulator::new();
    let kind = choosing_player(&mut simulator, AVERAGE);
    let mut openings: Vec<_> = (0..runs()).map(SimulatedRun::new).collect();
    for opening in &mut openings {
        simulator.play(opening, kind, Picks::Nothing, StageNumber(STAGE_OF_THE_PICK.0 - 1));
    }
    openings.retain(|opening| !opening.run.is_over());
    let mut play_on = |kind: PlayerKind, pick: Option<Upgrade>| -> Vec<RushRun> {
        let finish = |mut simulated: SimulatedRun| {
            simulated.run.taken.extend(pick.map(|upgrade| (upgrade, STAGE_OF_THE_PICK)));
            simulator.play(&mut simulated, kind, Picks::Nothing, LAST_STAGE);
            simulated.run
        };
        openings.iter().cloned().map(finish).collect()
    };

    let empty_pick = play_on(kind, None);
    println!("| Upgrade | Score in {} paired runs |", empty_pick.len());
    let mut gains = Vec::new();
    for upgrade in Upgrade::all() {
        let gain = if upgrade == Upgrade::FIRST_GADGET {
            Gain::of(&empty_pick, &play_on(PlayerKind { uses_gadgets: false, ..kind }, None))
        } else {
            Gain::of(&play_on(kind, Some(upgrade)), &empty_pick)
        };
        println!("| {} | {gain} |", upgrade.name());
        gains.push((upgrade, gain.percent));
    }
    println!("The median is {:+.1}%.", percentile(gains.iter().map(|&(_, gain)| gain), 50));
    gains.retain(|&(_, gain)| gain == 0.0);
    assert_eq!(gains, []);
}
