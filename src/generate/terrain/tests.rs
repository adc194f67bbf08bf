use std::collections::HashSet;

use proptest::prelude::*;

use super::{judge::changes_best_route, *};
use crate::{
    formats::{self, Format},
    generate::{self, Generator, Loops, Recipe, duel::Racers},
    maze::strategies::{seeded, size},
    search::{self, CostGrid},
};

fn board_with_terrain(recipe: Recipe, mix: TerrainMix, is_duel: bool) -> Board {
    add_terrain(if is_duel { generate::duel::maze(&recipe, Racers::SOLO) } else { recipe.generate() }, mix, recipe.seed)
}

fn each_kind_and_all() -> impl Iterator<Item = TerrainMix> {
    TerrainKind::ALL.into_iter().map(TerrainMix::from).chain([TerrainMix::ALL])
}

/// Counts the seeds below `seeds` for which the terrain changes the best route and its cost.
fn count_seeds_with_changed_route(recipe: Recipe, mix: TerrainMix, is_duel: bool, seeds: u32) -> usize {
    let boards = (0..seeds).map(|seed| board_with_terrain(Recipe { seed: Seed(seed), ..recipe }, mix, is_duel));
    boards.filter(|board| changes_best_route(board, &CostGrid::new(board), board.start(), mix)).count()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn terrain_has_no_flaw_or_trap_and_keeps_a_duel_fair(
        size in size(2), seed: u32, bits in 1..64_u8, is_duel: bool, loops in 0..3_u8,
        generator in prop::sample::select(Generator::ALL.to_vec()),
    ) {
        let is_duel = is_duel && size.width().min(size.height()) >= 5;
        let loops = Loops::new(f64::from(loops) / 2.0).unwrap();
        let mix = TerrainMix::from_bits(bits);
        let board = board_with_terrain(Recipe { generator, loops, ..Recipe::new(size, Seed(seed)) }, mix, is_duel);
        let costs = CostGrid::new(&board);

        prop_assert_eq!(board.flaw(), None);
        prop_assert_eq!(search::traps(&board, &costs), []);
        prop_assert!(board.mix().kinds().all(|kind| mix.has(kind)));
        prop_assert!(costs.cost(board.start()) > Some(0));
        if let Some(robot) = board.robot_start() {
            prop_assert_eq!(costs.cost(robot), costs.cost(board.start()));
            let cells = |start| search::stands(&board, start).into_iter().map(|at| at.cell).collect::<HashSet<_>>();
            prop_assert_eq!(Vec::from_iter(&cells(robot) & &cells(board.start())), board.goals());
        }
    }
}

#[test]
fn on_medium_terrain_changes_the_best_route_on_most_seeds() {
    for mix in each_kind_and_all() {
        for is_duel in [false, true] {
            let count = count_seeds_with_changed_route(Recipe::new(Size::MEDIUM, Seed(0)), mix, is_duel, 20);
            assert!(count >= 16, "{mix}, duel {is_duel}: {count} of 20");
        }
    }
}

#[test]
#[ignore = "slow; prints the manual's figures"]
fn with_every_generator_terrain_changes_the_best_route_on_eight_seeds_in_ten() {
    let mut fewest = usize::MAX;
    for size in [Size::SMALL, Size::MEDIUM, Size::LARGE] {
        for (generator, is_duel) in
            Generator::ALL.into_iter().flat_map(|generator| [(generator, false), (generator, true)])
        {
            let recipe = Recipe { generator, ..Recipe::new(size, Seed(0)) };
            let counts: Vec<usize> =
                each_kind_and_all().map(|mix| count_seeds_with_changed_route(recipe, mix, is_duel, 30)).collect();
            println!("{size} {generator}, duel {is_duel}: {counts:?} of 30");
            fewest = counts.into_iter().fold(fewest, usize::min);
        }
    }
    assert!(fewest >= 24, "{fewest} of 30");
}

#[test]
fn a_seed_gives_the_same_terrain_in_every_release() {
    let checksums = |is_duel| {
        let boards = each_kind_and_all()
            .map(move |mix| board_with_terrain(Recipe::new(Size::MEDIUM, Seed::from_text("golden")), mix, is_duel));
        boards.map(|board| crc32fast::hash(&formats::draw(&board, &[], "", Format::Walls))).collect::<Vec<_>>()
    };
    assert_eq!(
        [checksums(false), checksums(true)],
        [
            [2957385401, 895706542, 1757875728, 2589628420, 194265635, 463475930, 2485929582],
            [578347933, 858390939, 3841598895, 3244508405, 99938782, 2850094050, 470153195]
        ]
    );
}
