//! Q-learning and Dyna-Q, as in chapters 6 and 8 of Sutton and Barto's *Reinforcement Learning*.
//!
//! The agent knows nothing about the maze, not even where the goal is. A bump into a wall counts as a move that leaves
//! the agent where it was.

mod model;
#[cfg(test)]
mod tests;

use model::Model;

use crate::{
    generate::{Dice, Seed},
    maze::{Cell, Direction, Exits, Maze, Size},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    pub reward: Reward,
    /// The learning rate: the share of the difference by which a value moves towards what was just observed.
    pub alpha: f64,
    /// The discount: a reward is multiplied by this for each move that it lies ahead.
    pub gamma: f64,
    /// The exploration rate: the share of moves that are made at random.
    pub epsilon: f64,
    /// How many remembered moves the agent learns from again after each real move. With 0, this is plain Q-learning.
    pub planning: u32,
}

/// What the agent is rewarded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// Reaching a goal earns 1, and every other move earns 0.
    AtTheGoal,
    /// Every move earns −1, as in the game's value grid.
    EachMove,
}

impl Parameters {
    /// The parameters of figure 8.2 in Sutton and Barto. That figure also has curves for 0 and 50 planning steps.
    pub const BOOK: Self = Self { reward: Reward::AtTheGoal, alpha: 0.1, gamma: 0.95, epsilon: 0.1, planning: 5 };

    /// Changes the reward, and sets the discount that usually goes with that reward.
    pub fn with_reward(self, reward: Reward) -> Self {
        Self { reward, gamma: if reward == Reward::EachMove { 1.0 } else { Self::BOOK.gamma }, ..self }
    }

    pub fn reward_for(&self, experience: Experience) -> f64 {
        if self.reward == Reward::EachMove { -1.0 } else { f64::from(u8::from(experience.reaches_goal)) }
    }

    /// The value that the agent should converge on for a cell that is `distance` moves from a goal.
    pub fn true_value(&self, distance: u32) -> f64 {
        let discount = |moves: u32| self.gamma.powi(moves as i32);
        match self.reward {
            _ if distance == 0 => 0.0,
            Reward::AtTheGoal => discount(distance - 1),
            Reward::EachMove if self.gamma < 1.0 => (discount(distance) - 1.0) / (1.0 - self.gamma),
            Reward::EachMove => -f64::from(distance),
        }
    }
}

/// A move that the agent tried, and where the move led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experience {
    pub from: Cell,
    pub way: Direction,
    pub to: Cell,
    /// Whether `to` is a goal.
    pub reaches_goal: bool,
}

/// The counts for one episode, which is one walk from the start to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Episode {
    /// The number of moves, including the bumps into walls.
    pub moves: u32,
    pub bumps: u32,
}

/// An agent that learns the way to a goal by trial and error.
pub struct Agent {
    pub parameters: Parameters,
    size: Size,
    /// The Q table: a value for each direction out of each cell, with the cells in reading order.
    values: Vec<[f64; 4]>,
    model: Model,
    dice: Dice,
    pub cell: Cell,
    /// The episode that is under way.
    pub episode: Episode,
}

impl Agent {
    pub fn new(maze: &Maze, parameters: Parameters, seed: Seed) -> Self {
        let size = maze.size();
        Self {
            parameters,
            size,
            values: vec![[0.0; 4]; size.cell_count()],
            model: Model::new(size),
            dice: Dice::new(seed),
            cell: maze.start(),
            episode: Episode::default(),
        }
    }

    /// Makes one move and learns from it. The maze may change between calls, but not in size.
    pub fn step(&mut self, maze: &Maze) -> Experience {
        let from = self.cell;
        let way = self.choose_direction();
        let to = maze.step(from, way).unwrap_or(from);
        let experience = Experience { from, way, to, reaches_goal: maze.is_goal(to) };
        self.learn(experience);
        self.model.record(experience);
        for _ in 0..self.parameters.planning {
            let remembered = self.model.sample(&mut self.dice);
            self.learn(remembered);
        }
        self.cell = to;
        self.episode.moves = self.episode.moves.saturating_add(1);
        self.episode.bumps = self.episode.bumps.saturating_add((to == from).into());
        experience
    }

    /// Puts the agent back on the start, and returns the episode that this ends.
    pub fn start_again(&mut self, maze: &Maze) -> Episode {
        self.cell = maze.start();
        std::mem::take(&mut self.episode)
    }

    /// The value of each move out of `cell`, indexed by [`Direction`].
    pub fn values_at(&self, cell: Cell) -> [f64; 4] {
        self.values[self.size.index(cell)]
    }

    /// The value of the best move out of `cell`.
    pub fn value(&self, cell: Cell) -> f64 {
        self.values_at(cell).into_iter().fold(f64::MIN, f64::max)
    }

    /// The directions that share the highest value. Where the agent has learnt nothing, that is all four.
    pub fn best_directions(&self, cell: Cell) -> Exits {
        let best = self.value(cell);
        Exits::matching(|way| self.values_at(cell)[way as usize] == best)
    }

    /// Picks a random direction with probability epsilon, and otherwise one of the best directions.
    fn choose_direction(&mut self) -> Direction {
        let explores = f64::from(self.dice.roll()) < self.parameters.epsilon * f64::from(u32::MAX);
        let ways = if explores { Exits::matching(|_| true) } else { self.best_directions(self.cell) };
        self.dice.direction(ways).expect("some way is the best")
    }

    /// Applies the Q-learning update for one move.
    #[inline]
    fn learn(&mut self, experience: Experience) {
        let Experience { from, way, to, reaches_goal } = experience;
        let Parameters { alpha, gamma, .. } = self.parameters;
        let reward = self.parameters.reward_for(experience);
        let onward = if reaches_goal { 0.0 } else { self.value(to) };
        let value = &mut self.values[self.size.index(from)][way as usize];
        *value += alpha * (reward + gamma * onward - *value);
    }
}
