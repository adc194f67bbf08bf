//! Finds traps: the positions that a racer can reach, but from which no goal can be reached.

use super::CostGrid;
use crate::maze::{Board, Cell, Move, Position};

/// The cells on which a racer from any start can be trapped, in reading order.
pub(crate) fn traps(board: &Board, costs: &CostGrid) -> Vec<Cell> {
    let mut cells: Vec<Cell> = board
        .starts()
        .flat_map(|start| stands(board, start))
        .filter(|&at| costs.cost(at).is_none())
        .map(|at| at.cell)
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Lists every position at which a racer from `start` can come to a stop, including the goals.
pub(crate) fn stands(board: &Board, start: impl Into<Position>) -> Vec<Position> {
    // These tables have a bit for each set of keys on each cell. The second also tells directions apart, so that slides
    // that merge are followed only once.
    let mut has_stopped = vec![0_u8; board.size().cell_count()];
    let mut has_entered = vec![[0_u8; 4]; board.size().cell_count()];
    let is_new = |seen: &mut u8, at: Position| std::mem::replace(seen, *seen | 1 << at.keys.index()) != *seen;
    let index = |at: Position| board.size().index(at.cell);

    let mut found = vec![start.into()];
    has_stopped[index(found[0])] = 1 << found[0].keys.index();
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        next += 1;
        for direction in board.exits(from.cell).filter(|_| !board.is_goal(from.cell)) {
            let is_untried = |made: &Move| is_new(&mut has_entered[index(made.to)][direction as usize], made.to);
            let stop = board
                .stride(from, direction)
                .take_while(is_untried)
                .find(|&made| board.next_slide_move(made).is_none());
            found.extend(stop.map(|made| made.to).filter(|&at| is_new(&mut has_stopped[index(at)], at)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pathfinding::prelude::bfs_reach;
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{
        Direction,
        strategies::{any_board, seeded},
    };

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_stopping_positions_match_a_simple_breadth_first_search(board in any_board()) {
            let stops = |&at: &Position| {
                let ways = Direction::ALL.into_iter().filter(|_| !board.is_goal(at.cell));
                ways.filter_map(|direction| Some(board.stride(at, direction).last()?.to)).collect::<Vec<_>>()
            };
            let expected: HashSet<_> = bfs_reach(Position::from(board.start()), stops).collect();
            prop_assert_eq!(HashSet::from_iter(stands(&board, board.start())), expected);
        }
    }
}
