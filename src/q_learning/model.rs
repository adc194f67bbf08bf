//! Dyna-Q's model of the maze: where each move led when it was last tried.

use super::Experience;
use crate::{
    generate::Dice,
    maze::{Cell, Exits, Size},
};

pub(super) struct Model {
    size: Size,
    /// What the agent has seen at each cell, in reading order.
    cells: Vec<Outcomes>,
    /// The cells from which at least one move has been tried.
    visited: Vec<Cell>,
}

/// The moves that have been tried from one cell, and what each did when it was last tried.
#[derive(Clone, Copy, Default)]
struct Outcomes {
    tried: Exits,
    /// The moves that did not bump into a wall.
    open: Exits,
    /// The moves that ended on a goal.
    to_a_goal: Exits,
}

impl Model {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Outcomes::default(); size.cell_count()], visited: Vec::new() }
    }

    /// Remembers a move, in place of any earlier outcome of the same move.
    pub fn record(&mut self, Experience { from, way, to, reaches_goal }: Experience) {
        let outcomes = &mut self.cells[self.size.index(from)];
        if outcomes.tried == Exits::NONE {
            self.visited.push(from);
        }
        outcomes.tried.set(way, true);
        outcomes.open.set(way, to != from);
        outcomes.to_a_goal.set(way, reaches_goal);
    }

    /// Picks a random visited cell and a random move that was tried there. At least one move must have been recorded.
    #[inline]
    pub fn sample(&self, dice: &mut Dice) -> Experience {
        let from = self.visited[dice.below(self.visited.len())];
        let outcomes = self.cells[self.size.index(from)];
        let way = dice.direction(outcomes.tried).expect("a cell is visited by trying a move");
        let to = if outcomes.open.contains(way) { from.towards(way) } else { from };
        Experience { from, way, to, reaches_goal: outcomes.to_a_goal.contains(way) }
    }
}
