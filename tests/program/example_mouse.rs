//! The example program, docs/flood_fill.py, reaches a goal in every kind of maze.

use std::fs;

use crate::{corpus::corpus, maze_race, printed, printed_json};

pub const FLOOD_FILL: &str = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/docs/flood_fill.py'");

/// Checks that the example arrives three times in one maze without a crash. `input` is the maze, if `args` read it from
/// standard input.
fn assert_arrives(args: &[&str], input: &str) {
    let mut trial = maze_race(&["trial", "--program", FLOOD_FILL, "--runs", "3", "--json"]);
    let report = printed_json(trial.args(args).write_stdin(input), 0);
    let runs = report["runs"].as_array().unwrap();
    assert_eq!(runs.len(), 3, "{args:?}\n{input}");
    for run in runs {
        assert!(run["reached"] == true && run["crashes"] == 0, "{args:?}: {report}\n{input}");
    }
}

fn generate(args: &[&str]) -> String {
    printed(maze_race(&["generate"]).args(args), 0)
}

#[test]
fn the_example_finds_the_centre_and_takes_the_shortest_route_by_run_ten() {
    let args = ["trial", "--program", FLOOD_FILL, "--seed", "contest", "--runs", "10", "--json"];
    let report = printed_json(&mut maze_race(&args), 0);
    let moves = |run: usize| report["runs"][run]["moves"].as_u64().unwrap();
    assert!(moves(0) > moves(9) && report["shortest"] == moves(9), "{report}");
}

#[test]
fn the_example_arrives_in_generated_mazes_of_many_shapes() {
    for generator in ["backtracker", "growing-tree", "kruskal", "prim", "wilson", "arena"] {
        for size in ["2x2", "9x6", "3x20", "21x4", "16x16"] {
            assert_arrives(&["-"], &generate(&["--generator", generator, "--size", size, "--seed", size]));
        }
    }
}

#[test]
fn the_example_arrives_in_a_maze_that_is_too_large_to_flood() {
    assert_arrives(&["-"], &generate(&["--size", "70x70", "--seed", "large"]));
}

#[test]
fn the_example_arrives_wherever_the_start_and_the_goal_are() {
    let maze = generate(&["--size", "9x6", "--seed", "ends"]);
    let cells = ["0,0", "8,0", "0,5", "8,5", "4,2"];
    for start in cells {
        for goal in cells.into_iter().filter(|&goal| goal != start) {
            assert_arrives(&["-", "--start", start, "--goal", goal], &maze);
        }
    }
}

#[test]
fn the_example_arrives_with_a_solid_centre_several_goals_or_a_single_row() {
    for maze in ["....G\n.###.\n.###.\n.###.\nS....\n", "G...G\n.....\n..S..\n.....\nG...G\n", "G.....S\n"] {
        assert_arrives(&["-"], maze);
    }
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn the_example_arrives_in_every_contest_maze_of_the_corpus_that_has_a_route() {
    let answers = fs::read_to_string(corpus().join("answers.tsv")).unwrap();
    let mut checked = 0;
    for line in answers.lines().filter(|line| line.starts_with("contest/")) {
        let [file, start, _, moves, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row: {line}") };
        if start == "-" && moves != "none" {
            assert_arrives(&[corpus().join(file).to_str().unwrap()], "");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
