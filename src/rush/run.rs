//! The state of a run, which advances by the result of each stage and by each upgrade that is taken.

use super::{Haul, Loadout, StageMaze, StageNumber, StageResult, Upgrade, UpgradeKind, offers};
use crate::{
    generate::Seed,
    maze::Cell,
    setup::{Movement, Speed},
};

/// The streak multiplies points by at most this.
const LONGEST_STREAK: u32 = 8;
/// The stage at which the player gets a gadget. The first stage teaches only sparks.
const FIRST_STAGE_WITH_A_GADGET: StageNumber = StageNumber(2);

/// Everything that is fixed when a run begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunSetup {
    pub seed: Seed,
    /// The robot's speed in the first stage.
    pub speed: Speed,
    pub movement: Movement,
    /// Whether the run has the curve for a child: five hearts, a robot that speeds up less, and no wagers.
    pub is_gentle: bool,
    /// The upgrades that can be offered, in the order of their table.
    pub pool: Vec<Upgrade>,
}

/// One thing that has happened in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStep {
    Played(StageResult),
    Took(Upgrade),
}

/// The step with this index, counted from 0, cannot follow the steps before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("step {} of the run is not possible after the steps before it", .0 + 1)]
pub struct WrongStep(pub usize);

/// A finished attempt at a stage, with the points that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageAttempt {
    pub stage: StageNumber,
    pub result: StageResult,
    pub points: u64,
    /// The streak with which the attempt was played.
    pub streak: u32,
    /// The number of wagers that were running.
    pub wagers: usize,
}

/// All that the rules need to play the run's next attempt, apart from its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StagePlan {
    pub seed: Seed,
    pub stage: StageNumber,
    /// The number of times that this stage has been lost.
    pub retry: u32,
    pub movement: Movement,
    pub robot_speed: Speed,
    pub loadout: Loadout,
    /// The gadget's charge at the start, in sparks.
    pub charge: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RushRun {
    pub setup: RunSetup,
    /// The stage that is being played, or is next.
    pub stage: StageNumber,
    /// The robot's speed in this stage, before upgrades change it.
    pub speed: Speed,
    /// The multiplier for points, from 1 to 8.
    pub streak: u32,
    pub score: u64,
    pub attempts: Vec<StageAttempt>,
    /// The upgrades that were taken, in order, each with the stage that followed.
    pub taken: Vec<(Upgrade, StageNumber)>,
    /// The upgrades of which the player must take one before the next stage. It is empty at any other time.
    pub offer: Vec<Upgrade>,
    /// The cards of the last offer from which an upgrade was taken.
    pub(super) last_offer: Vec<Upgrade>,
    hearts_lost: u32,
}

impl RunSetup {
    pub const USUAL_SPEED: Speed = Speed::from_thousandths(1_200);
    /// The starting speeds that the start screen offers.
    pub const SPEEDS: [Speed; 5] =
        [Speed::from_thousandths(800), Self::USUAL_SPEED, Speed::from_thousandths(1_600), Speed::JOG, Speed::RUN];
}

impl StagePlan {
    /// Returns the cells of `maze` that have a spark under this plan.
    pub fn sparks_in(&self, maze: &StageMaze) -> impl Iterator<Item = Cell> {
        maze.sparks.iter().chain(maze.spare_sparks.iter().take(self.loadout.extra_sparks)).copied()
    }

    /// Whether this is the first attempt at the first stage of a world.
    pub fn enters_a_world(&self) -> bool {
        self.stage.is_first_of_its_world() && self.retry == 0
    }

    pub fn generate_maze(&self) -> StageMaze {
        StageMaze::generate(self.seed, self.stage, self.retry)
    }
}

impl RushRun {
    /// The number of stages that must be won before a wager ends.
    pub const STAGES_OF_A_WAGER: u32 = 4;

    pub fn new(setup: RunSetup) -> Self {
        Self {
            stage: StageNumber::FIRST,
            speed: setup.speed,
            streak: 1,
            score: 0,
            attempts: Vec::new(),
            taken: Vec::new(),
            offer: Vec::new(),
            last_offer: Vec::new(),
            hearts_lost: 0,
            setup,
        }
    }

    /// Returns the run that `steps` lead to. The results are believed, because only the rules can check them.
    pub fn after(setup: RunSetup, steps: &[RunStep]) -> Result<Self, WrongStep> {
        let mut run = Self::new(setup);
        for (index, &step) in steps.iter().enumerate() {
            if !run.allows(step) {
                return Err(WrongStep(index));
            }
            run.advance(step);
        }
        Ok(run)
    }

    pub fn allows(&self, step: RunStep) -> bool {
        match step {
            RunStep::Played(_) => self.offer.is_empty() && !self.is_over(),
            RunStep::Took(upgrade) => self.offer.contains(&upgrade),
        }
    }

    /// Applies a step that the run [allows](RushRun::allows).
    pub fn advance(&mut self, step: RunStep) {
        match step {
            RunStep::Played(result) => self.finish_attempt(result),
            RunStep::Took(upgrade) => {
                self.taken.push((upgrade, self.stage));
                self.last_offer = std::mem::take(&mut self.offer);
            }
        }
    }

