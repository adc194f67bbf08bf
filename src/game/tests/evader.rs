//! Measures how hard Chase is, with a scripted player (the evader) on the `game` plugin alone.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    game::{self, Course, Intents, Key, LocalResult, Monster, Mood, Mover, Outcome, Rhythm, Round, Viewpoint},
    generate::{Generator, Seed},
    maze::{Cell, Direction, Maze, Size},
    search::{AStar, Progress, ValueGrid},
    setup::{Intent, MatchOptions, Mode, Speed, Ticks},
};

const SEEDS: u32 = 200;
/// An evader that makes three moves a second, based on what it saw a quarter of a second earlier.
const UNHURRIED: Reflexes = Reflexes { ticks_per_move: 40, reaction: 30 };
/// A round that is still undecided after this long counts as lost.
const TIME_LIMIT: Ticks = Ticks::from_millis(300_000);

/// How quickly the evader moves and reacts.
#[derive(Clone, Copy)]
pub struct Reflexes {
    pub ticks_per_move: usize,
    /// The ticks between seeing the monsters and moving. It must not exceed `ticks_per_move`.
    pub reaction: usize,
}

fn for_each_seed<T>(setup: &MatchOptions, mut play: impl FnMut(&mut World) -> T) -> Vec<T> {
    let mut app = App::new();
    app.add_plugins(game::plugin);
    let round = |seed: u32| {
        game::start_round(app.world_mut(), Round::prepare(setup.round(Seed::from_text(&seed.to_string())), drop));
        play(app.world_mut())
    };
    (0..SEEDS).map(round).collect()
}

/// What the evader saw of the monsters.
#[derive(Default)]
struct Sighting {
    monsters: Vec<Cell>,
    are_dangerous: bool,
}

/// Plays the round to its end as the evader. Returns whether the evader escaped.
pub fn evade(world: &mut World, Reflexes { ticks_per_move, reaction }: Reflexes) -> bool {
    let mut sightings = VecDeque::from([Sighting::default()]);
    for tick in 0..TIME_LIMIT.0 as usize {
        if let Some(outcome) = world.get_resource::<Outcome>() {
            return outcome.local_result() == LocalResult::Won;
        }
        if (tick + reaction).is_multiple_of(ticks_per_move) {
            let monsters =
                world.query_filtered::<&Mover, With<Monster>>().iter(world).map(Mover::destination).collect();
            sightings
                .push_back(Sighting { monsters, are_dangerous: world.resource::<Rhythm>().mood() != Mood::Resting });
        }
        if tick.is_multiple_of(ticks_per_move) {
            let keys: Vec<Cell> = world.query::<&Key>().iter(world).map(|key| key.cell).collect();
            let here = world.query_filtered::<&Mover, With<Viewpoint>>().single(world).unwrap().cell();
            let maze = world.resource::<Course>();
            let goals = if keys.is_empty() { maze.goals() } else { &keys };
            let seen = sightings.pop_front().unwrap();
            if let Some(way) = choose_move(maze, here, goals, if seen.are_dangerous { &seen.monsters } else { &[] }) {
                let mut intents = world.query::<&mut Intents>().single_mut(world).unwrap();
                intents.extend([Intent::Press(way), Intent::Release(way)]);
            }
        }
        game::run_tick(world);
    }
    false
}

/// Returns the first move of the shortest route to a goal that stays one cell clear of every monster. If there is no
/// such route, the move leads away from the monsters.
fn choose_move(maze: &Maze, here: Cell, goals: &[Cell], monsters: &[Cell]) -> Option<Direction> {
    let mut search = AStar::new(maze, here, goals);
    for &monster in monsters {
        search.avoid(monster);
        maze.neighbours(monster).for_each(|(_, beside)| search.avoid(beside));
    }
    if let Progress::Found(goal) = search.run(maze, usize::MAX) {
        return Direction::between(here, *search.route_to(goal).cells().get(1)?);
    }
    let from_monsters = ValueGrid::towards(maze, monsters);
    maze.neighbours(here).max_by_key(|&(_, next)| from_monsters.distance(next)).map(|(direction, _)| direction)
}

/// Returns the percentage of rounds that the evader wins.
fn win_rate(monsters: usize, monster_speed: Speed) -> usize {
    let wins = for_each_seed(&MatchOptions { mode: Mode::Chase, monsters, monster_speed, ..default() }, |world| {
        evade(world, UNHURRIED)
    });
    let percent = wins.iter().filter(|&&won| won).count() * 100 / wins.len();
    println!("{monsters} monsters at {monster_speed} cells a second: {percent}% won");
    percent
}

/// Returns the longest round over all seeds for a player who never moves, including the countdown and the freezes.
fn longest_round_standing_still(setup: &MatchOptions) -> Ticks {
    let times = for_each_seed(&MatchOptions { mode: Mode::Chase, ..setup.clone() }, |world| {
        let ticks = (0..TIME_LIMIT.0).take_while(|_| {
            game::run_tick(world);
            !world.contains_resource::<Outcome>()
        });
        Ticks(ticks.count() as u32)
    });
    let longest = times.into_iter().max().unwrap();
    println!("standing still on {} with {} monsters lasts at most {longest}", setup.size, setup.monsters);
    longest
}

#[test]
#[ignore = "slow: 200 whole rounds"]
fn standing_still_loses_every_life_within_37_seconds() {
    let longest =
        longest_round_standing_still(&MatchOptions { size: Size::SMALL, monster_speed: Speed::JOG, ..default() });
    assert!(longest <= Ticks::from_millis(37_000));
}

#[test]
#[ignore = "slow: 400 whole rounds"]
fn four_monsters_in_a_tight_maze_never_jam_each_other() {
    for generator in [Generator::GrowingTree, Generator::Arena] {
        assert!(
            longest_round_standing_still(&MatchOptions {
                size: Size::new(7, 6).unwrap(),
                generator,
                monsters: 4,
                ..default()
            }) < Ticks::from_millis(60_000)
        );
    }
}

#[test]
#[ignore = "slow: 800 whole rounds"]
fn an_evader_wins_most_rounds_at_the_defaults_and_fewer_against_more_monsters() {
    let [one, two, three, four] =
        [1, 2, 3, 4].map(|monsters| win_rate(monsters, MatchOptions::default().monster_speed));
    assert_eq!([one, two, three, four], [100, 86, 41, 26]);
}

#[test]
#[ignore = "slow: 600 whole rounds"]
fn an_evader_wins_fewer_rounds_against_faster_monsters() {
    let [jog, brisk, sprint] = [Speed::JOG, Speed::nearest(3.5), Speed::SPRINT].map(|speed| win_rate(2, speed));
    assert_eq!([jog, brisk, sprint], [97, 4, 0]);
}
