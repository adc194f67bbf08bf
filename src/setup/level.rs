//! A level: a board, and the options that the header of its file sets.

use std::sync::Arc;

use super::{LevelId, MatchOptions, Mode, Movement, RobotKind, RoundSetup, Run, Speed, WorldName, parse_monsters};
use crate::{
    formats::{BoardFile, LevelHeader, ReadError},
    generate::Seed,
    maze::Board,
};

/// The keys that a level's header may have. `idea` is a note for other designers, which the game does not read.
const HEADER_KEYS: [&str; 12] =
    ["name", "idea", "help", "chinese", "mode", "robot", "speed", "monsters", "fog", "world", "seed", "ghost"];

/// The words for modes and robots in a level file. They are separate from the command line's, so that renaming a flag's
/// value cannot change the file format.
pub(super) const MODES: [(Mode, &str); 3] = [(Mode::Race, "race"), (Mode::Duel, "duel"), (Mode::Chase, "chase")];
pub(super) const ROBOTS: [(RobotKind, &str); 4] = [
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
    /// The world whose colours, rival and music the level has.
    pub world: Option<WorldName>,
    /// The run with which the author has beaten the level. It must be verified before it is trusted.
    pub ghost: Option<Run>,
    /// All the keys from which the level was made.
    pub header: LevelHeader,
    mode: Option<Mode>,
    robot: Option<RobotKind>,
    /// The speed of the robot, or of the monsters.
    speed: Option<Speed>,
    monsters: Option<usize>,
    fog: Option<bool>,
}

/// A level's name or help text, with its Chinese translation if the file has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub text: String,
    pub chinese: Option<String>,
}

impl Phrase {
    pub const MOST_CHARACTERS: usize = 160;

    /// Makes each text one line of at most [`Phrase::MOST_CHARACTERS`].
    pub fn new(text: &str, chinese: Option<&str>) -> Self {
        let one_line = |text: &str| {
            text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(Self::MOST_CHARACTERS).collect()
        };
        Self { text: one_line(text), chinese: chinese.map(one_line) }
    }

    /// Reads the text under `key`, and its translation. A blank text counts as none.
    pub fn of(header: &LevelHeader, key: &str) -> Option<Self> {
        let text = header.text(key).filter(|text| !text.trim().is_empty())?;
        Some(Self::new(&text, header.text(&format!("chinese.{key}")).as_deref()))
    }
}

impl Level {
    pub fn new(board: Arc<Board>, header: &LevelHeader) -> Result<Self, ReadError> {
        Ok(Self {
            board,
            name: Phrase::of(header, "name"),
            help: Phrase::of(header, "help"),
            world: world_of(header),
            ghost: header.text("ghost").and_then(|text| Run::from_ghost_text(&text)),
            header: header.clone(),
            mode: header.get("mode", |text| parse_word(&MODES, text))?,
            robot: header.get("robot", |text| parse_word(&ROBOTS, text))?,
            speed: header.get("speed", str::parse)?,
            monsters: header.get("monsters", parse_monsters)?,
            fog: header.get("fog", |text| text.parse().map_err(|_| "write true or false"))?,
        })
    }

    /// Returns a level that keeps `header`, and takes nothing from it.
    pub fn without_settings(board: Arc<Board>, header: LevelHeader) -> Self {
        Self { header, ..Self::new(board, &LevelHeader::default()).expect("an empty header has no wrong value") }
    }

    pub fn from_file(file: BoardFile) -> Result<Self, ReadError> {
        Self::new(Arc::new(file.board), &file.header.unwrap_or_default())
    }

    pub fn mode(&self) -> Option<Mode> {
        self.mode
    }

    pub fn has_fog(&self) -> bool {
        self.fog == Some(true)
    }

    /// Returns the header's keys that this release does not know, which includes a `world` that it does not have.
    /// They may come from a later release, or be typing mistakes.
    pub fn unknown_keys(header: &LevelHeader) -> impl Iterator<Item = &str> {
        header.keys().filter(|key| !HEADER_KEYS.contains(key) || *key == "world" && world_of(header).is_none())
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

    /// Returns the single round in which the level is played for stars. What the level does not set has its default, so
    /// that everyone plays the same round.
    pub fn match_options(self: &Arc<Self>, movement: Movement) -> MatchOptions {
        let exact_seed = Some(Seed::from_text(&self.header.text("seed").unwrap_or_default()));
        self.applied_to(MatchOptions { movement, exact_seed, ..MatchOptions::single_round() })
    }

    /// Returns the round of [`Level::match_options`].
    pub fn round(self: &Arc<Self>, movement: Movement) -> RoundSetup {
        let options = self.match_options(movement);
        options.round(options.first_seed())
    }

    pub fn id(self: &Arc<Self>) -> LevelId {
        LevelId::of(&self.board, &self.round(Movement::default()), self.has_fog())
    }

    /// Returns this level with `ghost` as the author's run, or with none.
    pub fn with_ghost(&self, ghost: Option<Run>) -> Self {
        let mut header = self.header.clone();
        match ghost.as_ref().and_then(Run::to_ghost_text) {
            Some(text) => header.set("ghost", text),
            None => header.remove("ghost"),
        }
        Self { ghost, header, ..self.clone() }
    }
}

/// Reads the key `world`. An unknown value is no error, because version 1 allowed any.
fn world_of(header: &LevelHeader) -> Option<WorldName> {
    WorldName::named(&header.text("world")?)
}

pub(super) fn word_for<T: PartialEq>(words: &[(T, &'static str)], wanted: T) -> &'static str {
    words.iter().find(|(value, _)| *value == wanted).expect("every value has a word").1
}

fn parse_word<T: Copy>(words: &[(T, &str)], text: &str) -> Result<T, String> {
    let found = words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
    let all: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
    found.map(|&(value, _)| value).ok_or_else(|| format!("write one of {}", all.join(", ")))
}
