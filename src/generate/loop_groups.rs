//! Finds the cells that lie on loops, and opens walls until every passage lies on one.

use super::Dice;
use crate::{
    maze::{Cell, Direction, Maze},
    search::ValueGrid,
};

/// Groups the cells so that any two cells of a group are joined by two routes that share no passage. These groups are
/// the 2-edge-connected components of the maze.
///
/// The shortest routes to the start form a tree. Any other passage closes a loop, and merges into one group all the
/// cells on the tree's route between the two ends of that passage.
pub(super) struct LoopGroups {
    from_start: ValueGrid,
    /// The union-find links. Each cell points to a cell of its group that is nearer the start. The nearest cell points
    /// to itself, and is the group's root.
    parents: Vec<u32>,
    on_loop: Vec<bool>,
}

impl LoopGroups {
    pub fn find(maze: &Maze) -> Self {
        let count = maze.size().cell_count();
        let from_start = ValueGrid::towards(maze, &[maze.start()]);
        let mut loop_groups = Self { from_start, parents: (0..count as u32).collect(), on_loop: vec![false; count] };
        for (cell, side) in inner_walls(maze).filter(|&(cell, side)| maze.is_open(cell, side)) {
            let tree = &loop_groups.from_start;
            let beyond = cell.towards(side);
            let is_in_tree =
                tree.best_move(maze, cell) == Some(side) || tree.best_move(maze, beyond) == Some(side.opposite());
            if !is_in_tree && tree.distance(cell).is_some() {
                loop_groups.join(maze, cell, beyond);
            }
        }
        loop_groups
    }

    pub fn is_on_loop(&self, maze: &Maze, cell: Cell) -> bool {
        self.on_loop[maze.size().index(cell)]
    }

    pub fn distance_from_start(&self, cell: Cell) -> Option<u32> {
        self.from_start.distance(cell)
    }

    /// The root of the group that `cell` is in.
    fn root(&mut self, maze: &Maze, cell: Cell) -> Cell {
        let mut index = maze.size().index(cell);
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        maze.size().cell(index)
    }

    /// Merges the groups along the loop that a passage between the two cells closes. Returns whether the two cells were
    /// in different groups.
    fn join(&mut self, maze: &Maze, one: Cell, other: Cell) -> bool {
        let mut ends = [one, other].map(|cell| self.root(maze, cell));
        let were_apart = ends[0] != ends[1];
        while ends[0] != ends[1] {
            ends.sort_by_key(|&cell| self.from_start.distance(cell));
            let Some(up) = self.from_start.best_move(maze, ends[1]) else { break };
            let [child, parent] = [ends[1], ends[1].towards(up)].map(|cell| maze.size().index(cell));
            self.parents[child] = parent as u32;
            self.on_loop[child] = true;
            self.on_loop[parent] = true;
            ends[1] = self.root(maze, ends[1].towards(up));
        }
        were_apart
    }
}

/// Opens random walls of a connected maze until every passage lies on a loop.
pub(super) fn put_every_passage_on_a_loop(maze: &mut Maze, dice: &mut Dice) {
    let mut loop_groups = LoopGroups::find(maze);
    let mut walls: Vec<_> = inner_walls(maze)
        .filter(|&(cell, side)| !maze.is_open(cell, side))
        .filter(|&(cell, side)| loop_groups.root(maze, cell) != loop_groups.root(maze, cell.towards(side)))
        .collect();
    dice.shuffle(&mut walls);
    walls.retain(|&(cell, side)| loop_groups.join(maze, cell, cell.towards(side)));
    for (cell, side) in walls {
        maze.open(cell, side);
    }
}

fn inner_walls(maze: &Maze) -> impl Iterator<Item = (Cell, Direction)> + use<> {
    let size = maze.size();
    size.walls().filter(move |&(cell, side)| size.neighbour(cell, side).is_some())
}
