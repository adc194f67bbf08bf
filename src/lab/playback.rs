//! Runs both searches, the cost wave and A*, side by side on one maze, and can stop them at any step. These are the
//! same searches that the game runs.

use std::sync::Arc;

use crate::{
    editing::Inspection,
    maze::{Board, Cell, Move, Position},
    search::{AStar, CostWave, Progress},
};

/// The progress of one search. For a fair comparison, each search stops when it expands the other end of the route: the
/// wave at the start, and A* at a goal.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// How many cells the search has expanded.
    pub expanded: usize,
    /// The cell that the latest step expanded.
    pub latest: Option<Position>,
    /// How many neighbours the latest step reached for the first time, or by a better route.
    pub newly_reached: usize,
    /// This is `None` until the search has ended. It is then `Some` of the route, or `Some(None)` if there is no route.
    pub ending: Option<Option<FoundRoute>>,
}

/// The route that a search has found.
#[derive(Clone, Debug)]
pub struct FoundRoute {
    pub cells: Vec<Cell>,
    pub cost: u32,
}

/// The state of both searches after some number of steps. Each step advances every search that has not ended.
pub struct Playback {
    maze: Arc<Board>,
    pub inspection: Inspection,
    pub wave: CostWave,
    pub wave_tally: Tally,
    /// A* sees only the walls, and ignores terrain.
    pub astar: AStar,
    pub astar_tally: Tally,
    /// The number of steps taken.
    position: usize,
    /// The step at which [`Playback::work`] will stop. `usize::MAX` stands for the end.
    target: usize,
    /// The highest step that has been reached, which is remembered after seeking back.
    highest_step: usize,
    /// The greatest cost that the wave had reached at the highest step.
    pub wave_reach: u32,
}

/// The time is checked only once in this many steps, because a check takes longer than a step.
const STEPS_PER_TIME_CHECK: usize = 1000;
/// A maze of up to this many cells is searched to the end beforehand, so that the number of steps is known.
const MAX_CELLS_TO_SEARCH_AHEAD: usize = 40_000;

impl Playback {
    /// Creates a playback that [`Playback::work`] will run until both searches have ended.
    pub fn new(maze: Arc<Board>) -> Self {
        Self { target: usize::MAX, inspection: Inspection::of(&maze), ..Self::at_start(maze) }
    }

    /// Creates a playback that [`Playback::work`] will stop after the first step.
    pub fn begun(maze: Arc<Board>) -> Self {
        Self::new(maze).stopped_at(1)
    }

    /// Creates the playback for an edited maze. It will stop at the same step as this one, or run to the end if this
    /// one had ended or was on its way to the end.
    pub fn redone(&self, maze: Arc<Board>) -> Self {
        let playback = Self::new(maze);
        if self.has_ended() || self.target == usize::MAX { playback } else { playback.stopped_at(self.target) }
    }

    /// Seeks to `position`. A small maze is first searched to the end, so that its number of steps is known.
    fn stopped_at(mut self, position: usize) -> Self {
        if self.maze.size().cell_count() <= MAX_CELLS_TO_SEARCH_AHEAD {
            self.work(|| true);
        }
        self.seek(position);
        self
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.maze
    }

