//! Why a file could not be read, and where.

use std::{fmt, io};

use super::{
    end::{End, cannot_place},
    level_error::LevelError,
    limits::{MAX_FILE_BYTES, MOST_LINES, SAMPLE_BYTES},
    message::Message,
    place::Place,
    unsupported::UnsupportedFormat,
};
use crate::maze::{Cell, PlacementError, Size, SizeError};

/// A file is not a usable maze. The message names the cause, and the line and column if there are any.
#[derive(Debug)]
pub struct ReadError {
    place: Option<Place>,
    cause: Cause,
}

/// The reason why a file was refused. Each `&'static str` in it is the id of a [`Message`].
#[derive(Debug)]
pub(in crate::formats) enum Cause {
    Io(io::Error),
    FileTooLarge,
    /// The file is within the limit on its size, but its decoded text is not.
    TextTooLarge,
    TooManyLines,
    TooManyCells,
    /// The text is longer than [`SAMPLE_BYTES`], and that much of it has no maze.
    NoMazeInSample,
    Empty,
    NotAMaze,
    /// The file ends too early. The message says what is missing.
    CutShort(&'static str),
    /// The character `found` stands where the message `expected` names something else.
    Unexpected {
        found: char,
        expected: &'static str,
    },
    /// A character of a grid is neither wall, floor nor mark. The message advises `--wall`.
    Stray(char),
    /// A grid makes as much sense, or more, if its `wall` and its `floor` are swapped.
    AmbiguousPolarity {
        wall: char,
        floor: char,
    },
    /// Some skipped lines look more like a maze than the maze that begins at this line.
    SkippedLargerMaze(usize),
    Unsupported(UnsupportedFormat),
    /// The message with this id is the whole explanation, and has no variables.
    Malformed(&'static str),
    SecondMaze,
    /// A second start is marked. The place is that of the first.
    TwoStarts(Place),
    TooManyRobots,
    /// A row of a grid has `found` entries, and the first row has `expected`.
    Ragged {
        found: usize,
        expected: usize,
    },
    DamagedPicture(image::ImageError),
    /// A numeric micromouse file has no line for this cell.
    MissingCell(Cell),
    NoFloor,
    Level(LevelError),
    Size(SizeError),
    /// The start or a goal cannot stand on its cell.
    Placement(End, PlacementError),
    RobotPlacement(PlacementError),
}

impl Cause {
    pub fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), cause: self }
    }

    fn message(&self) -> Message {
        let cut_short = |detail| Message::new("read-cut-short").phrase("detail", detail);
        match *self {
            Self::Io(ref error) => Message::new("read-failed").phrase("cause", Message::of_io_error(error)),
            Self::FileTooLarge => Message::new("read-file-too-large").text("limit", MAX_FILE_BYTES >> 20),
            Self::TextTooLarge => Message::new("read-text-too-large").text("limit", MAX_FILE_BYTES >> 20),
            Self::TooManyLines => Message::new("read-too-many-lines").text("limit", MOST_LINES),
            Self::TooManyCells => Message::new("read-too-many-cells").text("limit", Size::MAX_CELLS),
            Self::NoMazeInSample => Message::new("read-no-maze-in-sample").text("limit", SAMPLE_BYTES >> 20),
            Self::Empty => Message::new("read-empty"),
            Self::NotAMaze => Message::new("read-not-a-maze"),
            Self::CutShort(detail) => cut_short(Message::new(detail)),
            Self::Unexpected { found, expected } => {
                Message::new("read-unexpected").character("found", found).phrase("expected", Message::new(expected))
            }
            Self::Stray(found) => Message::new("read-stray").character("found", found),
            Self::AmbiguousPolarity { wall, floor } => {
                Message::new("read-either-way").character("wall", wall).character("floor", floor)
            }
            Self::SkippedLargerMaze(line) => Message::new("read-set-aside").text("line", line),
            Self::Unsupported(format) => format.message(),
            Self::Malformed(id) => Message::new(id),
            Self::SecondMaze => Message::new("read-second-maze"),
            Self::TwoStarts(first) => Message::new("read-two-starts").phrase("place", first.message()),
            Self::TooManyRobots => Message::new("read-too-many-robots"),
            Self::Ragged { found, expected } => {
                Message::new("read-ragged-row").count(found as f64).text("expected", expected)
            }
            Self::DamagedPicture(ref error) => Message::new("read-damaged-picture").text("detail", error),
            Self::MissingCell(cell) => cut_short(Message::new("read-cut-cell").text("cell", cell)),
            Self::NoFloor => Message::new("read-no-floor"),
            Self::Level(ref error) => error.message(),
            Self::Size(SizeError::TooLarge(width, height)) => Message::new("read-size-too-large")
                .text("size", format_args!("{width}x{height}"))
                .text("limit", Size::MAX_CELLS),
            Self::Size(SizeError::Empty | SizeError::Syntax) => Message::new("read-size-empty"),
            Self::Placement(end, ref error) => cannot_place(end.name(), placement_message(error)),
            Self::RobotPlacement(ref error) => cannot_place(Message::new("read-end-robot"), placement_message(error)),
        }
    }
}

fn placement_message(error: &PlacementError) -> Message {
    match error {
        PlacementError::Outside(cell, size) => {
            Message::new("read-outside-the-maze").text("cell", cell).text("size", size)
        }
        PlacementError::InsideWall(cell) => Message::new("read-inside-a-wall").text("cell", cell),
        PlacementError::NoFloor | PlacementError::NoGoal => Message::new("read-no-floor"),
    }
}

impl ReadError {
    /// Returns the place and the cause as one message, for the window to translate.
    pub(crate) fn message(&self) -> Message {
        let cause = self.cause.message();
        match self.place {
            Some(place) => Message::new("read-at").phrase("place", place.message()).phrase("cause", cause),
            None => cause,
        }
    }

    /// Whether the file would be read if the user said which is wall and which is floor.
    pub(crate) fn is_about_polarity(&self) -> bool {
        matches!(self.cause, Cause::AmbiguousPolarity { .. })
    }

    /// Whether the maze was refused because it has no floor where a start or a goal must stand.
    pub(crate) fn is_about_placement(&self) -> bool {
        matches!(self.cause, Cause::Placement(..) | Cause::RobotPlacement(_) | Cause::NoFloor)
    }

    /// Drops the advice to use `--wall`, for a user who has named the walls already.
    pub(in crate::formats) fn without_wall_advice(self) -> Self {
        let Cause::Stray(found) = self.cause else { return self };
        Self { cause: Cause::Unexpected { found, expected: "read-expected-cell" }, ..self }
    }

    pub(in crate::formats) fn without_place(self) -> Self {
        self.cause.into()
    }

    /// Whether the error says only that no convincing maze was found, so that a guess at the format would help more.
    pub(in crate::formats) fn is_vague(&self) -> bool {
        matches!(self.cause, Cause::NotAMaze | Cause::SkippedLargerMaze(_))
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl LevelError {
    pub fn at(self, place: Place) -> ReadError {
        Cause::Level(self).at(place)
    }
}