    fn finish_attempt(&mut self, result: StageResult) {
        let loadout = self.loadout();
        let points = self.multiplied(result.points(&loadout, self.speed), &loadout);
        self.score = self.score.saturating_add(points);
        let wagers = self.wagers().count();
        self.attempts.push(StageAttempt { stage: self.stage, result, points, streak: self.streak, wagers });
        if !result.is_won() {
            self.hearts_lost += loadout.hearts_per_loss;
            self.streak = self.streak.saturating_sub(loadout.streak_per_loss).max(1);
            return;
        }
        if self.stage.is_boss() {
            self.hearts_lost = self.hearts_lost.saturating_sub(1);
        }
        self.streak = (self.streak + 1).min(LONGEST_STREAK);
        self.speed = self.speed.scaled(if self.setup.is_gentle { 103 } else { 107 });
        self.stage = self.stage.next();
        if self.stages_won().is_multiple_of(2) {
            self.offer = offers::draw(self);
        }
    }

    fn multiplied(&self, points: u64, loadout: &Loadout) -> u64 {
        points.saturating_mul(u64::from(self.streak * loadout.score_percent)) / 100
    }

    /// Returns the score including `haul`, which is what has been collected in the stage that is being played.
    pub fn score_with(&self, haul: Haul) -> u64 {
        let loadout = self.loadout();
        self.score.saturating_add(self.multiplied(haul.points(&loadout), &loadout))
    }

    pub fn stages_won(&self) -> u32 {
        self.stage.0 - 1
    }

    /// Returns the number of hearts, including those that have been lost.
    pub fn all_hearts(&self) -> u32 {
        let at_first = if self.setup.is_gentle { 5 } else { 3 };
        at_first + self.loadout().extra_hearts
    }

    pub fn hearts(&self) -> u32 {
        self.all_hearts().saturating_sub(self.hearts_lost)
    }

    /// Returns the starting speed to try next, if this run's was plainly too easy or too hard.
    pub fn better_speed(&self) -> Option<Speed> {
        let mut speeds = RunSetup::SPEEDS.into_iter();
        match self.stages_won() {
            ..4 if self.is_over() => speeds.rfind(|&speed| speed < self.setup.speed),
            16.. => speeds.find(|&speed| speed > self.setup.speed),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.hearts() == 0
    }

    /// Returns how often `upgrade` has been taken, which for a perk is its level.
    pub fn level_of(&self, upgrade: Upgrade) -> usize {
        self.taken.iter().filter(|&&(taken, _)| taken == upgrade).count()
    }

    /// Returns the gadget that the player holds.
    pub fn gadget(&self) -> Option<Upgrade> {
        let newest = self.taken.iter().map(|&(upgrade, _)| upgrade).rfind(|each| each.kind() == UpgradeKind::Gadget);
        newest.or((self.stage >= FIRST_STAGE_WITH_A_GADGET).then_some(Upgrade::FIRST_GADGET))
    }

    /// Returns each perk that the player has, with its level.
    pub fn perks(&self) -> impl Iterator<Item = (Upgrade, usize)> {
        let perks = Upgrade::all().filter(|upgrade| upgrade.kind() == UpgradeKind::Perk);
        perks.map(|perk| (perk, self.level_of(perk))).filter(|&(_, level)| level > 0)
    }

    /// Returns each wager that is running, with the number of stages that are left of it.
    pub fn wagers(&self) -> impl Iterator<Item = (Upgrade, u32)> {
        let wagers = self.taken.iter().filter(|(upgrade, _)| upgrade.kind() == UpgradeKind::Wager);
        let stages_left = |from: StageNumber| (from.0 + Self::STAGES_OF_A_WAGER).saturating_sub(self.stage.0);
        wagers.map(move |&(wager, from)| (wager, stages_left(from))).filter(|&(_, left)| left > 0)
    }

    /// Combines the upgrades. The wagers come last, because they multiply what the perks give.
    pub fn loadout(&self) -> Loadout {
        let mut loadout = Loadout::default();
        let gadget = self.gadget().map(|gadget| (gadget, 1));
        for (upgrade, level) in gadget.into_iter().chain(self.perks()).chain(self.wagers().map(|(each, _)| (each, 1))) {
            upgrade.apply(level, &mut loadout);
        }
        loadout
    }

    /// Returns the plan of the attempt that is being played, or is next.
    pub fn plan(&self) -> StagePlan {
        let loadout = self.loadout();
        let carried = self.attempts.last().map_or(0, |attempt| attempt.result.haul.charge);
        StagePlan {
            seed: self.setup.seed,
            stage: self.stage,
            retry: self.attempts.iter().rev().take_while(|attempt| attempt.stage == self.stage).count() as u32,
            movement: self.setup.movement,
            robot_speed: self.speed.scaled(loadout.robot_speed_percent),
            loadout,
            charge: carried.saturating_add(loadout.free_charge).min(loadout.sparks_per_charge),
        }
    }
}
