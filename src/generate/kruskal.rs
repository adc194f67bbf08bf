//! Kruskal's algorithm: take the walls in random order, and remove each that joins two separate parts.

use std::{hint::black_box, ops::BitXor};

use super::{
    Dice,
    plot::{Ground, Plot, Spot},
};
use crate::maze::Direction;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Wall {
    weight: u32,
    /// Twice the spot, plus the wall's place in [`SIDES`].
    number: u32,
}

/// Walls whose cells are fetched into the cache together.
const BATCH: usize = 64;
const SIDES: [Direction; 2] = [Direction::East, Direction::South];

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let locate = |number: u32| (number as usize / 2, SIDES[number as usize % 2]);
    let mut walls: Vec<Wall> = (0..plot.spot_count() as u32 * 2)
        .filter(|&number| {
            let (spot, side) = locate(number);
            plot.ground(spot) == Ground::Fresh && plot.ground(plot.beside(spot, side)) == Ground::Fresh
        })
        .map(|number| Wall { weight: dice.roll(), number })
        .collect();
    walls.sort_unstable();

    let mut parts = Parts::new(plot.spot_count());
    for batch in walls.chunks(BATCH) {
        // These reads do not wait for one another, so their cache misses overlap.
        black_box(
            batch
                .iter()
                .map(|wall| locate(wall.number))
                .map(|(spot, side)| {
                    parts.glance(spot) ^ parts.glance(plot.beside(spot, side)) ^ plot.ground(spot) as i32
                })
                .fold(0, BitXor::bitxor),
        );
        for (spot, side) in batch.iter().map(|wall| locate(wall.number)) {
            if parts.join(spot, plot.beside(spot, side)) {
                plot.dig(spot, side);
            }
        }
    }
}

/// Union-find over spots.
struct Parts {
    /// A spot's parent or, for a root, minus the size of its part.
    links: Vec<i32>,
}

impl Parts {
    fn new(spots: usize) -> Self {
        Self { links: vec![-1; spots] }
    }

    /// Reads what [`Parts::root`] will read first.
    fn glance(&self, spot: Spot) -> i32 {
        self.links[self.links[spot].max(0) as usize]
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

    /// Whether the two were separate.
    fn join(&mut self, one: Spot, other: Spot) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            let (larger, smaller) = if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
            self.links[larger] += self.links[smaller];
            self.links[smaller] = larger as i32;
        }
        one != other
    }
}
