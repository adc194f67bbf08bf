//! A profile that is exported comes back whole, and a bad file adds nothing.

use std::{
    io::{Read, Write},
    path::PathBuf,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::Value;

use super::{
    runs::{edit_database, finished_run},
    second_release::{copy_of_the_fixtures, files_in},
    *,
};
use crate::setup::SeatOwner;

fn folders(home: &TempDir) -> Folders {
    Folders::at(home.path().into())
}

fn export(home: &TempDir) -> Vec<u8> {
    fs::read(folders(home).export().unwrap()).unwrap()
}

/// Imports `bytes` on a new machine, and returns that machine's home with the new profile's name, or else the error.
fn import(bytes: &[u8]) -> Result<(TempDir, String), String> {
    let home = TempDir::new().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    match folders(&home).import(file.path()) {
        Ok(name) => Ok((home, name)),
        Err(error) => {
            assert_eq!(files_in(home.path()), Vec::<PathBuf>::new(), "{error}");
            Err(error.to_string().split_once(": ").unwrap().1.into())
        }
    }
}

fn packed(json: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(json).unwrap();
    packer.finish().unwrap()
}

fn edited(exported: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut json = String::new();
    GzDecoder::new(exported).read_to_string(&mut json).unwrap();
    let mut value = serde_json::from_str(&json).unwrap();
    edit(&mut value);
    packed(value.to_string().as_bytes())
}

#[test]
fn an_imported_profile_has_the_records_saves_runs_replays_and_settings_of_the_exported_one() {
    let old_home = copy_of_the_fixtures();
    let run = finished_run();
    open(&old_home).0.keep_run(run.clone());
    let (original, settings, _) = open(&old_home);

    let (new_home, name) = import(&export(&old_home)).unwrap();
    let imported = folders(&new_home).named(&name).unwrap();
    let (copy, copied_settings) = Profile::open(Some(imported.clone()));
    assert_eq!(notices(&copy), []);
    assert_eq!((copy.records.len(), copy.suspended.len(), copy.runs.len()), (13, 4, 1));
    assert_eq!((&copy.records, &copy.runs, &copy.seen), (&original.records, &original.runs, &original.seen));
    let saves = |profile: &Profile| profile.suspended.iter().map(|save| save.replay.encode()).collect::<Vec<_>>();
    assert_eq!(saves(&copy), saves(&original));
    for id in original.records.iter().map(|record| record.about.id) {
        assert_eq!(fs::read(imported.replay(id)).unwrap(), fs::read(folders(&old_home).replay(id)).unwrap());
    }
    assert_eq!(RunReplay::load(&imported.run_replay(run.record.id)).unwrap(), run);
    let mut expected = Settings { name, recent_files: Vec::new(), ..settings };
    expected.options.program.clear();
    assert_eq!(copied_settings, expected);
}

#[test]
fn importing_replaces_nothing_and_numbers_a_name_that_is_taken() {
    let home = TempDir::new().unwrap();
    let never_played = folders(&home).export().unwrap();
    let records = play(&home, 1);
    let names = [(); 2].map(|()| folders(&home).import(&never_played).unwrap());
    assert_eq!(names, ["Player 1 (2)", "Player 1 (3)"]);
    assert_eq!((folders(&home).roster().len(), &open(&home).0.records), (3, &records));
}

#[test]
fn an_imported_profile_brings_no_command_to_run_and_seats_no_profile_of_this_machine() {
    let old_home = copy_of_the_fixtures();
    let owners = [Some(SeatOwner::ProfileInUse), Some(SeatOwner::OtherProfile(ProfileId::First))];
    let (mut original, mut settings, _) = open(&old_home);
    settings.options.robot = RobotKind::Program;
    settings.options.program = "rm -r everything".into();
    settings.party.members[1].owner = owners[1];
    original.save_settings(&settings);
    let mut party = original.suspended.iter().find(|save| save.replay.about.contest == Contest::Party).unwrap().clone();
    party.progress.owners = owners.into();
    original.keep(party.replay, party.series, Some(party.progress));
    drop(original);

    let (new_home, name) = import(&export(&old_home)).unwrap();
    let (copy, settings) = Profile::open(folders(&new_home).named(&name));
    assert_eq!((settings.options.robot, settings.options.program.as_str()), (RobotKind::Oracle, ""));
    assert_eq!(settings.party.members[1].owner, None);
    let save = copy.suspended.iter().find(|save| save.series == party.series).unwrap();
    assert_eq!(save.progress.owners, [owners[0], None]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_leaves_nothing_behind() {
    let home = TempDir::new().unwrap();
    play(&home, 1);
    let good = export(&home);
    let with = |field: &'static str, value: Value| edited(&good, |file| file[field] = value);
    let with_database = |statements: &str| {
        let home = TempDir::new().unwrap();
        play(&home, 1);
        edit_database(&home, statements);
        export(&home)
    };
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let damaged = vec![
        good[..good.len() - 1].to_vec(),
        good[..2].to_vec(),
        flipped,
        with("database", json!("bm90IGEgZGF0YWJhc2U=")),
        with("settings", json!("<html>\n".repeat(50))),
        with("replays", json!({"../../escape": "{}"})),
        with("runs", json!(null)),
        with_database("CREATE VIEW endless AS SELECT 1"),
        with_database("UPDATE rounds SET record = '{}'"),
    ];
    let newer = vec![
        with("version", json!(2)),
        with("settings", json!("version = 99")),
        with_database("PRAGMA user_version = 99"),
    ];
    let foreign = vec![Vec::new(), fixture_replays().remove(0), packed(b"S..G"), with("format", json!("other"))];
    for (files, cause) in [(damaged, "damaged or cut short"), (newer, "newer version"), (foreign, "not an exported")] {
        for (index, file) in files.iter().enumerate() {
            let error = import(file).unwrap_err();
            assert!(error.contains(cause), "{cause} {index}: {error}");
        }
    }
}
