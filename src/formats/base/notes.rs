//! Notes that tell the user how a file was read.

use std::fmt;

use super::{
    end::End,
    level_version::{LEVEL_FORMAT, LEVEL_VERSION},
    message::Message,
};
use crate::maze::{Cell, Size};

/// A start or a goal that the file did not mark. Its message says which cell was taken, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub(crate) end: End,
    pub(in crate::formats) rule: AssumptionRule,
    /// This is the cell that was taken. Among the goals in the centre of a micromouse maze, it is the one that the
    /// route reaches.
    pub(crate) cell: Cell,
}

/// Why a cell was taken for an end that the file does not mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum AssumptionRule {
    Gap,
    MicromouseStart,
    MicromouseGoal,
    FirstFloorCell,
    LastFloorCell,
}

impl Assumption {
    pub(crate) fn message(&self) -> Message {
        let id = match self.rule {
            AssumptionRule::Gap => "note-assumed-gap",
            AssumptionRule::MicromouseStart => "note-assumed-south-west",
            AssumptionRule::MicromouseGoal => "note-assumed-centre",
            AssumptionRule::FirstFloorCell => "note-assumed-first-cell",
            AssumptionRule::LastFloorCell => "note-assumed-last-cell",
        };
        Message::new(id).phrase("end", self.end.name()).text("cell", self.cell)
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Something that the reader had to work out about a file, and that the user is told in a note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadNote {
    /// This unusual character was taken for the walls.
    Walls(char),
    /// This character was taken for a route that is drawn in, and so for floor.
    Route(char),
    /// Each cell takes this many columns of text.
    WideCells(u32),
    /// The picture has thin walls, and its cells are this many pixels apart.
    Cells(Size, f64),
    /// The picture has blocks of this many pixels.
    Blocks(Size, f64),
    /// The walls of the picture are light lines on a dark ground.
    LightWalls,
    /// The picture is an animation, of which only the first frame was read.
    FirstFrame,
    /// A mark in a picture is taken for this end, though its colour does not say so.
    SpotAsEnd(End, Cell),
    /// This many marks in a picture are taken for neither end.
    IgnoredSpots(usize),
    /// The space round a maze that is no rectangle has been walled off.
    Outside,
    /// Wall text has this many marks that would be terrain in a level.
    IgnoredTerrain(usize),
    /// The start is also a goal, so the route has no moves.
    StartIsGoal(Cell),
    /// The file is a pack of this many levels, of which the first was read.
    FirstOfAPack(usize),
}

impl ReadNote {
    pub fn message(self) -> Message {
        let grid = |id, size: Size, pitch: f64| {
            let to_one_decimal = (pitch * 10.0).round() / 10.0;
            Message::new(id).text("size", format_args!("{}×{}", size.width(), size.height())).count(to_one_decimal)
        };
        match self {
            Self::Walls(wall) => Message::new("note-walls").character("character", wall),
            Self::Route(mark) => Message::new("note-route").character("character", mark),
            Self::WideCells(columns) => Message::new("note-wide-cells").count(columns.into()),
            Self::Cells(size, pitch) => grid("note-cells", size, pitch),
            Self::Blocks(size, pitch) => grid("note-blocks", size, pitch),
            Self::LightWalls => Message::new("note-light-walls"),
            Self::FirstFrame => Message::new("note-first-frame"),
            Self::SpotAsEnd(end, cell) => Message::new("note-spot").phrase("end", end.name()).text("cell", cell),
            Self::IgnoredSpots(count) => Message::new("note-ignored-spots").count(count as f64),
            Self::Outside => Message::new("note-outside"),
            Self::IgnoredTerrain(count) => {
                Message::new("note-ignored-terrain").count(count as f64).phrase("advice", how_to_add_a_header())
            }
            Self::FirstOfAPack(count) => Message::new("note-first-of-a-pack").text("levels", count),
            Self::StartIsGoal(cell) => Message::new("note-start-is-goal").text("cell", cell),
        }
    }
}

impl fmt::Display for ReadNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Tells the user how to make a level of a bare map.
fn how_to_add_a_header() -> Message {
    Message::new("note-level-header").text("format", LEVEL_FORMAT).text("version", LEVEL_VERSION)
}
