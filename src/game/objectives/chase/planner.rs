//! A monster's route, and the A* search that renews it.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    maze::{Cell, Direction, Maze},
    search::{AStar, Progress},
    setup::Ticks,
};

/// A count and not a time, so that a long search ends on the same tick on every machine.
const EXPANSIONS_PER_TICK: usize = 1000;
/// A far target is worth planning for again only after one part in this many of the way.
const PARTS_OF_A_ROUTE: usize = 12;

#[derive(Component, Default)]
pub struct Planner {
    /// The cells ahead, nearest first.
    route: VecDeque<Cell>,
    moves_until_stale: usize,
    held_up: Ticks,
    search: Option<Search>,
}

struct Search {
    astar: AStar,
    /// The ends of the search to make if this one, which avoids some cells, finds nothing.
    fallback: Option<[Cell; 2]>,
}

impl Planner {
    pub fn route(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.route.iter().copied()
    }

    pub(super) fn needs_plan(&self) -> bool {
        self.search.is_none() && (self.moves_until_stale == 0 || self.route.is_empty())
    }

    /// Begins a search for a route that keeps clear of the cells to `avoid`, if there is such a route.
    pub(super) fn plan(&mut self, maze: &Maze, from: Cell, target: Cell, avoid: Vec<Cell>) {
        let mut astar = AStar::new(maze, from, &[target]);
        avoid.iter().for_each(|&cell| astar.avoid(cell));
        self.search = Some(Search { astar, fallback: (!avoid.is_empty()).then_some([from, target]) });
        self.route.clear();
    }

    /// Does this tick's share of the search. The monster waits until it is done.
    pub(super) fn think(&mut self, maze: &Maze) {
        let Some(Search { astar, fallback }) = &mut self.search else { return };
        match (astar.run(maze, EXPANSIONS_PER_TICK), *fallback) {
            (Progress::Expanded(_), _) => return,
            (Progress::NoRoute, Some([from, target])) => return self.plan(maze, from, target, Vec::new()),
            (Progress::NoRoute, None) => {}
            (Progress::Found(target), _) => self.route.extend(&astar.route_to(target).cells()[1..]),
        }
        self.moves_until_stale = (self.route.len() / PARTS_OF_A_ROUTE).max(1);
        self.search = None;
    }

    pub(super) fn next_cell(&self) -> Option<Cell> {
        self.route.front().copied()
    }

    /// Its next cell is taken, so it plans again. Returns for how long it has been held up.
    pub(super) fn wait(&mut self) -> Ticks {
        self.moves_until_stale = 0;
        self.held_up.advance();
        self.held_up
    }

    pub(super) fn is_held_up(&self) -> bool {
        self.held_up > Ticks::ZERO
    }

    /// Walks these cells before it plans again.
    pub(super) fn keep_to(&mut self, cells: impl Iterator<Item = Cell>) {
        self.route = cells.collect();
        self.moves_until_stale = self.route.len();
    }

    /// Takes the first move off the route.
    pub(super) fn advance(&mut self, from: Cell) -> Option<Direction> {
        let next = self.route.pop_front()?;
        self.moves_until_stale = self.moves_until_stale.saturating_sub(1);
        self.held_up = Ticks::ZERO;
        Direction::between(from, next)
    }
}
