//! What can be seen from a cell.

use crate::maze::{Cell, Direction, Maze};

/// How far one sees, in cells along each axis.
const RANGE: u32 = 24;

/// The cells whose middle is in a straight line with the middle of `from`, and the blocks that end such lines.
pub(super) fn in_sight(maze: &Maze, from: Cell) -> impl Iterator<Item = Cell> {
    let span = move |middle: u32, length: u32| middle.saturating_sub(RANGE)..(middle + RANGE + 1).min(length);
    let near = span(from.y, maze.size().height())
        .flat_map(move |y| span(from.x, maze.size().width()).map(move |x| Cell::new(x, y)));
    near.filter(move |&to| [true, false].into_iter().any(|across_first| is_clear(maze, from, to, across_first)))
}

/// Walks the cells that the line crosses. Where it meets a corner exactly, `across_first` picks the side.
fn is_clear(maze: &Maze, from: Cell, to: Cell, across_first: bool) -> bool {
    let across = if to.x > from.x { Direction::East } else { Direction::West };
    let down = if to.y > from.y { Direction::South } else { Direction::North };
    let columns = from.x.abs_diff(to.x);
    let rows = from.y.abs_diff(to.y);
    let mut here = from;
    while here != to {
        let to_next_column = (2 * here.x.abs_diff(from.x) + 1) * rows;
        let to_next_row = (2 * here.y.abs_diff(from.y) + 1) * columns;
        let direction =
            if to_next_column < to_next_row || to_next_column == to_next_row && across_first { across } else { down };
        if !maze.is_open(here, direction) {
            return here.towards(direction) == to && maze.is_block(to);
        }
        here = here.towards(direction);
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sight_runs_down_corridors_and_stops_at_walls() {
        let maze = crate::formats::read(b"S....\n####.\n....G").unwrap().maze;
        let seen: Vec<Cell> = in_sight(&maze, maze.start()).collect();
        assert!([Cell::new(4, 0), Cell::new(0, 1), Cell::new(1, 1)].iter().all(|cell| seen.contains(cell)));
        assert!(seen.iter().all(|cell| cell.y < 2) && !seen.contains(&Cell::new(4, 1)));
    }
}
