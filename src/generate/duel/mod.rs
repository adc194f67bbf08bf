//! Generates mazes for a Duel, with a part for each racer. The parts meet only at the exit, and the starts are equally
//! far from the exit.
//!
//! Each part is generated separately. If one part mirrored another, a rival's trail would reveal the player's route.

mod lengthen;
mod parts;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use parts::Part;

use super::{CarvingGrid, Dice, Recipe, arena, loops};
use crate::{
    maze::{Cell, ExtraStarts, Maze, Size},
    search::ValueGrid,
};

/// In a maze of up to [`Size::HUGE`], a part is generated up to this many times to find one with a long enough route.
const MOST_CANDIDATES: usize = 40;

/// How many people and robots are in a race. A Duel has two to four racers in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racers {
    pub people: usize,
    pub robots: usize,
}

impl Racers {
    /// One person against one robot. The mazes for this pair must stay the same as in the first release.
    pub const SOLO: Self = Self { people: 1, robots: 1 };

    /// Counts the racers for whom `maze` has a start.
    pub fn in_maze(maze: &Maze) -> Self {
        let ExtraStarts { people, robots } = maze.own_starts();
        Self { people: 1 + people.iter().flatten().count(), robots: robots.len() }
    }

    pub fn count(self) -> usize {
        self.people + self.robots
    }

    /// The fewest moves that a route should have. It is 25 on Medium and larger sizes, but 0 for [`Racers::SOLO`].
    pub fn least_moves(self, size: Size) -> u32 {
        if self == Self::SOLO { 0 } else { ((size.width() + size.height()) * 2 / 3).min(25) }
    }

    /// The length of route to aim for. On Medium, it is 50 moves for two racers, 38 for three and 31 for four.
    fn wanted_moves(self, size: Size) -> u32 {
        (size.width() + size.height()) * [8, 6, 5][self.count() - 2] / 6
    }
}

/// Generates a Duel maze. The recipe's size must be at least 5x5.
pub fn maze(recipe: &Recipe, racers: Racers) -> Maze {
    let size = recipe.size;
    let (exit, parts) = parts::divide(size, racers.count());
    let mut dice = Dice::new(recipe.seed);
    let parts: Vec<CarvedPart> = parts.iter().map(|part| carve_long_part(recipe, racers, part, &mut dice)).collect();

    let moves = parts.iter().map(CarvedPart::longest_route).fold(racers.wanted_moves(size), u32::min);
    let start_in = |part: &CarvedPart| {
        let equally_far = size.cells().filter(|&cell| part.values.distance(cell) == Some(moves));
        equally_far.max_by_key(|&cell| (cell.manhattan(exit), Reverse(cell))).unwrap_or(exit)
    };
    let starts: Vec<Cell> = parts.iter().map(start_in).collect();

    let mut maze = merge_parts(size, &parts);
    let others = ExtraStarts::from_cells(&starts[1..], racers.people - 1);
    let placed = maze.set_start(starts[0]).and(maze.set_own_starts(others)).and(maze.set_goals([exit]));
    placed.expect("a cell with a value is floor");
    maze
}

/// One part after carving: a maze of the full size in which only that part and the exit are open.
struct CarvedPart {
    maze: Maze,
    /// Each cell's distance to the exit.
    values: ValueGrid,
}

impl CarvedPart {
    fn new(maze: Maze, exit: Cell) -> Self {
        Self { values: ValueGrid::towards(&maze, &[exit]), maze }
    }

    /// The number of moves from the part's farthest cell to the exit.
    fn longest_route(&self) -> u32 {
        self.values.farthest()
    }
}

/// Merges the carved parts into one maze.
fn merge_parts(size: Size, parts: &[CarvedPart]) -> Maze {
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

/// Carves a part, and tries to make its longest route long enough. A maze with more cells than [`Size::HUGE`] keeps the
/// first attempt.
fn carve_long_part(recipe: &Recipe, racers: Racers, part: &Part, dice: &mut Dice) -> CarvedPart {
    let size = recipe.size;
    let mut best = carve_part(recipe, part, dice);
    if size.cell_count() > Size::HUGE.cell_count() {
        return best;
    }
    for _ in 1..MOST_CANDIDATES {
        if best.longest_route() >= racers.wanted_moves(size) {
            break;
        }
        best = std::cmp::max_by_key(carve_part(recipe, part, dice), best, CarvedPart::longest_route);
    }
    // The target is a fifth above the minimum, because terrain may shorten a route.
    lengthen::lengthen(best, part, racers.least_moves(size) * 6 / 5, dice)
}

/// Carves a part once, with the recipe's generator.
fn carve_part(recipe: &Recipe, part: &Part, dice: &mut Dice) -> CarvedPart {
    let size = recipe.size;
    let maze = if let Some(carve) = recipe.generator.carver() {
        let mut grid = CarvingGrid::part(size, |cell| part.contains(cell));
        carve(&mut grid, dice);
        let mut maze = grid.into_maze();
        loops::open_dead_ends(&mut maze, recipe.loops, dice);
        maze.open(part.exit, part.exit_side);
        maze
    } else {
        let arena = arena::scatter(part.floor.size(), dice);
        let is_floor = |cell| part.floor.relative_cell(cell).is_some_and(|in_arena| !arena.is_block(in_arena));
        Maze::from_blocks(size, |cell| !is_floor(cell) && !part.is_on_exit_path(cell)).expect("the exit is floor")
    };
    CarvedPart::new(maze, part.exit)
}
