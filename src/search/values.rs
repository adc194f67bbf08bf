//! The value grid: one breadth-first pass from the goals answers "which way?" for every cell.

use std::{cmp::Reverse, collections::VecDeque, iter, num::NonZeroU32};

use super::{Route, queued_cell::QueuedCell};
use crate::maze::{Cell, Direction, Maze, Size};

/// Each cell's value: 0 at a goal, and 1 less for each move needed to reach the nearest one.
/// A cell that cannot reach a goal has no value.
///
/// ```
/// use maze_race::{formats, maze::Cell, search::ValueGrid};
///
/// let maze = formats::read(b"
/// +---+---+---+
/// | S     |   |
/// +---+   +---+
/// |         G |
/// +---+---+---+")?.maze;
/// let values = ValueGrid::new(&maze);
/// assert_eq!(values.value(maze.start()), Some(-3));
/// assert_eq!(values.value(Cell::new(2, 0)), None);
/// assert_eq!(values.route(&maze, maze.start()).map(|route| route.moves()), Some(3));
/// # Ok::<(), formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueGrid {
    size: Size,
    /// For each cell, the number of cells on its shortest route, which is its distance plus 1. That leaves 0 to stand
    /// for `None`, so an entry takes four bytes and a new grid is zeroed memory.
    lengths: Vec<Option<NonZeroU32>>,
}

impl ValueGrid {
    /// Fills the grid for the maze's goals, in time proportional to the number of cells.
    pub fn new(maze: &Maze) -> Self {
        Self::towards(maze, maze.goals())
    }

    /// Fills the grid for `goals` instead of the maze's own goals.
    pub(crate) fn towards(maze: &Maze, goals: &[Cell]) -> Self {
        let mut wave = ValueWave::new(maze, goals);
        while wave.expand_next(maze).is_some() {}
        wave.grid
    }

    /// Minus the number of moves from `cell` to the nearest goal.
    pub fn value(&self, cell: Cell) -> Option<i32> {
        self.distance(cell).map(|moves| -(moves as i32))
    }

    /// The direction of the open neighbour with the highest value; ties go to the first in [`Direction::ALL`]. Returns
    /// `None` at a goal, and where no goal can be reached.
    pub fn best_move(&self, maze: &Maze, cell: Cell) -> Option<Direction> {
        let here = self.value(cell)?;
        maze.neighbours(cell)
            .filter_map(|(direction, neighbour)| Some((direction, self.value(neighbour)?)))
            .filter(|&(_, value)| value > here)
            .min_by_key(|&(_, value)| Reverse(value))
            .map(|(direction, _)| direction)
    }

    /// The shortest route that [`best_move`](Self::best_move) takes from `from`, if there is one.
    pub fn route(&self, maze: &Maze, from: Cell) -> Option<Route> {
        self.value(from)?;
        Some(Route::new(self.walk(maze, from).collect()))
    }

    /// Yields the cells of [`route`](Self::route) lazily. If there is no route, it yields only `from`.
    pub(crate) fn walk(&self, maze: &Maze, from: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(from), |&cell| Some(cell.towards(self.best_move(maze, cell)?)))
    }

    /// The number of moves from `cell` to the nearest goal.
    pub(crate) fn distance(&self, cell: Cell) -> Option<u32> {
        if !self.size.contains(cell) {
            return None;
        }
        self.lengths[self.size.index(cell)].map(|length| length.get() - 1)
    }

    /// Creates a grid in which no cell has a value.
    pub(super) fn blank(size: Size) -> Self {
        Self { size, lengths: vec![None; size.cell_count()] }
    }

    /// Gives a distance to the cell at `index`, unless the cell already has one. Returns whether the distance was set.
    #[inline(always)]
    pub(super) fn fill_in(&mut self, index: usize, distance: u32) -> bool {
        let length = &mut self.lengths[index];
        let is_new = length.is_none();
        if is_new {
            *length = Some(NonZeroU32::MIN.saturating_add(distance));
        }
        is_new
    }

    pub(super) fn set_distance(&mut self, cell: Cell, distance: Option<u32>) {
        self.lengths[self.size.index(cell)] = distance.map(|moves| NonZeroU32::MIN.saturating_add(moves));
    }

    /// The greatest distance of any cell that has one.
    pub(crate) fn farthest(&self) -> u32 {
        self.lengths.iter().max().copied().flatten().map_or(0, |length| length.get() - 1)
    }
}

