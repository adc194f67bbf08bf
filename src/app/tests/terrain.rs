//! The aids, the sounds and the stored rounds, on terrain.

use std::fs;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::rig::*;
use crate::{
    game::{Course, Finished, Ghost, Mover, Outcome, Viewpoint},
    matches::MatchEvent,
    maze::{Emblem, KeyRing, TerrainMix},
    records::{Contest, Replay, standings::Ladder},
    screens::{
        files, menu,
        round::{HudReader, Request},
    },
    settings::Settings,
    setup::{MatchOptions, Mode, RobotKind, ShareCode, Speed},
    sound::Cue,
    storage::Profile,
    view::HeldKeys,
};

const EVERY_TILE: &str = "format = 'maze-race-level'
version = 1
mode = 'race'
speed = 0.5
map = '''
+---+---+---+---+---+---+
| S   ~   a   =   >   @ |
+---+---+---+---+---+---+
|   |   |   | v |   |   |
+   +---+---+   +---+---+
|   | G   A   <   @ |   |
+---+---+---+---+---+---+
'''";

#[derive(Resource, Default)]
struct PlayedCues(Vec<Cue>);

#[test]
fn a_level_from_a_file_is_played_as_it_says_with_a_sound_for_each_tile() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("level.toml");
    fs::write(&path, EVERY_TILE).unwrap();
    let mut rig = Rig::at_home(home.path(), 60);
    rig.app.world_mut().resource_mut::<Settings>().options =
        MatchOptions { mode: Mode::Chase, robot: RobotKind::Explorer, ..default() };
    rig.act(menu::Action::PickFile).type_path(&path).act(files::draw::Action::Look).act(files::draw::Action::Confirm);
    assert_eq!(rig.resource::<Settings>().options.robot_speed, Speed::SLOWEST);

    rig.act(menu::Action::Play).wait_for_go().frames(2).app.init_resource::<PlayedCues>();
    rig.app.add_systems(Last, |mut cues: MessageReader<Cue>, mut played_cues: ResMut<PlayedCues>| {
        played_cues.0.extend(cues.read())
    });
    rig.finish().frames(2);
    use Cue::*;
    assert_eq!(
        rig.resource::<PlayedCues>().0.iter().skip_while(|&&cue| cue != Wade).collect::<Vec<_>>(),
        [Wade, Step, Key, Slide, Arrow, Portal, Arrow, Door, Step, Win].each_ref()
    );
    assert_eq!(rig.resource::<HeldKeys>().0, KeyRing::NONE.with(Emblem::Diamond));
}

#[test]
fn a_trapped_player_is_told_and_can_restart() {
    let level = EVERY_TILE.replace("| v |", "| ^ |");
    let mut rig = Rig::racing(on_maze(&level), 60);
    let is_told =
        |rig: &mut Rig| rig.app.world_mut().run_system_once(|board: HudReader| board.hud().player.is_trapped).unwrap();
    assert!(!is_told(rig.tap(&[RIGHT; 4]).wait(1.0).tap(&[LEFT]).wait(0.5)));
    assert!(is_told(rig.tap(&[UP]).wait(0.5)));
    assert!(!is_told(rig.shortcut(KeyCode::KeyR)));
}

#[test]
fn a_generated_round_is_continued_replayed_shared_and_raced_as_a_ghost() {
    let options = MatchOptions { mode: Mode::Duel, seed: "terrain".into(), ..MatchOptions::single_round() };
    continue_replay_share_and_race_the_ghost(MatchOptions { terrain: TerrainMix::ALL, fog: true, ..options });
}

#[test]
fn a_puzzle_is_continued_replayed_shared_and_raced_as_a_ghost() {
    for mode in [Mode::Race, Mode::Duel] {
        let options = MatchOptions { mode, puzzles: true, seed: "puzzle".into(), ..MatchOptions::single_round() };
        continue_replay_share_and_race_the_ghost(options);
    }
}

#[test]
fn a_ladder_round_on_a_puzzle_is_rated_and_its_replay_verifies() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.app.world_mut().resource_mut::<Settings>().options.ladder_puzzles = true;
    assert!(!rig.enter(Contest::Ladder).wait_for_go().resource::<Course>().is_plain());
    rig.forget_events();
    let MatchEvent::RoundFinished(round) = rig.finish().frames(2).events()[0].clone() else { panic!() };
    let replay = Replay::load(round.replay.unwrap().as_ref()).unwrap();
    assert_eq!(replay.rerun(), replay.verdict);
    assert_eq!(Ladder::of(&rig.resource::<Profile>().records).history.len(), 1);
}

fn continue_replay_share_and_race_the_ghost(setup: MatchOptions) {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.begin(setup.clone()).wait_for_go().tap(&[UP, LEFT, DOWN, RIGHT]).wait(1.0);
    let board = rig.resource::<Course>().as_ref().clone();
    let position = rig.get::<Mover, Viewpoint>().position();
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.act(menu::Action::Continue).frames(3).get::<Mover, Viewpoint>().position(), position);
    let MatchEvent::RoundFinished(round) = rig.resume().finish().frames(2).events()[0].clone() else { panic!() };
    let replay = Replay::load(round.replay.unwrap().as_ref()).unwrap();
    assert!(*replay.round.board == board && replay.rerun() == replay.verdict);
    assert_eq!(*round.code.unwrap().parse::<ShareCode>().unwrap().round.seated().build_board(), board);

    let time = rig.resource::<Outcome>().time;
    rig.ask(Request::RaceGhost).wait_for_outcome();
    assert_eq!(rig.get::<Finished, Ghost>().0, time);
}
