//! Runs a Q-learning agent in the Lab's maze, a few moves in each frame. The maze may be edited while the agent learns.

use std::sync::Arc;

use crate::{
    generate::Seed,
    maze::{Board, Direction},
    q_learning::{Agent, Experience, Parameters},
    search::ValueGrid,
};

/// The time is checked only once in this many moves, because a check takes longer than a move.
const MOVES_PER_TIME_CHECK: usize = 200;

/// The agent, its results so far, and the moves and episodes that it has been asked to run.
pub struct Learning {
    maze: Arc<Board>,
    /// The true distances, to compare the agent's values with. Like the agent, this grid ignores terrain.
    pub grid: ValueGrid,
    /// The greatest distance of any cell from a goal.
    pub farthest: u32,
    pub agent: Agent,
    /// The number of moves that each finished episode took.
    pub episodes: Vec<u32>,
    /// The curve of the last agent that finished an episode, to compare this agent's with.
    pub previous: Option<Curve>,
    /// The planning steps that the agent made in its latest finished episode. The slider may have been moved since.
    planning_of_the_curve: u32,
    /// What the agent learnt from its latest move.
    pub latest: Option<Update>,
    /// The seed for the next agent. The seeds form a fixed sequence, so that a lesson goes the same way each time.
    next_seed: Seed,
    pending_moves: usize,
    pending_episodes: usize,
}

/// The moves that each episode of an earlier agent took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    pub episodes: Vec<u32>,
    /// The agent's planning steps for each move. With 0, it used plain Q-learning.
    pub planning: u32,
}

/// One move, and how it changed the agent's value for that move.
#[derive(Clone, Copy)]
pub struct Update {
    pub experience: Experience,
    pub reward: f64,
    /// The value that the cell reached had before the move, or 0 if that cell is a goal.
    pub onward: f64,
    pub before: f64,
    pub after: f64,
}

impl Learning {
    pub fn new(maze: Arc<Board>) -> Self {
        Self::with_new_agent(maze, Parameters::BOOK, Seed(1))
    }

    fn with_new_agent(maze: Arc<Board>, parameters: Parameters, seed: Seed) -> Self {
        let grid = ValueGrid::new(&maze);
        Self {
            farthest: grid.farthest(),
            grid,
            agent: Agent::new(&maze, parameters, seed),
            episodes: Vec::new(),
            previous: None,
            planning_of_the_curve: parameters.planning,
            latest: None,
            next_seed: seed.next(),
            pending_moves: 0,
            pending_episodes: 0,
            maze,
        }
    }

    pub fn maze(&self) -> &Arc<Board> {
        &self.maze
    }

    /// Replaces the agent with a new one that has the same parameters and has learnt nothing. In the same maze, the
    /// old agent's curve is kept.
    pub fn start_over(&mut self, maze: Arc<Board>) {
        let curve = Curve { episodes: std::mem::take(&mut self.episodes), planning: self.planning_of_the_curve };
        let previous = if curve.episodes.is_empty() { self.previous.take() } else { Some(curve) };
        let previous = previous.filter(|_| maze == self.maze);
        *self = Self { previous, ..Self::with_new_agent(maze, self.agent.parameters, self.next_seed) };
    }

    /// Swaps in an edited maze. The agent is not told, and finds out by bumping into things. A change of size starts
    /// the learning again.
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
        self.ask_for_episodes(self.pending_episodes);
    }

    /// Whether a goal can be reached both from the agent's cell and from the start. If not, an episode would never end.
    fn has_a_route(&self) -> bool {
        self.grid.distance(self.agent.cell).is_some() && self.grid.distance(self.maze.start()).is_some()
    }

    /// Changes the agent's parameters. A different reward starts the learning again, because the old values would mean
    /// nothing.
    pub fn set_parameters(&mut self, parameters: Parameters) {
        if std::mem::replace(&mut self.agent.parameters, parameters).reward != parameters.reward {
            self.start_over(Arc::clone(&self.maze));
        }
    }

    /// Sets how many moves [`Learning::work`] is to make.
    pub fn ask_for_moves(&mut self, count: usize) {
        self.pending_moves = count;
    }

    /// Sets how many episodes [`Learning::work`] is to finish. The count is 0 if there is no route.
    pub fn ask_for_episodes(&mut self, count: usize) {
        self.pending_episodes = if self.has_a_route() { count } else { 0 };
    }

    /// Whether any requested episodes are still to be run.
    pub fn has_pending_episodes(&self) -> bool {
        self.pending_episodes > 0
    }

    /// Whether any requested moves or episodes are still to be run.
    pub fn is_busy(&self) -> bool {
        self.has_pending_episodes() || self.pending_moves > 0
    }

    /// Runs the requested moves and episodes, until they are done or `has_time` returns `false`.
    pub fn work(&mut self, has_time: impl Fn() -> bool) {
        for done in 1_usize.. {
            if !self.is_busy() {
                break;
            }
            self.step();
            if done.is_multiple_of(MOVES_PER_TIME_CHECK) && !has_time() {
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
            onward: if experience.reaches_goal { 0.0 } else { ahead[way as usize] },
            before: before[way as usize],
            after: after[way as usize],
        });
        self.pending_moves = self.pending_moves.saturating_sub(1);
        if experience.reaches_goal {
            self.episodes.push(self.agent.start_again(&self.maze).moves);
            self.planning_of_the_curve = self.agent.parameters.planning;
            self.pending_episodes = self.pending_episodes.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{editing::Edit, lab::Example, maze::Cell, q_learning::Reward};

    fn after_fifty_episodes() -> Learning {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        learning.work(|| true);
        learning
    }

    #[test]
    fn pending_episodes_are_cancelled_when_an_edit_blocks_every_route() {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        let block = |maze: Board, y| Edit::Hole { cell: Cell::new(2, y), is_hole: true }.applied_to(maze);
        learning.change_maze(Arc::new([0, 4, 5].into_iter().fold(Example::Dyna.maze(), block)));
        assert!(!learning.is_busy());
    }

    #[test]
    fn an_edit_keeps_the_learnt_values_and_a_new_reward_clears_them() {
        let mut learning = after_fifty_episodes();
        let start = learning.maze().start();
        let learnt = learning.agent.value(start);
        let block = |maze: Board, y| Edit::Hole { cell: Cell::new(2, y), is_hole: true }.applied_to(maze);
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
    fn starting_over_keeps_the_last_curve_under_its_own_name_until_the_maze_is_replaced() {
        let mut learning = after_fifty_episodes();
        let curve = Curve { episodes: learning.episodes.clone(), planning: Parameters::BOOK.planning };
        learning.set_parameters(Parameters { planning: 0, ..Parameters::BOOK });
        for _ in 0..2 {
            learning.start_over(Arc::clone(learning.maze()));
            assert_eq!((learning.previous.as_ref(), learning.episodes.len()), (Some(&curve), 0));
        }
        learning.start_over(Arc::new(Example::Trap.maze()));
        assert_eq!(learning.previous, None);
    }

    #[test]
    fn work_stops_when_its_time_is_up() {
        let mut learning = Learning::new(Arc::new(Example::Dyna.maze()));
        learning.ask_for_episodes(50);
        learning.work(|| false);
        let moves = learning.episodes.iter().sum::<u32>() + learning.agent.episode.moves;
        assert_eq!((moves as usize, learning.has_pending_episodes()), (MOVES_PER_TIME_CHECK, true));
    }
}
