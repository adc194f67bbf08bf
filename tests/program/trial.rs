//! Tests `maze-race trial` with the built-in robots, and with programs that behave well or badly.

use std::{
    fs,
    path::Path,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::{PROGRAM, assert_refused, maze_race, printed, printed_json};

const BOOKS_MAZE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/dyna.txt");
/// A maze whose route goes north twice and then east once.
const HOOK: &str = "+-+-+\n|  G|\n+ +-+\n| | |\n+ + +\n|S| |\n+-+-+\n";

fn trial(maze: &str, args: &[&str]) -> Command {
    let mut command = maze_race(&["trial", "-", "--json"]);
    command.args(args).write_stdin(maze);
    command
}

/// Returns a command that runs `lines` in `sh`. In them, `ask` prints an mms command and reads its answer.
fn script(lines: &str) -> String {
    format!("sh -c 'ask() {{ echo $*; read answer; }}; {lines}'")
}

fn moves(report: &Value) -> Vec<u64> {
    report["runs"].as_array().unwrap().iter().map(|run| run["moves"].as_u64().unwrap()).collect()
}

/// Returns whether the process named in `pid_file` ends within 20 s. A killed process stays listed as a zombie until it
/// is reaped, so a zombie counts as ended.
fn ends_soon(pid_file: &Path) -> bool {
    let status = format!("/proc/{}/status", fs::read_to_string(pid_file).unwrap().trim());
    within_seconds(|| !fs::read_to_string(&status).is_ok_and(|status| !status.contains("zombie")))
}

/// Polls `has_happened` for up to 20 s, and returns whether it became true.
fn within_seconds(has_happened: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !has_happened() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(20));
    }
    has_happened()
}

#[test]
fn oracle_is_perfect_the_explorer_forgets_and_the_learner_learns() {
    let maze = printed(&mut maze_race(&["generate", "--seed", "trial"]), 0);
    let report = |robot| printed_json(&mut trial(&maze, &["--robot", robot, "--runs", "12"]), 0);
    let shortest = report("oracle")["shortest"].as_u64().unwrap();
    let [oracle, explorer, learner] = ["oracle", "explorer", "learner"].map(|robot| moves(&report(robot)));
    assert_eq!(oracle, [shortest; 12]);
    assert_eq!(explorer, [learner[0]; 12]);
    assert!(learner[0] > shortest && learner[11] == shortest, "{learner:?}");
}

#[test]
fn dyna_q_follows_its_seed_and_counts_bumps_as_moves() {
    let report = |seed| {
        let args =
            ["trial", BOOKS_MAZE, "--json", "--robot", "dyna-q", "--planning", "50", "--runs", "50", "--seed", seed];
        printed_json(&mut maze_race(&args), 0)
    };
    let one = report("one");
    assert!(one == report("one") && one != report("two"));
    let first = &one["runs"][0];
    assert!((1..first["moves"].as_u64().unwrap()).contains(&first["crashes"].as_u64().unwrap()));
    assert!(one["shortest"] == 14 && moves(&one)[10..].iter().sum::<u64>() < 40 * 25);
}

#[test]
fn a_trial_with_no_route_exits_1_and_invalid_arguments_are_refused() {
    let lost = json!({"shortest": null, "runs": [{"moves": 0, "reached": false, "crashes": 0}]});
    assert_eq!(printed_json(&mut trial(HOOK, &["--robot", "dyna-q", "--goal", "1,2"]), 1), lost);
    assert_refused(&mut trial(HOOK, &["--planning", "5"]), "--robot dyna-q");
    assert_refused(&mut trial(HOOK, &["--program", "no-such-mouse"]), "is not found");
    assert_refused(&mut trial(HOOK, &["--runs", "0"]), "--runs");
    let level = printed(&mut maze_race(&["generate", "--seed", "a", "--terrain", "mud"]), 0);
    assert_refused(&mut trial(&level, &["--robot", "learner"]), "only Oracle plays terrain");
}

