//! A benchmark of the rules. It lives here because `game` is private.

use std::time::Instant;

use bevy::prelude::*;

use crate::{
    game::{self, Clock, Intents, Phase, Round},
    generate::Seed,
    maze::{Direction, Size},
    setup::{Intent, MatchOptions, Mode, RobotKind, Speed, Ticks},
};

#[test]
#[ignore = "a benchmark: it prints times, and asserts none"]
fn what_a_tick_costs() {
    let rivals = [
        ("Oracle", Mode::Race, RobotKind::Oracle),
        ("Explorer", Mode::Race, RobotKind::Explorer),
        ("Four monsters", Mode::Chase, RobotKind::Oracle),
    ];
    for size in [Size::MEDIUM, Size::new(1000, 1000).unwrap()] {
        for (name, mode, robot) in rivals {
            let setup = MatchOptions { mode, robot, size, monsters: 4, robot_speed: Speed::BLITZ, ..default() };
            let mut app = App::new();
            let world = app.add_plugins(game::plugin).world_mut();
            let player = game::start_round(world, Round::prepare(setup.round(Seed::from_text("ticks")), drop))[0];
            game::run_until(world, Clock::COUNTDOWN, |_| true);
            world.get_mut::<Intents>(player).unwrap().extend([Direction::East, Direction::South].map(Intent::Press));

            let mut costs = Vec::new();
            while costs.len() < 60 * Ticks::PER_SECOND as usize
                && !matches!(world.resource(), Phase::Overtime | Phase::Over)
            {
                let start = Instant::now();
                game::run_tick(world);
                costs.push(start.elapsed());
            }
            assert!(world.resource::<Clock>().race > Ticks::ZERO);
            let mean = costs.iter().sum::<std::time::Duration>() / costs.len() as u32;
            println!("| {name}, {size} | {mean:.1?} | {:.1?} |", costs.iter().max().unwrap());
        }
    }
}
