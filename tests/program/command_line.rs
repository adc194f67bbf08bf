//! Tests `generate`, `solve`, and the input that `play` refuses before it opens a window.

use std::{fs, process::Stdio};

use serde_json::json;

use crate::{PROGRAM, assert_refused, maze_race, printed, printed_json};

const MAZE: &str = "\
+---+---+---+
| S     |   |
+---+   +---+
|         G |
+---+---+---+
";
const SEALED: &str = "+---+---+\n| S | G |\n+---+---+\n";

#[test]
fn solve_draws_the_route_and_gives_its_length() {
    let expected = "\
+---+---+---+
| S   * |   |
+---+   +---+
|     *   G |
+---+---+---+

-3 -2  .
-2 -1  0

3 moves
";
    assert_eq!(printed(maze_race(&["solve", "-", "--values"]).write_stdin(MAZE), 0), expected);
}

#[test]
fn solve_gives_json() {
    let expected = json!({
        "width": 3, "height": 2, "start": [0, 0], "goal": [2, 1], "moves": 3, "cost": 3, "has_trap": false,
        "path": [[0, 0], [1, 0], [1, 1], [2, 1]],
        "values": [[-3, -2, null], [-2, -1, 0]],
    });
    assert_eq!(printed_json(maze_race(&["solve", "-", "--json", "--values"]).write_stdin(MAZE), 0), expected);
}

#[test]
fn start_and_goal_replace_the_marks() {
    let mut solve = maze_race(&["solve", "-", "--json", "--start", "0,1", "--goal", "1,0"]);
    assert_eq!(printed_json(solve.write_stdin(MAZE), 0)["path"], json!([[0, 1], [1, 1], [1, 0]]));
    assert_refused(maze_race(&["solve", "-", "--goal", "3,0"]).write_stdin(MAZE), "3,0 is outside the 3x2 maze");
}

#[test]
fn no_route_is_status_1() {
    assert!(printed(maze_race(&["solve", "-"]).write_stdin(SEALED), 1).ends_with("no route\n"));
    assert!(printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(SEALED), 1)["moves"].is_null());
}

#[test]
fn generate_writes_the_same_maze_to_a_file_and_solve_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    let args = ["generate", "--size", "7x4", "--seed", "hello", "--generator", "prim", "--loops", "0.5"];
    maze_race(&args).arg("-o").arg(&path).assert().success().stdout("");
    assert_eq!(fs::read_to_string(&path).unwrap(), printed(&mut maze_race(&args), 0));

    let solved = printed_json(maze_race(&["solve", "--json"]).arg(&path), 0);
    assert_eq!((&solved["start"], &solved["goal"]), (&json!([0, 0]), &json!([6, 3])));
}

#[test]
fn errors_name_the_bad_flag_or_file() {
    let cases: [(&[&str], &str); 14] = [
        (&["play", "--mode", "chase", "--monsters", "5"], "1 to 4 monsters"),
        (&["play", "--monsters", "2"], "add --mode chase"),
        (&["play", "--robot-speed", "16"], "0.5 to 15"),
        (&["play", "--robot-speed", "NaN"], "0.5 to 15"),
        (&["play", "--best-of", "2"], "1, 3, 5 or 7"),
        (&["play", "--size", "1x9"], "2x2 to 1000x1000"),
        (&["play", "--maze", "a", "--seed", "b"], "cannot be used with"),
        (&["play", "--maze", "missing.txt"], "missing.txt: cannot be read"),
        (&["generate", "--size", "big"], "WxH"),
        (&["generate", "--loops", "-1"], "0 to 1"),
        (&["generate", "--generator", "magic"], "growing-tree"),
        (&["generate", "-o", "no/such/folder.txt"], "cannot be written"),
        (&["solve", "-", "--start", "-1,0"], "X,Y"),
        (&["solve", "-"], "standard input: the file is empty"),
    ];
    for (args, cause) in cases {
        assert_refused(&mut maze_race(args), cause);
    }
}

