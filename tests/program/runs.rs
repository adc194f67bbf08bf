//! Tests the commands for runs of Rush, without a window.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_refused, maze_race, printed, printed_json};

const FILE_NAME: &str = "00000000000007.replay";

/// Returns the replay of a run that was given up before its first stage ended.
fn given_up_run() -> Value {
    let movement = json!({"speed": 10.0, "hold_to_run": 36, "run_grace": 12, "auto_run": false});
    let record = json!({
        "rules": 1, "id": 7, "played_at": "2027-01-31T12:00:00Z", "daily": null, "seed": 5, "speed": 1.2,
        "movement": movement, "gentle": false, "pool": [], "steps": [], "given_up": true,
    });
    json!({"record": record, "score": 0, "logs": []})
}

/// Writes `replay` into `folder` with a correct checksum, and returns the file's path.
fn write_run(folder: &Path, mut replay: Value) -> String {
    replay.sort_all_objects();
    let checksum = crc32fast::hash(replay.to_string().as_bytes());
    let file = json!({"format": "maze-race-replay", "version": 3, "run": true, "checksum": checksum, "replay": replay});
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(FILE_NAME), file.to_string()).unwrap();
    folder.join(FILE_NAME).display().to_string()
}

#[test]
fn replay_prints_a_run_and_records_lists_it_apart_from_the_rounds() {
    let home = TempDir::new().unwrap();
    let records = |flags: &[&str]| printed_json(maze_race(flags).env("MAZE_RACE_HOME", home.path()), 0);
    assert_eq!(records(&["records", "--rush", "--json"]), json!({"runs": []}));

    let path = write_run(&home.path().join("runs"), given_up_run());
    let run = printed_json(&mut maze_race(&["replay", &path, "--json"]), 0);
    let fields = ["score", "stages_won", "gave_up", "robot_speed", "replay"].map(|name| &run[name]);
    assert_eq!(json!(fields), json!([0, 0, true, 1.2, path]));
    assert_eq!(records(&["records", "--rush", "--json"]), json!({"runs": [run]}));
    assert_eq!(records(&["records", "--json"]), json!({"rounds": []}));

    let line = printed(&mut maze_race(&["replay", &path]), 0);
    assert!(line.contains("0 points") && line.contains(run["code"].as_str().unwrap()), "{line}");
    assert_eq!(printed(maze_race(&["records", "--rush"]).env("MAZE_RACE_HOME", home.path()), 0), line);
}

#[test]
fn a_run_that_claims_a_win_without_moving_is_status_1_and_a_damaged_one_is_status_2() {
    let folder = TempDir::new().unwrap();
    let mut boast = given_up_run();
    let win =
        json!({"lead": 9, "time": 9, "sparks": 0, "sparks_left": 5, "mud": 0, "ice": 0, "gadget_uses": 0, "charge": 0});
    boast["record"]["steps"] = json!([{"played": win}]);
    boast["logs"] = json!([{"ticks": 9000, "intents": []}]);
    boast["score"] = json!(120);
    let refusal = maze_race(&["replay", &write_run(folder.path(), boast.clone())]).assert().code(1).stdout("");
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("playing attempt 1"));

    boast["record"]["speed"] = json!(99);
    assert_refused(&mut maze_race(&["replay", &write_run(folder.path(), boast)]), "0.5 to 15");
}

#[test]
fn play_refuses_each_flag_that_a_run_would_ignore() {
    let folder = TempDir::new().unwrap();
    let run = printed_json(&mut maze_race(&["replay", &write_run(folder.path(), given_up_run()), "--json"]), 0);
    let code = run["code"].as_str().unwrap();
    let ignored = [
        ["--mode", "duel"],
        ["--size", "9x9"],
        ["--generator", "prim"],
        ["--loops", "0.5"],
        ["--terrain", "mud"],
        ["--players", "2"],
        ["--robots", "2"],
        ["--maze", "maze.txt"],
        ["--wall", "#"],
        ["--robot", "explorer"],
        ["--program", "true"],
        ["--monsters", "2"],
        ["--best-of", "3"],
    ];
    for [flag, value] in ignored {
        assert_refused(&mut maze_race(&["play", "--rush", flag, value]), flag);
        assert_refused(&mut maze_race(&["play", "--code", code, flag, value]), flag);
    }
    assert_refused(&mut maze_race(&["play", "--code", code, "--seed", "hello"]), "--seed");
    assert_refused(&mut maze_race(&["play", "--code", &code[..12]]), "16 letters");
    assert_refused(&mut maze_race(&["play", "--code", "RUSH-AAAAAAAAAAAAAAAA"]), "typing error");
    let code_of_a_round = include_str!("../fixtures/v1/code.txt");
    assert_refused(&mut maze_race(&["play", "--rush", "--code", code_of_a_round]), "leave out --rush");
}
