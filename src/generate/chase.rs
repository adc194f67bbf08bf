//! Mazes for Chase, and the places of its keys and monsters.

use super::{
    Dice, Loops, Recipe, Seed,
    loop_groups::{self, LoopGroups},
};
use crate::{
    maze::{Cell, Maze},
    search::ValueWave,
};

/// How many keys the player must collect.
pub const KEYS: usize = 3;
pub const MOST_MONSTERS: usize = 4;
/// No monster starts fewer moves than this from the player.
pub const HEAD_START: u32 = 3;
/// The greatest distance from the start that is preferred for a den. A monster from farther away would miss the first
/// hunt.
const FARTHEST_DEN: u32 = 20;
/// Each key and each den is put on the best of this many randomly picked cells.
const SAMPLES_PER_PICK: usize = 12;

/// Where the keys and the monsters of a Chase are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub keys: Vec<Cell>,
    /// Each monster's den: the cell where the monster starts, and to which it returns to rest.
    pub dens: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this maze is too small for Chase: beside the start and the exit it needs {KEYS} cells for keys, \
     and one for each monster ({0}) at least {HEAD_START} moves from the start"
)]
/// The maze has too little room for the keys and for this number of monsters.
pub struct TooSmall(pub usize);

/// Generates the recipe's maze. If it has thin walls, they are opened until it has no dead end and every passage lies
/// on a loop.
pub fn maze(recipe: &Recipe) -> Maze {
    let mut maze = Recipe { loops: Loops::ALL, ..*recipe }.generate();
    if !maze.is_made_of_blocks() {
        loop_groups::put_every_passage_on_a_loop(&mut maze, &mut Dice::new(recipe.seed.next()));
    }
    maze
}

/// Checks whether [`lay_out`] will succeed. The search stops as soon as it has found enough cells, so it is quick on
/// any maze.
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

/// Puts the keys and the dens on reachable cells that are well apart. Keys go on loops, if there are any. Returns
/// `None` for a maze that [`check_room`] refuses.
pub fn lay_out(maze: &Maze, monsters: usize, seed: Seed) -> Option<Layout> {
    let loop_groups = LoopGroups::find(maze);
    let distance = |cell| loop_groups.distance_from_start(cell).unwrap_or_default();
    let free: Vec<Cell> = maze.size().cells().filter(|&cell| distance(cell) > 0 && !maze.is_goal(cell)).collect();
    let farthest = free.iter().map(|&cell| distance(cell)).max().unwrap_or_default().min(FARTHEST_DEN);
    let mut placer = Placer { dice: Dice::new(seed), taken: vec![maze.start(), maze.goals()[0]] };

    let far_enough: Vec<Cell> = free.iter().copied().filter(|&cell| distance(cell) >= HEAD_START).collect();
    let dens = placer.pick(monsters, &far_enough, |cell| (farthest / 2..=farthest).contains(&distance(cell)));
    let keys = placer.pick(KEYS, &free, |cell| loop_groups.is_on_loop(maze, cell));
    keys.zip(dens).map(|(keys, dens)| Layout { keys, dens })
}

/// Picks random cells that are far from the cells that are already taken.
struct Placer {
    dice: Dice,
    taken: Vec<Cell>,
}

impl Placer {
    /// Takes `count` of the `allowed` cells, using `preferred` cells until none is left. Returns `None` if too few
    /// cells are free.
    fn pick(&mut self, count: usize, allowed: &[Cell], preferred: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let (mut best, mut rest): (Vec<Cell>, Vec<Cell>) =
            allowed.iter().filter(|cell| !self.taken.contains(cell)).partition(|&&cell| preferred(cell));
        (0..count).map(|_| self.take_most_isolated(if best.is_empty() { &mut rest } else { &mut best })).collect()
    }

    /// Samples up to [`SAMPLES_PER_PICK`] of `cells`, and takes the one that is farthest from its nearest taken cell.
    fn take_most_isolated(&mut self, cells: &mut Vec<Cell>) -> Option<Cell> {
        let tried = (0..SAMPLES_PER_PICK.min(cells.len())).map(|_| self.dice.below(cells.len()));
        let most_isolated =
            tried.max_by_key(|&index| self.taken.iter().map(|other| other.manhattan(cells[index])).min())?;
        self.taken.push(cells.swap_remove(most_isolated));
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

    /// Whether a racer can leave `cell` for its neighbour `first`, and come back to `cell` from another side.
    fn is_passage_on_loop(maze: &Maze, cell: Cell, first: Cell) -> bool {
        let others: Vec<Cell> = maze.neighbours(cell).map(|(_, next)| next).filter(|&next| next != first).collect();
        let mut search = AStar::new(maze, first, &others);
        search.avoid(cell);
        matches!(search.run(maze, usize::MAX), Progress::Found(_))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_passage_and_every_key_of_a_generated_maze_lies_on_a_loop(
            size in size(5),
            seed: u32,
            generator in prop::sample::select(&Generator::ALL),
        ) {
            let maze = maze(&Recipe { generator, ..Recipe::new(size, Seed(seed)) });
            for key in lay_out(&maze, MOST_MONSTERS, Seed(seed)).unwrap().keys {
                let on_a_loop = maze.neighbours(key).any(|(_, next)| is_passage_on_loop(&maze, key, next));
                prop_assert!(on_a_loop || generator == Generator::Arena && size.cell_count() < 100);
            }
            for cell in size.cells().filter(|_| generator != Generator::Arena) {
                prop_assert!(maze.neighbours(cell).all(|(_, next)| is_passage_on_loop(&maze, cell, next)));
            }
        }

        #[test]
        fn keys_and_dens_get_distinct_reachable_cells_unless_the_maze_is_too_small(maze in any_maze(), seed: u32) {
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
