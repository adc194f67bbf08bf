//! What the Learner keeps from one run of a maze to the next.

use std::sync::Arc;

use super::Belief;
use crate::maze::{Cell, Maze};

/// What the Learner robot knows about a maze from its earlier runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The cells that the robot has stood on, in reading order. The robot knows the walls around each of them.
    pub stood_on: Arc<[Cell]>,
    /// The number of moves that each run so far has taken.
    pub attempts: Vec<u32>,
}

impl Memory {
    /// Builds the flood fill with which the robot begins its next run.
    pub fn belief(&self, maze: &Maze) -> Belief {
        Belief::new(maze, &self.stood_on)
    }

    /// Simulates one more run from `start`, and returns the memory after it. A run depends on nothing that happens in a
    /// round, so the result is the same whether or not the player watches the run to its end.
    pub fn after_a_run(&self, maze: &Maze, start: Cell) -> Self {
        let size = maze.size();
        let mut is_known = vec![false; size.cell_count()];
        self.stood_on.iter().for_each(|&cell| is_known[size.index(cell)] = true);
        let mut cells_passed = 0;
        for cell in self.belief(maze).explore(maze, start) {
            is_known[size.index(cell)] = true;
            cells_passed += 1;
        }
        Self {
            stood_on: size.cells().filter(|&cell| is_known[size.index(cell)]).collect(),
            attempts: [&self.attempts[..], &[cells_passed - 1]].concat(),
        }
    }

    pub fn has_stood_on(&self, cell: Cell) -> bool {
        self.stood_on.binary_search(&cell).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        generate::{Recipe, Seed},
        maze::{
            Size,
            strategies::{any_maze, seeded},
        },
        search::ValueGrid,
    };

    /// Yields the memory after 0 runs, after 1 run, and so on.
    fn memories(maze: &Maze) -> impl Iterator<Item = Memory> {
        iter::successors(Some(Memory::default()), |memory| Some(memory.after_a_run(maze, maze.start())))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_run_that_visits_no_new_cell_takes_a_shortest_route(maze in any_maze()) {
            let Some(shortest) = ValueGrid::new(&maze).distance(maze.start()) else { return Ok(()) };
            let mut pairs = memories(&maze).zip(memories(&maze).skip(1));
            let (_, settled) = pairs.find(|(before, after)| before.stood_on == after.stood_on).unwrap();
            prop_assert_eq!(settled.attempts.last(), Some(&shortest));
        }
    }

    /// The manual quotes these figures.
    #[test]
    fn the_median_moves_on_medium_fall_to_the_shortest() {
        let mazes: Vec<Maze> = (0..201).map(|seed| Recipe::new(Size::MEDIUM, Seed(seed)).generate()).collect();
        let median = |mut moves: Vec<u32>| *moves.select_nth_unstable(100).1;
        let attempts: Vec<Vec<u32>> = mazes.iter().map(|maze| memories(maze).nth(5).unwrap().attempts).collect();
        let medians = [0, 1, 2, 3, 4].map(|run| median(attempts.iter().map(|moves| moves[run]).collect()));
        let shortest = median(mazes.iter().filter_map(|maze| ValueGrid::new(maze).distance(maze.start())).collect());
        assert_eq!((medians, shortest), ([166, 148, 78, 72, 72], 72));
    }
}
