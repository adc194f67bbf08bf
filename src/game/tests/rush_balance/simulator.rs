//! Plays stages and whole runs with a scripted player, on the `game` plugin alone.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use bevy::prelude::*;

use super::{
    player::{Player, PlayerKind, Sight, Skill, SparkPolicy},
    routes::Routes,
};
use crate::{
    game::{self, Clock, Course, Intents, Mover, Robot, RushStage, Spark, Values, tests::test_stage},
    generate::{Dice, Seed},
    maze::Cell,
    rush::{AttemptLog, RunStep, RushRun, StageMaze, StageNumber, StagePlan, StageResult},
    search::CostGrid,
    setup::{Speed, Ticks},
};

/// A run is cut off once it is past this stage.
pub const LAST_STAGE: StageNumber = StageNumber(32);
/// Runs cycle through this many seeds, because generating a maze takes longer than playing it. Each run still has its
/// own hesitations, wrong turns and picks.
pub const SEEDS: u32 = 100;

/// Identifies a maze by its run's seed, its stage's number and its retry.
type MazeKey = (Seed, u32, u32);

static MAZE_CACHE: LazyLock<Mutex<HashMap<MazeKey, Arc<StageMaze>>>> = LazyLock::new(Mutex::default);

fn maze_of(plan: &StagePlan) -> Arc<StageMaze> {
    let mut cache = MAZE_CACHE.lock().unwrap();
    Arc::clone(cache.entry((plan.seed, plan.stage.0, plan.retry)).or_insert_with(|| Arc::new(plan.generate_maze())))
}

/// A simulated run. The runs of different players are paired if they have the same number.
#[derive(Clone)]
pub struct SimulatedRun {
    number: u32,
    pub run: RushRun,
    pub steps: Vec<RunStep>,
    pub logs: Vec<AttemptLog>,
}

impl SimulatedRun {
    pub fn new(number: u32) -> Self {
        let run = RushRun::new(test_stage::usual_setup(number % SEEDS));
        Self { number, run, steps: Vec::new(), logs: Vec::new() }
    }

    fn advance(&mut self, step: RunStep) {
        self.run.advance(step);
        self.steps.push(step);
    }

    fn luck(&self, plan: &StagePlan) -> Seed {
        Seed::from_text(&format!("luck {} {} {}", self.number, plan.stage.0, plan.retry))
    }
}

/// What a player does with an offer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picks {
    Random,
    Nothing,
}

pub struct Simulator(App);

impl Simulator {
    pub fn new() -> Self {
        let mut app = App::new();
        app.add_plugins(game::plugin);
        Self(app)
    }

    /// Plays `simulated` on until it is over, or has won the stage `last`.
    pub fn play(&mut self, simulated: &mut SimulatedRun, kind: PlayerKind, picks: Picks, last: StageNumber) {
        while !simulated.run.is_over() && simulated.run.stage <= last {
            let plan = simulated.run.plan();
            let luck = simulated.luck(&plan);
            let result = self.play_stage(plan, kind, luck);
            simulated.advance(RunStep::Played(result));
            simulated.logs.push(test_stage::log_of(self.0.world()));

            let offer = &simulated.run.offer;
            match offer.get(Dice::new(luck.next()).below(offer.len())) {
                Some(&upgrade) if picks == Picks::Random => simulated.advance(RunStep::Took(upgrade)),
                _ => simulated.run.offer.clear(),
            }
        }
    }

    /// Returns the skill that has this `pace` over the stages up to `last`, in as many as `runs` runs.
    pub fn calibrate(&mut self, pace: f64, last: StageNumber, runs: u32) -> Skill {
        // The time for a unit of cost is linear in the beat, so two measurements determine it.
        let [without_pauses, with_a_second] = [0.0, 1.0].map(|beat| self.seconds_per_cost(beat, last, 0..runs));
        Skill { pace, beat: (1.0 / pace - without_pauses) / (with_a_second - without_pauses) }
    }

