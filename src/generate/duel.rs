//! Mazes for a Duel: two halves that meet only at the exit, with starts equally far from it.
//!
//! Each half is made on its own. If one mirrored the other, the robot's trail would draw the player's route.

use std::cmp::Reverse;

use super::{Dice, Plot, Recipe, arena, loops};
use crate::{
    maze::{Cell, Direction, Maze, OwnStarts, Size},
    search::ValueGrid,
};

/// On a small maze, a half is made up to this many times to find one that is deep enough.
const MOST_CANDIDATES: usize = 40;

/// The size must be at least 5x5.
pub fn maze(recipe: &Recipe) -> Maze {
    let size = recipe.size;
    let exit = Cell::new(size.width() / 2, size.height() / 2);
    // 50 moves on Medium.
    let wanted = (size.width() + size.height()) * 4 / 3;
    let mut dice = Dice::new(recipe.seed);
    let halves = [Direction::West, Direction::East].map(|side| deep_half(recipe, exit, side, wanted, &mut dice));

    let moves = halves.iter().map(|half| half.values.farthest()).fold(wanted, u32::min);
    let [player, robot] = halves.each_ref().map(|half| {
        let equally_far = size.cells().filter(|&cell| half.values.distance(cell) == Some(moves));
        equally_far.max_by_key(|&cell| (cell.manhattan(exit), Reverse(cell))).unwrap_or(exit)
    });
    let [west, east] = halves.map(|half| half.maze);
    let mut maze = if west.is_made_of_blocks() {
        Maze::from_blocks(size, |cell| west.is_block(cell) && east.is_block(cell)).expect("the exit is floor")
    } else {
        let mut both = west;
        size.cells().for_each(|cell| east.exits(cell).for_each(|side| both.open(cell, side)));
        both
    };
    let placed =
        maze.set_start(player).and(maze.set_own_starts(OwnStarts::shared_out(&[robot], 0))).and(maze.set_goals([exit]));
    placed.expect("a cell with a value is floor");
    maze
}

/// A maze of the full size in which only one half, and the exit, is open.
struct Half {
    maze: Maze,
    values: ValueGrid,
}

fn deep_half(recipe: &Recipe, exit: Cell, side: Direction, wanted: u32, dice: &mut Dice) -> Half {
    let candidates = if recipe.size.cell_count() <= Size::HUGE.cell_count() { MOST_CANDIDATES } else { 1 };
    let mut best = half(recipe, exit, side, dice);
    for _ in 1..candidates {
        if best.values.farthest() >= wanted {
            break;
        }
        best = std::cmp::max_by_key(half(recipe, exit, side, dice), best, |half| half.values.farthest());
    }
    best
}

fn half(recipe: &Recipe, exit: Cell, side: Direction, dice: &mut Dice) -> Half {
    let size = recipe.size;
    let maze = if let Some(carve) = recipe.generator.carver() {
        // The exit's column goes to the west above the exit, and to the east below it.
        let mut plot =
            Plot::part(size, |cell| cell != exit && ((cell.x, cell.y) < (exit.x, exit.y)) == (side == Direction::West));
        carve(&mut plot, dice);
        let mut maze = plot.into_maze();
        loops::open_dead_ends(&mut maze, recipe.loops, dice);
        maze.open(exit, side);
        maze
    } else {
        // With blocks, the exit's column is the wall between the halves.
        let columns = if side == Direction::West { 0..exit.x } else { exit.x + 1..size.width() };
        let arena = arena::scatter(Size::new(columns.len() as u32, size.height()).unwrap_or(size), dice);
        let is_floor =
            |cell: Cell| columns.contains(&cell.x) && !arena.is_block(Cell::new(cell.x - columns.start, cell.y));
        Maze::from_blocks(size, |cell| !is_floor(cell) && cell != exit && cell != exit.towards(side))
            .expect("the exit is floor")
    };
    Half { values: ValueGrid::towards(&maze, &[exit]), maze }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        generate::{Generator, Loops, Seed},
        maze::strategies::{seeded, size},
    };

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn both_have_equally_far_to_go_and_share_only_the_exit(
            size in size(5),
            seed: u32,
            generator in prop::sample::select(&Generator::ALL),
            loops in prop_oneof![Just(0.0), 0.0..=1.0],
        ) {
            let maze = maze(&Recipe { size, seed: Seed(seed), generator, loops: Loops::new(loops).unwrap() });
            let player = maze.start();
            let robot = maze.robot_start().unwrap();
            let exit = maze.goals()[0];
            let values = ValueGrid::new(&maze);
            prop_assert!(values.distance(player) > Some(2) && values.distance(player) == values.distance(robot));

            let reach = |from| -> BTreeSet<Cell> {
                let onward = |&cell: &Cell| maze.neighbours(cell).map(|(_, next)| next).filter(move |_| cell != exit);
                pathfinding::prelude::bfs_reach(from, onward).collect()
            };
            let west = reach(player);
            let east = reach(robot);
            prop_assert_eq!(west.intersection(&east).collect::<Vec<_>>(), [&exit]);
            prop_assert_eq!(west.union(&east).count(), size.cells().filter(|&cell| !maze.is_block(cell)).count());
        }
    }

    #[test]
    fn medium_routes_are_about_fifty_moves_and_unlike_each_other() {
        for generator in Generator::ALL {
            let mut lengths = Vec::new();
            for seed in 0..100 {
                let maze = maze(&Recipe { generator, ..Recipe::new(Size::MEDIUM, Seed::from_text(&seed.to_string())) });
                let values = ValueGrid::new(&maze);
                let [player, robot] = [maze.start(), maze.robot_start().unwrap()]
                    .map(|start| values.walk(&maze, start).map(|cell| cell.y.abs_diff(6)).collect::<Vec<_>>());
                assert_ne!(
                    player, robot,
                    "a mirror or a half turn would keep each step's distance from the middle row"
                );
                lengths.push(player.len() - 1);
            }
            lengths.sort_unstable();
            println!("{generator}: median {} moves, shortest {}", lengths[49], lengths[0]);
            let is_direct_by_nature = matches!(generator, Generator::Prim | Generator::Arena);
            assert!(lengths[49] >= if is_direct_by_nature { 30 } else { 48 });
        }
    }
}
