//! Both searches on one maze, stopped at any step. These are the very searches that the game runs.

use std::sync::Arc;

use super::Inspection;
use crate::{
    maze::{Board, Cell, Move, Position},
    search::{AStar, CostWave, Progress},
};

/// How one search is doing. To be fair, each stops when it expands the other end.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub expanded: usize,
    /// The cell of the latest step.
    pub latest: Option<Position>,
    /// How many of its neighbours that step reached for the first time, or by a better route.
    pub newly_reached: usize,
    /// Once it has ended: its route, or `None` if there is none.
    pub ending: Option<Option<Found>>,
}

#[derive(Clone, Debug)]
pub struct Found {
    pub cells: Vec<Cell>,
    pub cost: u32,
}

pub struct Playback {
    maze: Arc<Board>,
    pub inspection: Inspection,
    pub wave: CostWave,
    pub wave_tally: Tally,
    /// It sees only the walls.
    pub astar: AStar,
    pub astar_tally: Tally,
    position: usize,
    /// Where [`Playback::work`] is taking the position.
    target: usize,
    /// The furthest that the position has been.
    length: usize,
    /// The greatest distance that the wave has reached by then.
    pub wave_reach: u32,
}

/// Asking whether there is time for more takes longer than a step.
const STEPS_AT_A_TIME: usize = 1000;
const MOST_CELLS_TO_SCOUT: usize = 40_000;

impl Playback {
    /// With both searches bound for their ends.
    pub fn new(maze: Arc<Board>) -> Self {
        Self { target: usize::MAX, inspection: Inspection::of(&maze), ..Self::at_start(maze) }
    }

    /// After the first step. A small maze is searched beforehand, so that its length is known.
    pub fn begun(maze: Arc<Board>) -> Self {
        Self::new(maze).stopped_at(1)
    }

    /// For an edit of its maze: at the same step, or bound for the end if it was there or on its way.
    pub fn redone(&self, maze: Arc<Board>) -> Self {
        let playback = Self::new(maze);
        if self.has_ended() || self.target == usize::MAX { playback } else { playback.stopped_at(self.target) }
    }

    fn stopped_at(mut self, position: usize) -> Self {
        if self.maze.size().cell_count() <= MOST_CELLS_TO_SCOUT {
            self.work(|| true);
        }
        self.seek(position);
        self
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.maze
    }

    /// Steps taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Until both have ended. In a large maze that is not known beforehand, and it is one for each cell.
    pub fn most_steps(&self) -> usize {
        match self.maze.size().cell_count() > MOST_CELLS_TO_SCOUT && !self.has_ended() {
            true => self.length.max(self.maze.size().cell_count()),
            false => self.length,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.wave_tally.ending.is_some() && self.astar_tally.ending.is_some()
    }

    /// While there is work to do, the share of it that is done. No search takes more steps than its grids have cells.
    pub fn progress(&self) -> Option<f32> {
        let is_working = self.position < self.target && !self.has_ended();
        let most_steps = self.maze.size().cell_count() * self.maze.useful_keys().subsets().count() + 1;
        is_working.then(|| self.position as f32 / self.target.min(most_steps) as f32)
    }

    /// A search cannot run backwards, so going back starts it again.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            let inspection = std::mem::take(&mut self.inspection);
            *self = Self {
                inspection,
                length: self.length,
                wave_reach: self.wave_reach,
                ..Self::at_start(Arc::clone(&self.maze))
            };
        }
        self.target = position;
    }

    /// Steps towards what was last sought, for as long as `has_time`.
    pub fn work(&mut self, has_time: impl Fn() -> bool) {
        while self.position < self.target && !self.has_ended() {
            self.step();
            if self.position.is_multiple_of(STEPS_AT_A_TIME) && !has_time() {
                break;
            }
        }
        if self.position > self.length {
            self.length = self.position;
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
            length: 0,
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
                self.wave_tally.count(at, self.wave.reached() - reached);
                if at == self.maze.start().into() {
                    let costs = self.wave.costs();
                    let cells = Move::cells_passed(at.cell, costs.walk(&self.maze, at));
                    self.wave_tally.ending = Some(costs.cost(at).map(|cost| Found { cells, cost }));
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
                self.astar_tally.count(cell.into(), children.count());
            }
            Progress::Found(goal) => {
                self.astar_tally.count(goal.into(), 0);
                let route = self.astar.route_to(goal);
                self.astar_tally.ending = Some(Some(Found { cells: route.cells().to_vec(), cost: route.moves() }));
            }
            Progress::NoRoute => self.astar_tally.ending = Some(None),
        }
    }
}

impl Tally {
    fn count(&mut self, at: Position, newly_reached: usize) {
        *self = Self { expanded: self.expanded + 1, latest: Some(at), newly_reached, ending: None };
    }

    pub fn route(&self) -> Option<&Found> {
        self.ending.as_ref()?.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::{Edit, Example};

    fn summary(playback: &Playback) -> [(usize, Option<u32>); 2] {
        [&playback.wave_tally, &playback.astar_tally]
            .map(|tally| (tally.expanded, tally.route().map(|found| found.cost)))
    }

    /// The docs quote these figures.
    #[test]
    fn both_searches_find_equally_short_routes_for_different_work() {
        let summaries = [Example::Textbook, Example::Field, Example::Trap]
            .map(|example| summary(&Playback::finished(Arc::new(example.maze()))));
        assert_eq!(
            summaries,
            [[(29, Some(8)), (17, Some(8))], [(79, Some(8)), (9, Some(8))], [(86, Some(18)), (70, Some(18))]]
        );
    }

    #[test]
    fn with_no_route_each_search_exhausts_its_own_side() {
        let seal = |maze: Board, y| Edit::Block { cell: Cell::new(3, y), solid: true }.applied_to(maze);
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