    /// Measures a player with this `beat` who ignores sparks, has no upgrades, and meets no boss.
    pub fn seconds_per_cost(&mut self, beat: f64, last: StageNumber, runs: impl Iterator<Item = u32>) -> f64 {
        let kind = PlayerKind { skill: Skill { pace: 0.0, beat }, policy: SparkPolicy::Ignore, uses_gadgets: false };
        let mut seconds = 0.0;
        let mut cost = 0;
        for simulated in runs.map(SimulatedRun::new) {
            for stage in (1..=last.0).map(StageNumber).filter(|stage| !stage.is_boss()) {
                // This robot is slower than any real one, so that the player always finishes.
                let plan = StagePlan { stage, robot_speed: Speed::from_thousandths(10), ..simulated.run.plan() };
                seconds += self.play_stage(plan, kind, simulated.luck(&plan)).time.seconds();
                let board = &maze_of(&plan).board;
                cost += CostGrid::new(board).cost(board.start()).unwrap();
            }
        }
        seconds / f64::from(cost)
    }

    fn play_stage(&mut self, plan: StagePlan, kind: PlayerKind, luck: Seed) -> StageResult {
        let world = self.0.world_mut();
        let own = game::start_stage(world, plan, &maze_of(&plan));
        let robot = world.query_filtered::<Entity, With<Robot>>().single(world).unwrap();
        let mut sparks = world.query::<&Spark>();
        skip_countdown(world);

        let head_start = plan.loadout.robots_head_start;
        let mut player = Player::new(kind, luck, plan.loadout.preview + head_start);
        let mut known_board = Arc::clone(&world.resource::<Course>().0);
        let mut routes = None;
        // The player's next intents, with the time at which they are given.
        let mut pending = Some((head_start, Vec::new()));
        loop {
            if let Some(result) = world.resource::<RushStage>().result {
                return result;
            }
            let mover = world.get::<Mover>(own).unwrap();
            if pending.is_none() && mover.is_ready() {
                let board = &world.resource::<Course>().0;
                if !Arc::ptr_eq(board, &known_board) {
                    known_board = Arc::clone(board);
                    routes = None;
                }
                let find_routes = || Routes::new(&mover.footing.effective_board(board), mover.position());
                let sparks: Vec<Cell> = sparks.iter(world).map(|spark| spark.0).collect();
                let sight = Sight {
                    now: world.resource::<Clock>().race,
                    stage: world.resource(),
                    board,
                    values: world.resource::<Values>(),
                    own: mover,
                    robot: world.get(robot).unwrap(),
                    sparks: &sparks,
                };
                let action = player.decide(&sight, routes.get_or_insert_with(find_routes));
                pending = Some((sight.now + action.pause, action.intents));
            }
            skip_quiet_ticks(world, [own, robot], pending.as_ref().map(|&(due, _)| due));
            let now = world.resource::<Clock>().race;
            if let Some((_, intents)) = pending.take_if(|(due, _)| *due <= now) {
                world.get_mut::<Intents>(own).unwrap().extend(intents);
            }
            game::run_tick(world);
        }
    }
}

fn skip_countdown(world: &mut World) {
    let mut clock = world.resource_mut::<Clock>();
    clock.total = clock.countdown - Ticks(1);
    clock.countdown = Ticks(1);
    game::run_tick(world);
}

/// Skips to the next tick in which something can happen: a move ends or begins, the player's intents are `due`, or a
/// boss acts, which it does only on a whole second. About nine ticks in ten are skipped.
fn skip_quiet_ticks(world: &mut World, [own, robot]: [Entity; 2], due: Option<Ticks>) {
    let now = world.resource::<Clock>().race;
    let quiet_ticks_of = |racer| world.get::<Mover>(racer).unwrap().quiet_ticks();
    let limits = [
        quiet_ticks_of(own),
        quiet_ticks_of(robot).or(Some(Ticks::ZERO)),
        due.map(|due| due - now),
        Some(Ticks(now.0.next_multiple_of(Ticks::PER_SECOND)) - now),
    ];
    let quiet = limits.into_iter().flatten().min().unwrap_or_default();
    for racer in [own, robot] {
        world.get_mut::<Mover>(racer).unwrap().skip(quiet);
    }
    let mut clock = world.resource_mut::<Clock>();
    clock.race = clock.race + quiet;
    clock.total = clock.total + quiet;
}
