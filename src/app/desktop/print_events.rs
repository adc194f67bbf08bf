//! `--events`: one line of JSON for each event of a match.

use std::io::{self, Write};

use bevy::prelude::*;

use crate::matches::{Announce, MatchEvent};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, print_events.after(Announce));
}

fn print_events(mut events: MessageReader<MatchEvent>, mut exit: MessageWriter<AppExit>) {
    // The reader of the pipe has gone, as `head` does, so the program ends quietly.
    if events.read().try_for_each(print).is_err() {
        exit.write(AppExit::Success);
    }
}

fn print(event: &MatchEvent) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", serde_json::to_string(event)?)?;
    out.flush()
}
