//! The routes of a scripted player: the way to the exit, and the way there that collects a prize.

use std::{collections::HashMap, ops::Range};

use crate::{
    maze::{Board, Cell, Direction, Position},
    search,
};

/// The moves that one key press makes.
pub struct Stride {
    pub direction: Direction,
    /// The cells on which the moves end.
    pub cells: Vec<Cell>,
    /// The numbers of the stops at which the stride begins and ends.
    from: usize,
    to: usize,
    cost: u32,
}

/// Something that is collected by coming within `reach` cells of `cell`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prize {
    pub cell: Cell,
    pub reach: u32,
}

/// The cost of a way to the exit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WayCost {
    pub total: u32,
    /// The part of the total that is spent before the prize is collected. Without a prize, it is the total.
    pub to_prize: u32,
}

/// Every stop that the player can reach on one board, and the strides between the stops.
pub struct Routes {
    /// The number of each stop.
    stops: HashMap<Position, usize>,
    strides: Vec<Stride>,
    /// For each stop, the part of `strides` that leaves it.
    leaving: Vec<Range<usize>>,
    /// For each stop, the cost of the best way to the exit.
    to_exit: Vec<Option<WayCost>>,
    /// For each prize that has been asked about, the cost of the best way from each stop that collects it.
    via_prize: HashMap<Prize, Vec<Option<WayCost>>>,
}

impl Routes {
    pub fn new(board: &Board, start: Position) -> Self {
        let positions = search::stands(board, start);
        let stops: HashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
        let mut strides = Vec::new();
        let mut leaving = Vec::new();
        for (from, &position) in positions.iter().enumerate() {
            let first = strides.len();
            for direction in board.ways(position).filter(|_| !board.is_goal(position.cell)) {
                let mut stride = Stride { direction, cells: Vec::new(), from, to: from, cost: 0 };
                let mut end = position;
                for made in board.stride(position, direction) {
                    stride.cells.push(made.to.cell);
                    stride.cost += made.cost;
                    end = made.to;
                }
                strides.push(Stride { to: stops[&end], ..stride });
            }
            leaving.push(first..strides.len());
        }
        let at_goals = positions.iter().map(|at| board.is_goal(at.cell).then(WayCost::default)).collect();
        let to_exit = spread(&strides, at_goals);
        Self { stops, strides, leaving, to_exit, via_prize: HashMap::new() }
    }

    pub fn strides_from(&self, at: Position) -> &[Stride] {
        &self.strides[self.leaving[self.stops[&at]].clone()]
    }

    /// Computes the ways that collect `prize`. This must be called before their costs are asked for.
    pub fn prepare(&mut self, prize: Prize) {
        if self.via_prize.contains_key(&prize) {
            return;
        }
        let mut costs = vec![None; self.leaving.len()];
        for stride in self.strides.iter().filter(|stride| stride.collects(prize)) {
            lower(&mut costs[stride.from], self.cost_by(stride, Some(prize)));
        }
        self.via_prize.insert(prize, spread(&self.strides, costs));
    }

    /// Returns the cost of the best way from `at` to the exit that collects `prize`, if there is such a way.
    pub fn cost_from(&self, at: Position, prize: Option<Prize>) -> Option<WayCost> {
        self.costs(prize)[*self.stops.get(&at)?]
    }

    /// Works like [`Routes::cost_from`], for the ways that begin with `stride`.
    pub fn cost_by(&self, stride: &Stride, prize: Option<Prize>) -> Option<WayCost> {
        if prize.is_some_and(|prize| stride.collects(prize)) {
            let rest = self.to_exit[stride.to]?;
            return Some(WayCost { total: stride.cost + rest.total, to_prize: stride.cost });
        }
        self.costs(prize)[stride.to].map(|rest| rest.after(stride))
    }

    fn costs(&self, prize: Option<Prize>) -> &Vec<Option<WayCost>> {
        prize.map_or(&self.to_exit, |prize| &self.via_prize[&prize])
    }
}

impl Stride {
    fn collects(&self, prize: Prize) -> bool {
        self.cells.iter().any(|cell| cell.manhattan(prize.cell) <= prize.reach)
    }
}

impl WayCost {
    fn after(self, stride: &Stride) -> Self {
        Self { total: self.total + stride.cost, to_prize: self.to_prize + stride.cost }
    }
}

/// Replaces `known` with `found` if that is cheaper, and returns whether it was.
fn lower(known: &mut Option<WayCost>, found: Option<WayCost>) -> bool {
    let is_cheaper = found.is_some_and(|found| known.is_none_or(|known| found < known));
    if is_cheaper {
        *known = found;
    }
    is_cheaper
}

/// Completes `costs`, which has the costs of a few stops, with the Bellman-Ford algorithm.
fn spread(strides: &[Stride], mut costs: Vec<Option<WayCost>>) -> Vec<Option<WayCost>> {
    loop {
        let mut has_changed = false;
        // Stops are numbered outwards from the player. Sweeping both ways therefore needs only a few passes.
        for stride in strides.iter().rev().chain(strides) {
            if let Some(rest) = costs[stride.to] {
                has_changed |= lower(&mut costs[stride.from], Some(rest.after(stride)));
            }
        }
        if !has_changed {
            return costs;
        }
    }
}
