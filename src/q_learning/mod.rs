//! Q-learning and Dyna-Q, as in chapters 6 and 8 of Sutton and Barto's *Reinforcement Learning*.
//!
//! The agent knows nothing of the maze, not even where the goal is. A bump into a wall is a move that leads nowhere.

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
    /// How far a value moves towards what was just seen.
    pub alpha: f64,
    /// What a reward is worth for each move that it lies ahead.
    pub gamma: f64,
    /// The share of moves that are made at random.
    pub epsilon: f64,
    /// Remembered moves that are learnt from again after each real one. With none, it is plain Q-learning.
    pub planning: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// 1 for reaching a goal, and nothing else.
    AtTheGoal,
    /// −1, as in the game's value grid.
    EachMove,
}

impl Parameters {
    /// Of the book's figure 8.2, which also has 0 and 50 planning steps.
    pub const BOOK: Self = Self { reward: Reward::AtTheGoal, alpha: 0.1, gamma: 0.95, epsilon: 0.1, planning: 5 };

    /// With the discount that usually goes with it.
    pub fn with_reward(self, reward: Reward) -> Self {
        Self { reward, gamma: if reward == Reward::EachMove { 1.0 } else { Self::BOOK.gamma }, ..self }
    }

    pub fn reward_for(&self, experience: Experience) -> f64 {
        if self.reward == Reward::EachMove { -1.0 } else { f64::from(u8::from(experience.is_at_a_goal)) }
    }

    /// What is there to be learnt of a cell that is this many moves from a goal.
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

/// A move, and where it led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experience {
    pub from: Cell,
    pub way: Direction,
    pub to: Cell,
    pub is_at_a_goal: bool,
}

/// From the start to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Episode {
    /// The bumps included.
    pub moves: u32,
    pub bumps: u32,
}

pub struct Agent {
    pub parameters: Parameters,
    size: Size,
    /// Q: for each cell in reading order, and each way out of it.
    values: Vec<[f64; 4]>,
    model: Model,
    dice: Dice,
    pub cell: Cell,
    /// The one that is under way.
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
        let way = self.choose();
        let to = maze.step(from, way).unwrap_or(from);
        let experience = Experience { from, way, to, is_at_a_goal: maze.is_goal(to) };
        self.learn(experience);
        self.model.note(experience);
        for _ in 0..self.parameters.planning {
            let recalled = self.model.recall(&mut self.dice);
            self.learn(recalled);
        }
        self.cell = to;
        self.episode.moves = self.episode.moves.saturating_add(1);
        self.episode.bumps = self.episode.bumps.saturating_add((to == from).into());
        experience
    }

    /// Goes back to the start, and returns the episode that this ends.
    pub fn start_again(&mut self, maze: &Maze) -> Episode {
        self.cell = maze.start();
        std::mem::take(&mut self.episode)
    }

    /// By [`Direction`].
    pub fn values_at(&self, cell: Cell) -> [f64; 4] {
        self.values[self.size.index(cell)]
    }

    /// Of the best way out of `cell`.
    pub fn value(&self, cell: Cell) -> f64 {
        self.values_at(cell).into_iter().fold(f64::MIN, f64::max)
    }

    /// All four, where it has learnt nothing.
    pub fn best_ways(&self, cell: Cell) -> Exits {
        let best = self.value(cell);
        Exits::matching(|way| self.values_at(cell)[way as usize] == best)
    }

    fn choose(&mut self) -> Direction {
        let explores = f64::from(self.dice.roll()) < self.parameters.epsilon * f64::from(u32::MAX);
        let ways = if explores { Exits::matching(|_| true) } else { self.best_ways(self.cell) };
        self.dice.direction(ways).expect("some way is the best")
    }

    #[inline]
    fn learn(&mut self, experience: Experience) {
        let Experience { from, way, to, is_at_a_goal } = experience;
        let Parameters { alpha, gamma, .. } = self.parameters;
        let reward = self.parameters.reward_for(experience);
        let onward = if is_at_a_goal { 0.0 } else { self.value(to) };
        let value = &mut self.values[self.size.index(from)][way as usize];
        *value += alpha * (reward + gamma * onward - *value);
    }
}
