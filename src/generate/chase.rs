//! Mazes for Chase, and the places of its keys and monsters.

use super::{
    Dice, Loops, Recipe, Seed,
    circuits::{self, Circuits},
};
use crate::{
    maze::{Cell, Maze},
    search::ValueWave,
};

pub const KEYS: usize = 3;
pub const MOST_MONSTERS: usize = 4;
/// No monster starts fewer moves than this from the player.
pub const HEAD_START: u32 = 3;
/// A den farther from the start would leave its monster out of the first hunt.
const FARTHEST_DEN: u32 = 20;
/// Each place is the best of this many tried.
const TRIES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub keys: Vec<Cell>,
    /// Where each monster starts, and goes to rest.
    pub dens: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this maze is too small for Chase: beside the start and the exit it needs {KEYS} cells for keys, \
     and one for each monster ({0}) at least {HEAD_START} moves from the start"
)]
pub struct TooSmall(pub usize);

/// The recipe's maze with no dead end, and with a way round every corridor.
pub fn maze(recipe: &Recipe) -> Maze {
    let mut maze = Recipe { loops: Loops::ALL, ..*recipe }.generate();
    if !maze.is_made_of_blocks() {
        circuits::open_ways_round(&mut maze, &mut Dice::new(recipe.seed.next()));
    }
    maze
}

/// Whether [`lay_out`] will succeed. It looks no farther from the start than it must, so it is quick on any maze.
pub fn check_room(maze: &Maze, monsters: usize) -> Result<(), TooSmall> {
    let mut wave = ValueWave::new(maze, &[maze.start()]);
    let mut free = 0;
    let mut far_enough = 0;
    while free < KEYS + monsters || far_enough < monsters {
        let cell = wave.step(maze).ok_or(TooSmall(monsters))?;
        if cell != maze.start() && !maze.is_goal(cell) {
            free += 1;
            far_enough += usize::from(wave.grid().distance(cell) >= Some(HEAD_START));
        }
    }
    Ok(())
}

/// Puts keys and dens on cells that can be reached, well apart. Keys go on loops where there are any.
/// `None` for a maze that [`check_room`] refuses.
pub fn lay_out(maze: &Maze, monsters: usize, seed: Seed) -> Option<Layout> {
    let circuits = Circuits::find(maze);
    let distance = |cell| circuits.distance_from_start(cell).unwrap_or_default();
    let free: Vec<Cell> = maze.size().cells().filter(|&cell| distance(cell) > 0 && !maze.is_goal(cell)).collect();
    let farthest = free.iter().map(|&cell| distance(cell)).max().unwrap_or_default().min(FARTHEST_DEN);
    let mut placer = Placer { dice: Dice::new(seed), taken: vec![maze.start(), maze.goals()[0]] };

    let far_enough: Vec<Cell> = free.iter().copied().filter(|&cell| distance(cell) >= HEAD_START).collect();
    let dens = placer.pick(monsters, &far_enough, |cell| (farthest / 2..=farthest).contains(&distance(cell)));
    let keys = placer.pick(KEYS, &free, |cell| circuits.is_on_loop(maze, cell));
    keys.zip(dens).map(|(keys, dens)| Layout { keys, dens })
}

struct Placer {
    dice: Dice,
    taken: Vec<Cell>,
}

impl Placer {
    /// Takes `count` of the `allowed` cells, and `preferred` ones for as long as they last.
    fn pick(&mut self, count: usize, allowed: &[Cell], preferred: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let (mut best, mut rest): (Vec<Cell>, Vec<Cell>) =
            allowed.iter().filter(|cell| !self.taken.contains(cell)).partition(|&&cell| preferred(cell));
        (0..count).map(|_| self.take_loneliest(if best.is_empty() { &mut rest } else { &mut best })).collect()
    }

    fn take_loneliest(&mut self, cells: &mut Vec<Cell>) -> Option<Cell> {
        let tried = (0..TRIES.min(cells.len())).map(|_| self.dice.below(cells.len()));
        let loneliest =
            tried.max_by_key(|&index| self.taken.iter().map(|other| other.manhattan(cells[index])).min())?;
        self.taken.push(cells.swap_remove(loneliest));
        self.taken.last().copied()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        generate::Generator,
        maze::strategies::{any_maze, seeded, size},
        search::{AStar, Progress, ValueGrid},
    };

    /// Whether one can go out of `cell` and come back to it without turning round.
    fn has_way_round(maze: &Maze, cell: Cell, first: Cell) -> bool {
        let others: Vec<Cell> = maze.neighbours(cell).map(|(_, next)| next).filter(|&next| next != first).collect();
        let mut search = AStar::new(maze, first, &others);
        search.avoid(cell);
        matches!(search.run(maze, usize::MAX), Progress::Found(_))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn generated_mazes_have_a_way_round_every_corridor_and_no_key_in_a_trap(
            size in size(5),
            seed: u32,
            generator in prop::sample::select(&Generator::ALL),
        ) {
            let maze = maze(&Recipe { generator, ..Recipe::new(size, Seed(seed)) });
            for key in lay_out(&maze, MOST_MONSTERS, Seed(seed)).unwrap().keys {
                let on_a_loop = maze.neighbours(key).any(|(_, next)| has_way_round(&maze, key, next));
                prop_assert!(on_a_loop || generator == Generator::Arena && size.cell_count() < 100);
            }
            for cell in size.cells().filter(|_| generator != Generator::Arena) {
                prop_assert!(maze.neighbours(cell).all(|(_, next)| has_way_round(&maze, cell, next)));
            }
        }

        #[test]
        fn any_maze_gets_distinct_reachable_places_or_is_too_small(maze in any_maze(), seed: u32) {
            let from_start = ValueGrid::towards(&maze, &[maze.start()]);
            let layout = lay_out(&maze, 2, Seed(seed));
            prop_assert_eq!(layout.is_some(), check_room(&maze, 2).is_ok());
            if let Some(Layout { keys, dens }) = layout {
                prop_assert!(dens.iter().all(|&den| from_start.distance(den) >= Some(HEAD_START)));
                prop_assert!(keys.iter().all(|&key| from_start.distance(key) > Some(0) && !maze.is_goal(key)));
                prop_assert_eq!(keys.iter().chain(&dens).collect::<std::collections::BTreeSet<_>>().len(), 5);
            }
        }
    }
}
