//! Why a file could not be read, and where.

use std::{fmt, io};

use super::{MAX_FILE_BYTES, MOST_LINES, SAMPLE_BYTES, level::LevelFault, other_kinds::OtherKind};
use crate::maze::{Cell, PlacementError, Size, SizeError};

/// A file is not a usable maze. The message names the cause, and the line and column if there are any.
#[derive(Debug)]
pub struct ReadError {
    place: Option<Place>,
    cause: Cause,
}

/// A line and a column, both counted from 1, as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("not a maze: as text, the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TextTooLarge,
    #[error("the file has more than the limit of {MOST_LINES} lines or rows")]
    TooManyLines,
    #[error("the maze has more than the limit of {} cells", Size::MAX_CELLS)]
    TooManyCells,
    #[error("not a maze: none begins within the limit of {} MiB from the top of the file", SAMPLE_BYTES >> 20)]
    NoMazeInSample,
    #[error("the file is empty")]
    Empty,
    #[error(
        "not a maze: expected wall text (+---+), a grid of characters or of 0 and 1, a picture, a level, or a Pac-Man, Moving AI or micromouse file"
    )]
    NotAMaze,
    #[error("the maze is cut short: {0}")]
    CutShort(&'static str),
    #[error("found {found:?} where {expected} should be")]
    Unexpected { found: char, expected: &'static str },
    #[error(
        "found {0:?}, which is not known for a wall, floor or a mark here; --wall names the walls, and makes the rest floor"
    )]
    Stray(char),
    #[error("either {0:?} or {1:?} could be the walls; say which with --wall {0:?}, or with --invert for {1}")]
    EitherWay(char, char),
    #[error(
        "this cannot be read, and looks more like a maze than what begins at line {0}; if that is the maze, remove this"
    )]
    SetAside(usize),
    #[error(transparent)]
    OtherKind(OtherKind),
    #[error("{0} is for {1}, and this is another kind of file")]
    UselessHint(&'static str, &'static str),
    #[error("{0}")]
    Malformed(&'static str),
    #[error("a second maze seems to begin here; keep one maze in a file")]
    SecondMaze,
    #[error("two starts: the first is at {0}")]
    TwoStarts(Place),
    #[error("a fourth R: a maze has starts for three robots at most")]
    TooManyRobots,
    #[error("this row has {found} entries, and the first has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("the picture is damaged: {0}")]
    DamagedPicture(image::ImageError),
    #[error(
        "the picture shows no clear square grid, as a round maze, a photograph or a blurred copy does not; \
         --pixels takes each pixel for a block"
    )]
    NoGrid,
    #[error("the maze is cut short: cell {0} (counted from the south-west) is missing")]
    MissingCell(Cell),
    #[error("no floor: every cell is a wall")]
    NoFloor,
    #[error(transparent)]
    Level(LevelFault),
    #[error(transparent)]
    Size(SizeError),
    #[error("the {0} cannot be placed: {1}")]
    Placement(&'static str, PlacementError),
}

impl Cause {
    pub fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), cause: self }
    }
}

impl ReadError {
    /// Whether the file would be read if the user said which is wall and which is floor.
    pub(crate) fn is_about_polarity(&self) -> bool {
        matches!(self.cause, Cause::EitherWay(..))
    }

    pub(crate) fn is_about_placement(&self) -> bool {
        matches!(self.cause, Cause::Placement(..) | Cause::NoFloor)
    }

    /// For a user who has named the walls already.
    pub(super) fn without_advice(self) -> Self {
        let Cause::Stray(found) = self.cause else { return self };
        Self { cause: Cause::Unexpected { found, expected: "a cell of the maze" }, ..self }
    }

    /// Whether it knows nothing better to say than that something is not as it expected.
    pub(super) fn is_vague(&self) -> bool {
        matches!(self.cause, Cause::NotAMaze | Cause::SetAside(_))
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Cause::Io(error).into()
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Cause::Size(error).into()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
