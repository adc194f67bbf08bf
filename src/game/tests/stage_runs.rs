//! How a stage is decided, and how the logs of a run prove its results.

use std::sync::Arc;

use super::{test_round::RIGHT, test_stage::*};
use crate::{
    game::{self, Phase, RunMismatch},
    rush::{AttemptLog, RunStep, RushRun, StageResult, Upgrade, WrongStep},
    setup::{Intent, Log, Speed, Ticks},
};

/// A run that a test has played, with all that its replay holds.
struct PlayedRun {
    run: RushRun,
    steps: Vec<RunStep>,
    logs: Vec<AttemptLog>,
}

impl PlayedRun {
    /// Plays an attempt for each entry of `wins`, and takes the card with this index from each offer.
    fn new(wins: &[bool], card: usize) -> Self {
        let mut played = Self { run: RushRun::new(usual_setup(7)), steps: Vec::new(), logs: Vec::new() };
        for &wins in wins {
            let plan = played.run.plan();
            let mut stage = TestStage::new(plan, &plan.generate_maze());
            while wins && stage.state().result.is_none() {
                if stage.player().is_ready() {
                    let way = stage.player().own_best_route(stage.board())[0].direction;
                    stage.taps(&[way]).intend(Intent::UseGadget);
                }
                stage.ticks(1);
            }
            played.advance(RunStep::Played(stage.result()));
            played.logs.push(log_of(stage.world()));
            if let Some(&upgrade) = played.run.offer.get(card) {
                played.advance(RunStep::Took(upgrade));
            }
        }
        played
    }

    fn advance(&mut self, step: RunStep) {
        self.run.advance(step);
        self.steps.push(step);
    }

    fn verify(&self) -> Result<RushRun, RunMismatch> {
        game::verify_run(&self.run.setup, &self.steps, &self.logs)
    }
}

fn in_corridor(robot_speed: Speed) -> TestStage {
    let mut plan = plan_with(&[]);
    plan.robot_speed = robot_speed;
    TestStage::new(plan, &drawn_maze(&corridor("S   G   R"), &[]))
}

#[test]
fn a_stage_ends_with_the_first_arrival_and_a_tie_is_a_win() {
    let lead = |robot_speed| {
        let mut stage = in_corridor(robot_speed);
        let result = stage.taps(&[RIGHT; 4]).result();
        assert_eq!((*stage.world().resource::<Phase>(), stage.clock().race), (Phase::Over, result.time));
        result.lead
    };
    assert_eq!(lead(Speed::STROLL), Some(Ticks::from_millis(3600)));
    assert_eq!(lead(Speed::PLAYER), Some(Ticks::ZERO));
    assert_eq!(lead(Speed::FASTEST), None);
}

#[test]
fn giving_up_loses_the_stage_at_once() {
    let result = in_corridor(Speed::STROLL).intend(Intent::Resign).result();
    assert_eq!((result.lead, result.time), (None, Ticks(1)));
}

#[test]
fn no_intent_can_change_the_robots_speed() {
    let result = in_corridor(Speed::STROLL).intend(Intent::SetRobotSpeed(Speed::SLOWEST)).result();
    assert_eq!(result.time, Ticks::from_millis(4000));
}

#[test]
fn the_logs_of_a_run_with_a_loss_a_boss_and_upgrades_verify() {
    let played = PlayedRun::new(&[true, true, false, true, true, true], 1);
    assert_eq!((played.run.stages_won(), played.run.taken.len()), (5, 2));
    assert_eq!(played.verify().as_ref(), Ok(&played.run));
}

#[test]
fn a_tampered_run_does_not_verify() {
    let honest = PlayedRun::new(&[true, true, false], 1);
    let verify_after = |tamper: &dyn Fn(&mut PlayedRun)| {
        let mut played = PlayedRun { run: honest.run.clone(), steps: honest.steps.clone(), logs: honest.logs.clone() };
        tamper(&mut played);
        played.verify().err()
    };
    let with_result = |step: usize, tamper: fn(&mut StageResult)| {
        verify_after(&|played| {
            let RunStep::Played(result) = &mut played.steps[step] else { panic!("step {step} is a pick") };
            tamper(result);
        })
    };
    assert_eq!(verify_after(&|_| {}), None);
    assert_eq!(with_result(0, |result| result.haul.sparks += 1), Some(RunMismatch::Result(1)));
    assert_eq!(with_result(1, |result| result.time = result.time - Ticks(1)), Some(RunMismatch::Result(2)));
    assert_eq!(with_result(3, |result| result.lead = Some(Ticks::ZERO)), Some(RunMismatch::Result(3)));
    assert_eq!(verify_after(&|played| played.logs[1].intents = Arc::new(Log::default())), Some(RunMismatch::Result(2)));
    assert_eq!(verify_after(&|played| played.logs[0].length = Ticks(10)), Some(RunMismatch::Result(1)));
    assert_eq!(verify_after(&|played| played.logs.truncate(2)), Some(RunMismatch::Result(3)));
    let never_offered = RunStep::Took(Upgrade::named("hoard").unwrap());
    assert_eq!(verify_after(&|played| played.steps[2] = never_offered), Some(WrongStep(2).into()));
}

#[test]
fn the_first_maze_of_a_stage_depends_on_neither_the_picks_nor_earlier_losses() {
    let one = PlayedRun::new(&[true; 4], 0).run;
    let other = PlayedRun::new(&[true, false, true, true, true], 2).run;
    assert_ne!(one.taken, other.taken);
    let [ones_maze, others_maze] = [&one, &other].map(|run| run.plan().generate_maze());
    assert_eq!((&ones_maze.board, &ones_maze.sparks), (&others_maze.board, &others_maze.sparks));

    let after_a_loss = PlayedRun::new(&[true, true, true, true, false], 0).run;
    assert_eq!(after_a_loss.stage, one.stage);
    assert_ne!(after_a_loss.plan().generate_maze().board, ones_maze.board);
}
