//! A party and profiles, from the command line and in a real window.

use std::{thread, time::Duration};

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::{PROGRAM, assert_refused, desktop::Desktop, maze_race, printed, printed_json, window::winning_keys};

fn on_wasd(arrow: &str) -> &'static str {
    match arrow {
        "Up" => "w",
        "Left" => "a",
        "Down" => "s",
        _ => "d",
    }
}

#[test]
fn seat_two_wins_on_wasd_while_seat_one_moves_too() {
    let maze = ["--size", "6x4", "--seed", "window"];
    let arrows = winning_keys(&maze);
    let desktop = Desktop::new();
    let game = desktop.play(&[&maze[..], &["--players", "2", "--robots", "0", "--profile", "../Guest"]].concat());
    game.next("go");
    let (last, others) = arrows.split_last().unwrap();
    for arrow in others {
        desktop.tap(&[&format!("{arrow}+{}", on_wasd(arrow))]);
    }
    desktop.tap(&[on_wasd(last)]);
    // Enter ends the round for seat 1, once the arrival has been played.
    thread::sleep(Duration::from_secs(2));
    desktop.tap(&["Return"]);

    let round = game.next("round_finished");
    let of_racers =
        |field| round["racers"].as_array().unwrap().iter().map(|racer| racer[field].clone()).collect::<Value>();
    assert_eq!((of_racers("place"), of_racers("moves")), (json!([null, 1]), json!([others.len(), arrows.len()])));
    assert_eq!((&round["winner"], &round["player_moves"]), (&json!("player"), &json!(others.len())));
    assert_eq!((&round["result"], &round["own_seat"]), (&json!("lost"), &json!(1)));
    let listed = printed(Command::from_std(desktop.command(PROGRAM)).args(["records", "--profile", "../guest"]), 0);
    assert!(listed.contains(" lost ") && listed.contains("in seat 1"), "{listed}");

    let replay = std::fs::read_to_string(round["replay"].as_str().unwrap()).unwrap();
    assert!(replay.contains(r#""name":"../Guest""#), "seat 1 has its profile's name: {replay}");

    let rounds_of = |profile: &[&str]| {
        let listing =
            printed_json(Command::from_std(desktop.command(PROGRAM)).args(["records", "--json"]).args(profile), 0);
        listing["rounds"].as_array().unwrap().len()
    };
    assert_eq!((rounds_of(&["--profile", "../Guest"]), rounds_of(&[])), (1, 0));
}

#[test]
fn a_generated_duel_has_a_start_for_each_seat() {
    let marks = |company: &[&str]| {
        let maze = printed(maze_race(&["generate", "--mode", "duel", "--seed", "a"]).args(company), 0);
        let mut marks: Vec<char> = maze.chars().filter(char::is_ascii_alphanumeric).collect();
        marks.sort_unstable();
        String::from_iter(marks)
    };
    assert_eq!(marks(&["--players", "2"]), "2GRS");
    assert_eq!(marks(&["--players", "4"]), "234GS");
    assert_eq!(marks(&["--robots", "3"]), "GRRRS");
}

#[test]
fn a_party_with_invalid_seats_or_too_large_a_maze_is_refused() {
    for (options, cause) in [
        ("--players 5", "1..=4"),
        ("--players 3 --robots 2", "make 5"),
        ("--robots 0", "make 1"),
        ("--players 2 --robots 1 --mode chase", "no robots"),
        ("--players 2 --size 200x200", "all in view"),
    ] {
        assert_refused(maze_race(&["play"]).args(options.split(' ')), cause);
    }
}

#[test]
fn a_childs_profile_runs_no_program_from_the_command_line() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "child = true").unwrap();
    let mut play = maze_race(&["play", "--program", "python3 docs/flood_fill.py"]);
    assert_refused(play.env("MAZE_RACE_HOME", home.path()), "a child's profile cannot run a program");
}
