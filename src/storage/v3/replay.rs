//! What is inside the envelope of a replay file.

use serde::{Deserialize, Serialize};

use super::About;
use crate::{
    records,
    setup::{Guest, MazeSource, Rules, Ticks},
    storage::{ReplayError, v2},
};

/// A replay of version 3, whose two parts share one JSON object. They are parsed in a pass each, because serde would
/// hold a whole log in memory a second time to parse flattened fields.
#[derive(Serialize)]
pub struct Replay {
    #[serde(flatten)]
    pub shared: v2::Replay,
    #[serde(flatten)]
    pub additions: Additions,
}

/// The fields that version 2 does not have.
#[derive(Serialize, Deserialize)]
pub struct Additions {
    /// The version of the rules under which a ghost's run was made.
    ghost_rules: Option<u32>,
    more_about: About,
    /// Whether the maze is the puzzle of the replay's seed. The replay then has no recipe.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    puzzle: bool,
    /// For each seat of a room's round, the ticks for which it waited after Go. It is empty if none waited.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waits: Vec<u32>,
}

impl Replay {
    /// Converts the replay and validates every field, since the file may come from anywhere.
    pub fn read(self) -> Result<records::Replay, ReplayError> {
        let rules = read_rules(self.shared.rules)?;
        let ghosts_rules = self.additions.ghost_rules.map_or(Ok(rules), read_rules)?;
        let mut shared = self.shared.read_under(rules, ghosts_rules)?;
        if self.additions.puzzle {
            let setup = &mut shared.round.setup;
            let has_a_recipe = setup.maze.is_generated();
            setup.maze = MazeSource::Puzzle(setup.maze.seed());
            if has_a_recipe || setup.check().is_err() {
                return Err("its recipe is wrong".into());
            }
        }
        let waits = &self.additions.waits;
        let seats = &mut shared.round.setup.seats;
        if ![0, seats.len()].contains(&waits.len()) || waits.iter().any(|&wait| Ticks(wait) > Guest::LONGEST_HEAD_START)
        {
            return Err("its waits are wrong".into());
        }
        seats.iter_mut().zip(waits).for_each(|(seat, &wait)| seat.wait = Ticks(wait));
        Ok(records::Replay { about: self.additions.more_about.read(shared.about)?, ..shared })
    }

    pub fn write(replay: &records::Replay) -> Option<Self> {
        let setup = &replay.round.setup;
        let ghost_rules = setup.ghosts().next().map(|ghost| write_rules(ghost.rules));
        let shared = v2::Replay::write_under(replay, write_rules(setup.rules))?;
        let puzzle = matches!(setup.maze, MazeSource::Puzzle(_));
        let has_waits = setup.seats.iter().any(|seat| seat.wait > Ticks::ZERO);
        let waits = setup.seats.iter().filter(|_| has_waits).map(|seat| seat.wait.0).collect();
        let more_about = About::write(replay.about);
        Some(Self { shared, additions: Additions { ghost_rules, more_about, puzzle, waits } })
    }
}

fn read_rules(number: u32) -> Result<Rules, ReplayError> {
    match number {
        1 => Ok(Rules::V1),
        2 => Ok(Rules::V2),
        _ => Err(ReplayError::Newer),
    }
}

fn write_rules(rules: Rules) -> u32 {
    match rules {
        Rules::V1 => 1,
        Rules::V2 => 2,
    }
}
