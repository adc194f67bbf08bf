//! What is stored survives damage, other copies of the game, newer versions and full disks.

mod fuzzing;
mod levels;
mod runs;
mod second_release;
mod transfer;

use std::{fs, path::Path, thread, time::Duration};

use proptest::prelude::*;
use serde_json::json;
use tempfile::TempDir;

use super::{Folders, Notice, Profile, ReplayError, Store, Work, WriteResult, replay_file::forge, *};
use crate::{
    game::{LocalResult, Round, RoundLog, tests::test_round::TestRound},
    generate::Seed,
    lab::Example,
    maze::{Direction, Size, strategies::seeded},
    records::{About, Contest, Fingerprint, Record, Replay, RoundId},
    settings::Settings,
    setup::{Intent, MatchOptions, Mode, Movement, RobotKind, Seat, ShareCode, Speed, Ticks},
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    ReplayFile::decode(bytes).map(|file| file.replay)
}

fn fixture_replays() -> Vec<Vec<u8>> {
    let mut files: Vec<_> =
        fs::read_dir(Path::new(FIXTURES).join("replays")).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read(file).unwrap()).collect()
}

/// Returns a fixture's replay with a new id and the current time.
fn new_round() -> Replay {
    let mut replay = decode(&fixture_replays()[0]).unwrap();
    replay.about.id = RoundId::random();
    replay.about.played_at = jiff::Timestamp::now();
    replay
}

fn open(home: &TempDir) -> (Profile, Settings, Vec<Notice>) {
    let (profile, settings) = Profile::open(Some(Folders::at(home.path().into())));
    let notices = notices(&profile);
    (profile, settings, notices)
}

/// Flushes the backlog, and returns the notices that have been produced since the last call.
fn notices(profile: &Profile) -> Vec<Notice> {
    profile.writer().flush();
    let only_notices = |done| if let WriteResult::Notice(notice) = done { Some(notice) } else { None };
    profile.take_results().into_iter().filter_map(only_notices).collect()
}

/// Stores this many new rounds, and returns all of the profile's records.
fn play(home: &TempDir, rounds: usize) -> Vec<Record> {
    let (mut profile, ..) = open(home);
    (0..rounds).for_each(|_| _ = profile.keep(new_round(), RoundId::random(), None));
    assert_eq!(notices(&profile), []);
    profile.records.clone()
}

/// Returns the version, the schema and every row of a database, as text.
fn dump(path: &Path) -> Vec<String> {
    let database = rusqlite::Connection::open_with_flags(path, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    let queries = [
        "PRAGMA user_version",
        "SELECT sql FROM sqlite_schema ORDER BY name",
        "SELECT * FROM rounds",
        "SELECT * FROM seen_mazes",
        "SELECT * FROM suspended",
    ];
    let mut lines = Vec::new();
    for query in queries {
        let mut statement = database.prepare(query).unwrap();
        let columns = statement.column_count();
        let as_text = |row: &rusqlite::Row| {
            Ok(format!("{:?}", (0..columns).map(|column| row.get_ref_unwrap(column)).collect::<Vec<_>>()))
        };
        lines.extend(statement.query_map([], as_text).unwrap().map(Result::unwrap));
    }
    lines
}

/// The fixtures are never changed, because every later version must open them.
#[test]
fn the_files_of_version_1_open_with_nothing_lost() {
    let home = TempDir::new().unwrap();
    for name in ["records.sqlite", "settings.toml"] {
        fs::copy(Path::new(FIXTURES).join(name), home.path().join(name)).unwrap();
    }
    let (profile, settings, notices) = open(&home);
    assert_eq!(notices, []);
    assert_eq!(
        (settings.options.mode, settings.options.robot, settings.options.robot_speed),
        (Mode::Chase, RobotKind::Explorer, Speed::RUN)
    );
    let results: Vec<_> =
        profile.records.iter().map(|record| (record.mode, record.verdict.outcome.local_result())).collect();
    assert_eq!(
        results,
        [
            (Mode::Duel, LocalResult::Won),
            (Mode::Race, LocalResult::Lost),
            (Mode::Chase, LocalResult::Lost),
            (Mode::Duel, LocalResult::Won)
        ]
    );
    assert_eq!(
        profile.suspended.iter().map(|suspended| suspended.replay.about.contest).collect::<Vec<_>>(),
        [Contest::Ladder]
    );

    assert_eq!(fixture_replays().len(), results.len());
    for replay in fixture_replays().iter().map(|bytes| decode(bytes).unwrap()) {
        assert_eq!(replay.rerun(), replay.verdict);
        assert_eq!(Fingerprint::of(&replay.round.board), replay.about.maze);
        assert!(profile.records.contains(&replay.record().unwrap()));
        assert_eq!(replay.round.setup.build_board(), replay.round.board, "its code gives its maze");
    }
}

#[test]
fn a_database_is_copied_as_it_was_before_it_is_upgraded() {
    let home = TempDir::new().unwrap();
    let released = fs::read(Path::new(FIXTURES).join("records.sqlite")).unwrap();
    fs::write(home.path().join("records.sqlite"), &released).unwrap();
    let records = play(&home, 1);

    assert_eq!(dump(&home.path().join("records.sqlite.version-1")), dump(&Path::new(FIXTURES).join("records.sqlite")));
    assert_eq!(open(&home).0.records, records);
    let database = rusqlite::Connection::open(home.path().join("records.sqlite")).unwrap();
    assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(3));
}

