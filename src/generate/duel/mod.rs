//! Mazes for a Duel: a part for each racer. The parts meet only at the exit, and the starts are equally far from it.
//!
//! Each part is made on its own. If one mirrored another, a rival's trail would draw the player's route.

mod deepen;
mod parts;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use parts::Part;

use super::{Dice, Plot, Recipe, arena, loops};
use crate::{
    maze::{Cell, Maze, OwnStarts, Size},
    search::ValueGrid,
};

/// On a small maze, a part is made up to this many times to find one that is deep enough.
const MOST_CANDIDATES: usize = 40;

/// Two to four in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racers {
    pub people: usize,
    pub robots: usize,
}

impl Racers {
    /// Its mazes are those of the first release.
    pub const SOLO: Self = Self { people: 1, robots: 1 };

    pub fn in_maze(maze: &Maze) -> Self {
        let OwnStarts { people, robots } = maze.own_starts();
        Self { people: 1 + people.iter().flatten().count(), robots: robots.len() }
    }

    pub fn count(self) -> usize {
        self.people + self.robots
    }

    /// The fewest moves that a route is meant to have: 25 on Medium and beyond.
    pub fn least_moves(self, size: Size) -> u32 {
        if self == Self::SOLO { 0 } else { ((size.width() + size.height()) * 2 / 3).min(25) }
    }

    /// On Medium, 50 for two, 38 for three and 31 for four.
    fn wanted_moves(self, size: Size) -> u32 {
        (size.width() + size.height()) * [8, 6, 5][self.count() - 2] / 6
    }
}

/// The size must be at least 5x5.
pub fn maze(recipe: &Recipe, racers: Racers) -> Maze {
    let size = recipe.size;
    let (exit, parts) = parts::divide(size, racers.count());
    let mut dice = Dice::new(recipe.seed);
    let parts: Vec<Dug> = parts.iter().map(|part| dig_deep(recipe, racers, part, &mut dice)).collect();

    let moves = parts.iter().map(Dug::depth).fold(racers.wanted_moves(size), u32::min);
    let start_in = |part: &Dug| {
        let equally_far = size.cells().filter(|&cell| part.values.distance(cell) == Some(moves));
        equally_far.max_by_key(|&cell| (cell.manhattan(exit), Reverse(cell))).unwrap_or(exit)
    };
    let starts: Vec<Cell> = parts.iter().map(start_in).collect();

    let mut maze = join(size, &parts);
    let others = OwnStarts::from_cells(&starts[1..], racers.people - 1);
    let placed = maze.set_start(starts[0]).and(maze.set_own_starts(others)).and(maze.set_goals([exit]));
    placed.expect("a cell with a value is floor");
    maze
}

/// A maze of the full size in which only one part, and the exit, is open.
struct Dug {
    maze: Maze,
    values: ValueGrid,
}

impl Dug {
    fn new(maze: Maze, exit: Cell) -> Self {
        Self { values: ValueGrid::towards(&maze, &[exit]), maze }
    }

    fn depth(&self) -> u32 {
        self.values.farthest()
    }
}

fn join(size: Size, parts: &[Dug]) -> Maze {
    if parts[0].maze.is_made_of_blocks() {
        let is_block = |cell| parts.iter().all(|part| part.maze.is_block(cell));
        return Maze::from_blocks(size, is_block).expect("the exit is floor");
    }
    let mut whole = parts[0].maze.clone();
    for part in &parts[1..] {
        size.cells().for_each(|cell| part.maze.exits(cell).for_each(|side| whole.open(cell, side)));
    }
    whole
}

fn dig_deep(recipe: &Recipe, racers: Racers, part: &Part, dice: &mut Dice) -> Dug {
    let size = recipe.size;
    let mut best = dig(recipe, part, dice);
    if size.cell_count() > Size::HUGE.cell_count() {
        return best;
    }
    for _ in 1..MOST_CANDIDATES {
        if best.depth() >= racers.wanted_moves(size) {
            break;
        }
        best = std::cmp::max_by_key(dig(recipe, part, dice), best, Dug::depth);
    }
    // The extra fifth is for terrain, which may shorten a route.
    deepen::deepen(best, part, racers.least_moves(size) * 6 / 5, dice)
}

fn dig(recipe: &Recipe, part: &Part, dice: &mut Dice) -> Dug {
    let size = recipe.size;
    let maze = if let Some(carve) = recipe.generator.carver() {
        let mut plot = Plot::part(size, |cell| part.contains(cell));
        carve(&mut plot, dice);
        let mut maze = plot.into_maze();
        loops::open_dead_ends(&mut maze, recipe.loops, dice);
        maze.open(part.exit, part.door);
        maze
    } else {
        let arena = arena::scatter(part.floor.size(), dice);
        let is_floor = |cell| part.floor.local(cell).is_some_and(|local| !arena.is_block(local));
        Maze::from_blocks(size, |cell| !is_floor(cell) && !part.leads_out(cell)).expect("the exit is floor")
    };
    Dug::new(maze, part.exit)
}