#[test]
fn a_program_that_ends_on_arriving_is_started_again_for_each_run() {
    let program = script("ask moveForward 5; ask turnRight; ask moveForward");
    let run = json!({"moves": 3, "reached": true, "crashes": 1});
    let report = printed_json(&mut trial(HOOK, &["--program", &program, "--runs", "2"]), 0);
    assert_eq!(report, json!({"shortest": 3, "runs": [run, run]}));
}

#[test]
fn a_program_that_misbehaves_loses_with_the_cause_and_its_last_error_lines() {
    let cases = [
        (script("seq 99 >&2; echo oops >&2; exit 3"), "ended before it arrived (exit status: 3)\n  | 95\n"),
        (script("ask wallfront"), "silent for 10 s after \"wallfront\""),
        (script("yes >&2"), "silent for 10 s; it must flush"),
        ("yes wallFront".into(), "without reading the answers"),
        (script("while :; do ask moveForward; done"), "into a wall 1000 times"),
        (script("exit"), "stopped at 0,0"),
        (script("ask turnLeft45"), "asked for turnLeft45"),
    ];
    assert_each_loses(&cases);
}

#[test]
#[ignore = "slow: waits for the time limit of 60 s"]
fn a_program_that_never_moves_or_never_arrives_runs_out_of_time() {
    assert_each_loses(&[
        ("yes setText 0 0 again".into(), "made no move for 60 s"),
        ("cat /dev/zero".into(), "made no move for 60 s"),
        (script("while :; do ask moveForward; ask ackReset; done"), "had not arrived after"),
    ]);
}

#[test]
fn a_program_may_draw_ask_and_wander_at_length_before_it_arrives() {
    let preludes = [
        "yes setText 0 0 thinking | head -n 700000",
        // These questions are all sent before the first answer is read.
        "yes wallFront | head -n 100000; head -n 100000 >/dev/null",
        "for _ in $(seq 12000); do ask moveForward; ask ackReset; done",
    ];
    for prelude in preludes {
        let program = script(&format!("{prelude}; ask moveForward 2; ask turnRight; ask moveForward"));
        let report = printed_json(&mut trial(HOOK, &["--program", &program]), 0);
        assert_eq!(report["runs"][0]["reached"], true, "{prelude}");
    }
}

/// Runs the programs side by side. Each must lose, with a message that contains the text paired with it.
fn assert_each_loses(cases: &[(String, &str)]) {
    thread::scope(|scope| {
        for (program, cause) in cases {
            scope.spawn(move || {
                let ending = trial(HOOK, &["--program", program]).assert().code(1);
                let output = ending.get_output();
                let message = String::from_utf8_lossy(&output.stderr);
                assert!(message.contains(cause), "{program}: {message}");
                assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["runs"][0]["reached"], false);
            });
        }
    });
}

#[test]
fn nothing_that_a_program_starts_outlives_its_trial() {
    let folder = tempfile::tempdir().unwrap();
    let pid_file = folder.path().join("pid");
    let moves = "ask moveForward 2; ask turnRight; ask moveForward";
    let program = script(&format!("sleep 600 & echo $! > {}; {moves}; wait", pid_file.display()));
    trial(HOOK, &["--program", &program]).assert().success();
    assert!(ends_soon(&pid_file));
}

/// Starts a trial through `wrapper`, which is a command such as `nohup`, and returns once the program is running.
/// The program starts a child and writes its id to `pid` in `folder`. It moves only when `go` exists there.
fn start_waiting_trial(wrapper: &[&str], folder: &Path) -> Child {
    fs::write(folder.join("maze.txt"), HOOK).unwrap();
    let program = script(
        "sleep 600 & echo $! > pid; until [ -e go ]; do ask wallFront; sleep 0.1; done; \
         ask moveForward 2; ask turnRight; ask moveForward",
    );
    let mut command = std::process::Command::new(wrapper[0]);
    command.args(&wrapper[1..]).args([PROGRAM, "trial", "maze.txt", "--program", &program]);
    command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let trial = command.spawn().unwrap();
    assert!(within_seconds(|| fs::read(folder.join("pid")).is_ok_and(|pid| !pid.is_empty())));
    trial
}

fn send_signal(name: &str, process: &Child) {
    Command::new("sh").args(["-c", &format!("kill -s {name} {}", process.id())]).assert().success();
}

