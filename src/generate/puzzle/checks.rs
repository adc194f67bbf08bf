//! The tests that a candidate half must pass.

use super::outline::Outline;
use crate::{
    maze::{Board, Cell, Move, Position, Tile},
    search::{CostGrid, stands},
};

/// A route misleads if it costs at least this many percent of the best route's cost.
const MISLEADING_PERCENT: u32 = 120;
/// At least one in this many moves of the best route must be off a misleading route.
const MOVES_PER_DIFFERENT_MOVE: u32 = 5;
/// For each this much of its cost, the best route must have one wall that can be closed.
const COST_PER_CLOSABLE_WALL: u32 = 8;

/// Whether the board has no flaw, and the goal can be reached from every cell with any set of keys.
///
/// A safe board has no trap wherever the start is. It also has none without its ice, because a racer can walk the
/// cells of any slide.
pub(super) fn is_safe(board: &Board, costs: &CostGrid, outline: &Outline) -> bool {
    let reaches_goal = |keys| outline.cells().iter().all(|&cell| costs.cost(Position { cell, keys }).is_some());
    board.useful_keys().subsets().all(reaches_goal) && board.flaw().is_none()
}

/// Whether a racer from the start can stop on every cell, other than ice and bridges.
pub(super) fn is_all_reachable(board: &Board, outline: &Outline) -> bool {
    let size = board.size();
    let mut is_reached = vec![false; size.cell_count()];
    for stop in stands(board, board.start()) {
        is_reached[size.index(stop.cell)] = true;
    }
    outline.cells().iter().all(|&cell| is_reached[size.index(cell)] || board.tile(cell).is_slippery())
}

/// The cost on `board` of moves that were planned on a board with less terrain. Returns `None` if the terrain blocks a
/// move, or carries the racer off the planned route.
pub(super) fn cost_of_following(board: &Board, start: Cell, plan: impl Iterator<Item = Move>) -> Option<u32> {
    let mut at = Position::from(start);
    let mut slide: Option<Move> = None;
    let mut cost = 0;
    for planned in plan {
        let made = slide.or_else(|| board.make_move(at, planned.direction))?;
        if made.to.cell != planned.to.cell {
            return None;
        }
        at = made.to;
        slide = board.next_slide_move(made);
        cost += made.cost;
    }
    Some(cost)
}

/// A board with some of its terrain removed, as it seems to a player who overlooks that terrain.
pub(super) struct SimplifiedBoard {
    board: Board,
    costs: CostGrid,
}

impl SimplifiedBoard {
    pub fn new(board: Board) -> Self {
        Self { costs: CostGrid::new(&board), board }
    }

    /// Whether the best route on this board is blocked on the `real` board, or costs much more than the real best
    /// route. A small sidestep must not be enough to mend the route.
    pub fn misleads(&self, real: &Board, real_costs: &CostGrid, start: Cell) -> bool {
        let Some(best) = real_costs.cost(start) else { return false };
        let followed = cost_of_following(real, start, self.costs.walk(&self.board, start));
        if followed.is_some_and(|cost| cost * 100 < best * MISLEADING_PERCENT) {
            return false;
        }
        let decoy = self.costs.route(&self.board, start);
        let different_moves = real_costs.walk(real, start).filter(|made| !decoy.contains(&made.to.cell)).count();
        different_moves as u32 >= best / MOVES_PER_DIFFERENT_MOVE
    }
}

/// Whether enough walls can be closed across the best route, each leaving a longer way and no trap. The first quarter
/// of the route does not count, because a racer is soon past it.
pub(super) fn has_other_ways(board: &Board, costs: &CostGrid, outline: &Outline) -> bool {
    let Some(best) = costs.cost(board.start()) else { return false };
    let route: Vec<Move> = costs.walk(board, board.start()).collect();
    let mut changed = board.clone();
    let is_closable = |made: &&Move| {
        if board.tile(made.from) == Tile::Bridge {
            return false;
        }
        changed.maze_mut().close(made.from, made.direction);
        let costs = CostGrid::new(&changed);
        let is_closable = costs.cost(board.start()) > Some(best) && is_safe(&changed, &costs, outline);
        changed.maze_mut().open(made.from, made.direction);
        is_closable
    };
    let wanted = (best / COST_PER_CLOSABLE_WALL) as usize;
    route[route.len() / 4..].iter().filter(is_closable).take(wanted).count() == wanted
}
