//! Arithmetic and flood fills that several readers share.

use crate::maze::{Cell, Direction, Size};

/// Returns the greatest common divisor of `places`, or 0 if they are all 0.
pub(super) fn common_step(places: impl Iterator<Item = usize>) -> usize {
    let mut step = 0;
    for mut place in places {
        while place != 0 {
            (step, place) = (place, step % place);
        }
        if step == 1 {
            break;
        }
    }
    step
}

/// Returns, for each cell in reading order, whether it can be reached from `from` through cells that pass `test`.
pub(super) fn flood_fill(size: Size, from: Cell, test: impl Fn(Cell) -> bool) -> Vec<bool> {
    let mut is_reached = vec![false; size.cell_count()];
    is_reached[size.index(from)] = true;
    let mut frontier = std::collections::VecDeque::from([from]);
    while let Some(cell) = frontier.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|side| size.neighbour(cell, side)) {
            if test(next) && !std::mem::replace(&mut is_reached[size.index(next)], true) {
                frontier.push_back(next);
            }
        }
    }
    is_reached
}

/// Whether the cells that pass `test` form at most one connected region.
pub(super) fn is_connected(size: Size, test: impl Fn(Cell) -> bool) -> bool {
    let Some(first) = size.cells().find(|&cell| test(cell)) else { return true };
    size.cells().zip(flood_fill(size, first, &test)).all(|(cell, is_reached)| is_reached || !test(cell))
}
