//! What a level says about how it is to be played.

use std::{convert::Infallible, sync::Arc};

use super::{MatchSetup, Mode, RobotKind, Speed, parse_monsters};
use crate::{
    formats::{LevelHeader, ReadError},
    maze::Board,
};

/// `idea` is a note for other designers.
const KEYS: [&str; 9] = ["name", "idea", "help", "chinese", "mode", "robot", "speed", "monsters", "fog"];

/// The words of the level format. They are apart from the command line's, so that renaming a flag's value cannot change them.
const MODES: [(Mode, &str); 3] = [(Mode::Race, "race"), (Mode::Duel, "duel"), (Mode::Chase, "chase")];
const ROBOTS: [(RobotKind, &str); 4] = [
    (RobotKind::Oracle, "oracle"),
    (RobotKind::Explorer, "explorer"),
    (RobotKind::Learner, "learner"),
    (RobotKind::Program, "program"),
];

/// What it leaves open is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub board: Arc<Board>,
    pub name: Option<Phrase>,
    pub help: Option<Phrase>,
    mode: Option<Mode>,
    robot: Option<RobotKind>,
    /// Of the robot, or of the monsters.
    speed: Option<Speed>,
    monsters: Option<usize>,
    fog: Option<bool>,
}

/// Text of a level's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub chinese: Option<String>,
}

impl Level {
    pub fn new(board: Arc<Board>, header: &LevelHeader) -> Result<Self, ReadError> {
        Ok(Self {
            board,
            name: phrase(header, "name")?,
            help: phrase(header, "help")?,
            mode: header.get("mode", |text| look_up(&MODES, text))?,
            robot: header.get("robot", |text| look_up(&ROBOTS, text))?,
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

    /// They may be a later release's, or typing mistakes.
    pub fn unknown_keys(header: &LevelHeader) -> impl Iterator<Item = &str> {
        header.keys().filter(|key| !KEYS.contains(key))
    }

    /// `setup` on this level, with what the level says in place of its own options.
    pub fn applied_to(self: &Arc<Self>, mut setup: MatchSetup) -> MatchSetup {
        setup.mode = self.mode.unwrap_or(setup.mode);
        setup.robot = self.robot.unwrap_or(setup.robot);
        setup.monsters = self.monsters.unwrap_or(setup.monsters);
        setup.fog = self.fog.unwrap_or(setup.fog);
        *setup.rival_speed_mut() = self.speed.unwrap_or(setup.rival_speed());
        setup.given_maze = Some(Arc::clone(&self.board));
        setup.last_level = Some(Arc::clone(self));
        setup
    }
}

fn phrase(header: &LevelHeader, key: &str) -> Result<Option<Phrase>, ReadError> {
    let one_line = |text: &str| {
        Ok::<String, Infallible>(text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(160).collect())
    };
    let chinese = header.get(&format!("chinese.{key}"), one_line)?;
    Ok(header.get(key, one_line)?.map(|text| Phrase { text, chinese }))
}

fn look_up<T: Copy>(words: &[(T, &str)], text: &str) -> Result<T, String> {
    let found = words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
    let all: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
    found.map(|&(value, _)| value).ok_or_else(|| format!("write one of {}", all.join(", ")))
}
