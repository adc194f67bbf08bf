//! A scripted player, who chooses the next key press whenever they stand on a cell.

use std::collections::HashSet;

use super::routes::{Prize, Routes, Stride};
use crate::{
    game::{Mover, RushStage},
    generate::{Dice, Seed},
    maze::{Board, Cell, Direction, Position, Tile},
    rush::Gadget,
    search::CostGrid,
    setup::{Intent, Ticks},
};

/// The percentage of new forks at which the player takes a wrong turn.
const WRONG_TURN_PERCENT: usize = 10;
/// The most key presses that the player makes after a wrong turn, before noticing it.
const LONGEST_STRAY: usize = 3;
/// The longest hesitation at a new fork, in beats. The shortest is one beat.
const LONGEST_HESITATION: usize = 5;
/// A player who collects when ahead allows this many times as long for a way as it takes at their pace.
const CAUTION: f64 = 1.15;
/// The longest detour that the player makes for a cell of mud or ice that gives points.
const LONGEST_DETOUR_FOR_TERRAIN: u32 = 2;
/// The least cost that a Hammer must save for the player to use it.
const LEAST_SHORTCUT: u32 = 6;
/// How long the player waits before trying the gadget again.
const GADGET_RETRY_DELAY: Ticks = Ticks::from_millis(3000);

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The best route's cost divided by the player's time in seconds, when they ignore sparks.
    pub pace: f64,
    /// The seconds that the player needs to change direction. Every other pause is a multiple of this.
    pub beat: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SparkPolicy {
    Ignore,
    CollectWhenAhead,
    CollectAll,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayerKind {
    pub skill: Skill,
    pub policy: SparkPolicy,
    pub uses_gadgets: bool,
}

/// What the player sees while they stand on a cell.
pub struct Sight<'a> {
    pub now: Ticks,
    pub stage: &'a RushStage,
    pub board: &'a Board,
    pub values: &'a CostGrid,
    pub own: &'a Mover,
    pub robot: &'a Mover,
    pub sparks: &'a [Cell],
}

/// The intents that the player gives after a pause.
pub struct Action {
    pub pause: Ticks,
    pub intents: Vec<Intent>,
}

/// A player's state of mind during one attempt at a stage.
pub struct Player {
    kind: PlayerKind,
    /// The seed of the player's hesitations and wrong turns.
    luck: Seed,
    dice: Dice,
    /// What the player is going to collect next.
    prize: Option<Prize>,
    entered: HashSet<Cell>,
    known_forks: HashSet<Cell>,
    /// The seconds for which the player studied the maze before moving. Each fork uses up its hesitation's worth.
    study: f64,
    /// The number of key presses that are left before the player notices a wrong turn.
    stray_presses: usize,
    next_gadget_try: Ticks,
}

impl Player {
    pub fn new(kind: PlayerKind, luck: Seed, study: Ticks) -> Self {
        Self {
            kind,
            luck,
            dice: Dice::new(luck),
            prize: None,
            entered: HashSet::new(),
            known_forks: HashSet::new(),
            study: study.seconds(),
            stray_presses: 0,
            next_gadget_try: Ticks::ZERO,
        }
    }

    pub fn decide(&mut self, sight: &Sight, routes: &mut Routes) -> Action {
        let at = sight.own.position();
        let back = sight.own.heading().map(Direction::opposite);
        let is_onward = |stride: &&Stride| Some(stride.direction) != back;
        let is_a_fork = routes.strides_from(at).iter().filter(is_onward).count() > 1;
        if is_a_fork || back.is_none() || self.prize.is_some() && !self.can_still_collect(sight, routes) {
            self.prize = self.choose_prize(sight, routes);
        }
        if let Some(intents) = self.choose_gadget_use(sight, routes) {
            self.next_gadget_try = sight.now + GADGET_RETRY_DELAY;
            return Action { pause: self.beats(1), intents };
        }

        let strides = routes.strides_from(at);
        let is_a_turn = |stride: &Stride| Some(stride.direction) != sight.own.heading();
        let cost_by = |stride: &Stride| routes.cost_by(stride, self.prize);
        let ranked = strides.iter().filter_map(|stride| Some((cost_by(stride)?, is_a_turn(stride), stride)));
        let (least, _, best) = ranked.min_by_key(|&(cost, is_a_turn, _)| (cost, is_a_turn)).expect("there is no trap");
        let is_worse = |stride: &&Stride| cost_by(stride).is_none_or(|cost| cost.total > least.total);
        let wrong_ways: Vec<&Stride> = strides.iter().filter(is_onward).filter(is_worse).collect();

        let mut hesitation = 0;
        if self.stray_presses == 0 && is_a_fork && self.known_forks.insert(at.cell) {
            hesitation = self.hesitate(sight, best);
        }
        self.stray_presses = if wrong_ways.is_empty() { 0 } else { self.stray_presses };
        let stride = if self.stray_presses > 0 { wrong_ways[self.dice.below(wrong_ways.len())] } else { best };
        self.stray_presses = self.stray_presses.saturating_sub(1);
        self.entered.extend(&stride.cells);
        let pause = self.beats(hesitation + usize::from(is_a_turn(stride)));
        Action { pause, intents: vec![Intent::Press(stride.direction), Intent::Release(stride.direction)] }
    }

    fn beats(&self, count: usize) -> Ticks {
        Ticks::from_seconds(self.kind.skill.beat * count as f64)
    }

