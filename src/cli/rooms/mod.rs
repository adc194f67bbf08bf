//! `maze-race serve` and `maze-race join`, which hold a room and enter one.

mod join;
mod serve;

use std::io::{self, Write};

pub use join::{Join, run as join};
pub use serve::{Serve, run as serve};

use super::{Failure, output};
use crate::room::RoomEvent;

/// Prints an event, as a line of JSON or as text for a person.
fn print_event(event: &RoomEvent, as_json: bool) -> Result<(), Failure> {
    output::print(|out| {
        if as_json {
            serde_json::to_writer(&mut *out, event)?;
            writeln!(out)
        } else {
            describe(event, out)
        }
    })
}

fn describe(event: &RoomEvent, out: &mut dyn Write) -> io::Result<()> {
    match event {
        RoomEvent::Room { link, links } => {
            writeln!(out, "The room is open at {link}")?;
            links.iter().skip(1).try_for_each(|other| writeln!(out, "It is also at {other}"))
        }
        RoomEvent::Joined { name, .. } => writeln!(out, "{name} has joined."),
        RoomEvent::Left { name, .. } => writeln!(out, "{name} has left."),
        RoomEvent::Round { round, .. } => writeln!(out, "Round {round} begins."),
        RoomEvent::Go { .. } => Ok(()),
        RoomEvent::RoundFinished { racers, .. } => {
            writeln!(out, "Place  Seconds  Points  Name")?;
            racers.iter().try_for_each(|racer| {
                let place = racer.place.map_or("-".into(), |place| place.to_string());
                let seconds = racer.finish_seconds.map_or("-".into(), |seconds| format!("{seconds:.2}"));
                let remark = if racer.out { " (out)" } else { "" };
                writeln!(out, "{place:>5}  {seconds:>7}  {:>6}  {}{remark}", racer.points, racer.name)
            })
        }
        RoomEvent::MatchFinished { champions, .. } => writeln!(out, "The match is won by {}.", champions.join(" and ")),
    }
}
