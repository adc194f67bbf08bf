//! Dyna-Q's model of the maze: where each move led when it was last tried.

use super::Experience;
use crate::{
    generate::Dice,
    maze::{Cell, Exits, Size},
};

pub(super) struct Model {
    size: Size,
    /// In reading order.
    cells: Vec<Outcomes>,
    /// Those from which any move has been tried.
    visited: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Outcomes {
    tried: Exits,
    open: Exits,
    to_a_goal: Exits,
}

impl Model {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Outcomes::default(); size.cell_count()], visited: Vec::new() }
    }

    pub fn note(&mut self, Experience { from, way, to, is_at_a_goal }: Experience) {
        let outcomes = &mut self.cells[self.size.index(from)];
        if outcomes.tried == Exits::NONE {
            self.visited.push(from);
        }
        outcomes.tried.set(way, true);
        outcomes.open.set(way, to != from);
        outcomes.to_a_goal.set(way, is_at_a_goal);
    }

    /// Any cell that it has been on, and any move that it has tried there. It must have noted one.
    #[inline]
    pub fn recall(&self, dice: &mut Dice) -> Experience {
        let from = self.visited[dice.below(self.visited.len())];
        let outcomes = self.cells[self.size.index(from)];
        let way = dice.direction(outcomes.tried).expect("a cell is visited by trying a move");
        let to = if outcomes.open.contains(way) { from.towards(way) } else { from };
        Experience { from, way, to, is_at_a_goal: outcomes.to_a_goal.contains(way) }
    }
}
