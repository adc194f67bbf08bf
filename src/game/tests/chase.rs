//! Each rule of Chase.

use bevy::prelude::*;

use super::test_round::*;
use crate::{
    game::{Course, Key, Lives, LocalResult, Monster, Mood, Mover, Phase, Planner, Rhythm, Round, Viewpoint},
    generate::Generator,
    maze::{Cell, Size},
    setup::{MatchOptions, Mode, Speed, Unplayable},
};

const CORRIDOR: &str = "S..............G";

fn chase(maze: &str, monsters: usize, speed: Speed) -> MatchOptions {
    MatchOptions { mode: Mode::Chase, monsters, monster_speed: speed, seed: "chase".into(), ..on_maze(maze) }
}

impl TestRound {
    fn wait_for_mood(&mut self, mood: Mood) -> &mut Self {
        self.wait_until(|world| world.resource::<Rhythm>().mood() == mood)
    }

    fn monsters(&mut self) -> Vec<Mover> {
        let world = self.world();
        world.query_filtered::<&Mover, With<Monster>>().iter(world).cloned().collect()
    }

    /// Places the only mover with the component `Of` in column `x` of the top row.
    fn put<Of: Component>(&mut self, x: u32) -> &mut Self {
        let world = self.world();
        world.query_filtered::<&mut Mover, With<Of>>().single_mut(world).unwrap().put_at(Cell::new(x, 0));
        self
    }
}

#[test]
fn the_exit_opens_only_with_all_three_keys() {
    let mut round = TestRound::solo(chase("....G....S..............", 1, Speed::SLOWEST));
    assert_eq!(round.count::<Key>(), 3);
    assert_eq!(round.press(LEFT).wait(0.95).release(LEFT).cell(), Cell::new(1, 0));
    assert_eq!(*round.resource::<Phase>(), Phase::Racing);
}

#[test]
fn resting_monsters_back_off_and_catch_nobody_so_a_corridor_can_be_won() {
    let mut round = TestRound::solo(chase(CORRIDOR, 1, Speed::SLOWEST));
    let nearest = round.wait_for_mood(Mood::Resting).monsters()[0].destination();
    let outcome = round.press(RIGHT).wait_for_outcome();
    assert_eq!((outcome.local_result(), outcome.lives, outcome.seats[0].moves), (LocalResult::Won, Some(Lives(3)), 15));
    assert_eq!(round.resource::<Round>().shortest, 15);

    let mut round = TestRound::solo(chase(CORRIDOR, 1, Speed::SLOWEST));
    assert!(round.wait_for_mood(Mood::Resting).wait_for_mood(Mood::Hunting).monsters()[0].destination().x > nearest.x);
}

#[test]
fn swapping_cells_head_on_is_a_catch_at_any_speed_and_distance() {
    for speed in [Speed::SLOWEST, Speed::PLAYER, Speed::FASTEST] {
        for x in [12, 13] {
            let mut round = TestRound::solo(chase(CORRIDOR, 1, speed));
            round.wait_for_mood(Mood::Hunting).put::<Monster>(x).press(RIGHT).wait_for_phase(Phase::Caught);
            assert_eq!(*round.resource::<Lives>(), Lives(2));
        }
    }
}

#[test]
fn a_catch_costs_a_life_and_returns_everyone_to_their_start_and_keeps_the_keys() {
    let mut round = TestRound::solo(chase(CORRIDOR, 1, Speed::SLOWEST));
    let den = round.monsters()[0].cell();
    let keys_left = round.wait_for_mood(Mood::Hunting).press(RIGHT).wait_for_phase(Phase::Caught).count::<Key>();
    assert!(keys_left < 3);

    round.release(RIGHT).wait_for_phase(Phase::Racing);
    assert_eq!((round.cell(), round.monsters()[0].cell(), round.count::<Key>()), (Cell::new(0, 0), den, keys_left));
    assert_eq!(*round.resource::<Lives>(), Lives(2));
}

#[test]
fn the_exit_beats_a_catch_on_the_same_tick() {
    let mut round = TestRound::solo(chase(CORRIDOR, 1, Speed::SLOWEST));
    round.wait_for_mood(Mood::Resting).press(RIGHT).wait(1.45).release(RIGHT).wait_for_mood(Mood::Hunting);
    assert_eq!((round.cell().x, round.count::<Key>()), (14, 0));
    let outcome = round.put::<Viewpoint>(15).put::<Monster>(15).wait_for_outcome();
    assert_eq!((outcome.local_result(), outcome.lives), (LocalResult::Won, Some(Lives(3))));
}

#[test]
fn a_monster_plans_again_as_the_player_moves() {
    let mut round = TestRound::solo(chase("S..............\n..............G", 1, Speed::RUN));
    let target = |round: &mut TestRound| round.get::<Planner, Monster>().route().next_back();
    assert_eq!(target(round.wait_for_mood(Mood::Hunting).ticks(4)), Some(Cell::new(0, 0)));
    assert_eq!(target(round.taps(&[DOWN]).wait(0.5)), Some(Cell::new(0, 1)));
}

#[test]
fn monsters_move_at_the_chosen_speed_and_never_share_a_cell() {
    for generator in [Generator::GrowingTree, Generator::Arena] {
        for seed in 0..8 {
            let size = Size::new(7, 6).unwrap();
            let setup =
                MatchOptions { mode: Mode::Chase, monsters: 4, size, generator, seed: seed.to_string(), ..default() };
            let mut round = TestRound::solo(setup);
            for _ in 0..400 {
                let monsters = round.ticks(6).monsters();
                let mut held: Vec<_> = monsters
                    .iter()
                    .flat_map(|monster| [Some(monster.cell()), monster.step().map(|_| monster.destination())])
                    .flatten()
                    .collect();
                held.sort_unstable();
                assert!(held.windows(2).all(|pair| pair[0] != pair[1]), "{held:?}");
                assert!(monsters.iter().all(|monster| monster.speed == Speed::RUN));
            }
        }
    }
}

#[test]
fn on_a_large_maze_a_search_is_spread_over_ticks_and_still_finds_the_player() {
    let field = format!("S{}\n{}.\n{}G", ".".repeat(59), "#".repeat(59), ".".repeat(59));
    let mut round =
        TestRound::solo(chase(&format!("{field}\n{}", format!("{}\n", ".".repeat(60)).repeat(60)), 1, Speed::FASTEST));
    let world = round.wait_for_mood(Mood::Hunting).world();
    world.query_filtered::<&mut Mover, With<Monster>>().single_mut(world).unwrap().put_at(Cell::new(0, 10));
    assert_eq!(round.ticks(1).get::<Planner, Monster>().route().count(), 0);
    assert!(round.ticks(4).get::<Planner, Monster>().route().count() > 100);
    round.wait_for_phase(Phase::Caught);
}

#[test]
fn a_maze_without_room_is_refused_and_an_arena_can_be_raced() {
    assert!(matches!(chase("S...G", 1, Speed::JOG).check(), Err(Unplayable::TooSmallForChase(_))));
    assert_eq!(chase("S....G", 1, Speed::JOG).check(), Ok(()));

    let mut round = TestRound::solo(MatchOptions { generator: Generator::Arena, ..default() });
    assert!(round.resource::<Course>().is_made_of_blocks());
    assert_eq!(round.finish(0).wait_for_outcome().local_result(), LocalResult::Won);
}
