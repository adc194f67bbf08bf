//! A stage of Rush that a test plays by pushing intents.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    formats::board_from_map,
    game::{self, Clock, Course, Intents, Mover, Phase, Robot, RoundLog, RushStage, StageNews, Trail},
    generate::Seed,
    maze::{Board, Cell, Direction},
    rush::{AttemptLog, RunSetup, RushRun, StageMaze, StageNumber, StagePlan, StageResult, Upgrade},
    setup::{Intent, Movement, Speed, Ticks},
};

/// Returns the setup of a run at the usual speed, in which every upgrade can be offered.
pub fn usual_setup(seed: u32) -> RunSetup {
    RunSetup {
        seed: Seed::from_text(&seed.to_string()),
        speed: RunSetup::USUAL_SPEED,
        movement: Movement::default(),
        is_gentle: false,
        pool: Upgrade::all().collect(),
    }
}

/// Returns the plan of `stage` for a player who has just taken the upgrades with these `names`. Without an upgrade that
/// changes it, the robot's speed is one cell a second.
pub fn plan_at(seed: u32, stage: u32, names: &[&str]) -> StagePlan {
    let mut run = RushRun::new(RunSetup { speed: Speed::STROLL, ..usual_setup(seed) });
    run.stage = StageNumber(stage);
    run.taken = names.iter().map(|name| (Upgrade::named(name).unwrap(), run.stage)).collect();
    run.plan()
}

/// Works like [`plan_at`], for a stage that has a gadget and no boss.
pub fn plan_with(names: &[&str]) -> StagePlan {
    plan_at(0, 2, names)
}

/// Returns the amount of the upgrade with this `name`, at its first level.
pub fn amount_of(name: &str) -> u32 {
    Upgrade::named(name).unwrap().amount(1)
}

/// Returns the maze that `map` draws, with a spark in each of these columns of its top row.
pub fn drawn_maze(map: &str, spark_columns: &[u32]) -> StageMaze {
    let sparks = spark_columns.iter().map(|&x| Cell::new(x, 0)).collect();
    StageMaze { board: Arc::new(board_from_map(map)), sparks, spare_sparks: Vec::new() }
}

/// Draws the map of a one-row maze that has a cell for each character of `marks`.
pub fn corridor(marks: &str) -> String {
    let fence = format!("{}+", "+---".repeat(marks.len()));
    let cells: Vec<String> = marks.chars().map(String::from).collect();
    format!("{fence}\n| {} |\n{fence}", cells.join("   "))
}

/// Returns the log of the stage in `world` so far.
pub fn log_of(world: &World) -> AttemptLog {
    let RoundLog { mut people, length } = RoundLog::of(world).unwrap();
    AttemptLog { intents: people.remove(0), length }
}

pub struct TestStage {
    app: App,
    player: Entity,
    robot: Entity,
}

impl TestStage {
    /// Starts a stage, and plays it until just after Go.
    pub fn new(plan: StagePlan, maze: &StageMaze) -> Self {
        let mut app = App::new();
        let world = app.add_plugins(game::plugin).world_mut();
        let player = game::start_stage(world, plan, maze);
        let robot = world.query_filtered::<Entity, With<Robot>>().single(world).unwrap();
        while *world.resource::<Phase>() == Phase::Countdown {
            game::run_tick(world);
        }
        Self { app, player, robot }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn state(&self) -> &RushStage {
        self.app.world().resource()
    }

    pub fn news(&self) -> Option<StageNews> {
        self.state().news.map(|(news, _)| news)
    }

    pub fn board(&self) -> &Board {
        self.app.world().resource::<Course>()
    }

    pub fn clock(&self) -> Clock {
        *self.app.world().resource()
    }

    pub fn player(&self) -> &Mover {
        self.app.world().get(self.player).unwrap()
    }

    pub fn robot(&self) -> &Mover {
        self.app.world().get(self.robot).unwrap()
    }

    /// Returns the robot's completed moves as letters, such as `"LLD"`.
    pub fn robots_path(&self) -> String {
        let trail = self.app.world().get::<Trail>(self.robot).unwrap();
        trail.iter().map(|&(_, direction)| ['U', 'R', 'D', 'L'][direction as usize]).collect()
    }

    /// Gives the player an intent for the next tick.
    pub fn intend(&mut self, intent: Intent) -> &mut Self {
        self.app.world_mut().get_mut::<Intents>(self.player).unwrap().push(intent);
        self
    }

    pub fn taps(&mut self, directions: &[Direction]) -> &mut Self {
        for &direction in directions {
            self.intend(Intent::Press(direction)).intend(Intent::Release(direction));
        }
        self
    }

    /// Charges the gadget, and plays the tick in which the player uses it.
    pub fn use_charged_gadget(&mut self) -> &mut Self {
        let mut stage = self.world().resource_mut::<RushStage>();
        stage.haul.charge = stage.plan.loadout.sparks_per_charge;
        self.intend(Intent::UseGadget).ticks(1)
    }

    pub fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            game::run_tick(self.world());
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.ticks(Ticks::from_seconds(seconds).0)
    }

    /// Plays until the stage is decided.
    pub fn result(&mut self) -> StageResult {
        game::run_until(self.world(), Ticks::from_millis(1_000_000), |_| true);
        self.state().result.expect("the robot always arrives")
    }
}