#[test]
fn play_refuses_a_maze_with_no_route_or_that_starts_on_a_goal() {
    let play = || maze_race(&["play", "--maze", "-"]);
    assert_refused(play().write_stdin(SEALED), "no route");
    assert_refused(play().write_stdin("+---+---+\n| SG    |\n+---+---+"), "nothing to walk");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut generate = std::process::Command::new(PROGRAM);
    generate.args(["generate", "--size", "300x300", "--seed", "1"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = generate.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn astar_draws_an_eight_move_route_round_the_wall_in_a_matrix() {
    let matrix = "0 0 0 0 0 0 0\n0 0 0 1 0 0 0\n0 0 0 1 0 0 0\n0 0 0 1 0 0 0\n0 0 0 0 0 0 0\n";
    let mut solve = maze_race(&["solve", "-", "--algorithm", "astar", "--start", "1,2", "--goal", "5,2"]);
    assert_eq!(printed(solve.write_stdin(matrix), 0), "..***..\n..*#*..\n.S*#*G.\n...#...\n.......\n\n8 moves\n");
    assert_refused(maze_race(&["solve", "-", "--start", "3,2"]).write_stdin(matrix), "3,2 is inside a wall");
}

#[test]
fn chase_refuses_a_maze_without_room() {
    assert_refused(maze_race(&["play", "--mode", "chase", "--maze", "-"]).write_stdin(MAZE), "too small for Chase");
    assert_refused(&mut maze_race(&["play", "--mode", "chase", "--size", "4x9"]), "5x5 or more");
}

#[test]
fn a_duel_is_written_with_both_starts_equally_far_from_the_exit() {
    let maze = printed(&mut maze_race(&["generate", "--mode", "duel", "--seed", "fair"]), 0);
    let moves = |maze: String| printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(maze), 0)["moves"].clone();
    assert_eq!(['S', 'R', 'G'].map(|mark| maze.matches(mark).count()), [1, 1, 1]);
    assert_eq!([moves(maze.replace('S', " ").replace('R', "S")), moves(maze)], [50, 50]);
}

#[test]
fn the_extension_chooses_the_picture_and_a_png_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let options = ["generate", "--size", "6x4", "--seed", "<b>"];
    maze_race(&options).args(["-o", &path("maze.PNG")]).assert().success();
    let as_blocks = printed(maze_race(&options).args(["--format", "blocks"]), 0);
    let solved = printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(as_blocks), 0);
    assert_eq!(
        printed_json(&mut maze_race(&["solve", &path("maze.PNG"), "--json", "-o", &path("route.svg")]), 0),
        solved
    );

    assert!(fs::read_to_string(path("route.svg")).unwrap().contains(r#"<polyline points="1.5,1.5 "#));
    assert!(printed(maze_race(&options).args(["--format", "svg"]), 0).contains("seed &lt;b&gt;</title>"));
    assert_refused(&mut maze_race(&["solve", &path("maze.PNG"), "-o", &path("route.gif")]), ".png or .svg");
}

#[test]
fn an_argument_that_is_neither_a_file_nor_a_command_is_refused() {
    assert_refused(&mut maze_race(&["plya"]), "\"plya\" is neither a file nor a command");
}

#[test]
fn nothing_is_written_to_a_file_whose_extension_is_for_another_format() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &[&str], name: &str| {
        let mut command = maze_race(&["generate", "--size", "6x4", "--seed", "1"]);
        command.args(flags).arg("-o").arg(folder.path().join(name));
        command
    };
    assert_refused(&mut generate(&["--format", "worksheet"], "x.pdf"), "end it in .svg. For a PDF, print");
    assert_refused(&mut generate(&["--format", "picture"], "x.JPG"), "end it in .png");
    assert_refused(&mut generate(&["--format", "svg"], "x.png"), "end it in .svg");
    assert_refused(&mut generate(&["--format", "walls"], "x.toml"), "end it in .txt");
    assert_refused(&mut generate(&[], "x.json"), "end it in .txt");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    for name in ["maze", "x.maze", "level-1.5", "x.txt"] {
        generate(&["--terrain", "mud"], name).assert().success();
    }
}

#[test]
fn a_route_of_no_moves_comes_with_a_note() {
    let solved = maze_race(&["solve", "-", "--goal", "0,0"]).write_stdin(MAZE).assert().success();
    let notes = String::from_utf8_lossy(&solved.get_output().stderr);
    assert_eq!(notes, "note: the start, 0,0, is also a goal, so the route has no moves\n");
}

#[test]
fn play_refuses_a_challenge_that_is_cut_off_or_has_flags_of_its_own() {
    let link = format!("https://localhost/#{}", include_str!("../fixtures/short-challenge.txt"));
    assert_refused(&mut maze_race(&["play", "--code", &link[..80]]), "cut off");
    assert_refused(&mut maze_race(&["play", "--code", &link, "--robot-speed", "3"]), "--robot-speed cannot");
    assert_refused(&mut maze_race(&["play", "--code", &link, "--best-of", "3"]), "--best-of cannot");
}