#[test]
fn the_backup_waits_for_another_copy_to_commit_and_includes_its_write() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("records.sqlite");
    fs::write(&path, fs::read(Path::new(FIXTURES).join("records.sqlite")).unwrap()).unwrap();
    let mut database = database::Database::open(&path).unwrap();
    let other = rusqlite::Connection::open(&path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; INSERT INTO seen_mazes VALUES (77)").unwrap();
    thread::scope(|scope| {
        scope.spawn(move || drop(database.begin().unwrap()));
        // This gives a backup that takes no lock the time to miss the row.
        thread::sleep(Duration::from_millis(200));
        other.execute_batch("COMMIT").unwrap();
    });
    assert!(dump(&home.path().join("records.sqlite.version-1")).contains(&"[Integer(77)]".into()));
}

#[test]
fn a_row_from_a_newer_version_is_reported_and_the_database_is_left_untouched() {
    let changes = [
        "UPDATE rounds SET version = 9, record = '{\"teleport\": true}'",
        "UPDATE rounds SET version = 9",
        "INSERT INTO suspended VALUES ('series', 'anything', x'00', 9)",
    ];
    for change in changes {
        let home = TempDir::new().unwrap();
        play(&home, 1);
        let path = home.path().join("records.sqlite");
        rusqlite::Connection::open(&path).unwrap().execute_batch(change).unwrap();
        let before = fs::read(&path).unwrap();

        let (mut profile, _, reported) = open(&home);
        assert_eq!(reported, [Notice::Newer(path.clone())], "{change}");
        profile.keep(new_round(), RoundId::random(), None);
        drop(profile);
        assert_eq!(fs::read(&path).unwrap(), before, "{change}");
    }
}

#[test]
fn a_database_that_cannot_be_copied_is_read_and_left_as_it_is() {
    let home = TempDir::new().unwrap();
    let released = fs::read(Path::new(FIXTURES).join("records.sqlite")).unwrap();
    fs::write(home.path().join("records.sqlite"), &released).unwrap();
    fs::create_dir(home.path().join("records.sqlite.version-1")).unwrap();

    let (mut profile, ..) = open(&home);
    assert_eq!((profile.records.len(), profile.suspended.len()), (4, 1));
    profile.keep(new_round(), RoundId::random(), None);
    assert!(matches!(&notices(&profile)[..], [Notice::CannotSave(cause)] if cause.to_string().contains("no copy")));
    assert_eq!(fs::read(home.path().join("records.sqlite")).unwrap(), released);
}

#[test]
fn a_replay_of_version_1_is_written_back_as_the_first_release_wrote_it() {
    for bytes in fixture_replays() {
        let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(json(&decode(&bytes).unwrap().encode()), json(&bytes));
    }
}

