//! The checks that the editor runs on a level after every change.

use std::sync::Arc;

use super::{Inspection, MOST_CHECKED_CELLS};
use crate::{
    generate::chase::Layout,
    maze::{Board, Cell, Move, TerrainKind},
    search::{self, CostGrid},
    setup::{BrokenLevel, Level, Mode, Movement, PackLevel, RobotKind, RoundSetup, Speed, Start, Ticks, Unplayable},
};

/// Everything that is known about one version of a level.
pub struct Review {
    pub level: Arc<Level>,
    pub checks: Vec<Check>,
    /// The cells of the player's best route. In a Chase, it passes the keys.
    pub route: Vec<Cell>,
    /// The cells of the rival's best route, if the rival has a start of its own.
    pub rivals_route: Vec<Cell>,
    /// Where a Chase has its keys and its dens.
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub finding: Finding,
    /// The place that the finding is about.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    TooLargeToCheck,
    Broken(BrokenLevel),
    /// The best route has this cost.
    Route(u32),
    NoTrap,
    Traps,
    /// Each kind of terrain changes a best route or its cost. The kind is named if there is only one.
    TerrainMatters(Option<TerrainKind>),
    IdleTerrain(TerrainKind),
    FairDuel,
    /// The best routes of a Duel have these different costs.
    UnfairDuel {
        own: u32,
        rivals: u32,
    },
    /// The rival arrives first even if the player runs the best route at full speed.
    UnbeatableRival,
    Beaten(Ticks),
    NotBeaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Good,
    Warning,
    /// A level with such a finding cannot be shared.
    Fault,
}

/// A racer's best route.
#[derive(Default, PartialEq)]
struct BestRoute {
    cost: Option<u32>,
    cells: Vec<Cell>,
}

impl Finding {
    pub fn severity(&self) -> Severity {
        match self {
            Self::TooLargeToCheck | Self::Broken(_) | Self::Traps => Severity::Fault,
            Self::IdleTerrain(_) | Self::UnfairDuel { .. } | Self::UnbeatableRival | Self::NotBeaten => {
                Severity::Warning
            }
            Self::Route(_) | Self::NoTrap | Self::TerrainMatters(_) | Self::FairDuel | Self::Beaten(_) => {
                Severity::Good
            }
        }
    }
}

impl Review {
    pub fn of(level: &Arc<Level>) -> Self {
        let mut review = Self {
            level: Arc::clone(level),
            checks: Vec::new(),
            route: Vec::new(),
            rivals_route: Vec::new(),
            layout: Layout::default(),
        };
        let board = &level.board;
        if board.size().cell_count() > MOST_CHECKED_CELLS {
            review.add(Finding::TooLargeToCheck, Vec::new());
            return review;
        }
        let round = level.round(Movement::default());
        let broken = PackLevel::new(Arc::clone(level)).err();
        if let Some(cause) = &broken {
            review.add(Finding::Broken(cause.clone()), place_of(cause, board));
        }
        if round.terms().has_robots {
            review.check_race(board, &round);
        } else if broken.is_none() {
            review.check_chase(board, &round);
        }
        let beaten = level.ghost.as_ref().map_or(Finding::NotBeaten, |ghost| Finding::Beaten(ghost.finish));
        review.add(beaten, Vec::new());
        review
    }

    pub fn faults(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| check.finding.severity() == Severity::Fault)
    }

    /// Returns the level if it may be shared, which it may once it is sound and its author has beaten it.
    pub fn shareable(&self) -> Option<PackLevel> {
        let is_ready = self.faults().next().is_none() && self.level.ghost.is_some();
        is_ready.then(|| PackLevel::new(Arc::clone(&self.level)).ok())?
    }

    fn add(&mut self, finding: Finding, cells: Vec<Cell>) {
        self.checks.push(Check { finding, cells });
    }

    fn check_chase(&mut self, board: &Board, round: &RoundSetup) {
        self.layout = round.lay_out(board);
        self.route = search::tour(board, board.start(), &self.layout.keys).unwrap_or_default();
        self.add(Finding::Route(self.route.len().saturating_sub(1) as u32), self.route.clone());
    }

    fn check_race(&mut self, board: &Board, round: &RoundSetup) {
        let routes = best_routes(board);
        let [own, rivals] = &routes;
        self.route.clone_from(&own.cells);
        if board.robot_start().is_some() {
            self.rivals_route.clone_from(&rivals.cells);
        }
        let Some(cost) = own.cost else { return };
        self.add(Finding::Route(cost), own.cells.clone());
        match Inspection::of(board) {
            Inspection::Sound => self.add(Finding::NoTrap, Vec::new()),
            Inspection::Traps(cells) => self.add(Finding::Traps, cells),
            Inspection::Flawed(..) | Inspection::TooLargeToTell => return,
        }
        self.check_terrain(board, &routes);
        let Some(rivals_cost) = rivals.cost else { return };
        let starts = Vec::from_iter([board.start()].into_iter().chain(board.robot_start()));
        if round.mode() == Mode::Duel && board.robot_start().is_some() {
            let unfair = Finding::UnfairDuel { own: cost, rivals: rivals_cost };
            self.add(if cost == rivals_cost { Finding::FairDuel } else { unfair }, starts.clone());
        }
        let oracles_speed = round.rival_speed().filter(|_| round.has_robot(RobotKind::Oracle));
        if oracles_speed.is_some_and(|speed| speed.time_for(rivals_cost) <= Speed::PLAYER.time_for(cost)) {
            self.add(Finding::UnbeatableRival, starts);
        }
    }

    /// Removes each kind of terrain in turn, and sees whether either racer's best route changes.
    fn check_terrain(&mut self, board: &Board, routes: &[BestRoute; 2]) {
        let cells_of =
            |kind| board.tiles().filter(move |&(_, tile)| TerrainKind::of(tile) == Some(kind)).map(|(cell, _)| cell);
        let (idle, useful): (Vec<_>, Vec<_>) =
            board.mix().kinds().partition(|&kind| best_routes(&board.without(kind.into())) == *routes);
        if !useful.is_empty() && (idle.is_empty() || useful.len() == 1) {
            let only_kind = useful.first().copied().filter(|_| useful.len() == 1);
            self.add(Finding::TerrainMatters(only_kind), useful.into_iter().flat_map(cells_of).collect());
        }
        idle.into_iter().for_each(|kind| self.add(Finding::IdleTerrain(kind), cells_of(kind).collect()));
    }
}

/// Returns the player's best route, and the rival's.
fn best_routes(board: &Board) -> [BestRoute; 2] {
    let costs = CostGrid::new(board);
    [Start::Main, Start::ROBOT].map(|start| {
        let start = start.cell_in(board);
        let route = |cost| BestRoute { cost: Some(cost), cells: Move::cells_passed(start, costs.walk(board, start)) };
        costs.cost(start).map(route).unwrap_or_default()
    })
}

fn place_of(cause: &BrokenLevel, board: &Board) -> Vec<Cell> {
    match *cause {
        BrokenLevel::Unplayable(
            Unplayable::NoRoute(cell) | Unplayable::NothingToWalk(cell) | Unplayable::Flawed(cell, _),
        ) => vec![cell],
        BrokenLevel::Unplayable(Unplayable::ChaseOnTerrain | Unplayable::RobotOnTerrain) => {
            board.tiles().map(|(cell, _)| cell).collect()
        }
        _ => Vec::new(),
    }
}
