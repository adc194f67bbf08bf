//! The errors that only a level file, a pack or a level code can have.

use super::{
    end::{End, cannot_place},
    level_version::{LEVEL_FORMAT, LEVEL_VERSION, NEWEST_LEVEL_VERSION, PACK_FORMAT, PACK_VERSION},
    limits::{MAX_LEVEL_BYTES, MOST_LEVELS_IN_A_PACK},
    message::Message,
    place::Place,
};
use crate::maze::{Board, Cell, Flaw};

#[derive(Debug)]
pub(in crate::formats) enum LevelError {
    /// The file is not valid TOML. The text is the TOML parser's own message.
    Syntax(String),
    WrongFormat,
    WrongVersion,
    /// The level is from a newer release. The number is the level's version.
    Newer(i64),
    NoMap,
    /// The file has more than [`MAX_LEVEL_BYTES`].
    TooLong,
    /// The map has more cells than a board with terrain can hold.
    TooLarge {
        width: usize,
        height: usize,
    },
    UnknownMark(char),
    /// A line of the map has `found` characters, and its first line has `expected`.
    Ragged {
        found: usize,
        expected: usize,
    },
    /// The map has no mark for this end.
    Missing(End),
    /// A mark that may occur only once occurs again. The place is that of the first.
    Repeated(char, Place),
    /// The terrain breaks a rule, as a door without a key does.
    Flawed(Flaw),
    /// A hint would move this end to a cell that has terrain.
    OnTerrain(End, Cell),
    /// A key of the header has a value that cannot be used.
    BadValue {
        key: String,
        cause: String,
    },
    /// The level was read through the function that returns a `Maze`, which cannot hold terrain.
    HasTerrain,
    /// A pack's `format` or `version` is missing or wrong.
    NotAPack,
    TooManyLevels,
    /// The pack has only `count` levels, and a later one was asked for.
    NoSuchLevel {
        count: usize,
    },
    /// A level code has `found` of its `expected` characters.
    CodeCutOff {
        found: usize,
        expected: usize,
    },
    /// A level code would unpack to more cells than a level may have.
    CodeTooLarge,
}

impl LevelError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Syntax(ref detail) => Message::new("read-level-syntax").text("detail", detail),
            Self::WrongFormat => {
                Message::new("read-level-format").text("format", LEVEL_FORMAT).text("version", LEVEL_VERSION)
            }
            Self::WrongVersion => Message::new("read-level-version").text("version", LEVEL_VERSION),
            Self::Newer(found) => {
                Message::new("read-level-newer").text("found", found).text("version", NEWEST_LEVEL_VERSION)
            }
            Self::NoMap => Message::new("read-level-no-map"),
            Self::TooLong => Message::new("read-level-too-long").text("limit", MAX_LEVEL_BYTES >> 20),
            Self::TooLarge { width, height } => Message::new("read-level-too-large")
                .text("size", format_args!("{width}x{height}"))
                .text("limit", Board::MOST_CELLS_WITH_TERRAIN),
            Self::UnknownMark(mark) => Message::new("read-level-unknown-mark").character("mark", mark),
            Self::Ragged { found, expected } => {
                Message::new("read-level-ragged").count(found as f64).text("expected", expected)
            }
            Self::Missing(End::Start) => Message::new("read-level-no-start"),
            Self::Missing(End::Goal) => Message::new("read-level-no-exit"),
            Self::Repeated(mark, first) => {
                Message::new("read-level-repeated").character("mark", mark).phrase("place", first.message())
            }
            Self::Flawed(flaw) => flaw_message(flaw),
            Self::OnTerrain(end, cell) => cannot_place(end.name(), Message::new("read-on-terrain").text("cell", cell)),
            Self::BadValue { ref key, ref cause } => {
                Message::new("read-level-bad-value").text("key", key).text("cause", cause)
            }
            Self::NotAPack => {
                Message::new("read-pack-format").text("format", PACK_FORMAT).text("version", PACK_VERSION)
            }
            Self::TooManyLevels => Message::new("read-pack-too-many").text("limit", MOST_LEVELS_IN_A_PACK),
            Self::NoSuchLevel { count } => Message::new("read-pack-no-such-level").text("last", count),
            Self::CodeCutOff { found, expected } => {
                Message::new("read-code-cut-off").text("found", found).text("expected", expected)
            }
            Self::CodeTooLarge => Message::new("read-code-too-large").text("limit", Board::MOST_CELLS_WITH_TERRAIN),
            Self::HasTerrain => Message::new("read-level-has-terrain"),
        }
    }
}

fn flaw_message(flaw: Flaw) -> Message {
    match flaw {
        Flaw::LonePortal(mark) => Message::new("read-level-lone-portal").character("mark", mark),
        Flaw::CrowdedPortal(mark) => Message::new("read-level-crowded-portal").character("mark", mark),
        Flaw::KeylessDoor(mark) => {
            Message::new("read-level-keyless-door").character("mark", mark).character("key", mark.to_ascii_lowercase())
        }
        Flaw::WalledBridge => Message::new("read-level-walled-bridge"),
        Flaw::BarredBridge => Message::new("read-level-barred-bridge"),
    }
}
