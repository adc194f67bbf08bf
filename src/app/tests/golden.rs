//! Tests that rounds which earlier releases recorded still play out exactly as they did.

use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, Lives, LocalResult, Mover},
    matches::Series,
    records::{Contest, Replay},
    screens::{menu, round::Request},
    setup::Ticks,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1-played");

#[test]
fn every_golden_replay_gives_its_stored_result() {
    let mut long_chases = Vec::new();
    for file in fs::read_dir(Path::new(FIXTURES).join("replays")).unwrap() {
        let path = file.unwrap().path();
        let replay = Replay::load(&path).unwrap();
        assert_eq!(replay.rerun(), replay.verdict, "{}", path.display());
        if replay.verdict.unwrap().outcome.seats[0].moves >= 100 {
            long_chases.push(replay.round.layout.dens.len());
        }
    }
    assert!((1..=4).all(|monsters| long_chases.contains(&monsters)));
}

#[test]
fn a_suspended_chase_goes_on_with_everyone_where_they_were() {
    let home = TempDir::new().unwrap();
    fs::copy(Path::new(FIXTURES).join("records.sqlite"), home.path().join("records.sqlite")).unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::Continue);

    assert_eq!(rig.resource::<Clock>().total, Ticks(3126));
    assert_eq!(*rig.resource::<Lives>(), Lives(3));
    assert_eq!(rig.resource::<Series>().score.results(), [LocalResult::Won]);
    let world = rig.app.world_mut();
    let mut places: Vec<String> = world.query::<&Mover>().iter(world).map(|mover| mover.cell().to_string()).collect();
    places.sort();
    assert_eq!(places, ["1,9", "12,6", "14,0", "4,6"]);
}

#[test]
fn the_matches_that_the_second_release_suspended_go_on_where_they_were() {
    let home = TempDir::new().unwrap();
    fs::copy(Path::new(FIXTURES).with_file_name("v2/records.sqlite"), home.path().join("records.sqlite")).unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::Continue);
    assert_eq!(rig.resource::<Series>().contest, Contest::Party);
    assert_eq!((rig.resource::<Clock>().total, rig.count::<Mover>()), (Ticks(612), 3));

    rig.ask(Request::QuitToMenu).act(menu::Action::Continue);
    assert_eq!(rig.resource::<Series>().score.results(), [LocalResult::Lost, LocalResult::Lost]);
    assert_eq!(rig.resume().wait_for_outcome().local_result(), LocalResult::Lost);
    assert_eq!(rig.robot_moves(), 12, "the Learner remembers the maze");
}
