//! Tests that a match is saved, and can be continued, when a signal or a lost display ends the game.

use std::path::Path;

use serde_json::Value;

use crate::{
    PROGRAM,
    desktop::{Desktop, Game},
};

/// Starts a match through `wrapper`, which is a command such as `nohup`.
fn play_through(wrapper: &[&str], desktop: &Desktop) -> Game {
    let mut command = desktop.command(wrapper[0]);
    command.args(&wrapper[1..]).args([PROGRAM, "play", "--events", "--robot-speed", "0.5"]);
    let game = Game::start(&mut command);
    desktop.focus("Maze Race");
    game
}

/// Starts a match and makes one move. The move comes so soon after Go that the once-a-second save does not have it.
fn in_mid_match(desktop: &Desktop) -> Game {
    // The tests themselves may have been started under nohup.
    let game = play_through(&["env", "--default-signal=HUP"], desktop);
    game.next("go");
    desktop.tap(&["Right"]);
    game
}

/// Returns the stored intents of the only suspended round.
fn saved_intents(home: &Path) -> String {
    let database = rusqlite::Connection::open(home.join("records.sqlite")).unwrap();
    let replay: Vec<u8> = database.query_one("SELECT replay FROM suspended", [], |row| row.get(0)).unwrap();
    serde_json::from_slice::<Value>(&replay).unwrap()["replay"]["seats"][0]["driver"]["person"]["intents"].to_string()
}

#[test]
fn a_signal_suspends_the_match_and_is_no_error() {
    for signal in ["INT", "TERM", "HUP"] {
        let desktop = Desktop::new();
        let game = in_mid_match(&desktop);
        game.signal(signal);
        assert_eq!(game.status(), Some(0), "{signal}");
        assert!(saved_intents(desktop.home.path()).contains("press east"), "{signal}");
    }
}

#[test]
fn under_nohup_a_hangup_is_ignored_and_other_signals_still_suspend_the_match() {
    let desktop = Desktop::new();
    let game = play_through(&["nohup"], &desktop);
    game.next("go");
    game.signal("HUP");
    // A game that had obeyed the hangup would be gone before the second key.
    desktop.tap(&["Down", "Right"]);
    game.signal("TERM");
    assert_eq!(game.status(), Some(0));
    assert!(saved_intents(desktop.home.path()).contains("press east"));
}

#[test]
fn a_lost_display_suspends_the_match_and_is_status_2() {
    let mut desktop = Desktop::new();
    let game = in_mid_match(&desktop);
    desktop.end_display();
    assert_eq!(game.status(), Some(2));
    assert!(saved_intents(desktop.home.path()).contains("press east"));
}
