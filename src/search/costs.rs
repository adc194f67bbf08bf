//! The value grid on terrain: a grid of costs for each set of keys.

use std::iter;

use super::{CostWave, ValueGrid};
use crate::maze::{Board, Cell, Direction, KeyRing, Move, Position, Tile};

/// Each cell's value on a [`Board`]: 0 at a goal, and elsewhere minus the least cost of reaching one.
/// On plain floor that is its value in a [`ValueGrid`].
///
/// ```
/// use maze_race::{formats, search::CostGrid};
///
/// let board = formats::read_board(br#"
/// format = "maze-race-level"
/// version = 1
/// map = '''
/// +---+---+---+
/// | S   ~   G |
/// +---+---+---+'''"#)?;
/// assert_eq!(CostGrid::new(&board).value(board.start()), Some(-4));
/// # Ok::<(), formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostGrid {
    /// A grid for each set of keys, indexed by [`KeyRing::index`]. The grid of a set that has a key without a door
    /// stays blank, and so takes no memory.
    pub(super) grids: Vec<ValueGrid>,
    /// The keys for which the board has a door.
    pub(super) useful_keys: KeyRing,
}

impl CostGrid {
    /// Fills a grid for each set of keys, in time proportional to the number of cells in them all.
    pub fn new(board: &Board) -> Self {
        if board.is_plain() { Self::of_plain_floor(ValueGrid::new(board)) } else { CostWave::new(board).finish(board) }
    }

    /// Wraps the value grid of a board that has no terrain.
    pub(crate) fn of_plain_floor(values: ValueGrid) -> Self {
        Self { grids: vec![values], useful_keys: KeyRing::NONE }
    }

    /// The value for a racer who stands on `cell` and holds no key, except any key that lies on that cell.
    pub fn value(&self, cell: Cell) -> Option<i32> {
        self.holding(KeyRing::NONE).value(cell)
    }

    /// The grid for a racer who holds `keys`.
    pub(crate) fn holding(&self, keys: KeyRing) -> &ValueGrid {
        &self.grids[keys.shared_with(self.useful_keys).index()]
    }

    /// The least cost of reaching a goal, or `None` if no goal can be reached.
    pub(crate) fn cost(&self, from: impl Into<Position>) -> Option<u32> {
        let from = from.into();
        self.holding(from.keys).distance(from.cell)
    }

    /// The least cost of reaching a goal for a racer whose first move is in `direction`.
    pub(crate) fn cost_via(&self, board: &Board, from: Position, direction: Direction) -> Option<u32> {
        let (end, spent) =
            board.stride(from, direction).fold((None, 0), |(_, spent), made| (Some(made.to), spent + made.cost));
        Some(spent + self.cost(end?)?)
    }

    /// The direction in which a cheapest route begins. Each direction is judged by where its slide, if any, ends. Ties
    /// go to the first in [`Direction::ALL`]. Returns `None` at a goal, and where no goal can be reached.
    pub(crate) fn best_move(&self, board: &Board, from: Position) -> Option<Direction> {
        if board.is_plain() {
            return self.holding(from.keys).best_move(board, from.cell);
        }
        let least = self.cost(from)?;
        board.exits(from.cell).find(|&direction| self.cost_via(board, from, direction) == Some(least))
    }

    /// Yields the moves of a cheapest route lazily.
    pub(crate) fn walk(&self, board: &Board, from: impl Into<Position>) -> impl Iterator<Item = Move> {
        self.walk_starting_with(board, self.first_move(board, from.into()))
    }

    /// Returns `start`, then the cell on which each move of a cheapest route ends. The list is empty if there is no
    /// route.
    pub(crate) fn route(&self, board: &Board, start: Cell) -> Vec<Cell> {
        let first = self.cost(start).map(|_| start);
        first.into_iter().chain(self.walk(board, start).map(|made| made.to.cell)).collect()
    }

    /// Yields `first`, any slide that follows from it, and then the moves of a cheapest route from there.
    pub(crate) fn walk_starting_with(&self, board: &Board, first: Option<Move>) -> impl Iterator<Item = Move> {
        iter::successors(first, move |&last| board.next_slide_move(last).or_else(|| self.first_move(board, last.to)))
    }

    fn first_move(&self, board: &Board, from: Position) -> Option<Move> {
        board.make_move(from, self.best_move(board, from)?)
    }

    /// The value to display on a cell. A bridge has none, nor has a door without its key, because nobody can stand
    /// there.
    pub(crate) fn shown_value(&self, board: &Board, at: Position) -> Option<i32> {
        match board.tile(at.cell) {
            Tile::Bridge => None,
            Tile::Door(key) if !at.keys.has(key) => None,
            _ => self.holding(at.keys).value(at.cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra;
    use proptest::prelude::*;

    use super::*;
    use crate::maze::strategies::{any_board, any_maze, seeded};

    /// Finds the least cost independently, with a forward search over positions.
    fn by_dijkstra(board: &Board, from: Position) -> Option<u32> {
        let strides = |&at: &Position| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                Some((
                    board.stride(at, direction).last()?.to,
                    board.stride(at, direction).map(|made| made.cost).sum::<u32>(),
                ))
            })
        };
        dijkstra(&from, strides, |at| board.is_goal(at.cell)).map(|(_, cost)| cost)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_cost_matches_dijkstra_and_the_cost_of_the_route(board in any_board()) {
            let costs = CostGrid::new(&board);
            let all_keys = crate::maze::Emblem::ALL.into_iter().fold(KeyRing::NONE, KeyRing::with);
            for (cell, keys) in board.size().cells().zip(all_keys.subsets().collect::<Vec<_>>().into_iter().cycle()) {
                let keys = if let Tile::Key(key) = board.tile(cell) { keys.with(key) } else { keys };
                let from = Position { cell, keys };
                let least = by_dijkstra(&board, from);
                prop_assert_eq!(costs.cost(from), least, "from {:?}", from);
                prop_assert_eq!(costs.walk(&board, from).map(|made| made.cost).sum::<u32>(), least.unwrap_or_default());
            }
        }

        #[test]
        fn on_plain_floor_the_wave_fills_the_value_grid(maze in any_maze()) {
            let values = ValueGrid::new(&maze);
            let board = Board::from(maze);
            let costs = CostWave::new(&board).finish(&board);
            prop_assert_eq!(costs.holding(KeyRing::NONE), &values);
        }
    }
}
