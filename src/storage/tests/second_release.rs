//! The second release wrote the files in `tests/fixtures/v2`. They never change, and every later version opens them.

use std::path::PathBuf;

use serde_json::Value;

use super::*;
use crate::{
    maze::{Cell, Tile},
    settings::{Binding, Language, ThemeName},
    setup::{Driver, Rules},
};

fn fixtures() -> PathBuf {
    Path::new(FIXTURES).with_file_name("v2")
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

pub(super) fn copy_of_the_fixtures() -> TempDir {
    let home = TempDir::new().unwrap();
    for file in files_in(&fixtures()) {
        let copy = home.path().join(file.strip_prefix(fixtures()).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    home
}

fn replays() -> Vec<Replay> {
    files_in(&fixtures().join("replays")).iter().map(|path| Replay::load(path).unwrap()).collect()
}

fn json_of(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

#[test]
fn every_replay_gives_its_stored_result_and_is_written_back_as_it_was() {
    for path in files_in(&fixtures().join("replays")) {
        let replay = Replay::load(&path).unwrap();
        assert_eq!(replay.round.setup.rules, Rules::V1);
        assert_eq!(replay.rerun(), replay.verdict, "{}", path.display());
        assert_eq!(json_of(&replay.encode()), json_of(&fs::read(&path).unwrap()), "{}", path.display());
    }
}

#[test]
fn the_replays_cover_every_kind_of_round() {
    let replays = replays();
    let count = |is_of_kind: &dyn Fn(&Replay) -> bool| replays.iter().filter(|replay| is_of_kind(replay)).count();
    let kinds = [
        count(&|replay| matches!(replay.about.contest, Contest::Campaign(..))),
        count(&|replay| !replay.round.board.is_plain()),
        count(&|replay| replay.about.contest == Contest::Party),
        count(&|replay| replay.round.setup.mode() == Mode::Chase),
        count(&|replay| replay.rival.robot == RobotKind::Learner),
        count(&|replay| replay.rival.robot == RobotKind::Program),
        count(&|replay| replay.round.setup.ghosts().next().is_some()),
    ];
    assert_eq!(kinds, [2, 5, 2, 2, 2, 1, 1]);
}

#[test]
fn the_records_are_those_of_the_replays_and_can_be_rebuilt_from_them() {
    let home = copy_of_the_fixtures();
    let (profile, _, notices) = open(&home);
    assert_eq!(notices, []);
    let mut of_the_replays: Vec<Record> = replays().iter().map(|replay| replay.record().unwrap()).collect();
    of_the_replays.sort_by_key(|record| record.about.played_at);
    assert_eq!((profile.records.len(), &profile.records), (13, &of_the_replays));

    drop(profile);
    fs::remove_file(home.path().join("records.sqlite")).unwrap();
    assert_eq!(open(&home).0.records, of_the_replays);
}

#[test]
fn the_upgraded_database_keeps_its_rounds_and_matches_and_has_a_backup() {
    let home = copy_of_the_fixtures();
    let (before, ..) = open(&home);
    play(&home, 1);
    let (after, ..) = open(&home);
    assert_eq!(after.records[..13], before.records);
    let lengths: Vec<u32> = after.suspended.iter().map(|save| save.replay.log.length.0).collect();
    assert_eq!(lengths, [410, 117, 364, 612]);
    assert_eq!(dump(&home.path().join("records.sqlite.version-2")), dump(&fixtures().join("records.sqlite")));
}

#[test]
fn the_settings_and_the_lobby_are_read_in_full_and_survive_being_saved() {
    let home = copy_of_the_fixtures();
    let (_, settings, _) = open(&home);
    assert_eq!((settings.theme, settings.language), (ThemeName::Light, Language::English));
    assert_eq!((settings.volume, settings.music_volume, settings.ui_scale), (30, 30, 85));
    assert!(settings.reduced_motion && settings.options.movement.auto_run && settings.party.evens_out);
    let lobby = &settings.party_options;
    assert_eq!((lobby.mode, lobby.size, lobby.terrain.to_string()), (Mode::Race, Size::SMALL, "mud".into()));
    let drivers: Vec<&Driver> = settings.party.members.iter().map(|member| &member.driver).collect();
    assert!(matches!(drivers[..], [Driver::Person(_), Driver::Person(_), Driver::Robot(RobotKind::Oracle, _)]));

    let path = home.path().join("settings.toml");
    let changed = Settings { muted: true, ..settings.clone() };
    settings_file::save(&path, &settings, &changed).unwrap();
    assert_eq!(settings_file::peek(&path), changed);
}

#[test]
fn a_player_who_had_bound_b_keeps_it_and_gets_another_key_for_the_replay() {
    let home = copy_of_the_fixtures();
    let path = home.path().join("settings.toml");
    let keys =
        || [Binding::Hint, Binding::Replay].map(|binding| settings_file::peek(&path).keys.of(binding).to_string());
    assert_eq!(keys(), ["H", "B"]);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(r#"key_hint = "H""#, r#"key_hint = "B""#)).unwrap();
    assert_eq!(keys(), ["B", "E"]);
}

#[test]
fn the_second_profile_is_the_last_chosen_and_has_its_own_round() {
    let home = copy_of_the_fixtures();
    let (profile, settings) = Profile::open(Some(Folders::at(home.path().into()).last_chosen()));
    assert_eq!(notices(&profile), []);
    assert_eq!((settings.name.as_str(), settings.is_a_child, settings.theme), ("Mei", true, ThemeName::Bright));
    let winners: Vec<LocalResult> =
        profile.records.iter().map(|record| record.verdict.outcome.local_result()).collect();
    assert_eq!(winners, [LocalResult::Won]);
}

#[test]
fn the_drafts_of_both_versions_are_read_in_full() {
    let read = |path: &PathBuf| drafts::decode(&fs::read(path).unwrap()).unwrap().board;
    let boards: Vec<_> = files_in(&fixtures().join("drafts")).iter().map(read).collect();
    let blocks = String::from_utf8(crate::formats::write(&boards[0], crate::formats::Format::Blocks)).unwrap();
    assert_eq!(blocks, ".#.....\n...#...\n.S.#.G.\n...#...\n.......\n");
    let terrain: Vec<_> = boards[1].tiles().collect();
    assert_eq!(terrain, [(Cell::new(4, 2), Tile::Mud), (Cell::new(6, 4), Tile::Mud)]);
    assert_eq!(boards[1].exit_table(), Example::Walls.maze().exit_table());
}

#[test]
fn each_share_code_gives_the_maze_that_was_played_under_it() {
    let replays = replays();
    let codes = fs::read_to_string(fixtures().join("codes.txt")).unwrap();
    assert_eq!(codes.lines().map(|code| &code[..1]).collect::<String>(), "223", "a code begins with its version");
    for code in codes.lines() {
        let round = code.parse::<ShareCode>().unwrap().round;
        assert_eq!(ShareCode::of(&round).unwrap().to_string(), code);
        let played = replays.iter().find(|replay| replay.record().unwrap().to_json(None).code.as_deref() == Some(code));
        let options = MatchOptions::default().starting_with(&round);
        assert_eq!(options.round(options.first_seed()).build_board(), played.unwrap().round.board, "{code}");
    }
}

#[test]
fn a_save_whose_recipe_denies_its_terrain_keeps_that_terrain_when_it_is_saved_again() {
    let muddy = fs::read(fixtures().join("replays/1dab789dd990a6.replay")).unwrap();
    let forged = forge(&muddy, |replay| replay["recipe"]["terrain"] = json!("none"));
    let save = ReplayFile::decode_save(&forged).unwrap().replay;
    assert_eq!(ReplayFile::decode_save(&save.encode()).unwrap().replay.round.board, save.round.board);
}

#[test]
fn a_challenge_is_still_a_challenge_with_a_ghost() {
    let file = ReplayFile::load(&files_in(&fixtures().join("challenges"))[0]).unwrap();
    assert!(file.is_a_challenge && file.replay.as_ghost().is_some());
    assert_eq!(file.replay.finish(), Some(Ticks(515)));
}
