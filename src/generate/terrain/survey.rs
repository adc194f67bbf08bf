//! The best route through a lot, how each other cell hangs from it, and where a second way could be.

use super::Lot;
use crate::{
    maze::{Board, Cell, Direction},
    search::{CostGrid, ValueGrid, ValueWave},
};

pub(super) struct Survey<'a> {
    pub lot: &'a Lot<'a>,
    /// From the start to the exit.
    pub route: Vec<Cell>,
    pub forks: Vec<Fork>,
    /// The cells off the route that a key or a portal can have: dead ends, or where there are few, any.
    pub nooks: Vec<Nook>,
    to_route: ValueGrid,
}

/// A cell, and where one leaves the route to get to it.
#[derive(Clone, Copy)]
pub(super) struct Nook {
    pub cell: Cell,
    /// A place in the route.
    pub branch: usize,
    pub depth: usize,
}

/// Two cells side by side that hang from different places. With a passage between them, there is a second way.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub earlier: Nook,
    later: Nook,
    side: Direction,
}

/// Both begin and end with the same two cells of the route.
pub(super) struct TwoWays {
    pub short: Vec<Cell>,
    pub long: Vec<Cell>,
}

impl Nook {
    /// The moves saved by leaving the route for this cell, and rejoining it from `other` at no cost.
    pub fn saving_to(self, other: Self) -> isize {
        other.branch as isize - (self.branch + self.depth + other.depth) as isize
    }
}

impl Fork {
    /// By how many moves one way is shorter than the other.
    pub fn gap(self) -> usize {
        (self.earlier.saving_to(self.later) - 1).unsigned_abs()
    }
}

impl<'a> Survey<'a> {
    pub fn of(board: &Board, lot: &'a Lot) -> Self {
        let size = board.size();
        let route = CostGrid::new(board).route(board, lot.start);

        let mut branches = vec![0; size.cell_count()];
        route.iter().enumerate().for_each(|(place, &cell)| branches[size.index(cell)] = place);
        let mut wave = ValueWave::new(board, &route);
        while let Some(cell) = wave.step(board) {
            if let Some(way) = wave.grid().best_move(board, cell) {
                branches[size.index(cell)] = branches[size.index(cell.towards(way))];
            }
        }
        let to_route = wave.grid().clone();
        let nook = |cell| Nook {
            cell,
            branch: branches[size.index(cell)],
            depth: to_route.distance(cell).unwrap_or_default() as usize,
        };

        let fork = |cell: Cell, side| {
            let fork = Fork { earlier: nook(cell), later: nook(size.neighbour(cell, side)?), side };
            let is_a_real_choice =
                fork.later.branch >= fork.earlier.branch + 3 && fork.earlier.depth + fork.later.depth > 0;
            (is_a_real_choice && lot.can_join(board, cell, side)).then_some(fork)
        };
        let forks = lot.cells.iter().flat_map(|&cell| Direction::ALL.map(|side| fork(cell, side))).flatten().collect();

        let aside =
            lot.cells.iter().map(|&cell| nook(cell)).filter(|nook| nook.depth > 0 && lot.is_free(board, nook.cell));
        let dead_ends: Vec<Nook> = aside.clone().filter(|nook| board.exits(nook.cell).len() == 1).collect();
        let nooks = if dead_ends.len() >= 8 { dead_ends } else { aside.collect() };
        Self { lot, route, forks, nooks, to_route }
    }

    /// Opens the passage of `fork`. `board` has the walls that were surveyed.
    pub fn open(&self, board: &mut Board, fork: Fork) -> TwoWays {
        let mut new: Vec<Cell> = self.to_route.walk(board, fork.earlier.cell).collect();
        new.reverse();
        new.extend(self.to_route.walk(board, fork.later.cell));
        board.maze_mut().open(fork.earlier.cell, fork.side);
        let old = self.route[fork.earlier.branch..=fork.later.branch].to_vec();
        if new.len() < old.len() { TwoWays { short: new, long: old } } else { TwoWays { short: old, long: new } }
    }
}
