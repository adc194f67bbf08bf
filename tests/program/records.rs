//! Tests `records` and `replay` on files that the real program stored.

use std::{fs, path::Path, thread, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_refused, desktop::Desktop, maze_race, printed, printed_json};

fn rounds(home: &Path) -> Vec<Value> {
    printed_json(maze_race(&["records", "--json"]).env("MAZE_RACE_HOME", home), 0)["rounds"].as_array().unwrap().clone()
}

#[test]
fn with_no_rounds_the_list_is_empty_and_nothing_is_created() {
    let home = TempDir::new().unwrap();
    assert_eq!(rounds(home.path()), Vec::<Value>::new());
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn two_copies_killed_at_any_moment_lose_no_announced_round() {
    let desktop = Desktop::new();
    let options = ["--mode", "duel", "--size", "5x5", "--robot", "explorer", "--robot-speed", "15"];
    let mut announced = Vec::new();
    for delay in [0, 150, 400] {
        let one = desktop.play(&options);
        let other = desktop.play(&options);
        one.next("go");
        announced.push(one.next("round_finished"));
        announced.extend(one.kill());
        thread::sleep(Duration::from_millis(delay));
        announced.extend(other.kill());
    }
    let stored = rounds(desktop.home.path());
    for mut round in announced.into_iter().filter(|event| event["event"] == "round_finished") {
        round.as_object_mut().unwrap().remove("event");
        assert!(stored.contains(&round), "{round} is not among {stored:?}");
        assert_eq!(printed_json(&mut maze_race(&["replay", round["replay"].as_str().unwrap(), "--json"]), 0), round);
    }
}

#[test]
fn a_code_of_version_1_plays_its_round() {
    let code = include_str!("../fixtures/v1/code.txt");
    let desktop = Desktop::new();
    let game = desktop.play(&["--code", &code.to_lowercase()]);
    game.next("go");
    let round = game.next("round_finished");
    assert_eq!(
        (&round["code"], &round["mode"], &round["robot"]),
        (&json!(code.trim()), &json!("race"), &json!("explorer"))
    );
    assert_eq!((&round["robot_moves"], &round["shortest"]), (&json!(21), &json!(15)));
    assert_refused(&mut maze_race(&["play", "--code", &code.replacen('1', "2", 1)]), "typing mistake");
}

#[test]
fn an_altered_replay_is_status_1_and_one_that_cannot_be_read_is_status_2() {
    let replays = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/replays");
    let whole = fs::read_to_string(replays.read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
    let folder = TempDir::new().unwrap();
    let replay = |text: &str| {
        fs::write(folder.path().join("round"), text).unwrap();
        maze_race(&["replay", folder.path().join("round").to_str().unwrap()])
    };
    assert!(printed(&mut replay(&whole), 0).contains("cells/s"));
    assert_eq!(printed(&mut replay(&whole.replace("\"time\":", "\"time\":1")), 1), "");
    assert_refused(&mut replay(&whole[..100]), "cut short");
    assert_refused(&mut maze_race(&["replay", "/dev/zero"]), "too large");
}

/// `rounds.jsonl` is what the first release listed. One of its rounds has a speed that was changed in the countdown.
#[test]
fn the_rounds_of_the_first_release_are_listed_unchanged_except_for_a_corrected_speed() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1-played");
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    fs::copy(fixtures.join("records.sqlite"), home.path().join("records.sqlite")).unwrap();
    for replay in fixtures.join("replays").read_dir().unwrap().flatten() {
        fs::copy(replay.path(), home.path().join("replays").join(replay.file_name())).unwrap();
    }
    let released = fs::read_to_string(fixtures.join("rounds.jsonl")).unwrap();
    let changes = || {
        let listed = rounds(home.path());
        assert_eq!(listed.len(), released.lines().count());
        let mut changes = Vec::new();
        for (now, before) in listed.iter().zip(released.lines()) {
            let before: Value = serde_json::from_str(before).unwrap();
            let fields =
                before.as_object().unwrap().iter().filter(|&(name, value)| name != "replay" && now[name] != *value);
            changes.extend(fields.map(|(name, value)| format!("{name}: {value} to {}", now[name])));
        }
        changes
    };
    let corrected = changes();
    assert_eq!(
        corrected,
        [r#"code: "19400-S0DX9-G05YZ-WZ1Z7" to "19400-S0D1Y-G05YZ-WZ312""#, "robot_speed: 15.0 to 1.0"]
    );
    fs::remove_dir_all(home.path().join("replays")).unwrap();
    assert_eq!(changes(), corrected, "the correction was stored");
}

/// `rounds.jsonl` is what the second release listed.
#[test]
fn the_rounds_of_the_second_release_are_listed_and_replayed_with_every_field_as_it_was() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    let home = TempDir::new().unwrap();
    fs::copy(fixtures.join("records.sqlite"), home.path().join("records.sqlite")).unwrap();
    let listed = rounds(home.path());
    let released = fs::read_to_string(fixtures.join("rounds.jsonl")).unwrap();
    assert_eq!(listed.len(), released.lines().count());
    for (listed, before) in listed.iter().zip(released.lines()) {
        let before: Value = serde_json::from_str(before).unwrap();
        let file = fixtures.join(before["replay"].as_str().unwrap());
        let replayed = printed_json(maze_race(&["replay", "--json"]).arg(file), 0);
        for (name, value) in before.as_object().unwrap().iter().filter(|&(name, _)| name != "replay") {
            assert_eq!((&listed[name], &replayed[name]), (value, value), "{name} of {before}");
        }
    }
}
