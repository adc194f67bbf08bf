//! A stage of Rush: a Duel with sparks, a gadget and perhaps a boss. These systems run while a [`RushStage`] exists.

mod bosses;
mod gadgets;
mod playback;
mod sparks;

use std::sync::Arc;

use bevy::prelude::*;
pub use playback::{RunMismatch, play_back_stage, verify_run};
pub use sparks::Spark;

use super::{
    BoardEdit, Clock, Course, Finished, Mover, Outcome, Person, Phase, Robot, Round, Tick, TickStep, Values, Waiting,
    start_round,
};
use crate::{
    maze::{Cell, Direction},
    rush::{Gadget, Haul, StageMaze, StagePlan, StageResult},
    setup::{MazeSource, Objective, RobotKind, RoundSetup, Rules, Seat, Ticks},
};

const COUNTDOWN: Ticks = Ticks::from_millis(1200);
/// The countdown on entering a world, whose rule has to be read. The player has just pressed a key, so no flow is broken.
const COUNTDOWN_OF_A_NEW_WORLD: Ticks = Ticks::from_millis(3000);

pub(super) fn plugin(app: &mut App) {
    let is_undecided = || resource_exists::<RushStage>.and_then(resource_equals(Phase::Racing));
    let change = (gadgets::use_gadget, bosses::play_trick).chain();
    app.add_systems(Tick, change.run_if(is_undecided()).in_set(TickStep::ChangeBoard));
    app.add_systems(Tick, sparks::collect.run_if(is_undecided()).in_set(TickStep::CollectSparks));
    let is_decided = resource_exists::<RushStage>.and_then(resource_exists::<Outcome>);
    app.add_systems(Tick, finish.run_if(is_decided).in_set(TickStep::Conclude));
}

/// The state of the stage that is being played.
#[derive(Resource)]
pub struct RushStage {
    pub plan: StagePlan,
    pub haul: Haul,
    /// How the stage ended, once it has.
    pub result: Option<StageResult>,
    /// The changes that the boss will make next, each a list of edits.
    pub announced: Vec<Vec<BoardEdit>>,
    /// The last thing that happened, with its time on the race clock, for the screen to report.
    pub news: Option<(StageNews, Ticks)>,
    /// When the board last changed, on the race clock, and the edits that were made.
    pub last_change: Option<(Ticks, Vec<BoardEdit>)>,
    /// All the edits that the boss has made.
    pub boss_edits: Vec<BoardEdit>,
    /// The time that the last use of the gadget cost the robot.
    pub last_delay: Ticks,
    /// The moves that a Flare has shown, as the cell that each leaves and its direction.
    pub lit_moves: Vec<(Cell, Direction)>,
    /// The cells of mud and ice that the player has entered.
    entered: Vec<Cell>,
    /// The direction that the player pressed last, at which a Hammer aims.
    aim: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageNews {
    Used(Gadget),
    /// The gadget would have done nothing, and so kept its charge.
    HadNoEffect(Gadget),
    NotCharged,
    BossAnnounced,
    BossStruck,
}

impl RushStage {
    pub fn is_charged(&self) -> bool {
        self.plan.loadout.gadget.is_some() && self.haul.charge >= self.plan.loadout.sparks_per_charge
    }
}

/// Ends any round in progress, and starts the countdown of a stage. Returns the player's entity.
pub fn start_stage(world: &mut World, plan: StagePlan, maze: &StageMaze) -> Entity {
    let loadout = plan.loadout;
    let setup = RoundSetup {
        rules: Rules::V2,
        maze: MazeSource::Given(Arc::clone(&maze.board), plan.seed),
        objective: Objective::Race { is_duel: true },
        seats: vec![Seat::person(plan.movement), Seat::robot(RobotKind::Oracle, plan.robot_speed)],
    };
    let seats = start_round(world, Round::assemble(setup, Arc::clone(&maze.board), default()));
    for (&seat, footing) in seats.iter().zip([loadout.own_footing, loadout.robots_footing]) {
        world.entity_mut(seat).entry::<Mover>().and_modify(|mut mover| mover.footing = footing);
    }
    let player = seats[0];
    if loadout.robots_head_start > Ticks::ZERO {
        world.entity_mut(player).insert(Waiting(loadout.robots_head_start));
    }
    let countdown = if plan.enters_a_world() { COUNTDOWN_OF_A_NEW_WORLD } else { COUNTDOWN };
    world.resource_mut::<Clock>().countdown = countdown + loadout.preview;

    let sparks: Vec<Cell> = plan.sparks_in(maze).collect();
    world.insert_resource(RushStage {
        plan,
        haul: Haul { sparks_left: sparks.len() as u32, charge: plan.charge, ..default() },
        result: None,
        announced: Vec::new(),
        news: None,
        last_change: None,
        boss_edits: Vec::new(),
        last_delay: Ticks::ZERO,
        lit_moves: Vec::new(),
        entered: Vec::new(),
        aim: None,
    });
    for cell in sparks {
        world.spawn(Spark(cell));
    }
    player
}

/// Ends the stage as soon as it is decided. Unlike a round, it has no overtime.
fn finish(
    mut stage: ResMut<RushStage>,
    mut phase: ResMut<Phase>,
    outcome: Res<Outcome>,
    course: Res<Course>,
    values: Res<Values>,
    has_arrived: Single<Has<Finished>, With<Person>>,
    robot: Single<&Mover, With<Robot>>,
) {
    if stage.result.is_none() {
        let lead = has_arrived.then(|| robot.time_to_exit(&course, &values));
        stage.result = Some(StageResult { lead, time: outcome.time, haul: stage.haul });
        stage.announced.clear();
        *phase = Phase::Over;
    }
}
