//! A micromouse's flood fill: a value grid that assumes that the maze is open wherever no wall has been seen.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::ValueGrid;
use crate::maze::{Cell, Direction, Exits, Maze};

/// The walls that a robot has seen, and the distances to the goals that follow from them.
///
/// A new wall changes few distances, so only those are recalculated, nearest to the goal first.
#[derive(Clone, Debug)]
pub(crate) struct Belief {
    /// The maze with only the walls that have been seen.
    map: Maze,
    values: ValueGrid,
    /// The cells whose distance disagrees with the one that their neighbours imply, ordered by the lower of the two.
    inconsistent: BinaryHeap<Reverse<(u32, Cell)>>,
}

impl Belief {
    /// Creates a belief that knows the size of `maze`, its goals, and the walls around the cells in `stood_on`.
    pub fn new(maze: &Maze, stood_on: &[Cell]) -> Self {
        let mut map = Maze::open_floor(maze.size());
        for &cell in stood_on {
            map.neighbours(cell)
                .filter(|&(side, _)| !maze.is_open(cell, side))
                .for_each(|(side, _)| map.close(cell, side));
        }
        Self { values: ValueGrid::towards(&map, maze.goals()), map, inconsistent: BinaryHeap::new() }
    }

    /// Yields the cells that the robot passes from `start`, learning walls as it goes. The walk ends at a goal, or when
    /// the robot knows that there is no route.
    pub fn explore(mut self, maze: &Maze, start: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |&here| {
            self.learn(here, maze.exits(here));
            self.refill(here, usize::MAX);
            Some(here.towards(self.best_move(here)?))
        })
    }

    /// Records the walls around `cell`, whose open sides are `exits`. Call [`Belief::refill`] afterwards.
    pub fn learn(&mut self, cell: Cell, exits: Exits) {
        for (side, beyond) in self.map.neighbours(cell).filter(|&(side, _)| !exits.contains(side)) {
            self.map.close(cell, side);
            self.queue_if_inconsistent(cell);
            self.queue_if_inconsistent(beyond);
        }
    }

    /// Recalculates at most `most_steps` cells. Returns `true` once the distances that decide the move from `here` are
    /// up to date.
    pub fn refill(&mut self, here: Cell, most_steps: usize) -> bool {
        for _ in 0..most_steps {
            // An inconsistent cell that is farther from the goal than `here` cannot change the best move from `here`.
            let matters = |priority: u32| self.values.distance(here).is_none_or(|distance| priority <= distance);
            let Some(&Reverse((priority, cell))) = self.inconsistent.peek().filter(|next| matters(next.0.0)) else {
                return true;
            };
            self.inconsistent.pop();
            if self.inconsistency(cell) != Some(priority) {
                continue;
            }
            // A distance that was too low is cleared first, so that the cell's neighbours stop relying on it.
            let was_too_low = self.values.distance(cell) == Some(priority);
            self.values.set_distance(cell, (!was_too_low).then_some(priority));
            self.queue_if_inconsistent(cell);
            self.map.neighbours(cell).for_each(|(_, neighbour)| self.queue_if_inconsistent(neighbour));
        }
        false
    }

    pub fn best_move(&self, here: Cell) -> Option<Direction> {
        self.values.best_move(&self.map, here)
    }

    /// The number of moves that the robot expects to need from `here`.
    pub fn distance(&self, here: Cell) -> Option<u32> {
        self.values.distance(here)
    }

    /// Queues `cell` to be recalculated if its distance disagrees with its neighbours'.
    fn queue_if_inconsistent(&mut self, cell: Cell) {
        self.inconsistent.extend(self.inconsistency(cell).map(|distance| Reverse((distance, cell))));
    }

    /// The lower of the cell's distance and the one that its neighbours imply, if they differ.
    fn inconsistency(&self, cell: Cell) -> Option<u32> {
        let held = self.values.distance(cell);
        let implied =
            self.map.neighbours(cell).filter_map(|(_, next)| self.values.distance(next)).min().map(|least| least + 1);
        held.into_iter().chain(implied).min().filter(|_| held != implied && held != Some(0))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::strategies::{any_maze, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_move_matches_a_flood_fill_from_scratch(maze in any_maze()) {
            let mut belief = Belief::new(&maze, &[]);
            let mut here = maze.start();
            loop {
                belief.learn(here, maze.exits(here));
                while !belief.refill(here, 3) {}
                let afresh = ValueGrid::towards(&belief.map, maze.goals());
                prop_assert_eq!(belief.best_move(here), afresh.best_move(&belief.map, here));
                let Some(direction) = belief.best_move(here) else { break };
                here = maze.step(here, direction).unwrap();
            }
            prop_assert_eq!(maze.is_goal(here), ValueGrid::new(&maze).distance(maze.start()).is_some());
        }
    }
}
