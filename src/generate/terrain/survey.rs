//! Analyses a racer's region: its best route, where each other cell branches off that route, and where opening a wall
//! would make a second way.

use super::Region;
use crate::{
    maze::{Board, Cell, Direction},
    search::{CostGrid, ValueGrid, ValueWave},
};

/// The places in a region where terrain could give the racer a choice.
pub(super) struct Survey<'a> {
    pub region: &'a Region<'a>,
    /// The cells of the best route, from the start to the exit.
    pub route: Vec<Cell>,
    pub forks: Vec<Fork>,
    /// The cells off the route that can take a key or a portal. These are the free dead ends or, if there are fewer
    /// than 8 of those, all the free cells.
    pub item_sites: Vec<BranchCell>,
    /// Each cell's distance from the route.
    to_route: ValueGrid,
}

/// A cell, and where a racer leaves the route to get to that cell.
#[derive(Clone, Copy)]
pub(super) struct BranchCell {
    pub cell: Cell,
    /// The index in the route of the cell where the racer leaves it.
    pub branch: usize,
    /// The number of moves from the route to the cell.
    pub depth: usize,
}

/// Two adjacent cells that branch off the route at different points. A passage between them makes a second way.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    /// The cell that branches off nearer the start.
    pub earlier: BranchCell,
    later: BranchCell,
    /// The side of `earlier` on which `later` lies.
    side: Direction,
}

/// The two ways of an opened [`Fork`]. Both begin on the same cell of the route, and both end on the same cell.
pub(super) struct TwoWays {
    pub short: Vec<Cell>,
    pub long: Vec<Cell>,
}

impl BranchCell {
    /// The moves that a racer saves by leaving the route for this cell, jumping to `other` at no cost, and returning to
    /// the route from there. The result is negative for a detour.
    pub fn saving_to(self, other: Self) -> isize {
        other.branch as isize - (self.branch + self.depth + other.depth) as isize
    }
}

impl Fork {
    /// The difference in length between the fork's two ways, in moves.
    pub fn length_difference(self) -> usize {
        (self.earlier.saving_to(self.later) - 1).unsigned_abs()
    }
}

impl<'a> Survey<'a> {
    pub fn of(board: &Board, costs: &CostGrid, region: &'a Region) -> Self {
        let board = &*region.alone_on(board);
        let size = board.size();
        let route = costs.route(board, region.start);

        let mut branches = vec![0; size.cell_count()];
        route.iter().enumerate().for_each(|(place, &cell)| branches[size.index(cell)] = place);
        let mut wave = ValueWave::new(board, &route);
        while let Some(cell) = wave.step(board) {
            if let Some(way) = wave.grid().best_move(board, cell) {
                branches[size.index(cell)] = branches[size.index(cell.towards(way))];
            }
        }
        let to_route = wave.grid().clone();
        let locate = |cell| BranchCell {
            cell,
            branch: branches[size.index(cell)],
            depth: to_route.distance(cell).unwrap_or_default() as usize,
        };

        let mut forks = Vec::new();
        for &cell in &region.cells {
            for side in Direction::ALL {
                let Some(beside) = size.neighbour(cell, side) else { continue };
                if branches[size.index(beside)] >= branches[size.index(cell)] + 3 && region.can_join(board, cell, side)
                {
                    let fork = Fork { earlier: locate(cell), later: locate(beside), side };
                    forks.extend(Some(fork).filter(|fork| fork.earlier.depth + fork.later.depth > 0));
                }
            }
        }

        let off_route = region
            .cells
            .iter()
            .map(|&cell| locate(cell))
            .filter(|site| site.depth > 0 && region.is_free(board, site.cell));
        let dead_ends: Vec<BranchCell> = off_route.clone().filter(|site| board.exits(site.cell).len() == 1).collect();
        let item_sites = if dead_ends.len() >= 8 { dead_ends } else { off_route.collect() };
        Self { region, route, forks, item_sites, to_route }
    }

    /// Opens the passage of `fork`, and returns its two ways. `board` must still have the walls that were surveyed.
    pub fn open(&self, board: &mut Board, fork: Fork) -> TwoWays {
        let mut new: Vec<Cell> = self.to_route.walk(board, fork.earlier.cell).collect();
        new.reverse();
        new.extend(self.to_route.walk(board, fork.later.cell));
        board.maze_mut().open(fork.earlier.cell, fork.side);
        let old = self.route[fork.earlier.branch..=fork.later.branch].to_vec();
        if new.len() < old.len() { TwoWays { short: new, long: old } } else { TwoWays { short: old, long: new } }
    }
}
