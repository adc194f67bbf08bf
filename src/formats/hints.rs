//! What only the user can know about a file, and what the reader tells them in return.

use std::fmt;

use crate::maze::{Cell, Size};

/// They go before whatever the file says or seems to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    /// If there are any, these characters are the walls, and all others but marks are floor.
    pub walls: String,
    pub polarity: Polarity,
    /// Each pixel of a picture is a block.
    pub is_pixels: bool,
}

/// Which is wall and which is floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Polarity {
    /// A file that could be meant either way is refused.
    #[default]
    Unsaid,
    Usual,
    Inverted,
}

/// How a file was read, where that was not a matter of course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    Walls(char),
    Route(char),
    /// Each takes so many columns.
    WideCells(u32),
    /// Of so many pixels each.
    Cells(Size, f64),
    Blocks(Size, f64),
    LightWalls,
}

impl Finding {
    /// With a decimal only if it has one.
    pub fn pixels(pitch: f64) -> String {
        ((pitch * 10.0).round() / 10.0).to_string()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, pitch, what) = match *self {
            Self::Walls(wall) => return write!(f, "{wall:?} is taken for a wall"),
            Self::Route(mark) => return write!(f, "{mark:?} is taken for a route that was drawn in, and so for floor"),
            Self::WideCells(columns) => return write!(f, "each cell is taken to be {columns} characters wide"),
            Self::LightWalls => return f.write_str("the light lines are taken for walls"),
            Self::Cells(size, pitch) => (size, Self::pixels(pitch), "cells"),
            Self::Blocks(size, pitch) => (size, Self::pixels(pitch), "blocks"),
        };
        let unit = if pitch == "1" { "pixel" } else { "pixels" };
        write!(f, "the picture has {}×{} {what} of {pitch} {unit}", size.width(), size.height())
    }
}
