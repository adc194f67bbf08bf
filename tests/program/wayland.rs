//! Tests the real program under Weston, with no access to an X server.

use std::process::{Command, Stdio};

use crate::{
    PROGRAM,
    desktop::{Desktop, Game, Running, wait_until},
    window::{WALL, winning_keys},
};

const MAZE: [&str; 4] = ["--size", "6x4", "--seed", "window"];
const SOCKET: &str = "wayland-test";

fn weston(desktop: &Desktop, backend: &[&str]) -> Running {
    let mut weston = desktop.command("weston");
    weston.args(backend).args(["--use-pixman", "--no-config", "--width=1280", "--height=720", "--socket", SOCKET]);
    weston.env("XDG_RUNTIME_DIR", desktop.home.path()).stdout(Stdio::null()).stderr(Stdio::null());
    let running = Running(weston.spawn().expect("`scripts/packages ci` installs Weston"));
    wait_until("Weston listens", || desktop.home.path().join(SOCKET).exists());
    running
}

fn play(desktop: &Desktop, robot_speed: &str) -> Command {
    let mut play = desktop.command(PROGRAM);
    play.env_remove("DISPLAY").env("XDG_RUNTIME_DIR", desktop.home.path()).env("WAYLAND_DISPLAY", SOCKET);
    play.args(["play", "--events", "--best-of", "1", "--robot-speed", robot_speed]).args(MAZE);
    play
}

#[test]
#[ignore = "needs Weston"]
fn a_round_is_played_under_a_headless_weston() {
    let desktop = Desktop::new();
    let _weston = weston(&desktop, &["--backend=headless-backend.so"]);
    let game = Game::start(&mut play(&desktop, "8"));
    game.next("go");
    assert_eq!(game.next("round_finished")["robot_moves"], winning_keys(&MAZE).len());
}

/// A headless Weston has no keyboard, so this one is a window of the private display.
#[test]
#[ignore = "needs Weston"]
fn a_round_is_drawn_and_won_with_real_keys() {
    let keys = winning_keys(&MAZE);
    let desktop = Desktop::new();
    let _weston = weston(&desktop, &["--backend=x11-backend.so", "--shell=kiosk-shell.so"]);
    desktop.focus("Weston");
    let game = Game::start(&mut play(&desktop, "0.5"));
    game.next("go");
    assert!(desktop.count_pixels([WALL])[0] > 10_000);
    desktop.tap(&keys);
    assert_eq!(game.next("round_finished")["winner"], "player");
}
