//! What is inside the envelope of a replay file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MOST_SEATS, ROBOTS, Starts, Terrain, about::About, recipe::Recipe, seat::Seat, verdict::Verdict};
use crate::{
    game::{Round, RoundLog},
    generate::{Seed, chase::MOST_MONSTERS},
    records,
    setup::{MazeSource, RivalChoice, RoundSetup, Rules},
    storage::{FalseClaim, ReplayError, names::Fault, v1},
};

/// The only version of the rules that this format can name.
const FIRST_RULES: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Replay {
    about: About,
    pub rules: u32,
    mode: String,
    rival: Rival,
    seats: Vec<Seat>,
    practice: bool,
    /// This is `None` for a maze that was not generated, such as one from a file.
    recipe: Option<Recipe>,
    seed: u32,
    maze: v1::Maze,
    #[serde(default)]
    terrain: Terrain,
    #[serde(default)]
    starts: Starts,
    keys: Vec<[u32; 2]>,
    dens: Vec<[u32; 2]>,
    ticks: u32,
    result: Option<Verdict>,
}

#[derive(Serialize, Deserialize)]
struct Rival {
    robot: String,
    speed: f64,
    monsters: usize,
}

impl Replay {
    /// Converts the replay and validates every field, since the file may come from anywhere.
    pub fn read(self) -> Result<records::Replay, ReplayError> {
        match self.rules {
            FIRST_RULES => self.read_under(Rules::V1, Rules::V1),
            _ => Err(ReplayError::Newer),
        }
    }

    /// Converts the replay under the given rules. It ignores the field `rules`, for which a later version has more
    /// numbers.
    pub fn read_under(self, rules: Rules, ghosts_rules: Rules) -> Result<records::Replay, ReplayError> {
        let length = v1::read_length(self.ticks)?;
        let mode = v1::MODES.read(&self.mode)?;
        let rival = self.rival.read()?;
        let maze = Arc::new(self.terrain.read(self.starts.read(self.maze.read()?)?)?);
        let layout = v1::read_layout(self.keys, self.dens, &maze, mode)?;
        if !layout.dens.is_empty() && layout.dens.len() != rival.monsters {
            return Err(ReplayError::Altered(FalseClaim::Rival));
        }
        if self.seats.len() > MOST_SEATS {
            return Err("it has too many seats".into());
        }
        let mut logs = Vec::new();
        let seats = self
            .seats
            .into_iter()
            .map(|seat| seat.read(maze.size(), ghosts_rules, &mut logs))
            .collect::<Result<_, _>>()?;

        let seed = Seed(self.seed);
        let given = MazeSource::Given(Arc::clone(&maze), seed);
        let mut setup = RoundSetup { rules, maze: given, objective: mode.objective(rival), seats };
        setup.check().map_err(|_| "its maze cannot be played")?;
        if let Some(recipe) = self.recipe {
            setup.maze = recipe.read(seed)?;
            setup.check().map_err(|_| "its recipe is wrong")?;
        }
        let mut round = Round::assemble(setup, maze, layout);
        round.is_practice = self.practice;
        let verdict = self.result.map(Verdict::read).transpose()?;
        Ok(records::Replay { about: self.about.read()?, rival, round, log: RoundLog { people: logs, length }, verdict })
    }

    pub fn write(replay: &records::Replay) -> Option<Self> {
        let setup = &replay.round.setup;
        let has_first_rules = setup.rules == Rules::V1 && setup.ghosts().all(|ghost| ghost.rules == Rules::V1);
        if !has_first_rules || matches!(setup.maze, MazeSource::Puzzle(_)) {
            return None;
        }
        Self::write_under(replay, FIRST_RULES)
    }

    /// Writes all that a later version shares with this one. `rules` is that version's number for the round's rules.
    pub fn write_under(replay: &records::Replay, rules: u32) -> Option<Self> {
        let Round { setup, board, layout, is_practice, .. } = &replay.round;
        let logs = &replay.log.people;
        let seats =
            setup.seats.iter().enumerate().map(|(number, seat)| Seat::write(seat, board.size(), logs.get(number)));
        Some(Self {
            about: About::write(replay.about)?,
            rules,
            mode: v1::MODES.write(setup.mode())?,
            rival: Rival::write(replay.rival)?,
            seats: seats.collect::<Option<_>>()?,
            practice: *is_practice,
            recipe: match setup.maze {
                MazeSource::Generated(recipe, terrain) => Some(Recipe::write(recipe, terrain)?),
                MazeSource::Puzzle(_) | MazeSource::Given(..) => None,
            },
            seed: setup.maze.seed().0,
            maze: v1::Maze::write(board),
            terrain: Terrain::write(board),
            starts: Starts::write(board),
            keys: v1::write_cells(&layout.keys),
            dens: v1::write_cells(&layout.dens),
            ticks: replay.log.length.0,
            result: match &replay.verdict {
                Some(verdict) => Some(Verdict::write(verdict)?),
                None => None,
            },
        })
    }
}

impl Rival {
    fn read(self) -> Result<RivalChoice, Fault> {
        if !(1..=MOST_MONSTERS).contains(&self.monsters) {
            return Err("it has too many monsters, or none");
        }
        Ok(RivalChoice {
            robot: ROBOTS.read(&self.robot)?,
            speed: v1::read_speed(self.speed)?,
            monsters: self.monsters,
        })
    }

    fn write(rival: RivalChoice) -> Option<Self> {
        Some(Self { robot: ROBOTS.write(rival.robot)?, speed: rival.speed.into(), monsters: rival.monsters })
    }
}
