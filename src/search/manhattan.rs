//! The heuristic H that A* uses when there are several goals.

use crate::maze::{Cell, Size};

/// The Manhattan distance from every cell to the nearest goal, which ignores walls.
#[derive(Clone, Debug)]
pub(super) struct ManhattanTable {
    size: Size,
    distances: Vec<u32>,
}

impl ManhattanTable {
    /// Fills the table in two sweeps, however many goals there are. The first sweep carries distances down and right,
    /// and the second carries them up and left.
    pub fn new(size: Size, goals: &[Cell]) -> Self {
        let mut distances = vec![size.width() + size.height(); size.cell_count()];
        for &goal in goals {
            distances[size.index(goal)] = 0;
        }
        for _ in 0..2 {
            sweep(&mut distances, size.width() as usize);
            distances.reverse();
        }
        Self { size, distances }
    }

    pub fn distance(&self, cell: Cell) -> u32 {
        self.distances[self.size.index(cell)]
    }
}

/// Lowers each distance to at most 1 more than the distance above it and the distance to its left.
fn sweep(distances: &mut [u32], width: usize) {
    let mut above: &[u32] = &[];
    for row in distances.chunks_exact_mut(width) {
        for (distance, &over) in row.iter_mut().zip(above) {
            *distance = (over + 1).min(*distance);
        }
        let mut from_the_left = u32::MAX;
        for distance in row.iter_mut() {
            *distance = from_the_left.min(*distance);
            from_the_left = *distance + 1;
        }
        above = row;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::strategies::{seeded, size};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn each_cell_has_the_distance_to_its_nearest_goal(
            size in size(1),
            picks in prop::collection::vec(any::<prop::sample::Index>(), 1..12),
        ) {
            let goals: Vec<Cell> = picks.iter().map(|pick| size.cell(pick.index(size.cell_count()))).collect();
            let table = ManhattanTable::new(size, &goals);
            for cell in size.cells() {
                prop_assert_eq!(Some(table.distance(cell)), goals.iter().map(|goal| goal.manhattan(cell)).min());
            }
        }
    }
}
