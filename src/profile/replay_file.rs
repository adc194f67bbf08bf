//! A replay as a file: JSON with a version and a checksum.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    About, Replay,
    packed_maze::{PackedMaze, pack_cell, unpack_cell},
};
use crate::{
    game::{Intent, Log, Recording, Round, Verdict},
    generate::{
        Seed,
        chase::{KEYS, Layout, MOST_MONSTERS},
    },
    maze::Direction,
    setup::{MazeSource, Mode, Movement, RobotKind, RoundSetup, ShareCode, Speed, Ticks},
};

const FORMAT: &str = "maze-race-replay";
/// Of this format and of the rules. A change to either needs a new number, and the old one kept working.
const VERSION: u64 = 1;
const MOST_BYTES: u64 = 32 << 20;
const LONGEST: Ticks = Ticks(24 * 60 * 60 * Ticks::PER_SECOND);
const DIRECTION_NAMES: [&str; 4] = ["north", "east", "south", "west"];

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
    #[error("the replay was altered: its checksum does not match")]
    Altered,
    #[error("the replay is damaged: {0}")]
    Damaged(String),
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
    intents: Vec<(Ticks, String)>,
    result: Option<Verdict>,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        Self::decode(&bytes)
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let Round { setup, maze, layout, is_practice, .. } = &self.round;
        let replay = json!(Stored {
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
            intents: self.recording.log.0.iter().map(|&(tick, intent)| (tick, name(intent))).collect(),
            result: self.verdict,
        });
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"checksum\":{},\"replay\":{replay}}}\n",
            checksum(&replay)
        )
        .into()
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let file: Value = serde_json::from_str(&text).map_err(|error| match error {
            error if error.is_eof() => ReplayError::CutShort,
            error if text.contains(FORMAT) => ReplayError::Damaged(error.to_string()),
            _ => ReplayError::NotAReplay,
        })?;
        match (file["format"].as_str(), file["version"].as_u64()) {
            (Some(FORMAT), Some(VERSION)) if file["checksum"] == checksum(&file["replay"]) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => return Err(ReplayError::Newer),
            (Some(FORMAT), _) => return Err(ReplayError::Altered),
            _ => return Err(ReplayError::NotAReplay),
        }
        let stored = Stored::deserialize(&file["replay"]).map_err(|error| ReplayError::Damaged(error.to_string()))?;
        if stored.ticks > LONGEST {
            return Err(ReplayError::TooLarge);
        }
        stored.into_replay().map_err(|cause| ReplayError::Damaged(cause.into()))
    }
}

impl Stored {
    /// A checksum is easily made, so nothing here is trusted.
    fn into_replay(self) -> Result<Replay, &'static str> {
        let maze = Arc::new(self.maze.unpack().ok_or("its maze is not whole")?);
        let [keys, dens] = [self.keys, self.dens].map(|cells| cells.into_iter().map(unpack_cell).collect::<Vec<_>>());
        let counts = if self.mode == Mode::Chase { (KEYS, 1..=MOST_MONSTERS) } else { (0, 0..=0) };
        if keys.len() != counts.0
            || !counts.1.contains(&dens.len())
            || !keys.iter().chain(&dens).all(|&cell| maze.size().contains(cell))
        {
            return Err("its keys and monsters do not fit its maze");
        }
        let mut setup = RoundSetup {
            mode: self.mode,
            maze: MazeSource::Given(Arc::clone(&maze), Seed(self.seed)),
            robot: self.robot,
            robot_speed: self.robot_speed,
            monsters: dens.len().max(1),
            movement: self.movement,
        };
        setup.check().map_err(|_| "its maze cannot be played")?;
        if let Some(code) = self.code {
            let ShareCode { round, .. } = code.parse().map_err(|_| "its share code is wrong")?;
            (setup.maze, setup.monsters) = (round.maze, round.monsters);
            setup.check().map_err(|_| "its share code is for another mode")?;
        }
        let log: Option<Vec<_>> = self.intents.iter().map(|(tick, name)| Some((*tick, intent(name)?))).collect();
        let log = log
            .filter(|log| log.is_sorted_by_key(|&(tick, _)| tick))
            .ok_or("its intents are unknown or out of order")?;

        let mut round = Round::assemble(setup, maze, Layout { keys, dens });
        round.is_practice = self.practice;
        let recording = Recording { log: Arc::new(Log(log)), length: self.ticks };
        Ok(Replay { about: self.about, round, recording, verdict: self.result })
    }
}

/// Of the compact form with sorted keys, so that a replay survives being laid out afresh.
fn checksum(replay: &Value) -> u32 {
    let mut sorted = replay.clone();
    sorted.sort_all_objects();
    crc32fast::hash(sorted.to_string().as_bytes())
}

fn name(intent: Intent) -> String {
    match intent {
        Intent::Press(direction) => format!("press {}", DIRECTION_NAMES[direction as usize]),
        Intent::Release(direction) => format!("release {}", DIRECTION_NAMES[direction as usize]),
        Intent::LetGo => "let-go".into(),
        Intent::SetRobotSpeed(speed) => format!("speed {speed}"),
        Intent::Assist => "assist".into(),
        Intent::Resign => "resign".into(),
    }
}

fn intent(name: &str) -> Option<Intent> {
    let direction = |name| Some(Direction::ALL[DIRECTION_NAMES.iter().position(|&known| known == name)?]);
    match name.split_once(' ').unwrap_or((name, "")) {
        ("press", way) => direction(way).map(Intent::Press),
        ("release", way) => direction(way).map(Intent::Release),
        ("speed", speed) => speed.parse().ok().map(Intent::SetRobotSpeed),
        ("let-go", "") => Some(Intent::LetGo),
        ("assist", "") => Some(Intent::Assist),
        ("resign", "") => Some(Intent::Resign),
        _ => None,
    }
}

#[cfg(test)]
pub(super) fn forge(bytes: &[u8], change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file: Value = serde_json::from_slice(bytes).unwrap();
    change(&mut file["replay"]);
    file["checksum"] = checksum(&file["replay"]).into();
    file.to_string().into()
}
