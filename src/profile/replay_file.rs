//! A replay as a file: JSON with a version and a checksum.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    About, Replay,
    checksum::Checksum,
    claims,
    packed_log::PackedLog,
    packed_maze::{PackedMaze, pack_cell, unpack_cell},
};
use crate::{
    game::{GhostRun, Recording, Round, Verdict},
    generate::{
        Seed,
        chase::{KEYS, Layout, MOST_MONSTERS},
    },
    setup::{MazeSource, Mode, Movement, RobotKind, RoundSetup, ShareCode, Speed, Ticks},
};

const FORMAT: &str = "maze-race-replay";
/// Of this format and of the rules. A change to either needs a new number, and the old one kept working.
const VERSION: u64 = 2;
/// Version 2 added only the ghost. A replay without one is written so that earlier releases can open it.
const VERSION_WITHOUT_A_GHOST: u64 = 1;
const MOST_BYTES: u64 = 32 << 20;
const LONGEST: Ticks = Ticks(24 * 60 * 60 * Ticks::PER_SECOND);

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("too large for a replay: the limits are {} MiB and 24 hours", MOST_BYTES >> 20)]
    TooLarge,
    #[error("the replay is empty or cut short")]
    CutShort,
    #[error("not a Maze Race replay")]
    NotAReplay,
    #[error("the replay comes from a newer version of Maze Race")]
    Newer,
    #[error("the replay was altered: {0}")]
    Altered(&'static str),
    #[error("the replay is damaged: {0}")]
    Damaged(String),
}

/// What is round the replay. It is read first, since another version may have anything inside.
#[derive(Deserialize)]
struct Envelope {
    format: Option<String>,
    version: Option<u64>,
    checksum: Option<u64>,
    replay: Option<Checksum>,
}

#[derive(Deserialize)]
struct Contents {
    replay: Stored,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    about: About,
    mode: Mode,
    robot: RobotKind,
    robot_speed: Speed,
    movement: Movement,
    practice: bool,
    code: Option<String>,
    seed: u32,
    maze: PackedMaze,
    keys: Vec<[u32; 2]>,
    dens: Vec<[u32; 2]>,
    ticks: Ticks,
    intents: PackedLog,
    result: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<StoredGhost>,
}

#[derive(Serialize, Deserialize)]
struct StoredGhost {
    movement: Movement,
    ticks: Ticks,
    intents: PackedLog,
    finish: Ticks,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES { Err(ReplayError::TooLarge) } else { Self::decode(&bytes) }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let Round { setup, maze, layout, is_practice, ghost, .. } = &self.round;
        let stored = Stored {
            about: self.about,
            mode: setup.mode,
            robot: setup.robot,
            robot_speed: setup.robot_speed,
            movement: setup.movement,
            practice: *is_practice,
            code: ShareCode::of(setup).map(|code| code.to_string()),
            seed: setup.seed().0,
            maze: PackedMaze::pack(maze),
            keys: layout.keys.iter().copied().map(pack_cell).collect(),
            dens: layout.dens.iter().copied().map(pack_cell).collect(),
            ticks: self.recording.length,
            intents: PackedLog::pack(&self.recording.log),
            result: self.verdict,
            ghost: ghost.as_ref().map(|ghost| StoredGhost {
                movement: ghost.movement,
                ticks: ghost.recording.length,
                intents: PackedLog::pack(&ghost.recording.log),
                finish: ghost.finish,
            }),
        };
        let version = if ghost.is_some() { VERSION } else { VERSION_WITHOUT_A_GHOST };
        let replay = serde_json::to_string(&stored).expect("it has no map, and memory takes any write");
        let Checksum(checksum) = serde_json::from_str(&replay).expect("it was just written as JSON");
        format!("{{\"format\":\"{FORMAT}\",\"version\":{version},\"checksum\":{checksum},\"replay\":{replay}}}\n")
            .into()
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        check_envelope(&text)?;
        let Contents { replay: stored } = serde_json::from_str(&text).map_err(ReplayError::damaged)?;
        let replay = stored.into_replay()?;
        claims::check(&replay).map_err(ReplayError::Altered)?;
        Ok(replay)
    }
}

