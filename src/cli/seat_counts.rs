//! Turns `--players` and `--robots` into a party.

use super::Failure;
use crate::setup::{MOST_SEATS, MatchOptions, Party};

/// The numbers of people and robots that the user asked for. `None` means that the flag was left out.
#[derive(Clone, Copy)]
pub struct SeatCounts {
    pub players: Option<u8>,
    pub robots: Option<u8>,
}

impl SeatCounts {
    /// Validates the numbers and gives `options` a party. One person against the default rival needs no party, so
    /// `options` is then left unchanged.
    pub fn apply_to(self, options: &mut MatchOptions) -> Result<(), Failure> {
        let has_robots = options.mode.terms().has_robots;
        let people = usize::from(self.players.unwrap_or(1));
        let usual_robots = usize::from(people < MOST_SEATS && has_robots);
        let robots = self.robots.map_or(usual_robots, usize::from);
        if !has_robots && robots > 0 {
            return Err(Failure("Chase has monsters and no robots; leave out --robots".into()));
        }
        if people == 1 && robots == usual_robots {
            return Ok(());
        }
        if !(2..=MOST_SEATS).contains(&(people + robots)) {
            let asked = format!("--players {people} and --robots {robots}");
            return Err(Failure(format!("a race has 2 to {MOST_SEATS} seats, and {asked} make {}", people + robots)));
        }
        options.party = Some(Party::on_one_keyboard(people, robots, options.robot, options.robot_speed));
        Ok(())
    }
}