    /// The number of steps taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The number of steps until both searches have ended. For a large maze that is not known beforehand, so the
    /// estimate is one step for each cell.
    pub fn most_steps(&self) -> usize {
        match self.maze.size().cell_count() > MAX_CELLS_TO_SEARCH_AHEAD && !self.has_ended() {
            true => self.highest_step.max(self.maze.size().cell_count()),
            false => self.highest_step,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.wave_tally.ending.is_some() && self.astar_tally.ending.is_some()
    }

    /// The share of the pending steps that has been taken, or `None` if no step is pending. The total is capped,
    /// because no search takes more steps than its grids have cells.
    pub fn progress(&self) -> Option<f32> {
        let is_working = self.position < self.target && !self.has_ended();
        let most_steps = self.maze.size().cell_count() * self.maze.useful_keys().subsets().count() + 1;
        is_working.then(|| self.position as f32 / self.target.min(most_steps) as f32)
    }

    /// Sets the step at which [`Playback::work`] will stop. A search cannot run backwards, so seeking back restarts
    /// both searches.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            let inspection = std::mem::take(&mut self.inspection);
            *self = Self {
                inspection,
                highest_step: self.highest_step,
                wave_reach: self.wave_reach,
                ..Self::at_start(Arc::clone(&self.maze))
            };
        }
        self.target = position;
    }

    /// Takes steps until the target step is reached, both searches have ended, or `has_time` returns `false`.
    pub fn work(&mut self, has_time: impl Fn() -> bool) {
        while self.position < self.target && !self.has_ended() {
            self.step();
            if self.position.is_multiple_of(STEPS_PER_TIME_CHECK) && !has_time() {
                break;
            }
        }
        if self.position > self.highest_step {
            self.highest_step = self.position;
            self.wave_reach = self.wave.reach();
        }
    }

    #[cfg(test)]
    pub fn finished(maze: Arc<Board>) -> Self {
        let mut playback = Self::new(maze);
        playback.work(|| true);
        playback
    }

    fn at_start(maze: Arc<Board>) -> Self {
        Self {
            inspection: Inspection::Sound,
            wave: CostWave::new(&maze),
            wave_tally: Tally::default(),
            astar: AStar::new(&maze, maze.start(), maze.goals()),
            astar_tally: Tally::default(),
            position: 0,
            target: 0,
            highest_step: 0,
            wave_reach: 0,
            maze,
        }
    }

    fn step(&mut self) {
        self.position += 1;
        if self.wave_tally.ending.is_none() {
            self.step_wave();
        }
        if self.astar_tally.ending.is_none() {
            self.step_astar();
        }
    }

    fn step_wave(&mut self) {
        let reached = self.wave.reached();
        match self.wave.step(&self.maze) {
            Some(at) => {
                self.wave_tally.record_step(at, self.wave.reached() - reached);
                if at == self.maze.start().into() {
                    let costs = self.wave.costs();
                    let cells = Move::cells_passed(at.cell, costs.walk(&self.maze, at));
                    self.wave_tally.ending = Some(costs.cost(at).map(|cost| FoundRoute { cells, cost }));
                }
            }
            None => self.wave_tally.ending = Some(None),
        }
    }

    fn step_astar(&mut self) {
        match self.astar.step(&self.maze) {
            Progress::Expanded(cell) => {
                let children =
                    self.maze.neighbours(cell).filter(|&(way, next)| self.astar.parent(next) == Some(way.opposite()));
                self.astar_tally.record_step(cell.into(), children.count());
            }
            Progress::Found(goal) => {
                self.astar_tally.record_step(goal.into(), 0);
                let route = self.astar.route_to(goal);
                self.astar_tally.ending = Some(Some(FoundRoute { cells: route.cells().to_vec(), cost: route.moves() }));
            }
            Progress::NoRoute => self.astar_tally.ending = Some(None),
        }
    }
}

impl Tally {
    /// Records a step that expanded `at`.
    fn record_step(&mut self, at: Position, newly_reached: usize) {
        *self = Self { expanded: self.expanded + 1, latest: Some(at), newly_reached, ending: None };
    }

    /// The route, if the search has ended and found one.
    pub fn route(&self) -> Option<&FoundRoute> {
        self.ending.as_ref()?.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{editing::Edit, lab::Example};

    /// Returns the cells expanded and the route's cost, for the wave and then for A*.
    fn summary(playback: &Playback) -> [(usize, Option<u32>); 2] {
        [&playback.wave_tally, &playback.astar_tally]
            .map(|tally| (tally.expanded, tally.route().map(|found| found.cost)))
    }

    /// The docs quote these figures.
    #[test]
    fn both_searches_find_equally_short_routes_but_expand_different_numbers_of_cells() {
        let summaries = [Example::Textbook, Example::Field, Example::Trap]
            .map(|example| summary(&Playback::finished(Arc::new(example.maze()))));
        assert_eq!(
            summaries,
            [[(29, Some(8)), (17, Some(8))], [(79, Some(8)), (9, Some(8))], [(86, Some(18)), (70, Some(18))]]
        );
    }

    #[test]
    fn with_no_route_each_search_exhausts_its_own_side() {
        let seal = |maze: Board, y| Edit::Hole { cell: Cell::new(3, y), is_hole: true }.applied_to(maze);
        let playback = Playback::finished(Arc::new([0, 4].into_iter().fold(Example::Textbook.maze(), seal)));
        assert_eq!(summary(&playback), [(15, None), (15, None)]);
    }

    #[test]
    fn seeking_back_and_forth_lands_on_the_same_step() {
        let mut playback = Playback::finished(Arc::new(Example::Textbook.maze()));
        let at_the_end = summary(&playback);
        playback.seek(1);
        playback.work(|| true);
        assert_eq!(summary(&playback), [(1, None), (1, None)]);
        assert_eq!(
            (playback.astar_tally.latest, playback.astar_tally.newly_reached),
            (Some(Cell::new(1, 2).into()), 4)
        );
        assert_eq!((playback.wave_tally.latest, playback.wave_tally.newly_reached), (Some(Cell::new(5, 2).into()), 4));
        playback.seek(usize::MAX);
        playback.work(|| true);
        assert_eq!((summary(&playback), playback.position()), (at_the_end, playback.most_steps()));
    }
}
