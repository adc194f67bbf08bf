//! Tests how the game works with other programs: opening a file, drag and drop, and the clipboard.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::Stdio,
};

use assert_cmd::Command;
use serde_json::Value;

use crate::{
    PROGRAM,
    desktop::{Desktop, Game, Running, wait_until},
    printed_json,
    window::WALL,
};

const LEVEL: &str = include_str!("../../assets/levels/first-steps.toml");
/// The colour of the menu's main button.
const BUTTON: [u8; 3] = [0xff, 0xc9, 0x4d];

/// A Python script that opens a small GTK window in the corner, from which the file in its argument can be dragged.
const FILE_MANAGER: &str = r#"
import gi, pathlib, sys
gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
from gi.repository import Gdk, Gtk
file = Gtk.Button(label="File")
file.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
file.drag_source_add_uri_targets()
file.connect("drag-data-get", lambda _, __, data, *___: data.set_uris([pathlib.Path(sys.argv[1]).as_uri()]))
Gtk.Window(title="Files", default_width=80, default_height=80, child=file).show_all()
Gtk.main()
"#;

/// Starts the game, and waits until the menu is drawn.
fn open_menu(desktop: &Desktop) -> Game {
    let game = Game::start(&mut desktop.command(PROGRAM));
    desktop.focus("Maze Race");
    wait_until("the menu is drawn", || desktop.count_pixels([BUTTON])[0] > 5_000);
    game
}

/// Writes a level into `folder` and returns its path. The rival is fast, so that the round ends soon.
fn level_in(folder: &Path) -> PathBuf {
    let path = folder.join("a level.toml");
    std::fs::write(&path, LEVEL.replace("speed = 1.0", "speed = 14.0")).unwrap();
    path
}

/// Presses Enter until a round has been stored, and returns that round.
fn play_on(desktop: &Desktop) -> Value {
    let rounds = || printed_json(Command::from_std(desktop.command(PROGRAM)).args(["records", "--json"]), 0);
    wait_until("a round is stored", || {
        desktop.tap(&["Return"]);
        !rounds()["rounds"][0].is_null()
    });
    rounds()["rounds"][0].take()
}

#[test]
fn a_level_given_as_the_only_argument_is_opened() {
    let desktop = Desktop::new();
    let _game = Game::start(desktop.command(PROGRAM).arg(level_in(desktop.home.path())));
    desktop.focus("Maze Race");
    wait_until("its preview is drawn", || desktop.count_pixels([WALL])[0] > 1_000);
    assert_eq!(play_on(&desktop)["robot_speed"], 14.0);
}

#[test]
#[ignore = "needs GTK for Python"]
fn a_level_that_is_dragged_from_another_program_is_opened() {
    let desktop = Desktop::new();
    let _game = open_menu(&desktop);
    // Only the system's own Python has the system's GTK.
    let mut python = desktop.command("/usr/bin/python3");
    python.args(["-c", FILE_MANAGER]).arg(level_in(desktop.home.path())).env("NO_AT_BRIDGE", "1");
    let _files = Running(python.spawn().expect("`scripts/packages ci` installs it"));
    desktop.focus("Files");

    let menu = desktop.count_pixels([BUTTON]);
    let moves = [60, 150, 300, 600].map(|to| format!("mousemove {to} 50 sleep 0.4")).join(" ");
    let drag = format!("sleep 1 mousemove 30 50 sleep 0.3 mousedown 1 sleep 0.3 {moves} mouseup 1 sleep 1");
    desktop.run("xdotool", &drag.split(' ').collect::<Vec<_>>());
    wait_until("the menu gives way", || desktop.count_pixels([BUTTON]) != menu);
    desktop.focus("Maze Race");
    assert_eq!(play_on(&desktop)["robot_speed"], 14.0);
}

#[test]
#[ignore = "needs xclip"]
fn a_code_is_copied_to_another_program_and_pasted_from_one() {
    let friends = Desktop::new();
    let game = friends.play(&["--size", "7x5", "--robot-speed", "13", "--best-of", "1"]);
    game.next("go");
    let code = game.next("round_finished")["code"].as_str().unwrap().to_owned();
    let mut message = String::new();
    wait_until("the code is on the clipboard", || {
        friends.tap(&["c"]);
        let pasted = friends.command("xclip").args(["-out", "-selection", "clipboard"]).output().unwrap();
        message = String::from_utf8(pasted.stdout).unwrap();
        message.contains(&code)
    });
    drop((game, friends));

    let desktop = Desktop::new();
    let mut xclip = desktop.command("xclip");
    xclip.args(["-in", "-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut mail = Running(xclip.spawn().unwrap());
    mail.0.stdin.take().unwrap().write_all(message.as_bytes()).unwrap();
    let _game = open_menu(&desktop);
    // These are More options, the tab Share code, and the field for a code.
    for [x, y] in [["585", "634"], ["1050", "90"], ["760", "258"]] {
        desktop.run("xdotool", &["mousemove", x, y, "sleep", "0.5", "click", "1", "sleep", "1"]);
    }
    desktop.run("xdotool", &["keydown", "ctrl", "sleep", "1", "key", "v", "sleep", "1", "keyup", "ctrl"]);
    assert_eq!(play_on(&desktop)["code"], *code);
}
