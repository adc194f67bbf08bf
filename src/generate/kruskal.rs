//! Kruskal's algorithm: take the walls in random order, and remove each that joins two separate parts.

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
    for wall in walls {
        let (spot, side) = locate(wall.number);
        if parts.join(spot, plot.beside(spot, side)) {
            plot.dig(spot, side);
        }
    }
}

/// Union-find over spots.
struct Parts {
    parents: Vec<u32>,
}

impl Parts {
    fn new(spots: usize) -> Self {
        Self { parents: (0..spots as u32).collect() }
    }

    fn root(&mut self, mut spot: Spot) -> Spot {
        while self.parents[spot] as usize != spot {
            self.parents[spot] = self.parents[self.parents[spot] as usize];
            spot = self.parents[spot] as usize;
        }
        spot
    }

    /// Whether the two were separate.
    fn join(&mut self, one: Spot, other: Spot) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other)] = one.min(other) as u32;
        one != other
    }
}
