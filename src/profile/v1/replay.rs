//! What is inside the envelope of a replay file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{About, Log, MODES, Maze, Movement, ROBOTS, Verdict, read_layout, read_speed, write_cells};
use crate::{
    game::Round,
    generate::Seed,
    profile::{self, ReplayError},
    setup::{MazeSource, RoundSetup, ShareCode},
};

#[derive(Serialize, Deserialize)]
pub struct Replay {
    about: About,
    mode: String,
    robot: String,
    robot_speed: f64,
    movement: Movement,
    practice: bool,
    code: Option<String>,
    seed: u32,
    maze: Maze,
    keys: Vec<[u32; 2]>,
    dens: Vec<[u32; 2]>,
    ticks: u32,
    intents: Log,
    result: Option<Verdict>,
}

impl Replay {
    /// Nothing here is trusted.
    pub fn read(self) -> Result<profile::Replay, ReplayError> {
        let recording = self.intents.read(self.ticks)?;
        let mode = MODES.read(&self.mode)?;
        let maze = Arc::new(self.maze.read()?);
        let layout = read_layout(self.keys, self.dens, &maze, mode)?;
        let mut setup = RoundSetup {
            mode,
            maze: MazeSource::Given(Arc::clone(&maze), Seed(self.seed)),
            robot: ROBOTS.read(&self.robot)?,
            robot_speed: read_speed(self.robot_speed)?,
            monsters: layout.dens.len().max(1),
            movement: self.movement.read()?,
        };
        setup.check().map_err(|_| "its maze cannot be played")?;
        if let Some(code) = self.code {
            let ShareCode { round: coded, .. } = code.parse().map_err(|_| "its share code is wrong")?;
            setup.maze = coded.maze.clone();
            setup.monsters = coded.monsters;
            if setup != (RoundSetup { movement: setup.movement, ..coded }) || setup.seed() != Seed(self.seed) {
                return Err(ReplayError::Altered("its share code belongs to another round"));
            }
        }
        // The first release stored the speed from before the countdown.
        setup.robot_speed = recording.log.speed_chosen_in_the_countdown().unwrap_or(setup.robot_speed);

        let mut round = Round::assemble(setup, maze, layout);
        round.is_practice = self.practice;
        let verdict = self.result.map(|result| result.read()).transpose()?;
        Ok(profile::Replay { about: self.about.read(), round, recording, verdict })
    }

    pub fn write(replay: &profile::Replay) -> Option<Self> {
        let Round { setup, maze, layout, is_practice, .. } = &replay.round;
        Some(Self {
            about: About::write(replay.about)?,
            mode: MODES.write(setup.mode)?,
            robot: ROBOTS.write(setup.robot)?,
            robot_speed: setup.robot_speed.into(),
            movement: Movement::write(setup.movement),
            practice: *is_practice,
            code: ShareCode::of(setup).map(|code| code.to_string()),
            seed: setup.seed().0,
            maze: Maze::write(maze),
            keys: write_cells(&layout.keys),
            dens: write_cells(&layout.dens),
            ticks: replay.recording.length.0,
            intents: Log::write(&replay.recording.log),
            result: match &replay.verdict {
                Some(verdict) => Some(Verdict::write(verdict)?),
                None => None,
            },
        })
    }
}