#[test]
fn a_round_of_two_people_oracle_and_the_explorer_is_decided_stored_and_replayed_exactly() {
    let options = MatchOptions { size: Size::SMALL, robot_speed: Speed::BLITZ, ..MatchOptions::default() };
    let mut setup = options.round(Seed::from_text("four seats"));
    setup.seats.insert(1, Seat::person(Movement { auto_run: true, ..Movement::default() }));
    setup.seats.push(Seat::robot(RobotKind::Explorer, Speed::SLOWEST));
    let mut playing = TestRound::new(setup);
    playing.tap(1, Direction::East).tap(1, Direction::South).finish(0).wait(10.0).intend(1, Intent::Resign).wait(0.1);
    let round = playing.resource::<Round>().clone();
    let played = Replay {
        about: About { maze: Fingerprint::of(&round.board), ..new_round().about },
        rival: options.rival(),
        round,
        log: RoundLog::of(playing.world()).unwrap(),
        verdict: Some(playing.verdict()),
    };
    let home = TempDir::new().unwrap();
    open(&home).0.keep(played.clone(), RoundId::random(), None);

    let profile = open(&home).0;
    let stored = Replay::load(&profile.replay_path(played.about.id).unwrap()).unwrap();
    assert_eq!((&stored.round.setup, &stored.log), (&played.round.setup, &played.log));
    assert_eq!(stored.rerun(), played.verdict);
    assert_eq!(profile.records, [played.record().unwrap()]);
    let racers = serde_json::to_value(profile.records[0].to_json(None).racers).unwrap();
    let column = |name: &str| json!(racers.as_array().unwrap().iter().map(|racer| &racer[name]).collect::<Vec<_>>());
    assert_eq!(column("seat"), json!([1, 2, 3, 4]));
    assert_eq!(column("kind"), json!(["person", "person", "oracle", "explorer"]));
    assert_eq!(column("place"), json!([1, null, 2, null]));
}

#[test]
fn of_two_first_attempts_at_one_daily_only_the_first_is_stored() {
    let home = TempDir::new().unwrap();
    let attempt = || {
        let mut replay = new_round();
        replay.about.contest = Contest::Daily(jiff::civil::date(2027, 1, 31));
        replay
    };
    let mut one = open(&home).0;
    let mut other = open(&home).0;
    let first = one.keep(attempt(), RoundId::random(), None).unwrap();
    one.writer().flush();
    let second = other.keep(attempt(), RoundId::random(), None).unwrap();
    other.writer().flush();
    assert_eq!(other.take_results(), [WriteResult::Overruled(second.about.id, Box::new(first.clone()))]);
    assert_eq!(open(&home).0.records, [first]);
}

#[test]
fn two_copies_of_the_game_that_write_at_once_lose_no_round_or_setting() {
    let home = TempDir::new().unwrap();
    thread::scope(|scope| (0..2).for_each(|_| _ = scope.spawn(|| play(&home, 20))));
    assert_eq!(open(&home).0.records.len(), 40);

    let (one, mut its, _) = open(&home);
    let (other, mut others, _) = open(&home);
    its.options.robot_speed = Speed::BLITZ;
    others.options.size = Size::LARGE;
    one.save_settings(&its);
    other.save_settings(&others);
    assert_eq!((notices(&one), notices(&other)), (vec![], vec![]));
    let options = open(&home).1.options;
    assert_eq!((options.robot_speed, options.size), (Speed::BLITZ, Size::LARGE));
}

#[test]
fn a_damaged_database_is_moved_aside_and_its_rounds_come_back_from_their_replays() {
    let home = TempDir::new().unwrap();
    let records = play(&home, 3);
    let path = home.path().join("records.sqlite");
    let whole = fs::read(&path).unwrap();
    let scribbled = [&whole[..4096], &[7; 4096], &whole[8192..]].concat();
    for (damage, number) in [b"not a database".to_vec(), whole[..5000].to_vec(), scribbled].into_iter().zip(1..) {
        fs::write(&path, &damage).unwrap();
        let (profile, _, notices) = open(&home);
        let aside = home.path().join(format!("records.sqlite.damaged-{number}"));
        assert_eq!((notices, fs::read(&aside).unwrap()), (vec![Notice::MovedAside(aside)], damage));
        assert_eq!(profile.records, records);
    }
}

#[test]
fn a_replay_whose_result_was_edited_is_reported_and_left_out_of_the_rebuilt_records() {
    let home = TempDir::new().unwrap();
    let records = play(&home, 2);
    fs::remove_file(home.path().join("records.sqlite")).unwrap();
    let edited = Folders::at(home.path().into()).replay(records[0].about.id);
    let forged = forge(&fs::read(&edited).unwrap(), |replay| replay["result"]["outcome"]["winner"] = json!("player"));
    fs::write(&edited, forged).unwrap();

    let (profile, _, reported) = open(&home);
    assert_eq!((&profile.records[..], reported), (&records[1..], vec![Notice::NotCounted(edited)]));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = TempDir::new().unwrap();
    play(&home, 1);
    let paths = ["settings.toml", "records.sqlite"].map(|name| home.path().join(name));
    fs::write(&paths[0], "version = 3\nrobot_speed = 5\nteleport = true\n").unwrap();
    rusqlite::Connection::open(&paths[1]).unwrap().pragma_update(None, "user_version", 4).unwrap();
    let before = paths.each_ref().map(|path| fs::read(path).unwrap());

    let (mut profile, mut settings, reported) = open(&home);
    assert_eq!((reported, settings.options.robot_speed), (paths.clone().map(Notice::Newer).to_vec(), Speed::SPRINT));
    settings.options.robot_speed = Speed::BLITZ;
    profile.save_settings(&settings);
    profile.keep(new_round(), RoundId::random(), None);
    assert_eq!(notices(&profile), [], "the player has been told");
    assert_eq!(paths.map(|path| fs::read(path).unwrap()), before);
}

