use proptest::prelude::*;

use super::*;
use crate::{
    formats::{self, Format},
    maze::{
        Cell,
        strategies::{seeded, size},
    },
    search::ValueGrid,
};

fn recipes() -> impl Strategy<Value = Recipe> {
    (size(1), any::<u32>(), prop::sample::select(&Generator::ALL[..5]))
        .prop_map(|(size, seed, generator)| Recipe { generator, ..Recipe::new(size, Seed(seed)) })
}

fn is_connected(maze: &Maze) -> bool {
    let reached = pathfinding::prelude::bfs_reach(maze.start(), |&cell| maze.neighbours(cell).map(|(_, next)| next));
    reached.count() == maze.size().cells().filter(|&cell| !maze.is_block(cell)).count()
}

fn dead_ends(maze: &Maze) -> usize {
    maze.exit_table().iter().filter(|exits| exits.len() == 1).count()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn without_loops_every_generator_makes_a_tree(recipe in recipes()) {
        let maze = recipe.generate();
        let passages = maze.exit_table().iter().map(|exits| exits.len()).sum::<usize>() / 2;
        prop_assert!(is_connected(&maze));
        prop_assert_eq!(passages, recipe.size.cell_count() - 1);
    }

    #[test]
    fn an_arena_cuts_off_no_floor(recipe in recipes()) {
        let maze = Recipe { generator: Generator::Arena, ..recipe }.generate();
        prop_assert!(is_connected(&maze));
        prop_assert_eq!((maze.start(), maze.goals()), (Cell::new(0, 0), &[recipe.size.last_cell()][..]));
    }

    #[test]
    fn loops_open_the_requested_share_of_dead_ends(recipe in recipes(), percent in 0..=100_usize) {
        prop_assume!(recipe.size.width() > 1 && recipe.size.height() > 1);
        let before = dead_ends(&recipe.generate());
        let maze = Recipe { loops: Loops::new(percent as f64 / 100.0).unwrap(), ..recipe }.generate();
        let asked = (before * percent).div_ceil(100);
        prop_assert!(is_connected(&maze));
        prop_assert!((asked..=asked + 1).contains(&(before - dead_ends(&maze))));
    }
}

#[test]
fn the_default_maze_has_a_steady_length_and_real_choices() {
    let mut in_range = 0;
    let mut forks = Vec::new();
    for seed in 0..200 {
        let maze = Recipe::new(Size::MEDIUM, Seed::from_text(&seed.to_string())).generate();
        let route = ValueGrid::new(&maze).route(&maze, maze.start()).unwrap();
        in_range += u32::from((60..=90).contains(&route.moves()));
        forks.push(quality::real_forks(&maze, &route));
    }
    forks.sort_unstable();
    println!("{in_range} of 200 routes take 60 to 90 moves; the median has {} real forks", forks[99]);
    assert_eq!((in_range, forks[99]), (200, 10));
}

#[test]
fn a_fork_counts_only_if_its_branch_is_at_least_four_cells_deep() {
    let text = "
        +-+-+-+
        |S   G|
        + + + +
        | | | |
        + + + +
        | | | |
        + + + +
        | | | |
        + +-+ +
        | | | |
        +-+-+-+";
    let maze = formats::read(text.as_bytes()).unwrap().maze;
    let route = ValueGrid::new(&maze).route(&maze, maze.start()).unwrap();
    // The middle branch is too shallow to count, and the branch at the goal offers no choice.
    assert_eq!(quality::real_forks(&maze, &route), 1);
}

/// Players keep seeds. If this test fails, fix the generator, and never update the checksums.
#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let checksums = Generator::ALL.map(|generator| {
        let mut checksum = crc32fast::Hasher::new();
        for size in Size::PRESETS.into_iter().chain(Size::new(31, 17)) {
            for loops in [Loops::NONE, Loops::new(0.3).unwrap()] {
                let recipe = Recipe { generator, loops, ..Recipe::new(size, Seed::from_text("golden")) };
                checksum.update(&formats::write(&recipe.generate(), Format::Walls));
            }
        }
        checksum.finalize()
    });
    assert_eq!(checksums, [2218841204, 3491681999, 1589275355, 2188897943, 3409998643, 4065129727]);
}

/// The maze is large enough to cover Kruskal's bands and the growing tree's limit on random picks.
#[test]
fn a_seed_gives_the_same_large_maze_in_every_release() {
    let checksums = Generator::ALL.map(|generator| {
        let recipe = Recipe { generator, ..Recipe::new(Size::new(400, 400).unwrap(), Seed::from_text("golden")) };
        crc32fast::hash(&formats::write(&recipe.generate(), Format::Walls))
    });
    assert_eq!(checksums, [2376965149, 3494942045, 315881500, 3665054188, 3123975962, 2709785550]);
}

/// Share codes and the Daily depend on these mazes and layouts.
#[test]
fn a_seed_gives_the_same_duel_and_chase_in_every_release() {
    let mut duels = crc32fast::Hasher::new();
    let mut chases = crc32fast::Hasher::new();
    for generator in Generator::ALL {
        for loops in [Loops::NONE, Loops::new(0.3).unwrap()] {
            let recipe = Recipe { generator, loops, ..Recipe::new(Size::MEDIUM, Seed::from_text("golden").next()) };
            duels.update(&formats::write(&duel::maze(&recipe, duel::Racers::SOLO), Format::Walls));
            let maze = chase::maze(&recipe);
            let layout = chase::lay_out(&maze, 4, recipe.seed).unwrap();
            chases.update(&formats::write(&maze, Format::Walls));
            layout.keys.iter().chain(&layout.dens).for_each(|cell| chases.update(cell.to_string().as_bytes()));
        }
    }
    assert_eq!([duels.finalize(), chases.finalize()], [355119998, 76515415]);
}
