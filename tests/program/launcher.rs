//! Tests the error box of the Windows launcher. A shell script plays the part of the failing game.

#[path = "../../scripts/crash_report.rs"]
mod crash_report;

use std::process::Command;

fn report_after(script: &str) -> String {
    crash_report::describe(&Command::new("sh").args(["-c", script]).output().unwrap())
}

#[test]
fn a_crash_that_prints_nothing_is_reported_with_its_status() {
    let report = report_after("echo >&2; kill -s KILL $$");
    assert!(report.contains("SIGKILL") && report.contains("It gave no reason"), "{report}");
}

#[test]
fn a_long_log_is_cut_to_its_last_lines() {
    let report = report_after("seq 100 >&2; echo no graphics driver >&2; exit 2");
    assert!(report.starts_with("Maze Race had to stop (exit status: 2).\n\n87\n"), "{report}");
    assert!(report.ends_with("100\nno graphics driver"), "{report}");
}
