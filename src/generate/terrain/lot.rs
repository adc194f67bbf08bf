//! The part of a maze that one racer can reach: all of it in a Race, and a part in a Duel.

use std::ops::RangeInclusive;

use crate::{
    generate::duel::Racers,
    maze::{Board, Cell, Direction, Emblem, Tile},
    search::{CostGrid, ValueGrid},
};

pub(super) struct Lot<'a> {
    pub start: Cell,
    /// In reading order, without the exit.
    pub cells: Vec<Cell>,
    /// The pairs of portals that it may have.
    pub portals: &'a [Emblem],
    /// Terrain must leave a race of about the length that the maze had.
    pub fair_costs: RangeInclusive<u32>,
    least_moves: u32,
    /// To the exit, in the maze as it was.
    pub distances: ValueGrid,
}

impl<'a> Lot<'a> {
    /// `board` is still plain.
    pub fn around(board: &Board, start: Cell, portals: &'a [Emblem]) -> Self {
        let mut sealed = Board::clone(board).into_maze();
        let exit = board.goals()[0];
        if board.is_made_of_blocks() {
            _ = sealed.set_goals([start]);
            sealed.set_block(exit, true);
        }
        Direction::ALL.into_iter().for_each(|side| sealed.close(exit, side));
        let from_start = ValueGrid::towards(&sealed, &[start]);
        let cells = board.size().cells().filter(|&cell| from_start.distance(cell).is_some()).collect();
        let distances = ValueGrid::new(board);
        let moves = distances.distance(start).unwrap_or_default();
        let racers = Racers::in_maze(board);
        let least_moves = if racers.count() > 1 { racers.least_moves(board.size()).min(moves) } else { 0 };
        Self { start, cells, portals, fair_costs: moves * 3 / 5..=moves * 8 / 5 + 8, least_moves, distances }
    }

    /// Whether the best route from `cell` has moves enough for a race.
    pub fn is_far_enough(&self, board: &Board, costs: &CostGrid, cell: Cell) -> bool {
        let least = self.least_moves as usize;
        costs.walk(board, cell).take(least).count() == least
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// Whether `cell` is in the lot, and has nothing on it yet.
    pub fn is_free(&self, board: &Board, cell: Cell) -> bool {
        board.takes_terrain(cell) && board.tile(cell) == Tile::Floor && self.contains(cell)
    }

    /// Whether the two cells are both in the lot, and have a passage between them or can be given one.
    pub fn can_join(&self, board: &Board, cell: Cell, side: Direction) -> bool {
        let is_passable = board.is_open(cell, side) || !board.is_made_of_blocks();
        is_passable && self.contains(cell) && self.contains(cell.towards(side))
    }

    /// Takes away the wall or the block on one side of `cell`, if that leads to no other lot.
    pub fn make_way(&self, board: &mut Board, cell: Cell, side: Direction) {
        if self.can_make_way(board, cell, side) {
            board.maze_mut().open(cell, side);
            board.maze_mut().set_block(cell.towards(side), false);
        }
    }

    fn can_make_way(&self, board: &Board, cell: Cell, side: Direction) -> bool {
        let beyond = cell.towards(side);
        self.can_join(board, cell, side) || board.is_block(beyond) && !self.is_kept_apart_by(board, beyond)
    }

    /// Whether `block` stands between this lot and another.
    fn is_kept_apart_by(&self, board: &Board, block: Cell) -> bool {
        let racers = Racers::in_maze(board);
        if racers == Racers::SOLO {
            return block.x == board.goals()[0].x;
        }
        let mut beside = Direction::ALL.into_iter().filter_map(|side| board.size().neighbour(block, side));
        racers.count() > 1 && beside.any(|cell| !board.is_block(cell) && !self.contains(cell))
    }

    /// Makes `cell` a bridge if there is room on all four sides.
    pub fn build_bridge(&self, board: &mut Board, cell: Cell) -> Option<()> {
        let has_room = |side| self.can_make_way(board, cell, side) && board.tile(cell.towards(side)) == Tile::Floor;
        (self.is_free(board, cell) && Direction::ALL.into_iter().all(has_room)).then(|| {
            Direction::ALL.into_iter().for_each(|side| self.make_way(board, cell, side));
            board.lay(cell, Tile::Bridge);
        })
    }
}

/// North or east, if `cell` is open at two opposite sides and no other.
pub(super) fn heading_of_corridor(board: &Board, cell: Cell) -> Option<Direction> {
    let runs = |&way: &Direction| board.is_open(cell, way) && board.is_open(cell, way.opposite());
    [Direction::North, Direction::East].into_iter().find(runs).filter(|_| board.exits(cell).len() == 2)
}
