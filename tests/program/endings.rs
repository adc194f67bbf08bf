//! However the process is ended, the match can be continued.

use std::path::Path;

use serde_json::Value;

use crate::desktop::{Desktop, Game};

/// Makes one move, which comes too soon after Go for the checkpoint of each second to have it.
fn in_mid_match(desktop: &Desktop) -> Game {
    let game = desktop.play(&["--robot-speed", "0.5"]);
    game.next("go");
    desktop.tap(&["Right"]);
    game
}

/// The intents of the one suspended round.
fn saved_intents(home: &Path) -> String {
    let database = rusqlite::Connection::open(home.join("records.sqlite")).unwrap();
    let replay: Vec<u8> = database.query_one("SELECT replay FROM suspended", [], |row| row.get(0)).unwrap();
    serde_json::from_slice::<Value>(&replay).unwrap()["replay"]["intents"].to_string()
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
fn a_lost_display_suspends_the_match_and_is_status_2() {
    let mut desktop = Desktop::new();
    let game = in_mid_match(&desktop);
    desktop.end_display();
    assert_eq!(game.status(), Some(2));
    assert!(saved_intents(desktop.home.path()).contains("press east"));
}
