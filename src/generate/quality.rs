//! Tells a maze that makes a good race from one that is too direct, too long or without choices.

use crate::{
    maze::{Cell, Maze},
    search::{Route, ValueGrid},
};

const MOST_CANDIDATES: usize = 24;
/// A wrong branch counts only if it is this many cells deep. A player sees at a glance that a shallower one leads
/// nowhere.
const MIN_BRANCH_DEPTH: u32 = 4;

/// Generates up to [`MOST_CANDIDATES`] mazes, and returns the first good one, or else the one that comes closest.
pub(super) fn pick_a_good_race(mut candidate: impl FnMut() -> Maze) -> Maze {
    let mut best = candidate();
    let mut least_shortfall = shortfall(&best);
    for _ in 1..MOST_CANDIDATES {
        if least_shortfall == 0 {
            break;
        }
        let maze = candidate();
        let its_shortfall = shortfall(&maze);
        if its_shortfall < least_shortfall {
            best = maze;
            least_shortfall = its_shortfall;
        }
    }
    best
}

/// Measures how far the maze is from making a good race, where 0 is good. The targets scale with the size. On Medium
/// they are a route of 60 to 90 moves with at least 8 real forks.
fn shortfall(maze: &Maze) -> u32 {
    let Some(route) = ValueGrid::new(maze).route(maze, maze.start()) else {
        return u32::MAX;
    };
    let direct = maze.start().manhattan(route.goal());
    let wanted_moves = route.moves().clamp(direct * 5 / 3, direct * 5 / 2);
    route.moves().abs_diff(wanted_moves) + (direct * 2 / 9).saturating_sub(real_forks(maze, &route))
}

/// Counts the real forks: the cells of the route, other than the goal, from which a wrong branch at least
/// [`MIN_BRANCH_DEPTH`] cells deep leads off.
pub(super) fn real_forks(maze: &Maze, route: &Route) -> u32 {
    let from_route = ValueGrid::towards(maze, route.cells());
    let mut forks: Vec<Cell> = maze
        .size()
        .cells()
        .filter(|&cell| from_route.distance(cell) == Some(MIN_BRANCH_DEPTH))
        .filter_map(|cell| from_route.walk(maze, cell).last())
        .filter(|&fork| fork != route.goal())
        .collect();
    forks.sort_unstable();
    forks.dedup();
    forks.len() as u32
}