    /// Returns the beats for which the player hesitates at a new fork, and may send them the wrong way.
    fn hesitate(&mut self, sight: &Sight, best: &Stride) -> usize {
        let cell = sight.own.cell();
        let is_shown = sight.stage.lit_moves.contains(&(cell, best.direction));
        let skates_straight_on = sight.board.tile(cell) == Tile::Ice && sight.own.heading() == Some(best.direction);
        if is_shown || skates_straight_on {
            return 0;
        }
        // Each fork has dice of its own, so that paired runs have the same luck wherever they take the same way.
        self.dice = Dice::new(Seed(self.luck.0 ^ sight.board.size().index(cell) as u32));
        let beats = 1 + self.dice.below(LONGEST_HESITATION);
        if self.study > 0.0 {
            self.study -= self.beats(beats).seconds();
            return 0;
        }
        if self.dice.below(100) < WRONG_TURN_PERCENT {
            self.stray_presses = 1 + self.dice.below(LONGEST_STRAY);
        }
        beats
    }

    fn can_still_collect(&self, sight: &Sight, routes: &mut Routes) -> bool {
        let Some(prize) = self.prize else { return false };
        routes.prepare(prize);
        let is_there = sight.sparks.contains(&prize.cell) || self.gives_points(prize.cell, sight);
        is_there && routes.cost_from(sight.own.position(), self.prize).is_some()
    }

    /// Whether `cell` has mud or ice for which a perk would give points.
    fn gives_points(&self, cell: Cell, sight: &Sight) -> bool {
        let loadout = &sight.stage.plan.loadout;
        let points = match sight.board.tile(cell) {
            Tile::Mud => loadout.points_per_mud,
            Tile::Ice => loadout.points_per_ice,
            _ => 0,
        };
        points > 0 && !self.entered.contains(&cell)
    }

    /// Keeps the present prize while there is time for it. Otherwise chooses one that is near and needs little detour.
    fn choose_prize(&self, sight: &Sight, routes: &mut Routes) -> Option<Prize> {
        let affordable_cost = match self.kind.policy {
            SparkPolicy::Ignore => return None,
            SparkPolicy::CollectAll => f64::INFINITY,
            SparkPolicy::CollectWhenAhead => {
                sight.robot.time_to_exit(sight.board, sight.values).seconds() * self.kind.skill.pace / CAUTION
            }
        };
        let at = sight.own.position();
        let direct = routes.cost_from(at, None)?.total;
        let loadout = &sight.stage.plan.loadout;
        let mut prizes: Vec<_> =
            sight.sparks.iter().map(|&cell| (Prize { cell, reach: loadout.spark_reach }, u32::MAX)).collect();
        if loadout.points_per_mud + loadout.points_per_ice > 0 {
            let in_own_half =
                sight.board.tiles().map(|(cell, _)| cell).filter(|cell| cell.x < sight.board.goals()[0].x);
            let cells = in_own_half.filter(|&cell| self.gives_points(cell, sight));
            prizes.extend(cells.map(|cell| (Prize { cell, reach: 0 }, LONGEST_DETOUR_FOR_TERRAIN)));
        }
        let ranked = prizes.into_iter().filter_map(|(prize, longest_detour)| {
            routes.prepare(prize);
            let cost = routes.cost_from(at, Some(prize))?;
            let detour = cost.total - direct;
            let is_worth_it = detour <= longest_detour && f64::from(cost.total) <= affordable_cost;
            is_worth_it.then_some(((Some(prize) != self.prize, cost.to_prize + detour, prize.cell), prize))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, prize)| prize)
    }

    /// Returns the intents that use the gadget, if this is a good moment for it.
    fn choose_gadget_use(&self, sight: &Sight, routes: &Routes) -> Option<Vec<Intent>> {
        let stage = sight.stage;
        if !self.kind.uses_gadgets || !stage.is_charged() || sight.now < self.next_gadget_try {
            return None;
        }
        let heads_for_the_exit = self.prize.is_none();
        let is_a_good_moment = match stage.plan.loadout.gadget? {
            Gadget::MudPie | Gadget::Barricade | Gadget::ShortCircuit => true,
            Gadget::Flare => heads_for_the_exit && stage.lit_moves.iter().all(|&(cell, _)| cell != sight.own.cell()),
            Gadget::Net => heads_for_the_exit && !sight.sparks.is_empty(),
            Gadget::Hammer => {
                let side = self.find_shortcut(sight, routes)?;
                return Some(vec![Intent::Press(side), Intent::Release(side), Intent::UseGadget]);
            }
        };
        is_a_good_moment.then(|| vec![Intent::UseGadget])
    }

    /// Returns the wall of the player's cell whose opening would save most, if that is enough for a Hammer.
    fn find_shortcut(&self, sight: &Sight, routes: &Routes) -> Option<Direction> {
        let at = sight.own.position();
        let walls = Direction::ALL.into_iter().filter(|&side| !sight.board.is_open(at.cell, side));
        let cost_behind = |side| routes.cost_from(Position { cell: at.cell.towards(side), ..at }, self.prize);
        let (behind, side) = walls.filter_map(|side| Some((cost_behind(side)?, side))).min_by_key(|&(cost, _)| cost)?;
        (behind.total + 1 + LEAST_SHORTCUT <= routes.cost_from(at, self.prize)?.total).then_some(side)
    }
}
