//! Other people's maze files with known answers. They are not in the repository:
//! `MAZE_CORPUS` names a folder that holds them and their `answers.tsv`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{maze_race, printed_json};

pub fn corpus() -> PathBuf {
    let folder = PathBuf::from(std::env::var_os("MAZE_CORPUS").expect("MAZE_CORPUS names the folder of maze files"));
    assert!(folder.is_dir(), "{} is missing", folder.display());
    folder
}

/// Returns the rows of a folder's `answers.tsv`, without its heading. Panics if there are none.
pub fn answers_in(folder: &Path) -> Vec<String> {
    let path = folder.join("answers.tsv");
    let answers = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let rows: Vec<String> = answers.lines().skip(1).map(String::from).collect();
    assert!(!rows.is_empty(), "{} has no answers", path.display());
    rows
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn every_known_answer_is_found() {
    for line in answers_in(&corpus()) {
        let [file, start, goal, moves, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row: {line}") };
        for algorithm in ["values", "astar"] {
            let mut solve = maze_race(&["solve", "--json", "--algorithm", algorithm]);
            solve.arg(corpus().join(file));
            if start != "-" {
                solve.args(["--start", start, "--goal", goal]);
            }
            let moves: Option<u64> = moves.parse().ok();
            assert_eq!(printed_json(&mut solve, i32::from(moves.is_none()))["moves"].as_u64(), moves, "{line}");
        }
    }
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn every_everyday_file_is_read_correctly_or_refused_with_advice() {
    check_answers_and_refusals(&corpus().join("everyday"));
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn every_reported_file_is_read_correctly_or_refused_with_advice() {
    check_answers_and_refusals(&corpus().join("reported"));
}

/// Solves each file in the folder's `answers.tsv`. Its row says whether it must be read, must be refused, or may be
/// either. A refusal must give advice.
fn check_answers_and_refusals(folder: &Path) {
    for line in answers_in(folder) {
        let [file, start, goal, moves, need, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row: {line}")
        };
        let mut solve = maze_race(&["solve", "--json"]);
        solve.arg(folder.join(file));
        if start != "-" {
            solve.args(["--start", start, "--goal", goal]);
        }
        let output = solve.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(["read", "refuse", "read-or-refuse"].contains(&need), "bad row: {line}");
        let is_refused = output.status.code() == Some(2);
        if need == "refuse" || need == "read-or-refuse" && is_refused {
            assert!(is_refused, "{file} must be refused");
            assert!(message.contains("; ") && !message.contains("not a maze"), "{file}: {message}");
        } else {
            assert_eq!(printed_json(&mut solve, 0)["moves"].to_string(), moves, "{line}");
        }
    }
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn the_binary_and_text_copies_of_a_maze_are_the_same_maze() {
    for name in ["apec2010", "uk2010f"] {
        let read = |extension| {
            maze_race::formats::read(&fs::read(corpus().join(format!("binary/{name}.{extension}"))).unwrap())
        };
        assert_eq!(read("maz").unwrap(), read("txt").unwrap());
    }
}