#[test]
fn a_signal_ends_a_trial_and_all_that_its_program_started() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = tempfile::tempdir().unwrap();
        // The tests themselves may have been started under nohup.
        let mut trial = start_waiting_trial(&["env", "--default-signal=HUP"], folder.path());
        send_signal(signal, &trial);
        assert_eq!(trial.wait().unwrap().code(), Some(130), "{signal}");
        assert!(ends_soon(&folder.path().join("pid")), "{signal}");
    }
}

#[test]
fn under_nohup_a_trial_survives_a_hangup_and_finishes() {
    let folder = tempfile::tempdir().unwrap();
    let mut trial = start_waiting_trial(&["nohup"], folder.path());
    send_signal("HUP", &trial);
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(trial.wait().unwrap().code(), Some(0));
}

#[test]
fn under_nohup_other_signals_still_end_a_trial() {
    let folder = tempfile::tempdir().unwrap();
    let mut trial = start_waiting_trial(&["nohup"], folder.path());
    send_signal("TERM", &trial);
    assert_eq!(trial.wait().unwrap().code(), Some(130));
    assert!(ends_soon(&folder.path().join("pid")));
}

#[test]
fn the_command_is_run_without_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    trial(HOOK, &["--program", "true; touch made > $(touch too)"]).current_dir(&folder).assert().code(2);
    trial(HOOK, &["--program", "true ; touch made > $(touch too)"]).current_dir(&folder).assert().code(1);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn verbose_shows_the_standard_error_of_a_program_that_arrives() {
    let program = script("echo thinking >&2; sleep 1; ask moveForward 5; ask turnRight; ask moveForward");
    trial(HOOK, &["--program", &program]).assert().code(0).stderr("");
    trial(HOOK, &["--program", &program, "--verbose"]).assert().code(0).stderr("  | thinking\n");
}

#[test]
fn several_programs_are_compared_in_one_table_with_the_cause_of_each_failure() {
    let arrives = script("ask moveForward; ask moveForward; ask turnRight; ask moveForward");
    let crashes = script("echo IndexError >&2; exit 3");
    let compare = |format: &[&str]| {
        let programs = ["--program", &arrives, "--program", &crashes, "--program", "=no-such-mouse"];
        printed(maze_race(&["trial", "-"]).args(programs).args(format).write_stdin(HOOK), 1)
    };
    let csv = compare(&["--csv"]);
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(rows[0].iter().skip(2).collect::<Vec<_>>(), ["3", "1", "1", "3", "3", "0", ""]);
    assert!(rows[1][8].contains("ended before it arrived") && rows[1][8].ends_with("IndexError"), "{csv}");
    assert!(&rows[2][0] == "'=no-such-mouse" && rows[2][8].contains("is not found"), "{csv}");
    assert_eq!(compare(&[]).lines().count(), 4);
    assert_eq!(serde_json::from_str::<Value>(&compare(&["--json"])).unwrap()["rows"][0]["best_moves"], 3);
}

#[test]
fn each_seed_of_a_range_gives_the_maze_that_it_gives_alone() {
    let mouse = format!("python3 '{}/docs/flood_fill.py'", env!("CARGO_MANIFEST_DIR"));
    let run = |flags: &[&str]| printed(maze_race(&["trial", "--program", &mouse]).args(flags), 0);
    let compared: Value = serde_json::from_str(&run(&["--seeds", "4..5", "--json"])).unwrap();
    let alone = ["4", "5"].map(|seed| moves(&serde_json::from_str(&run(&["--seed", seed, "--json"])).unwrap())[0]);
    assert_eq!([0, 1].map(|row| compared["rows"][row]["first_moves"].as_u64().unwrap()), alone);
    let table = run(&["--seeds", "4..5"]);
    let total: Vec<&str> = table.lines().last().unwrap().split_whitespace().rev().collect();
    assert_eq!((total[6], total[2]), ("all", (alone[0] + alone[1]).to_string().as_str()));
    assert_refused(&mut maze_race(&["trial", "--program", &mouse, "--seeds", "5..4"]), "write 4..5");
}
