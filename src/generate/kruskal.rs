//! Kruskal's algorithm: take the walls in random order, and remove each that joins two separate parts.
//!
//! Random order over a large grid is one cache miss after another, so it is done a band of rows at a
//! time. The maze is the same: a part that does not reach a seam between bands has all its walls in its
//! own band, so it is joined by the same wall either way. The few walls between parts that both reach a
//! seam wait for a last pass.

use std::ops::Range;

use super::{
    Dice,
    plot::{Ground, Plot, Spot},
};
use crate::maze::Direction;

const ROWS_IN_A_BAND: usize = 64;

/// Sorts by a random weight, in the high half. The low half is twice the spot, plus 1 for its south side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wall(u64);

impl Wall {
    fn weighed(self, dice: &mut Dice) -> Self {
        Self(self.0 | u64::from(dice.roll()) << 32)
    }

    fn place(self) -> (Spot, Direction) {
        (self.0 as u32 as usize / 2, [Direction::East, Direction::South][self.0 as usize % 2])
    }
}

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    carve_in_bands(plot, dice, ROWS_IN_A_BAND);
}

fn carve_in_bands(plot: &mut Plot, dice: &mut Dice, rows: usize) {
    let spots = plot.spot_count();
    let row = plot.beside(0, Direction::South);
    let mut parts = Parts::new(spots);
    let mut waiting = Vec::new();
    for first in (0..spots).step_by(rows * row) {
        let end = spots.min(first + rows * row);
        parts.mark_seam(end - row..spots.min(end + row));
        for wall in walls_in_random_order(plot, first..end, dice) {
            let (spot, side) = wall.place();
            let Some(roots) = parts.separate(spot, plot.beside(spot, side)) else { continue };
            if roots.iter().all(|&root| parts.reaches_seam(root)) {
                waiting.push(wall);
            } else {
                parts.join(roots);
                plot.dig(spot, side);
            }
        }
    }
    waiting.sort_unstable();
    for (spot, side) in waiting.into_iter().map(Wall::place) {
        if let Some(roots) = parts.separate(spot, plot.beside(spot, side)) {
            parts.join(roots);
            plot.dig(spot, side);
        }
    }
}

fn walls_in_random_order(plot: &Plot, spots: Range<Spot>, dice: &mut Dice) -> Vec<Wall> {
    let is_inner = |wall: &Wall| {
        let (spot, side) = wall.place();
        !plot.is(spot, Ground::Outside) && !plot.is(plot.beside(spot, side), Ground::Outside)
    };
    let walls = (spots.start as u64 * 2..spots.end as u64 * 2).map(Wall).filter(is_inner);
    let mut walls: Vec<Wall> = walls.map(|wall| wall.weighed(dice)).collect();
    walls.sort_unstable();
    walls
}

/// Union-find over spots.
struct Parts {
    /// A spot's parent or, for a root, minus its rank.
    links: Vec<i32>,
}

impl Parts {
    /// Above any rank that joining alone gives, so a part that reaches a seam has at least this.
    const SEAM_RANK: i32 = 64;

    fn new(spots: usize) -> Self {
        Self { links: vec![-1; spots] }
    }

    /// For spots that have not been joined yet.
    fn mark_seam(&mut self, spots: Range<Spot>) {
        self.links[spots].fill(-Self::SEAM_RANK);
    }

    fn reaches_seam(&self, root: Spot) -> bool {
        -self.links[root] >= Self::SEAM_RANK
    }

    /// The roots of the two spots' parts, unless they are one part.
    fn separate(&mut self, one: Spot, other: Spot) -> Option<[Spot; 2]> {
        Some([self.root(one), self.root(other)]).filter(|[one, other]| one != other)
    }

    fn root(&mut self, spot: Spot) -> Spot {
        let mut root = spot;
        while let Ok(parent) = usize::try_from(self.links[root]) {
            root = parent;
        }
        if root != spot {
            self.links[spot] = root as i32;
        }
        root
    }

    fn join(&mut self, [one, other]: [Spot; 2]) {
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
        fn bands_give_the_maze_that_one_pass_gives(size in size(2), seed: u32, rows in 2..9_usize) {
            let carved = |rows| {
                let mut plot = Plot::whole(size);
                carve_in_bands(&mut plot, &mut Dice::new(Seed(seed)), rows);
                plot.into_maze()
            };
            prop_assert_eq!(carved(rows), carved(size.height() as usize + 2));
        }
    }
}
