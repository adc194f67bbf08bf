//! An agent that learns the Lab's maze, a few moves in each frame, while the maze may change under it.

use std::sync::Arc;

use crate::{
    generate::Seed,
    maze::{Board, Direction},
    q_learning::{Agent, Experience, Parameters},
    search::ValueGrid,
};

/// Asking whether there is time for more takes longer than a move.
const MOVES_AT_A_TIME: usize = 200;

pub struct Learning {
    maze: Arc<Board>,
    /// It sees only the walls, as the agent does.
    pub grid: ValueGrid,
    /// Of any cell from a goal.
    pub farthest: u32,
    pub agent: Agent,
    /// The moves of each that is over.
    pub episodes: Vec<u32>,
    pub latest: Option<Update>,
    /// The next of a fixed row, so that a lesson goes the same way each time.
    seed: Seed,
    moves_owed: usize,
    episodes_owed: usize,
}

/// A move, and its value before and after.
#[derive(Clone, Copy)]
pub struct Update {
    pub experience: Experience,
    pub reward: f64,
    /// What the cell that it reached was worth.
    pub onward: f64,
    pub before: f64,
    pub after: f64,
}

impl Learning {
    pub fn new(maze: Arc<Board>) -> Self {
        Self::afresh(maze, Parameters::BOOK, Seed(1))
    }

    fn afresh(maze: Arc<Board>, parameters: Parameters, seed: Seed) -> Self {
        let grid = ValueGrid::new(&maze);
        Self {
            farthest: grid.farthest(),
            grid,
            agent: Agent::new(&maze, parameters, seed),
            episodes: Vec::new(),
            latest: None,
            seed: seed.next(),
            moves_owed: 0,
            episodes_owed: 0,
            maze,
        }
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.maze
    }

    pub fn start_over(&mut self, maze: Arc<Board>) {
        *self = Self::afresh(maze, self.agent.parameters, self.seed);
    }

    /// The agent is not told. It finds out by bumping into things.
    pub fn change_maze(&mut self, maze: Arc<Board>) {
        if maze.size() != self.maze.size() {
            return self.start_over(maze);
        }
        let has_not_left = self.agent.episode.moves == 0;
        if has_not_left || maze.is_block(self.agent.cell) || maze.is_goal(self.agent.cell) {
            self.agent.start_again(&maze);
        }
        self.grid = ValueGrid::new(&maze);
        self.farthest = self.grid.farthest();
        self.maze = maze;
        self.ask_for_episodes(self.episodes_owed);
    }

    /// Without one, no episode would ever end.
    fn has_a_route(&self) -> bool {
        self.grid.distance(self.agent.cell).is_some() && self.grid.distance(self.maze.start()).is_some()
    }

    /// What was learnt under another reward would mean nothing.
    pub fn set_parameters(&mut self, parameters: Parameters) {
        if std::mem::replace(&mut self.agent.parameters, parameters).reward != parameters.reward {
            self.start_over(Arc::clone(&self.maze));
        }
    }

    pub fn ask_for_moves(&mut self, count: usize) {
        self.moves_owed = count;
    }

    pub fn ask_for_episodes(&mut self, count: usize) {
        self.episodes_owed = if self.has_a_route() { count } else { 0 };
    }

    pub fn is_hurrying(&self) -> bool {
        self.episodes_owed > 0
    }

    pub fn is_busy(&self) -> bool {
        self.is_hurrying() || self.moves_owed > 0
    }

    /// Does what was asked for, for as long as `has_time`.
    pub fn work(&mut self, has_time: impl Fn() -> bool) {
        for done in 1_usize.. {
            if !self.is_busy() {
                break;
            }
            self.step();
            if done.is_multiple_of(MOVES_AT_A_TIME) && !has_time() {
                break;
            }
        }
    }

    fn step(&mut self) {
        let cell = self.agent.cell;
        let before = self.agent.values_at(cell);
        let ahead = Direction::ALL.map(|way| self.agent.value(self.maze.step(cell, way).unwrap_or(cell)));
        let experience @ Experience { from, way, .. } = self.agent.step(&self.maze);
        let after = self.agent.values_at(from);
        self.latest = Some(Update {
            experience,
            reward: self.agent.parameters.reward_for(experience),
            onward: if experience.is_at_a_goal { 0.0 } else { ahead[way as usize] },
            before: before[way as usize],
            after: after[way as usize],
        });
        self.moves_owed = self.moves_owed.saturating_sub(1);
        if experience.is_at_a_goal {
            self.episodes.push(self.agent.start_again(&self.maze).moves);
            self.episodes_owed = self.episodes_owed.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lab::{Edit, Example},
        maze::Cell,
        q_learning::Reward,
    };

    fn after_fifty_episodes() -> Learning {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        learning.work(|| true);
        learning
    }

    #[test]
    fn with_no_route_it_does_not_hurry_for_ever() {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        let block = |maze: Board, y| Edit::Block { cell: Cell::new(2, y), solid: true }.applied_to(maze);
        learning.change_maze(Arc::new([0, 4, 5].into_iter().fold(Example::Dyna.maze(), block)));
        assert!(!learning.is_busy());
    }

    #[test]
    fn an_edit_keeps_what_was_learnt_and_another_reward_does_not() {
        let mut learning = after_fifty_episodes();
        let start = learning.maze().start();
        let learnt = learning.agent.value(start);
        let block = |maze: Board, y| Edit::Block { cell: Cell::new(2, y), solid: true }.applied_to(maze);
        learning.change_maze(Arc::new([4, 5].into_iter().fold(Example::Dyna.maze(), block)));
        // The agent is seeded, so this is exactly what fifty episodes teach it. The true value is 0.513.
        assert_eq!(format!("{learnt:.3}"), "0.015");
        assert_eq!(
            (learning.episodes.len(), learning.agent.value(start), learning.grid.value(start)),
            (50, learnt, Some(-16))
        );

        learning.set_parameters(Parameters::BOOK.with_reward(Reward::EachMove));
        assert_eq!((learning.episodes.len(), learning.agent.value(start)), (0, 0.0));
    }

    #[test]
    fn work_stops_when_its_time_is_up() {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        learning.work(|| false);
        let moves = learning.episodes.iter().sum::<u32>() + learning.agent.episode.moves;
        assert_eq!((moves as usize, learning.is_hurrying()), (MOVES_AT_A_TIME, true));
    }
}
