//! The tests that a candidate half must pass.

use super::outline::Outline;
use crate::{
    maze::{Board, Cell, Move, Position, Tile},
    search::{CostGrid, stands},
};

/// For each this much of its cost, the best route must have one wall that can be closed.
const COST_PER_CLOSABLE_WALL: u32 = 10;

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
pub(super) fn cost_of_following(board: &Board, start: Cell, plan: &[Move]) -> Option<u32> {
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