/// The breadth-first search that fills a [`ValueGrid`]. It can be run one cell at a time.
#[derive(Clone, Debug)]
pub(crate) struct ValueWave {
    grid: ValueGrid,
    /// The cells that have a value but have not been expanded yet, nearest to a goal first.
    front: VecDeque<QueuedCell>,
}

impl ValueWave {
    pub fn new(maze: &Maze, goals: &[Cell]) -> Self {
        let size = maze.size();
        let mut lengths = vec![None; size.cell_count()];
        let front = goals.iter().map(|&goal| QueuedCell::at(maze, goal)).collect();
        for &goal in goals {
            lengths[size.index(goal)] = Some(NonZeroU32::MIN);
        }
        Self { grid: ValueGrid { size, lengths }, front }
    }

    /// The values so far.
    pub fn grid(&self) -> &ValueGrid {
        &self.grid
    }

    /// Expands one cell and returns it, or `None` when the grid is full.
    pub fn step(&mut self, maze: &Maze) -> Option<Cell> {
        self.expand_next(maze).map(|index| self.grid.size.cell(index))
    }

    /// Gives a value to the new neighbours of the next cell, and returns that cell's index.
    #[inline(always)]
    fn expand_next(&mut self, maze: &Maze) -> Option<usize> {
        let queued = self.front.pop_front()?;
        let lengths = &mut self.grid.lengths;
        let one_further = lengths[queued.index()].map(|length| length.saturating_add(1));
        for next in queued.onward_exits.map(|way| queued.towards(maze, way)) {
            if lengths[next.index()].is_none() {
                lengths[next.index()] = one_further;
                self.front.push_back(next);
            }
        }
        Some(queued.index())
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
        fn values_agree_with_the_pathfinding_crate(maze in any_maze()) {
            let values = ValueGrid::new(&maze);
            for cell in maze.size().cells() {
                let oracle = pathfinding::prelude::bfs(
                    &cell,
                    |&cell| maze.neighbours(cell).map(|(_, next)| next),
                    |cell| maze.goals().contains(cell),
                );
                prop_assert_eq!(values.value(cell), oracle.map(|path| 1 - path.len() as i32));
            }
        }

        #[test]
        fn a_route_is_walkable_and_its_length_matches_the_value_of_its_start(maze in any_maze()) {
            let values = ValueGrid::new(&maze);
            let route = values.route(&maze, maze.start());
            prop_assert_eq!(route.as_ref().map(|route| -(route.moves() as i32)), values.value(maze.start()));
            if let Some(route) = route {
                prop_assert!(maze.is_goal(route.goal()));
                for pair in route.cells().windows(2) {
                    prop_assert!(maze.neighbours(pair[0]).any(|(_, next)| next == pair[1]));
                }
            }
        }
    }

    #[test]
    fn ties_break_clockwise_from_north() {
        let size = Size::new(3, 3).unwrap();
        let mut field = Maze::walled(size);
        for (cell, side) in size.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side))) {
            field.open(cell, side);
        }
        let towards = |x, y| ValueGrid::towards(&field, &[Cell::new(x, y)]).best_move(&field, Cell::new(1, 1));
        assert_eq!(towards(2, 0), Some(Direction::North));
        assert_eq!(towards(2, 2), Some(Direction::East));
        assert_eq!(towards(0, 2), Some(Direction::South));
        assert_eq!(towards(0, 0), Some(Direction::North));
    }
}
