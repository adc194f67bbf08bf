use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::{
    formats::{self, Format},
    generate::{Generator, Loops, Seed, terrain},
    maze::{
        Board, TerrainMix,
        strategies::{seeded, size},
    },
    search::{self, CostGrid},
};

/// Lists every combination of people and robots that a Duel can have.
fn all_racer_combinations() -> Vec<Racers> {
    let mixes = (1..=4).flat_map(|people| (0..=3).map(move |robots| Racers { people, robots }));
    mixes.filter(|racers| (2..=4).contains(&racers.count())).collect()
}

fn recipes() -> impl Strategy<Value = Recipe> {
    let generators = prop::sample::select(&Generator::ALL);
    let loops = prop_oneof![Just(0.0), 0.0..=1.0].prop_map(|share| Loops::new(share).unwrap());
    (size(5), any::<u32>().prop_map(Seed), generators, loops).prop_map(|(size, seed, generator, loops)| Recipe {
        size,
        seed,
        generator,
        loops,
    })
}

/// Checks that the starts cost the same and that no two racers can meet. Returns how many cells they can stop on.
fn assert_fair(board: &Board) -> usize {
    let costs = CostGrid::new(board);
    let mut taken = BTreeSet::new();
    for start in board.starts() {
        assert!(costs.cost(start) > Some(1) && costs.cost(start) == costs.cost(board.start()));
        let own: BTreeSet<Cell> = search::stands(board, start).into_iter().map(|at| at.cell).collect();
        assert!(own.intersection(&taken).all(|&shared| board.is_goal(shared)));
        taken.extend(own);
    }
    assert_eq!((board.flaw(), search::traps(board, &costs)), (None, vec![]));
    taken.len()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn all_racers_have_equally_far_to_go_and_share_only_the_exit(
        recipe in recipes(), racers in prop::sample::select(all_racer_combinations()),
    ) {
        let board = Board::from(maze(&recipe, racers));
        prop_assert_eq!(Racers::in_maze(&board), racers);
        prop_assert_eq!(assert_fair(&board), recipe.size.cells().filter(|&cell| !board.is_block(cell)).count());
    }

    #[test]
    fn terrain_keeps_a_duel_fair_and_a_level_file_keeps_its_starts(
        recipe in recipes(), racers in prop::sample::select(all_racer_combinations()), bits in 1..64_u8,
    ) {
        let board = terrain::add_terrain(maze(&recipe, racers), TerrainMix::from_bits(bits), recipe.seed);
        assert_fair(&board);
        let read = formats::read_board(&formats::draw(&board, &[], "", Format::Level)).unwrap();
        prop_assert_eq!((read.start(), read.own_starts()), (board.start(), board.own_starts()));
    }
}

#[test]
fn on_medium_each_route_of_a_party_has_25_moves_with_every_generator() {
    let cases =
        [(Loops::NONE, TerrainMix::NONE, 25), (Loops::ALL, TerrainMix::NONE, 10), (Loops::NONE, TerrainMix::ALL, 2)];
    for (generator, people) in
        Generator::ALL.into_iter().flat_map(|generator| [2, 3, 4].map(|count| (generator, count)))
    {
        for (loops, mix, seeds) in cases {
            for seed in (0..seeds).map(Seed) {
                let recipe = Recipe { size: Size::MEDIUM, seed, generator, loops };
                let board = terrain::add_terrain(maze(&recipe, Racers { people, robots: 0 }), mix, seed);
                let costs = CostGrid::new(&board);
                let moves: Vec<usize> = board.starts().map(|start| costs.walk(&board, start).count()).collect();
                assert!(moves.iter().all(|&moves| moves >= 25), "{recipe:?}, {mix}: {moves:?}");
                assert_eq!(board.is_plain(), mix == TerrainMix::NONE, "{recipe:?}, {people} people");
            }
        }
    }
}

#[test]
fn a_seed_gives_a_party_the_same_maze_in_every_release() {
    let checksum = |generator, people, mix| {
        let recipe = Recipe { generator, ..Recipe::new(Size::MEDIUM, Seed::from_text("golden")) };
        let board = terrain::add_terrain(maze(&recipe, Racers { people, robots: 0 }), mix, recipe.seed);
        crc32fast::hash(&formats::draw(&board, &[], "", Format::Walls))
    };
    let checksums = [2, 3, 4].map(|people| {
        [
            checksum(Generator::GrowingTree, people, TerrainMix::ALL),
            checksum(Generator::Prim, people, TerrainMix::NONE),
            checksum(Generator::Arena, people, TerrainMix::NONE),
        ]
    });
    assert_eq!(
        checksums,
        [
            [3305556486, 1236852201, 4225179743],
            [2764158552, 155140157, 3731478193],
            [577456810, 2610240112, 3394565488]
        ]
    );
}

#[test]
fn medium_routes_are_about_fifty_moves_and_unlike_each_other() {
    for generator in Generator::ALL {
        let mut lengths = Vec::new();
        for seed in 0..100 {
            let maze = maze(
                &Recipe { generator, ..Recipe::new(Size::MEDIUM, Seed::from_text(&seed.to_string())) },
                Racers::SOLO,
            );
            let values = ValueGrid::new(&maze);
            let [player, robot] = [maze.start(), maze.robot_start().unwrap()]
                .map(|start| values.walk(&maze, start).map(|cell| cell.y.abs_diff(6)).collect::<Vec<_>>());
            assert_ne!(player, robot, "a mirror or a half turn would keep each step's distance from the middle row");
            lengths.push(player.len() - 1);
        }
        lengths.sort_unstable();
        println!("{generator}: median {} moves, shortest {}", lengths[49], lengths[0]);
        let median = match generator {
            Generator::Prim => 40,
            Generator::Arena => 30,
            _ => 50,
        };
        assert_eq!(lengths[49], median, "{generator}");
    }
}
