//! The shortest walk that passes a few cells, in any order, and ends at a goal.

use super::ValueGrid;
use crate::maze::{Cell, Maze};

/// Returns the cells of the shortest walk from `from` to a goal by way of all the `stops`, or `None` if there is none.
/// It tries every order, so it is only for a handful of stops.
pub(crate) fn tour(maze: &Maze, from: Cell, stops: &[Cell]) -> Option<Vec<Cell>> {
    let to_stops: Vec<ValueGrid> = stops.iter().map(|&stop| ValueGrid::towards(maze, &[stop])).collect();
    best_order(maze, from, &to_stops.iter().collect::<Vec<_>>(), &ValueGrid::new(maze))
}

fn best_order(maze: &Maze, from: Cell, to_stops: &[&ValueGrid], to_goal: &ValueGrid) -> Option<Vec<Cell>> {
    let leg = |values: &ValueGrid| values.distance(from).map(|_| values.walk(maze, from).collect::<Vec<Cell>>());
    let beginning_with = |first: usize| {
        let mut others = to_stops.to_vec();
        let mut cells = leg(others.remove(first))?;
        let stop = cells.pop()?;
        cells.extend(best_order(maze, stop, &others, to_goal)?);
        Some(cells)
    };
    if to_stops.is_empty() { leg(to_goal) } else { (0..to_stops.len()).filter_map(beginning_with).min_by_key(Vec::len) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats;

    #[test]
    fn the_far_stop_comes_first_if_the_goal_is_beyond_the_near_one() {
        let maze = formats::read_board(b"########\n#..S..G#\n########").unwrap();
        let cells = tour(&maze, maze.start(), &[Cell::new(4, 1), Cell::new(1, 1)]).unwrap();
        assert_eq!(cells.iter().map(|cell| cell.x).collect::<Vec<_>>(), [3, 2, 1, 2, 3, 4, 5, 6]);
        assert_eq!(tour(&maze, maze.start(), &[Cell::new(0, 0)]), None);
    }
}
