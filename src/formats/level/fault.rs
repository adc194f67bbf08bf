//! What can be wrong with a level.

use super::{FORMAT, MOST_BYTES, VERSION};
use crate::{
    formats::error::{Cause, Place, ReadError},
    maze::{Board, Cell, Flaw},
};

#[derive(Debug, thiserror::Error)]
pub(in crate::formats) enum LevelFault {
    #[error("the level is not valid TOML: {0}")]
    Syntax(String),
    #[error("a level must say format = {FORMAT:?}")]
    WrongFormat,
    #[error("a level must say version = {VERSION}")]
    WrongVersion,
    #[error("the level is of version {0}, from a newer version of Maze Race; this one reads version {VERSION}")]
    Newer(i64),
    #[error("a level must have a `map`: wall text between two lines of '''")]
    NoMap,
    #[error("the level is too large: here the file passes the limit of {} MiB", MOST_BYTES >> 20)]
    TooLong,
    #[error("the level is too large: {0}x{1} is more than the limit of {most} cells", most = Board::MOST_CELLS_WITH_TERRAIN)]
    TooLarge(usize, usize),
    #[error("unknown mark {0:?}; the marks are S G R 2 3 4 ~ = x ^ > v < @ % & a b c A B C")]
    UnknownMark(char),
    #[error("this line of the map has {found} characters, and the first has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("the map has no {0}")]
    Missing(&'static str),
    #[error("a second {0:?}: the first is at {1}")]
    Repeated(char, Place),
    #[error(transparent)]
    Flawed(Flaw),
    #[error("the {0} cannot be placed: {1} has terrain")]
    OnTerrain(&'static str, Cell),
    #[error("`{key}` is wrong: {cause}")]
    BadValue { key: String, cause: String },
    #[error("this level has terrain, which a `Maze` cannot hold; `read_board` reads it")]
    HasTerrain,
}

impl LevelFault {
    pub(super) fn at(self, place: Place) -> ReadError {
        Cause::Level(self).at(place)
    }
}
