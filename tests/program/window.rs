//! Tests the real program in a real window, under Xvfb.

use std::{thread, time::Duration};

use assert_cmd::Command;
use serde_json::Value;

use crate::{PROGRAM, assert_refused, corpus::corpus, desktop::Desktop, maze_race, printed, printed_json};

pub const WALL: [u8; 3] = [0xb9, 0xc4, 0xde];
const PLAYER: [u8; 3] = [0xff, 0x6b, 0x5e];
const ROBOT: [u8; 3] = [0x4d, 0xb5, 0xff];
const FLOOR: [u8; 3] = [0x13, 0x1a, 0x2b];
const BACKGROUND: [u8; 3] = [0x0e, 0x13, 0x20];
const ROUTE: [u8; 3] = [0x4a, 0xde, 0x80];

/// Returns the arrow keys for the shortest route through the maze that `generate` prints for these options.
pub fn winning_keys(options: &[&str]) -> Vec<&'static str> {
    keys_through(printed(maze_race(&["generate"]).args(options), 0))
}

pub fn keys_through(maze: String) -> Vec<&'static str> {
    let solved = printed_json(maze_race(&["solve", "-", "--json"]).write_stdin(maze), 0);
    let key =
        |pair: &[Value]| match [0, 1].map(|axis| pair[1][axis].as_i64().unwrap() - pair[0][axis].as_i64().unwrap()) {
            [1, 0] => "Right",
            [-1, 0] => "Left",
            [0, 1] => "Down",
            _ => "Up",
        };
    solved["path"].as_array().unwrap().windows(2).map(key).collect()
}

#[test]
fn a_round_is_won_with_real_keys_and_the_next_is_lost_by_standing_still() {
    let options = ["--size", "6x4", "--seed", "window"];
    let keys = winning_keys(&options);
    let desktop = Desktop::new();
    let game = desktop.play(&[&options[..], &["--robot-speed", "0.8"]].concat());

    assert_eq!(game.next("go")["round"], 1);
    desktop.tap(&keys[..4]);
    let [walls, player, robot, route, floor] = desktop.count_pixels([WALL, PLAYER, ROBOT, ROUTE, FLOOR]);
    assert!(walls > 10_000 && player > 1_000 && robot > 1_000, "{walls} wall, {player} player, {robot} robot pixels");
    assert!(route == 0 && floor > 100_000, "{route} route, {floor} floor pixels");
    desktop.tap(&keys[4..]);
    let won = game.next("round_finished");
    assert_eq!((&won["winner"], &won["mode"]), (&"player".into(), &"race".into()));
    assert_eq!((&won["player_moves"], &won["shortest"]), (&keys.len().into(), &keys.len().into()));

    desktop.tap(&["Return"]);
    assert_eq!(game.next("go")["round"], 2);
    let lost = game.next("round_finished");
    assert_eq!((&lost["winner"], &lost["player_moves"]), (&"robot".into(), &0.into()));
    assert_eq!(lost["robot_moves"], lost["shortest"]);
    assert!((0..50).any(|_| desktop.count_pixels([ROUTE])[0] > 1_000), "the result shows the shortest route");
}

#[test]
fn a_level_of_the_campaign_is_won_with_real_keys_and_keeps_its_stars() {
    const MUD: [u8; 3] = [0x4f, 0x36, 0x1f];
    const MARSH_WALL: [u8; 3] = [0xd6, 0xd9, 0xa0];
    const STAR: [u8; 3] = [0xff, 0xc9, 0x4d];
    let level = include_str!("../../assets/levels/wet-feet.toml");
    let desktop = Desktop::new();
    let game = desktop.play(&["--level", "wet-feet"]);
    game.next("go");
    let [mud, walls, gold] = desktop.count_pixels([MUD, MARSH_WALL, STAR]);
    assert!(mud > 10_000 && walls > 10_000, "{mud} mud, {walls} wall pixels");
    desktop.tap(&keys_through(level.into()));
    let won = game.next("round_finished");
    assert_eq!((&won["level"], &won["winner"]), (&"wet-feet".into(), &"player".into()));
    assert!((0..50).any(|_| desktop.count_pixels([STAR])[0] > gold + 20_000), "the card shows its stars");

    let listing = printed_json(Command::from_std(desktop.command(PROGRAM)).args(["campaign", "--json"]), 0);
    assert_eq!(
        (&listing["levels"][8]["stars"], &listing["levels"][8]["best_seconds"]),
        (&won["stars"], &won["seconds"])
    );
}

