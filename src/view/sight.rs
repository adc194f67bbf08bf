//! What can be seen from a cell.

use bevy::platform::collections::HashSet;

use crate::maze::{Cell, Direction, Maze};

/// How far the player can see, in cells along each axis.
const RANGE: u32 = 24;

/// Returns the cells whose centre has a clear line to the centre of `from`, and the blocks that end such lines. A cell
/// that is visible only beyond hidden ones would look like a glitch, so it is left out.
pub(super) fn in_sight(maze: &Maze, from: Cell) -> impl Iterator<Item = Cell> {
    let span = move |middle: u32, length: u32| middle.saturating_sub(RANGE)..(middle + RANGE + 1).min(length);
    let near = span(from.y, maze.size().height())
        .flat_map(move |y| span(from.x, maze.size().width()).map(move |x| Cell::new(x, y)));
    let is_seen = |&to: &Cell| {
        to != from && [true, false].into_iter().any(|across_first| has_line_of_sight(maze, from, to, across_first))
    };
    let mut glimpsed: HashSet<Cell> = near.filter(is_seen).collect();
    let mut seen = vec![from];
    let mut next = 0;
    while let Some(&cell) = seen.get(next) {
        let neighbours =
            (0..9).map(|place| Cell::new((cell.x + place % 3).wrapping_sub(1), (cell.y + place / 3).wrapping_sub(1)));
        seen.extend(neighbours.filter(|beside| glimpsed.remove(beside)));
        next += 1;
    }
    seen.into_iter()
}

/// Returns whether no wall crosses the line between two cells' centres. Where the line meets a corner exactly,
/// `across_first` picks the side on which it passes.
fn has_line_of_sight(maze: &Maze, from: Cell, to: Cell, across_first: bool) -> bool {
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
