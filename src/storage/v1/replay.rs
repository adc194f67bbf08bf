//! What is inside the envelope of a replay file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{About, Log, MODES, Maze, Movement, ROBOTS, Verdict, read_layout, read_length, read_speed, write_cells};
use crate::{
    game::{Clock, Round, RoundLog},
    generate::Seed,
    maze::Board,
    records,
    setup::{MazeSource, RivalChoice, RoundSetup, Rules, ShareCode, SoloRound},
    storage::{FalseClaim, ReplayError},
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
    /// Converts the replay and validates every field, since the file may come from anywhere.
    pub fn read(self) -> Result<records::Replay, ReplayError> {
        let log = RoundLog { length: read_length(self.ticks)?, people: vec![self.intents.read()?] };
        let mode = MODES.read(&self.mode)?;
        let maze = Arc::new(Board::from(self.maze.read()?));
        let layout = read_layout(self.keys, self.dens, &maze, mode)?;
        let mut solo = SoloRound {
            mode,
            maze: MazeSource::Given(Arc::clone(&maze), Seed(self.seed)),
            rival: RivalChoice {
                robot: ROBOTS.read(&self.robot)?,
                speed: read_speed(self.robot_speed)?,
                monsters: layout.dens.len().max(1),
            },
            movement: self.movement.read()?,
        };
        solo.seated().check().map_err(|_| "its maze cannot be played")?;
        if let Some(code) = self.code {
            let ShareCode { round: coded, .. } = code.parse().map_err(|_| "its share code is wrong")?;
            solo.maze = coded.maze.clone();
            solo.rival.monsters = coded.rival.monsters;
            if solo != (SoloRound { movement: solo.movement, ..coded }) || solo.maze.seed() != Seed(self.seed) {
                return Err(ReplayError::Altered(FalseClaim::CodeOfAnotherRound));
            }
        }
        // The first release stored the speed from before the countdown.
        if let Some((_, speed)) = log.people[0].speeds().rfind(|&(tick, _)| tick < Clock::COUNTDOWN) {
            solo.rival.speed = speed;
        }

        let about = self.about.read();
        let mut round = Round::assemble(RoundSetup { rules: Rules::V1, ..solo.seated() }, maze, layout);
        round.is_practice = self.practice;
        let robot = mode.terms().has_robots.then_some(solo.rival.robot);
        let verdict = self.result.map(|result| result.read(robot, about.contest)).transpose()?;
        Ok(records::Replay { about, rival: solo.rival, round, log, verdict })
    }

    pub fn write(replay: &records::Replay) -> Option<Self> {
        let Round { setup, board, layout, is_practice, .. } = &replay.round;
        let solo = replay.solo_round();
        let has_terrain = setup.maze.has_terrain() || !board.is_plain();
        if has_terrain || *setup != (RoundSetup { rules: Rules::V1, ..solo.seated() }) {
            return None;
        }
        Some(Self {
            about: About::write(replay.about)?,
            mode: MODES.write(solo.mode)?,
            robot: ROBOTS.write(solo.rival.robot)?,
            robot_speed: solo.rival.speed.into(),
            movement: Movement::write(solo.movement),
            practice: *is_practice,
            code: replay.code().map(|code| code.to_string()),
            seed: solo.maze.seed().0,
            maze: Maze::write(board),
            keys: write_cells(&layout.keys),
            dens: write_cells(&layout.dens),
            ticks: replay.log.length.0,
            intents: Log::write(&replay.log.people[0])?,
            result: match &replay.verdict {
                Some(verdict) => Some(Verdict::write(verdict)?),
                None => None,
            },
        })
    }
}