#[test]
fn a_full_disk_loses_no_earlier_round_and_the_rest_are_stored_when_there_is_room() {
    let home = TempDir::new().unwrap();
    let (mut store, _) = Store::open(Folders::at(home.path().into()), &mut Vec::new());
    store.database.as_mut().unwrap().forbid_growth().unwrap();
    let plays: Vec<_> =
        (0..20).map(|_| backlog::PendingPlay { rounds: vec![new_round()], ..Default::default() }).collect();
    let mut write = |play| store.write(play, &mut Vec::new());

    let (stored, trouble) =
        plays.iter().enumerate().find_map(|(place, play)| Some((place, write(play).err()?))).unwrap();
    assert!(matches!(trouble, Notice::CannotSave(cause) if cause.to_string().contains("full")));
    assert_eq!(open(&home).0.records.len(), stored);
    // The size limit belonged to the connection that failed, so the new connection has room.
    plays[stored..].iter().try_for_each(write).unwrap();
    assert_eq!(open(&home).0.records.len(), 20);
}

#[test]
fn saving_starts_once_an_unwritable_home_becomes_writable() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "").unwrap();
    let (mut profile, mut settings) = Profile::open(Some(Folders::at(folder.clone())));
    settings.volume = 10;
    profile.save_settings(&settings);
    profile.keep(new_round(), RoundId::random(), None);
    assert!(matches!(notices(&profile)[..], [Notice::CannotSave(_)]));
    assert_eq!(notices(&profile), [], "it is told once");

    fs::remove_file(&folder).unwrap();
    assert_eq!(notices(&profile), [Notice::SavingAgain]);
    let (again, its_settings) = Profile::open(Some(Folders::at(folder)));
    assert_eq!((&again.records, its_settings), (&profile.records, settings));
    assert!(again.replay_path(again.records[0].about.id).unwrap().exists());
}

#[test]
fn a_folder_stays_locked_until_its_lock_is_dropped() {
    let home = TempDir::new().unwrap();
    let mut notices = Vec::new();
    let lock = folders::lock_folder_of(&home.path().join("file"), &mut notices);
    let other = fs::File::open(home.path().join(".lock")).unwrap();
    assert!(other.try_lock().is_err() && notices.is_empty());
    drop(lock);
    other.lock().unwrap();
}

#[test]
fn each_copy_keeps_its_own_draft_and_a_damaged_one_is_moved_aside() {
    let home = TempDir::new().unwrap();
    let drafts = [Example::Trap, Example::Walls].map(|example| Work::from(example.maze()));
    let copies = [open(&home).0, open(&home).0];
    copies.iter().zip(&drafts).for_each(|(copy, draft)| copy.save_draft(Some(draft.clone())));
    drop(copies);
    fs::write(home.path().join("drafts/torn.json"), r#"{"version":1,"#).unwrap();

    let mut reported = Vec::new();
    let restored: Vec<_> = std::iter::from_fn(|| {
        let (mut profile, _, notices) = open(&home);
        reported.extend(notices);
        profile.save_draft(None);
        profile.draft.take()
    })
    .collect();
    assert!(restored.len() == 2 && drafts.iter().all(|draft| restored.contains(draft)));
    assert_eq!(reported, [Notice::MovedAside(home.path().join("drafts/torn.json.damaged-1"))]);
}

#[test]
fn a_bad_setting_affects_no_other_and_the_typed_text_is_kept() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.toml");
    let typed = "\u{feff}# mine\r\nrobot_speed = 99\r\nsize = 9x9\r\nbest_of = \"5\" # long\r\nhold_to_run = 0.3\r\nmoed = 1\r\n";
    fs::write(&path, typed).unwrap();
    let (profile, mut settings, reported) = open(&home);
    assert_eq!(reported, ["size", "robot_speed", "moed"].map(|key| Notice::BadSetting(key.into())));
    let options = &settings.options;
    assert_eq!((options.robot_speed, options.size, options.best_of.wins_needed()), (Speed::JOG, Size::MEDIUM, 3));
    assert_eq!(options.movement.hold_to_run, Ticks(36));

    settings.options.best_of = "7".parse().unwrap();
    settings.options.mode = Mode::Chase;
    settings.remember_file("my \"maze\".txt".into());
    profile.save_settings(&settings);
    profile.writer().flush();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("# mine\nrobot_speed = 99\n# not understood: size = 9x9\nbest_of = 7 # long\n"),
        "{saved}"
    );
    assert_eq!(open(&home).1, settings);
}