impl ReplayError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

fn check_envelope(text: &str) -> Result<(), ReplayError> {
    let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error {
        error if error.is_eof() => ReplayError::CutShort,
        error if text.contains(FORMAT) => ReplayError::damaged(error),
        _ => ReplayError::NotAReplay,
    })?;
    let is_intact = envelope.replay.is_some_and(|Checksum(checksum)| envelope.checksum == Some(checksum.into()));
    match (envelope.format.as_deref(), envelope.version) {
        (Some(FORMAT), Some(VERSION_WITHOUT_A_GHOST..=VERSION)) if is_intact => Ok(()),
        (Some(FORMAT), Some(version)) if version > VERSION => Err(ReplayError::Newer),
        (Some(FORMAT), _) => Err(ReplayError::Altered("its checksum does not match")),
        _ => Err(ReplayError::NotAReplay),
    }
}

impl Stored {
    /// Nothing here is trusted.
    fn into_replay(self) -> Result<Replay, ReplayError> {
        let maze = Arc::new(self.maze.unpack().ok_or(ReplayError::damaged("its maze is not whole"))?);
        let [keys, dens] = [self.keys, self.dens].map(|cells| cells.into_iter().map(unpack_cell).collect::<Vec<_>>());
        let counts = if self.mode == Mode::Chase { (KEYS, 1..=MOST_MONSTERS) } else { (0, 0..=0) };
        if keys.len() != counts.0
            || !counts.1.contains(&dens.len())
            || !keys.iter().chain(&dens).all(|&cell| maze.size().contains(cell))
        {
            return Err(ReplayError::damaged("its keys and monsters do not fit its maze"));
        }
        let mut setup = RoundSetup {
            mode: self.mode,
            maze: MazeSource::Given(Arc::clone(&maze), Seed(self.seed)),
            robot: self.robot,
            robot_speed: self.robot_speed,
            monsters: dens.len().max(1),
            movement: self.movement,
        };
        setup.check().map_err(|_| ReplayError::damaged("its maze cannot be played"))?;
        if let Some(code) = self.code {
            let ShareCode { round: coded, .. } =
                code.parse().map_err(|_| ReplayError::damaged("its share code is wrong"))?;
            setup.maze = coded.maze.clone();
            setup.monsters = coded.monsters;
            if setup != (RoundSetup { movement: self.movement, ..coded }) || setup.seed() != Seed(self.seed) {
                return Err(ReplayError::Altered("its share code belongs to another round"));
            }
        }
        let recording = unpack_recording(self.intents, self.ticks)?;
        setup.robot_speed = recording.log.speed_chosen_in_the_countdown().unwrap_or(setup.robot_speed);

        let mut round = Round::assemble(setup, maze, Layout { keys, dens });
        round.is_practice = self.practice;
        if let Some(StoredGhost { movement, ticks, intents, finish }) = self.ghost {
            round.ghost = Some(GhostRun { movement, recording: unpack_recording(intents, ticks)?, finish });
        }
        Ok(Replay { about: self.about, round, recording, verdict: self.result })
    }
}

fn unpack_recording(intents: PackedLog, length: Ticks) -> Result<Recording, ReplayError> {
    if length > LONGEST {
        return Err(ReplayError::TooLarge);
    }
    let log = intents.unpack().ok_or(ReplayError::damaged("its intents are out of order"))?;
    Ok(Recording { log: Arc::new(log), length })
}

#[cfg(test)]
pub(super) fn forge(bytes: &[u8], change: impl FnOnce(&mut serde_json::Value)) -> Vec<u8> {
    let mut file: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    change(&mut file["replay"]);
    file.sort_all_objects();
    file["checksum"] = crc32fast::hash(file["replay"].to_string().as_bytes()).into();
    file.to_string().into()
}
