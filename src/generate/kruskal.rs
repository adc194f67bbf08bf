//! Kruskal's algorithm: takes the walls in random order, and removes each wall that lies between two separate
//! components.
//!
//! Visiting a large grid in random order causes constant cache misses, so the grid is carved one band of rows at a
//! time. The maze is the same as from a single pass. A component that does not reach a seam between two bands has all
//! its walls in its own band, so the same wall joins it either way. The few walls between two components that both
//! reach a seam are left for a final pass.

use std::ops::Range;

use super::{
    Dice,
    grid::{CarvingGrid, CellIndex, CellStatus},
};
use crate::maze::Direction;

const ROWS_IN_A_BAND: usize = 64;

/// A wall, packed so that walls sort by a random weight. The high 32 bits are the weight. The low 32 bits are twice the
/// cell's index, plus 0 for the cell's east side or 1 for its south side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wall(u64);

impl Wall {
    fn with_random_weight(self, dice: &mut Dice) -> Self {
        Self(self.0 | u64::from(dice.roll()) << 32)
    }

    /// The cell that the wall belongs to, and the side that the wall is on.
    fn place(self) -> (CellIndex, Direction) {
        (self.0 as u32 as usize / 2, [Direction::East, Direction::South][self.0 as usize % 2])
    }
}

pub(super) fn carve(grid: &mut CarvingGrid, dice: &mut Dice) {
    carve_in_bands(grid, dice, ROWS_IN_A_BAND);
}

/// Carves the maze in bands of `rows` rows.
fn carve_in_bands(grid: &mut CarvingGrid, dice: &mut Dice, rows: usize) {
    let index_count = grid.index_count();
    let row_length = grid.beside(0, Direction::South);
    let mut components = Components::new(index_count);
    let mut deferred = Vec::new();
    for first in (0..index_count).step_by(rows * row_length) {
        let end = index_count.min(first + rows * row_length);
        components.mark_seam(end - row_length..index_count.min(end + row_length));
        for wall in walls_in_random_order(grid, first..end, dice) {
            let (index, side) = wall.place();
            let Some(roots) = components.distinct_roots(index, grid.beside(index, side)) else { continue };
            if roots.iter().all(|&root| components.reaches_seam(root)) {
                deferred.push(wall);
            } else {
                components.join(roots);
                grid.carve_passage(index, side);
            }
        }
    }
    deferred.sort_unstable();
    for (index, side) in deferred.into_iter().map(Wall::place) {
        if let Some(roots) = components.distinct_roots(index, grid.beside(index, side)) {
            components.join(roots);
            grid.carve_passage(index, side);
        }
    }
}

/// Lists the east and south walls of the cells in `indices` that lie between two cells of the maze, sorted by a new
/// random weight.
fn walls_in_random_order(grid: &CarvingGrid, indices: Range<CellIndex>, dice: &mut Dice) -> Vec<Wall> {
    let is_inner = |wall: &Wall| {
        let (index, side) = wall.place();
        !grid.is(index, CellStatus::Outside) && !grid.is(grid.beside(index, side), CellStatus::Outside)
    };
    let walls = (indices.start as u64 * 2..indices.end as u64 * 2).map(Wall).filter(is_inner);
    let mut walls: Vec<Wall> = walls.map(|wall| wall.with_random_weight(dice)).collect();
    walls.sort_unstable();
    walls
}

/// The connected components of the maze so far, as a union-find structure.
struct Components {
    /// Each cell's parent or, for a root, minus the root's rank.
    links: Vec<i32>,
}

impl Components {
    /// A rank that joining alone never produces. A component reaches a seam if its rank is at least this.
    const SEAM_RANK: i32 = 64;

    fn new(index_count: usize) -> Self {
        Self { links: vec![-1; index_count] }
    }

    /// Marks cells as lying on a seam between two bands. The cells must not have been joined to any other yet.
    fn mark_seam(&mut self, indices: Range<CellIndex>) {
        self.links[indices].fill(-Self::SEAM_RANK);
    }

    fn reaches_seam(&self, root: CellIndex) -> bool {
        -self.links[root] >= Self::SEAM_RANK
    }

    /// Returns the roots of the two cells' components, or `None` if the cells are in the same component.
    fn distinct_roots(&mut self, one: CellIndex, other: CellIndex) -> Option<[CellIndex; 2]> {
        Some([self.root(one), self.root(other)]).filter(|[one, other]| one != other)
    }

    fn root(&mut self, index: CellIndex) -> CellIndex {
        let mut root = index;
        while let Ok(parent) = usize::try_from(self.links[root]) {
            root = parent;
        }
        if root != index {
            self.links[index] = root as i32;
        }
        root
    }

    fn join(&mut self, [one, other]: [CellIndex; 2]) {
        let (higher, lower) = if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
        self.links[higher] -= i32::from(self.links[higher] == self.links[lower]);
        self.links[lower] = higher as i32;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        generate::Seed,
        maze::strategies::{seeded, size},
    };

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn carving_in_bands_gives_the_same_maze_as_a_single_pass(size in size(2), seed: u32, rows in 2..9_usize) {
            let carved = |rows| {
                let mut grid = CarvingGrid::whole(size);
                carve_in_bands(&mut grid, &mut Dice::new(Seed(seed)), rows);
                grid.into_maze()
            };
            prop_assert_eq!(carved(rows), carved(size.height() as usize + 2));
        }
    }
}
