//! A monster's route, and the A* search that recomputes it.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    maze::{Cell, Direction, Maze},
    search::{AStar, Progress},
    setup::Ticks,
};

/// The search's budget for one tick. It is a count and not a time, so that a long search ends on the same tick on every
/// machine.
const EXPANSIONS_PER_TICK: usize = 1000;
/// A monster plans again after walking its route's length divided by this, so a far target is searched for less often.
const REPLAN_DIVISOR: usize = 12;

/// A monster's planned route, or the search for one that is in progress.
#[derive(Component, Default)]
pub struct Planner {
    /// The cells ahead, nearest first.
    route: VecDeque<Cell>,
    /// The number of moves after which the monster plans again.
    moves_until_stale: usize,
    /// How long another monster has been in the way.
    time_blocked: Ticks,
    search: Option<Search>,
}

struct Search {
    astar: AStar,
    /// The start and the target for a second search that avoids no cells, in case this one finds no route.
    fallback: Option<[Cell; 2]>,
}

impl Planner {
    pub fn route(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.route.iter().copied()
    }

    pub(super) fn needs_new_route(&self) -> bool {
        self.search.is_none() && (self.moves_until_stale == 0 || self.route.is_empty())
    }

    /// Begins a search for a route around the cells to `avoid`. If there is no such route, any route is taken.
    pub(super) fn plan(&mut self, maze: &Maze, from: Cell, target: Cell, avoid: Vec<Cell>) {
        let mut astar = AStar::new(maze, from, &[target]);
        avoid.iter().for_each(|&cell| astar.avoid(cell));
        self.search = Some(Search { astar, fallback: (!avoid.is_empty()).then_some([from, target]) });
        self.route.clear();
    }

    /// Runs this tick's share of the search. The monster stands still until the search is done.
    pub(super) fn continue_search(&mut self, maze: &Maze) {
        let Some(Search { astar, fallback }) = &mut self.search else { return };
        match (astar.run(maze, EXPANSIONS_PER_TICK), *fallback) {
            (Progress::Expanded(_), _) => return,
            (Progress::NoRoute, Some([from, target])) => return self.plan(maze, from, target, Vec::new()),
            (Progress::NoRoute, None) => {}
            (Progress::Found(target), _) => self.route.extend(&astar.route_to(target).cells()[1..]),
        }
        self.moves_until_stale = (self.route.len() / REPLAN_DIVISOR).max(1);
        self.search = None;
    }

    pub(super) fn next_cell(&self) -> Option<Cell> {
        self.route.front().copied()
    }

    /// Records that the next cell is occupied, which makes the monster plan again. Returns how long it has been
    /// blocked.
    pub(super) fn wait(&mut self) -> Ticks {
        self.moves_until_stale = 0;
        self.time_blocked.advance();
        self.time_blocked
    }

    pub(super) fn is_blocked(&self) -> bool {
        self.time_blocked > Ticks::ZERO
    }

    /// Replaces the route with `cells`, all of which the monster walks before it plans again.
    pub(super) fn set_route(&mut self, cells: impl Iterator<Item = Cell>) {
        self.route = cells.collect();
        self.moves_until_stale = self.route.len();
    }

    /// Removes the next cell from the route, and returns the direction from `from` to that cell.
    pub(super) fn advance(&mut self, from: Cell) -> Option<Direction> {
        let next = self.route.pop_front()?;
        self.moves_until_stale = self.moves_until_stale.saturating_sub(1);
        self.time_blocked = Ticks::ZERO;
        Direction::between(from, next)
    }
}