/// An idle window that has a gamepad to poll turns its camera off, so this test checks that the maze is not lost.
#[test]
fn the_maze_is_still_drawn_after_idling_with_a_gamepad() {
    let options = ["--size", "6x4", "--seed", "window"];
    let desktop = Desktop::new();
    let game =
        desktop.play_with(&[&options[..], &["--robot-speed", "0.5"]].concat(), &[("MAZE_RACE_PRETEND_GAMEPAD", "1")]);
    let has_walls = || desktop.count_pixels([WALL])[0] > 5_000;
    game.next("go");
    desktop.tap(&["Escape"]);
    thread::sleep(Duration::from_secs(2));
    assert!(!has_walls(), "the pause hides the maze");
    desktop.tap(&["Escape"]);
    assert!((0..10).any(|_| has_walls()), "after the pause");

    desktop.tap(&winning_keys(&options));
    game.next("round_finished");
    for second in 1..=9 {
        thread::sleep(Duration::from_secs(1));
        assert!(has_walls(), "{second} s into the result");
    }
}

/// When zoomed right out, the walls are drawn as one texture with its own shader.
#[test]
fn a_large_maze_has_its_districts_and_their_walls_when_zoomed_right_out() {
    const TEAL_FLOOR: [u8; 3] = [0x1b, 0x56, 0x5a];
    const TEAL_WALL: [u8; 3] = [0x46, 0x74, 0x7e];
    let desktop = Desktop::new();
    let game = desktop.play(&["--size", "200x120", "--seed", "window"]);
    game.next("go");
    desktop.tap(&["minus"; 6]);
    let is_all_in_view =
        |[background, walls, floor]: [usize; 3]| background > 300_000 && walls > 5_000 && floor > 15_000;
    assert!((0..50).any(|_| is_all_in_view(desktop.count_pixels([BACKGROUND, TEAL_WALL, TEAL_FLOOR]))));
}

#[test]
#[ignore = "needs MAZE_CORPUS"]
fn the_robot_runs_the_2013_final_of_the_corpus_in_its_published_105_moves() {
    let maze = corpus().join("contest/16MM2013CX.maze");
    let desktop = Desktop::new();
    let game = desktop.play(&["--maze", maze.to_str().unwrap(), "--robot-speed", "15", "--best-of", "1"]);
    game.next("go");
    let round = game.next("round_finished");
    assert_eq!((&round["robot_moves"], &round["seconds"]), (&105.into(), &7.0.into()));
    assert_eq!(game.next("match_finished")["winner"], "robot");
}

#[test]
fn a_missing_display_is_explained() {
    assert_refused(&mut maze_race(&[]), "no display");
    assert_refused(maze_race(&["play"]).env("DISPLAY", "not a display"), "no display");
}

/// Environment variables that hide the system's Vulkan drivers.
const WITHOUT_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "/none.json"), ("VK_ICD_FILENAMES", "/none.json")];

#[test]
fn a_missing_graphics_driver_is_explained() {
    let desktop = Desktop::new();
    let mut menu = Command::from_std(desktop.command(PROGRAM));
    menu.envs(WITHOUT_VULKAN).env("__EGL_VENDOR_LIBRARY_FILENAMES", "/none.json");
    assert_refused(menu.timeout(Duration::from_secs(60)), "no graphics driver");
}

/// Mesa is told to offer no more than a graphics card of 2012 has.
#[test]
fn a_round_is_drawn_and_won_with_only_an_old_opengl() {
    let old_opengl = [("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];
    let options = ["--size", "6x4", "--seed", "window"];
    let desktop = Desktop::new();
    let game =
        desktop.play_with(&[&options[..], &["--robot-speed", "0.5"]].concat(), &[WITHOUT_VULKAN, old_opengl].concat());
    game.next("go");
    let [walls, player, floor] = desktop.count_pixels([WALL, PLAYER, FLOOR]);
    assert!(walls > 10_000 && player > 1_000 && floor > 100_000, "{walls} wall, {player} player, {floor} floor pixels");
    desktop.tap(&winning_keys(&options));
    assert_eq!(game.next("round_finished")["winner"], "player");
}
