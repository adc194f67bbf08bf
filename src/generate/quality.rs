//! Tells a maze that makes a good race from one that is too direct, too long or without choices.

use crate::{
    maze::{Cell, Maze},
    search::{Route, ValueGrid},
};

const MOST_CANDIDATES: usize = 24;
/// A wrong branch shallower than this is seen through at a glance.
const CONVINCING_DEPTH: u32 = 4;

/// The first candidate that is good, or else the one that comes closest.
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

/// How far the maze is from good. The aims scale with its size; on Medium they come to
/// 60 to 90 moves and 8 real forks.
fn shortfall(maze: &Maze) -> u32 {
    let Some(route) = ValueGrid::new(maze).route(maze, maze.start()) else {
        return u32::MAX;
    };
    let direct = maze.start().manhattan(route.goal());
    let wanted_moves = route.moves().clamp(direct * 5 / 3, direct * 5 / 2);
    route.moves().abs_diff(wanted_moves) + (direct * 2 / 9).saturating_sub(real_forks(maze, &route))
}

/// The cells of the route at which a convincing wrong branch leaves it.
pub(super) fn real_forks(maze: &Maze, route: &Route) -> u32 {
    let from_route = ValueGrid::towards(maze, route.cells());
    let mut forks: Vec<Cell> = maze
        .size()
        .cells()
        .filter(|&cell| from_route.distance(cell) == Some(CONVINCING_DEPTH))
        .filter_map(|cell| from_route.walk(maze, cell).last())
        .filter(|&fork| fork != route.goal())
        .collect();
    forks.sort_unstable();
    forks.dedup();
    forks.len() as u32
}
