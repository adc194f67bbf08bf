//! A level: a board, and the options that the header of its file sets.

use std::{convert::Infallible, sync::Arc};

use super::{MatchOptions, Mode, RobotKind, Speed, parse_monsters};
use crate::{
    formats::{LevelHeader, ReadError},
    maze::Board,
};

/// The keys that a level's header may have. `idea` is a note for other designers, which the game does not read.
const HEADER_KEYS: [&str; 9] = ["name", "idea", "help", "chinese", "mode", "robot", "speed", "monsters", "fog"];

/// The words for modes and robots in a level file. They are separate from the command line's, so that renaming a flag's
/// value cannot change the file format.
const MODES: [(Mode, &str); 3] = [(Mode::Race, "race"), (Mode::Duel, "duel"), (Mode::Chase, "chase")];
const ROBOTS: [(RobotKind, &str); 4] = [
    (RobotKind::Oracle, "oracle"),
    (RobotKind::Explorer, "explorer"),
    (RobotKind::Learner, "learner"),
    (RobotKind::Program, "program"),
];

/// A board with the options from its file. An option that the file does not set is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub board: Arc<Board>,
    pub name: Option<Phrase>,
    pub help: Option<Phrase>,
    mode: Option<Mode>,
    robot: Option<RobotKind>,
    /// The speed of the robot, or of the monsters.
    speed: Option<Speed>,
    monsters: Option<usize>,
    fog: Option<bool>,
}

/// A level's name or help text, with its Chinese translation if the file has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub chinese: Option<String>,
}

impl Level {
    pub fn new(board: Arc<Board>, header: &LevelHeader) -> Result<Self, ReadError> {
        Ok(Self {
            board,
            name: read_phrase(header, "name")?,
            help: read_phrase(header, "help")?,
            mode: header.get("mode", |text| parse_word(&MODES, text))?,
            robot: header.get("robot", |text| parse_word(&ROBOTS, text))?,
            speed: header.get("speed", str::parse)?,
            monsters: header.get("monsters", parse_monsters)?,
            fog: header.get("fog", |text| text.parse().map_err(|_| "write true or false"))?,
        })
    }

    pub fn mode(&self) -> Option<Mode> {
        self.mode
    }

    pub fn has_fog(&self) -> bool {
        self.fog == Some(true)
    }

    /// Returns the header's keys that this release does not know. They may come from a later release, or be typing
    /// mistakes.
    pub fn unknown_keys(header: &LevelHeader) -> impl Iterator<Item = &str> {
        header.keys().filter(|key| !HEADER_KEYS.contains(key))
    }

    /// Returns `options` with this level's board, and with every option that the level sets.
    pub fn applied_to(self: &Arc<Self>, mut options: MatchOptions) -> MatchOptions {
        options.mode = self.mode.unwrap_or(options.mode);
        options.robot = self.robot.unwrap_or(options.robot);
        options.monsters = self.monsters.unwrap_or(options.monsters);
        options.fog = self.fog.unwrap_or(options.fog);
        *options.rival_speed_mut() = self.speed.unwrap_or(options.rival_speed());
        options.given_maze = Some(Arc::clone(&self.board));
        options.last_level = Some(Arc::clone(self));
        options
    }
}

/// Reads the text under `key` and its translation, each as one line of at most 160 characters.
fn read_phrase(header: &LevelHeader, key: &str) -> Result<Option<Phrase>, ReadError> {
    let one_line = |text: &str| {
        Ok::<String, Infallible>(text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(160).collect())
    };
    let chinese = header.get(&format!("chinese.{key}"), one_line)?;
    Ok(header.get(key, one_line)?.map(|text| Phrase { text, chinese }))
}

fn parse_word<T: Copy>(words: &[(T, &str)], text: &str) -> Result<T, String> {
    let found = words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
    let all: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
    found.map(|&(value, _)| value).ok_or_else(|| format!("write one of {}", all.join(", ")))
}