#[test]
fn a_settings_file_of_junk_is_moved_aside() {
    for junk in [&b"\x00\x9f\x92"[..], b"Dear diary,\ntoday was fine."] {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.toml"), junk).unwrap();
        let aside = home.path().join("settings.toml.damaged-1");
        assert_eq!(open(&home).2, [Notice::MovedAside(aside.clone())]);
        assert_eq!(fs::read(aside).unwrap(), junk);
    }
}

#[test]
fn a_replay_that_is_cut_altered_or_huge_gets_a_clear_error() {
    let whole = &fixture_replays()[0];
    let text = String::from_utf8(whole.clone()).unwrap();
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (b"{}".to_vec(), "not a Maze Race replay"),
        (text.replace("\"shortest\":", "\"shortest\":1").into(), "altered"),
        (text.replace("\"version\":1", "\"version\":4").into(), "newer version"),
        (forge(whole, |replay| replay["ticks"] = json!(u32::MAX)), "too large"),
        (forge(whole, |replay| replay["maze"]["size"] = json!([7000, 7000])), "maze is not whole"),
        (forge(whole, |replay| replay["robot_speed"] = json!(0)), "0.5 to 15"),
        (forge(whole, |replay| replay["dens"] = json!([[999, 999]])), "do not fit"),
        (forge(whole, |replay| replay["intents"] = json!([[1, "fly"]])), "intents"),
        (forge(whole, |replay| replay["intents"] = json!([[1, "reset"]])), "intents"),
    ];
    for (bytes, cause) in cases {
        let error = decode(&bytes).err().expect(cause).to_string();
        assert!(error.contains(cause), "{error} should say {cause}");
    }
    let boastful = decode(&forge(whole, |replay| replay["result"]["outcome"]["time"] = json!(1))).unwrap();
    assert_ne!(boastful.rerun(), boastful.verdict);
}

#[test]
fn a_replay_with_a_false_claim_and_a_correct_checksum_is_refused_as_altered() {
    let [chase, other] = [0, 1].map(|index| fixture_replays().remove(index));
    let other = decode(&other).unwrap();
    let setup = decode(&chase).unwrap().solo_round();
    let on_another_seed = MatchOptions::default().starting_with(&setup).setup().solo_round(Seed(7));
    let code = |setup| json!(ShareCode::of(setup).unwrap().to_string());
    let cases = [
        (vec![("/about/maze", json!(other.about.maze.0))], "fingerprint"),
        (vec![("/code", code(&other.solo_round()))], "code belongs to another round"),
        (vec![("/code", code(&on_another_seed)), ("/seed", json!(7))], "code belongs to another maze"),
        (vec![("/robot_speed", json!(15.0))], "code belongs to another round"),
        (vec![("/keys/0", json!([0, 0]))], "code belongs to another maze"),
        (vec![("/movement/speed", json!(15.0))], "does not move"),
        (vec![("/movement/hold_to_run", json!(0))], "does not move"),
        (vec![("/about/contest", json!("ladder"))], "contest"),
        (vec![("/about/contest", json!({"daily": "2027-01-31"}))], "contest"),
    ];
    for (changes, cause) in cases {
        let forged = forge(&chase, |replay| {
            changes.into_iter().for_each(|(field, value)| *replay.pointer_mut(field).unwrap() = value)
        });
        let error = decode(&forged).err().expect(cause);
        assert!(
            matches!(error, ReplayError::Altered(why) if why.message().to_string().contains(cause)),
            "{error} should say {cause}"
        );

        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("replays")).unwrap();
        fs::write(home.path().join("replays/037cafbac2ae22.replay"), forged).unwrap();
        assert_eq!(open(&home).0.records, [], "it earns no record");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn a_replay_with_a_changed_byte_is_refused_or_is_the_same_replay(place: prop::sample::Index, byte: u8) {
        let mut bytes = fixture_replays().remove(0);
        let original = decode(&bytes).unwrap().encode();
        *place.get_mut(&mut bytes) = byte;
        prop_assert!(decode(&bytes).ok().is_none_or(|replay| replay.encode() == original));
    }
}
