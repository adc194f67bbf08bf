//! The region of a maze that one racer can reach. In a Race that is the whole maze, and in a Duel it is one part.

use std::{borrow::Cow, ops::RangeInclusive};

use crate::{
    generate::duel::Racers,
    maze::{Board, Cell, Direction, Emblem, Size, Tile},
    search::{CostGrid, ValueGrid},
};

/// The cells that one racer can reach, and the limits that terrain must keep to there.
pub(super) struct Region<'a> {
    pub start: Cell,
    /// The region's cells, in reading order. The exit is not among them.
    pub cells: Vec<Cell>,
    /// Whether each cell of the maze is among `cells`, in reading order.
    has_cell: Vec<bool>,
    size: Size,
    /// The emblems of the pairs of portals that the region may use.
    pub portals: &'a [Emblem],
    /// The costs that the best route may have once there is terrain. They keep the race about as long as it was.
    pub fair_costs: RangeInclusive<u32>,
    /// The fewest moves that the best route may have.
    least_moves: u32,
    /// Each cell's distance to the exit, before any terrain was added.
    pub distances: ValueGrid,
}

impl<'a> Region<'a> {
    /// Finds the region that can be reached from `start` without passing the exit. `board` must have no terrain yet.
    pub fn reachable_from(board: &Board, start: Cell, portals: &'a [Emblem]) -> Self {
        let mut sealed = Board::clone(board).into_maze();
        let exit = board.goals()[0];
        if board.is_made_of_blocks() {
            _ = sealed.set_goals([start]);
            sealed.set_block(exit, true);
        }
        Direction::ALL.into_iter().for_each(|side| sealed.close(exit, side));
        let from_start = ValueGrid::towards(&sealed, &[start]);
        let size = board.size();
        let has_cell: Vec<bool> = size.cells().map(|cell| from_start.distance(cell).is_some()).collect();
        let cells = size.cells().filter(|&cell| has_cell[size.index(cell)]).collect();
        let distances = ValueGrid::new(board);
        let moves = distances.distance(start).unwrap_or_default();
        let racers = Racers::in_maze(board);
        let least_moves = if racers.count() > 1 { racers.least_moves(board.size()).min(moves) } else { 0 };
        let fair_costs = moves * 3 / 5..=moves * 8 / 5 + 8;
        Self { start, cells, has_cell, size, portals, fair_costs, least_moves, distances }
    }

    /// Returns `board` with the other parts of a Duel walled off from the exit, so that a search spends no time in them.
    pub fn alone_on<'b>(&self, board: &'b Board) -> Cow<'b, Board> {
        let exit = board.goals()[0];
        let mut alone = Cow::Borrowed(board);
        for side in board.exits(exit).filter(|&side| !board.is_made_of_blocks() && !self.contains(exit.towards(side))) {
            alone.to_mut().maze_mut().close(exit, side);
        }
        alone
    }

    /// Whether the best route from `cell` has enough moves for a race.
    pub fn is_far_enough(&self, board: &Board, costs: &CostGrid, cell: Cell) -> bool {
        let least = self.least_moves as usize;
        let is_far_even_in_mud = costs.cost(cell) >= Some(self.least_moves * Tile::Mud.cost());
        is_far_even_in_mud || costs.walk(board, cell).take(least).count() == least
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.has_cell[self.size.index(cell)]
    }

    /// Whether `cell` is in the region, can take terrain, and has none yet.
    pub fn is_free(&self, board: &Board, cell: Cell) -> bool {
        board.takes_terrain(cell) && board.tile(cell) == Tile::Floor && self.contains(cell)
    }

    /// Whether `cell` and its neighbour on `side` are both in the region, and have a passage between them or can be
    /// given one.
    pub fn can_join(&self, board: &Board, cell: Cell, side: Direction) -> bool {
        let is_passable = board.is_open(cell, side) || !board.is_made_of_blocks();
        is_passable && self.contains(cell) && self.contains(cell.towards(side))
    }

    /// Removes the wall or the block on one side of `cell`, unless that would open a way into another region.
    pub fn open_side(&self, board: &mut Board, cell: Cell, side: Direction) {
        if self.can_open_side(board, cell, side) {
            board.maze_mut().open(cell, side);
            board.maze_mut().set_block(cell.towards(side), false);
        }
    }

    fn can_open_side(&self, board: &Board, cell: Cell, side: Direction) -> bool {
        let beyond = cell.towards(side);
        self.can_join(board, cell, side) || board.is_block(beyond) && !self.is_dividing_block(board, beyond)
    }

    /// Whether `block` stands between this region and another.
    fn is_dividing_block(&self, board: &Board, block: Cell) -> bool {
        let racers = Racers::in_maze(board);
        if racers == Racers::SOLO {
            return block.x == board.goals()[0].x;
        }
        let mut beside = Direction::ALL.into_iter().filter_map(|side| board.size().neighbour(block, side));
        racers.count() > 1 && beside.any(|cell| !board.is_block(cell) && !self.contains(cell))
    }

    /// Makes `cell` a bridge and opens its four sides. Returns `None`, and changes nothing, if there is no room.
    pub fn build_bridge(&self, board: &mut Board, cell: Cell) -> Option<()> {
        let has_room = |side| self.can_open_side(board, cell, side) && board.tile(cell.towards(side)) == Tile::Floor;
        (self.is_free(board, cell) && Direction::ALL.into_iter().all(has_room)).then(|| {
            Direction::ALL.into_iter().for_each(|side| self.open_side(board, cell, side));
            board.lay(cell, Tile::Bridge);
        })
    }
}

/// If `cell` is open on two opposite sides and no other, returns the axis of that corridor: north or east.
pub(super) fn corridor_axis(board: &Board, cell: Cell) -> Option<Direction> {
    let runs = |&way: &Direction| board.is_open(cell, way) && board.is_open(cell, way.opposite());
    [Direction::North, Direction::East].into_iter().find(runs).filter(|_| board.exits(cell).len() == 2)
}
