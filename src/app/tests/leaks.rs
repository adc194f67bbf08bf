//! Tests that a long sitting leaks no entities, assets or memory.

use std::alloc::System;

use bevy::prelude::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use super::rig::*;
use crate::{
    game::InRound,
    maze::Size,
    screens::{Screen, round::Request},
    setup::{BestOf, MatchOptions, Speed},
    storage::Profile,
    view::Opaque,
};

impl Rig {
    fn for_short_rounds() -> Self {
        let size = Size::new(4, 3).unwrap();
        Rig::new(MatchOptions { size, best_of: BestOf::ONE, robot_speed: Speed::RUN, ..default() }, 10)
    }

    /// Plays some rounds. Returns how many entities outlast a round, and the numbers of images, meshes and materials.
    fn play_rounds(&mut self, rounds: u32) -> [usize; 4] {
        for _ in 0..rounds {
            self.wait_for_go().tap(&[KeyCode::KeyH, KeyCode::KeyV]).finish().wait_for_outcome();
            self.shortcut(KeyCode::Enter).forget_events();
        }
        self.frames(3);
        [
            self.app.world().entities().count_spawned() as usize - self.count::<InRound>(),
            self.resource::<Assets<Image>>().len(),
            self.resource::<Assets<Mesh>>().len(),
            self.resource::<Assets<Opaque>>().len(),
        ]
    }
}

#[test]
fn a_hundred_rounds_leave_no_entity_or_asset_behind() {
    let mut rig = Rig::for_short_rounds();
    assert_eq!(rig.play_rounds(2), rig.play_rounds(100));

    rig.ask(Request::QuitToMenu);
    assert_eq!(rig.screen(), Screen::Menu);
    assert_eq!((rig.count::<InRound>(), rig.shapes()), (0, 1), "only the beacon, hidden, stays");
}

#[test]
fn the_textures_of_a_distant_view_are_freed_when_it_ends() {
    let mut rig = Rig::new(MatchOptions { size: Size::new(200, 200).unwrap(), ..default() }, 30);
    let mosaics = |rig: &mut Rig| rig.frames(3).resource::<Assets<Opaque>>().len() - 1;
    assert_eq!(mosaics(rig.shortcut(KeyCode::KeyV)), 3);
    assert_eq!(mosaics(rig.shortcut(KeyCode::KeyV)), 2);
    assert_eq!(mosaics(rig.ask(Request::QuitToMenu)), 0);
}

/// Counts the bytes that are in use. The size of the process would also vary with the allocator's spare memory.
#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
#[ignore = "slow: 1,000 whole rounds"]
fn a_thousand_rounds_leave_memory_flat() {
    use std::{env, process::Command, thread};

    /// This allows for the set of mazes that have been seen, and for buffers that reach their full size late.
    const MOST_GROWTH_IN_KIB: usize = 128;
    const ALONE: &str = "MAZE_RACE_TEST_IS_ALONE";

    // Tests share a process and its memory, so this one runs again in a process of its own.
    if env::var_os(ALONE).is_none() {
        let name = thread::current().name().unwrap().to_owned();
        let mut alone = Command::new(env::current_exe().unwrap());
        let output = alone.args([&name, "--exact", "--ignored", "--nocapture"]).env(ALONE, "1").output().unwrap();
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(printed.contains("ok. 1 passed"), "{printed}");
        return println!("{printed}");
    }
    // Each round adds a record on purpose, so the records are dropped before each measurement.
    let kib_in_use = |rig: &mut Rig| {
        rig.flush_saves().app.world_mut().resource_mut::<Profile>().records = Vec::new();
        let counts = ALLOCATOR.stats();
        (counts.bytes_allocated - counts.bytes_deallocated) / 1024
    };
    let mut rig = Rig::for_short_rounds();
    let counts = rig.play_rounds(50);
    let before = kib_in_use(&mut rig);
    assert_eq!(rig.play_rounds(1000), counts);
    let growth = kib_in_use(&mut rig).saturating_sub(before);
    println!("after 1,000 rounds, {before} KiB have grown by {growth}");
    assert!(growth < MOST_GROWTH_IN_KIB);
}
