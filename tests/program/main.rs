//! Tests the built program from outside. All the tests share one binary, because each binary must link Bevy.

mod command_line;
mod corpus;
#[cfg(all(feature = "game", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "game", target_os = "linux"))]
mod endings;
#[cfg(target_os = "linux")]
mod example_mouse;
mod formats_layers;
#[cfg(unix)]
mod launcher;
mod layers;
mod levels;
#[cfg(all(feature = "game", target_os = "linux"))]
mod neighbours;
#[cfg(all(feature = "game", target_os = "linux"))]
mod party;
#[cfg(all(feature = "game", target_os = "linux"))]
mod records;
#[cfg(all(feature = "game", target_os = "linux"))]
mod rooms;
#[cfg(feature = "game")]
mod runs;
#[cfg(all(feature = "game", target_os = "linux"))]
mod rush;
#[cfg(all(feature = "game", target_os = "linux"))]
mod sound;
#[cfg(all(feature = "game", target_os = "linux"))]
mod studio;
#[cfg(target_os = "linux")]
mod trial;
#[cfg(all(feature = "game", target_os = "linux"))]
mod wayland;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_maze-race");

/// Returns a command that runs the program with `args`, and with no display to open a window on.
fn maze_race(args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    // No test may touch the records of whoever runs it.
    command.env("MAZE_RACE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/home"));
    command
}

/// Runs a command, checks that it exits with `status`, and returns its standard output.
fn printed(command: &mut Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).get_output().stdout.clone()).unwrap()
}

fn printed_json(command: &mut Command, status: i32) -> Value {
    serde_json::from_str(&printed(command, status)).unwrap()
}

/// Checks that a command ends with status 2, prints no result, and names `cause`.
fn assert_refused(command: &mut Command, cause: &str) {
    let refusal = command.assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(message.contains(cause) && !message.contains("panicked"), "{message:?} should name {cause:?}");
}
