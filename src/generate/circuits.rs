//! Finds which cells have a way round: two routes between them that share no passage.

use super::Dice;
use crate::{
    maze::{Cell, Direction, Maze},
    search::ValueGrid,
};

/// Groups of cells that lie on common loops.
///
/// The shortest routes to the start form a tree. Any other passage closes a loop, and joins
/// into one group all the cells on the tree's route between its two ends.
pub(super) struct Circuits {
    from_start: ValueGrid,
    /// For each cell, one of its group that is nearer the start; the nearest names the group.
    leaders: Vec<u32>,
    on_loop: Vec<bool>,
}

impl Circuits {
    pub fn find(maze: &Maze) -> Self {
        let count = maze.size().cell_count();
        let from_start = ValueGrid::towards(maze, &[maze.start()]);
        let mut circuits = Self { from_start, leaders: (0..count as u32).collect(), on_loop: vec![false; count] };
        for (cell, side) in inner_walls(maze).filter(|&(cell, side)| maze.is_open(cell, side)) {
            let tree = &circuits.from_start;
            let beyond = cell.towards(side);
            let is_in_tree =
                tree.best_move(maze, cell) == Some(side) || tree.best_move(maze, beyond) == Some(side.opposite());
            if !is_in_tree && tree.distance(cell).is_some() {
                circuits.join(maze, cell, beyond);
            }
        }
        circuits
    }

    pub fn is_on_loop(&self, maze: &Maze, cell: Cell) -> bool {
        self.on_loop[maze.size().index(cell)]
    }

    pub fn distance_from_start(&self, cell: Cell) -> Option<u32> {
        self.from_start.distance(cell)
    }

    fn leader(&mut self, maze: &Maze, cell: Cell) -> Cell {
        let mut index = maze.size().index(cell);
        while self.leaders[index] as usize != index {
            self.leaders[index] = self.leaders[self.leaders[index] as usize];
            index = self.leaders[index] as usize;
        }
        maze.size().cell(index)
    }

    /// Returns whether the two were in different groups.
    fn join(&mut self, maze: &Maze, one: Cell, other: Cell) -> bool {
        let mut ends = [one, other].map(|cell| self.leader(maze, cell));
        let were_apart = ends[0] != ends[1];
        while ends[0] != ends[1] {
            ends.sort_by_key(|&cell| self.from_start.distance(cell));
            let Some(up) = self.from_start.best_move(maze, ends[1]) else { break };
            let [child, parent] = [ends[1], ends[1].towards(up)].map(|cell| maze.size().index(cell));
            self.leaders[child] = parent as u32;
            self.on_loop[child] = true;
            self.on_loop[parent] = true;
            ends[1] = self.leader(maze, ends[1].towards(up));
        }
        were_apart
    }
}

/// Opens walls of a connected maze until every passage has a way round it.
pub(super) fn open_ways_round(maze: &mut Maze, dice: &mut Dice) {
    let mut circuits = Circuits::find(maze);
    let mut walls: Vec<_> = inner_walls(maze)
        .filter(|&(cell, side)| !maze.is_open(cell, side))
        .filter(|&(cell, side)| circuits.leader(maze, cell) != circuits.leader(maze, cell.towards(side)))
        .collect();
    dice.shuffle(&mut walls);
    walls.retain(|&(cell, side)| circuits.join(maze, cell, cell.towards(side)));
    for (cell, side) in walls {
        maze.open(cell, side);
    }
}

fn inner_walls(maze: &Maze) -> impl Iterator<Item = (Cell, Direction)> + use<> {
    let size = maze.size();
    size.walls().filter(move |&(cell, side)| size.neighbour(cell, side).is_some())
}
