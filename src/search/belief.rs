//! A micromouse's flood fill: a value grid for a maze that is taken to be open wherever it has not been seen.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::ValueGrid;
use crate::maze::{Cell, Direction, Exits, Maze};

/// A new wall changes few values, so only those are refilled, nearest to the goal first.
#[derive(Clone, Debug)]
pub(crate) struct Belief {
    map: Maze,
    values: ValueGrid,
    /// Cells whose value disagrees with their neighbours', by the lower of the two distances.
    doubts: BinaryHeap<Reverse<(u32, Cell)>>,
}

impl Belief {
    /// Knows the size of `maze`, where its goals are, and the walls round the cells that it has `stood_on`.
    pub fn new(maze: &Maze, stood_on: &[Cell]) -> Self {
        let mut map = Maze::open_floor(maze.size());
        for &cell in stood_on {
            map.neighbours(cell)
                .filter(|&(side, _)| !maze.is_open(cell, side))
                .for_each(|(side, _)| map.close(cell, side));
        }
        Self { values: ValueGrid::towards(&map, maze.goals()), map, doubts: BinaryHeap::new() }
    }

    /// The cells that it passes from `start`, learning as it goes, until it is at a goal or knows that there is no route.
    pub fn explore(mut self, maze: &Maze, start: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |&here| {
            self.learn(here, maze.exits(here));
            self.refill(here, usize::MAX);
            Some(here.towards(self.best_move(here)?))
        })
    }

    /// Takes in the walls round one cell.
    pub fn learn(&mut self, cell: Cell, exits: Exits) {
        for (side, beyond) in self.map.neighbours(cell).filter(|&(side, _)| !exits.contains(side)) {
            self.map.close(cell, side);
            self.doubt(cell);
            self.doubt(beyond);
        }
    }

    /// Refills at most `most_steps` cells. Returns whether the values that matter at `here` are right.
    pub fn refill(&mut self, here: Cell, most_steps: usize) -> bool {
        for _ in 0..most_steps {
            // Doubts about cells that are farther off than `here` cannot change its best move.
            let matters = |doubt: u32| self.values.distance(here).is_none_or(|distance| doubt <= distance);
            let Some(&Reverse((doubt, cell))) = self.doubts.peek().filter(|next| matters(next.0.0)) else {
                return true;
            };
            self.doubts.pop();
            if self.disagreement(cell) != Some(doubt) {
                continue;
            }
            // A value that was too hopeful is dropped first, so that its neighbours stop relying on it.
            let was_too_hopeful = self.values.distance(cell) == Some(doubt);
            self.values.set_distance(cell, (!was_too_hopeful).then_some(doubt));
            self.doubt(cell);
            self.map.neighbours(cell).for_each(|(_, neighbour)| self.doubt(neighbour));
        }
        false
    }

    pub fn best_move(&self, here: Cell) -> Option<Direction> {
        self.values.best_move(&self.map, here)
    }

    /// The moves that it expects to need.
    pub fn distance(&self, here: Cell) -> Option<u32> {
        self.values.distance(here)
    }

    fn doubt(&mut self, cell: Cell) {
        self.doubts.extend(self.disagreement(cell).map(|distance| Reverse((distance, cell))));
    }

    /// The lower of the cell's distance and the one that its neighbours imply, if they differ.
    fn disagreement(&self, cell: Cell) -> Option<u32> {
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
        fn every_move_is_the_one_that_a_whole_new_fill_would_give(maze in any_maze()) {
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
