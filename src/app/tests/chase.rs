//! Each rule of Chase.

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::{Conduct, Course, Key, Lives, Monster, Mood, Mover, Phase, Planner, Rhythm, Round, Viewpoint, Winner},
    generate::Generator,
    maze::{Cell, Size},
    setup::{MatchSetup, Mode, Speed, Unplayable},
};

const CORRIDOR: &str = "S..............G";

fn chase(maze: &str, monsters: usize, speed: Speed) -> MatchSetup {
    MatchSetup { mode: Mode::Chase, monsters, monster_speed: speed, seed: "chase".into(), ..on_maze(maze) }
}

impl Rig {
    fn wait_for_mood(&mut self, mood: Mood) -> &mut Self {
        self.wait_until(|world| world.resource::<Rhythm>().mood() == mood)
    }

    fn wait_for_phase(&mut self, phase: Phase) -> &mut Self {
        self.wait_until(|world| *world.resource::<Phase>() == phase)
    }

    fn monsters(&mut self) -> Vec<Mover> {
        let world = self.app.world_mut();
        world.query_filtered::<&Mover, With<Monster>>().iter(world).cloned().collect()
    }

    fn put<Of: Component>(&mut self, x: u32) -> &mut Self {
        let world = self.app.world_mut();
        world.query_filtered::<&mut Mover, With<Of>>().single_mut(world).unwrap().put_at(Cell::new(x, 0));
        self
    }
}

#[test]
fn the_exit_opens_only_with_all_three_keys() {
    let mut rig = Rig::racing(chase("....G....S..............", 1, Speed::SLOWEST), 60);
    assert_eq!(rig.count::<Key>(), 3);
    assert_eq!(rig.press(LEFT).wait(0.95).release(LEFT).cell(), Cell::new(1, 0));
    assert_eq!(*rig.resource::<Phase>(), Phase::Racing);
}

#[test]
fn resting_monsters_back_off_and_catch_nobody_so_a_corridor_can_be_won() {
    let mut rig = Rig::racing(chase(CORRIDOR, 1, Speed::SLOWEST), 60);
    let nearest = rig.wait_for_mood(Mood::Resting).monsters()[0].destination();
    let outcome = rig.press(RIGHT).wait_for_outcome();
    assert_eq!((outcome.winner, outcome.lives, outcome.moves[0]), (Winner::Player, Some(Lives(3)), 15));
    assert_eq!(rig.resource::<Round>().shortest, 15);

    let mut rig = Rig::racing(chase(CORRIDOR, 1, Speed::SLOWEST), 60);
    assert!(rig.wait_for_mood(Mood::Resting).wait_for_mood(Mood::Hunting).monsters()[0].destination().x > nearest.x);
}

#[test]
fn swapping_cells_head_on_is_a_catch_at_any_speed_and_distance() {
    for (speed, rate) in [Speed::SLOWEST, Speed::PLAYER, Speed::FASTEST].into_iter().zip(FRAME_RATES) {
        for x in [12, 13] {
            let mut rig = Rig::racing(chase(CORRIDOR, 1, speed), rate);
            rig.wait_for_mood(Mood::Hunting).put::<Monster>(x).press(RIGHT).wait_for_phase(Phase::Caught);
            assert_eq!(*rig.resource::<Lives>(), Lives(2));
        }
    }
}

#[test]
fn a_catch_costs_a_life_and_sends_everyone_home_and_the_keys_are_kept() {
    let mut rig = Rig::racing(chase(CORRIDOR, 1, Speed::SLOWEST), 60);
    let den = rig.monsters()[0].cell();
    let keys_left = rig.wait_for_mood(Mood::Hunting).press(RIGHT).wait_for_phase(Phase::Caught).count::<Key>();
    assert!(keys_left < 3);

    rig.release(RIGHT).wait_for_phase(Phase::Racing);
    assert_eq!((rig.cell(), rig.monsters()[0].cell(), rig.count::<Key>()), (Cell::new(0, 0), den, keys_left));
    assert_eq!(*rig.resource::<Lives>(), Lives(2));
}

#[test]
fn the_exit_beats_a_catch_on_the_same_tick() {
    let mut rig = Rig::racing(chase(CORRIDOR, 1, Speed::SLOWEST), 120);
    rig.wait_for_mood(Mood::Resting).press(RIGHT).wait(1.45).release(RIGHT).wait_for_mood(Mood::Hunting);
    assert_eq!((rig.cell().x, rig.count::<Key>()), (14, 0));
    let outcome = rig.put::<Viewpoint>(15).put::<Monster>(15).wait_for_outcome();
    assert_eq!((outcome.winner, outcome.lives), (Winner::Player, Some(Lives(3))));
}

#[test]
fn a_monster_plans_again_as_the_player_moves() {
    let mut rig = Rig::racing(chase("S..............\n..............G", 1, Speed::RUN), 60);
    let target = |rig: &mut Rig| rig.get::<Planner, Monster>().route().next_back();
    assert_eq!(target(rig.wait_for_mood(Mood::Hunting).frames(2)), Some(Cell::new(0, 0)));
    assert_eq!(target(rig.tap(&[DOWN]).wait(0.5)), Some(Cell::new(0, 1)));
}

#[test]
fn monsters_move_at_the_robot_speed_and_never_share_a_cell() {
    for generator in [Generator::GrowingTree, Generator::Arena] {
        for seed in 0..8 {
            let size = Size::new(7, 6).unwrap();
            let setup =
                MatchSetup { mode: Mode::Chase, monsters: 4, size, generator, seed: seed.to_string(), ..default() };
            let mut rig = Rig::racing(setup, 20);
            for _ in 0..400 {
                let monsters = rig.frames(1).monsters();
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
    let mut rig =
        Rig::racing(chase(&format!("{field}\n{}", format!("{}\n", ".".repeat(60)).repeat(60)), 1, Speed::FASTEST), 120);
    let world = rig.wait_for_mood(Mood::Hunting).app.world_mut();
    world.query_filtered::<&mut Mover, With<Monster>>().single_mut(world).unwrap().put_at(Cell::new(0, 10));
    assert_eq!(rig.frames(1).get::<Planner, Monster>().route().count(), 0);
    assert!(rig.frames(4).get::<Planner, Monster>().route().count() > 100);
    rig.wait_for_phase(Phase::Caught);
}

#[test]
fn showing_the_plans_draws_them_and_counts_as_help() {
    let sprites = |show_plans| {
        let mut rig = Rig::racing(MatchSetup { show_plans, ..chase(CORRIDOR, 1, Speed::JOG) }, 60);
        assert_eq!(rig.wait(1.5).resource::<Conduct>().assisted, show_plans);
        rig.shapes()
    };
    assert!(sprites(true) > sprites(false) + 3);
}

#[test]
fn a_maze_without_room_is_refused_and_an_arena_can_be_raced() {
    assert!(matches!(chase("S...G", 1, Speed::JOG).check(), Err(Unplayable::TooSmallForChase(_))));
    assert_eq!(chase("S....G", 1, Speed::JOG).check(), Ok(()));

    let mut rig = Rig::racing(MatchSetup { generator: Generator::Arena, ..default() }, 30);
    assert!(rig.resource::<Course>().is_made_of_blocks());
    assert_eq!(rig.finish().wait_for_outcome().winner, Winner::Player);
}
