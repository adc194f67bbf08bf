//! The text of the error box that the launcher shows when the game has failed.

use std::process::Output;

/// A message box cannot scroll, so it shows only this many of the last lines of the game's standard error.
const MAX_LINES: usize = 15;

/// Describes a failed run. The text always has the exit status, because a crash in a driver prints nothing.
pub fn describe(game: &Output) -> String {
    let errors = String::from_utf8_lossy(&game.stderr);
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let details = if lines.is_empty() {
        "It gave no reason. If this happens again, try updating the graphics driver.".to_owned()
    } else {
        lines[lines.len().saturating_sub(MAX_LINES)..].join("\n")
    };
    format!("Maze Race had to stop ({}).\n\n{details}", game.status)
}
