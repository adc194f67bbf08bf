//! Parses the lines that a program prints into requests.

use super::{Colour, DrawCommand, stats::Stat};
use crate::maze::{Cell, Direction, Size};

/// The most characters that a program can write on one cell.
const LONGEST_TEXT: usize = 10;

/// One command of the mms protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Width,
    Height,
    /// Asks whether there is a wall on that side within this many half steps.
    Wall(Turn, i64),
    /// Asks whether there is a wall in a diagonal direction. From the middle of a cell, a diagonal always meets a
    /// corner post.
    Diagonal,
    /// Moves forward by this many cells.
    Forward(i64),
    Turn(Turn),
    WasReset,
    AckReset,
    Stat(Stat),
    DrawCommand(DrawCommand),
    /// A command of mms, with this name, that needs half steps or turns of 45°.
    Unsupported(&'static str),
}

/// A direction relative to the mouse's heading. The variants are in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    None,
    Right,
    About,
    Left,
}

impl Turn {
    /// Returns the direction that this turn gives from `heading`.
    pub fn apply_to(self, heading: Direction) -> Direction {
        Direction::ALL[(heading as usize + self as usize) % 4]
    }
}

impl Request {
    /// Parses one line. Returns `None` for a line that is not a valid command, which is ignored, as in mms.
    pub fn parse(line: &str, size: Size) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (&name, arguments) = words.split_first()?;
        // As in mms, an argument that is not a number counts as 0.
        let count = arguments.first().map_or(1, |word| word.parse().unwrap_or(0));
        Some(match (name, arguments) {
            ("mazeWidth", []) => Self::Width,
            ("mazeHeight", []) => Self::Height,
            ("wallFront", [] | [_]) => Self::Wall(Turn::None, count),
            ("wallRight", [] | [_]) => Self::Wall(Turn::Right, count),
            ("wallBack", [] | [_]) => Self::Wall(Turn::About, count),
            ("wallLeft", [] | [_]) => Self::Wall(Turn::Left, count),
            ("wallFrontRight" | "wallFrontLeft" | "wallBackRight" | "wallBackLeft", [] | [_]) => Self::Diagonal,
            ("moveForward", [] | [_]) => Self::Forward(count),
            ("moveForwardHalf", [_]) if count % 2 == 0 => Self::Forward(count / 2),
            ("moveForwardHalf", [] | [_]) => Self::Unsupported("moveForwardHalf"),
            ("turnRight" | "turnRight90", []) => Self::Turn(Turn::Right),
            ("turnLeft" | "turnLeft90", []) => Self::Turn(Turn::Left),
            ("turnRight45", []) => Self::Unsupported("turnRight45"),
            ("turnLeft45", []) => Self::Unsupported("turnLeft45"),
            ("wasReset", []) => Self::WasReset,
            ("ackReset", []) => Self::AckReset,
            ("getStat", [stat]) => Self::Stat(Stat::parse(stat)?),
            _ => Self::DrawCommand(parse_drawing(name, arguments, size)?),
        })
    }
}

/// Parses a drawing command. Returns `None` if the name or the arguments are invalid.
fn parse_drawing(name: &str, arguments: &[&str], size: Size) -> Option<DrawCommand> {
    // The program counts rows from the bottom.
    let cell = |x: &str, y: &str| {
        let from_the_top = (size.height() - 1).checked_sub(y.parse().ok()?)?;
        Some(Cell::new(x.parse().ok()?, from_the_top)).filter(|&cell| size.contains(cell))
    };
    Some(match (name, arguments) {
        ("setWall" | "clearWall", [x, y, side]) => {
            let side = Direction::ALL["nesw".find(side.parse::<char>().ok()?)?];
            DrawCommand::Wall { cell: cell(x, y)?, side, stands: name == "setWall" }
        }
        ("setColor", [x, y, letter]) => {
            DrawCommand::Colour(cell(x, y)?, Some(Colour::from_letter(letter.parse().ok()?)?))
        }
        ("clearColor", [x, y]) => DrawCommand::Colour(cell(x, y)?, None),
        ("clearAllColor", []) => DrawCommand::ClearColours,
        ("setText", [x, y, words @ ..]) => {
            let printable = |character: char| if character.is_ascii() { character } else { '?' };
            DrawCommand::Text(cell(x, y)?, Some(words.join(" ").chars().take(LONGEST_TEXT).map(printable).collect()))
        }
        ("clearText", [x, y]) => DrawCommand::Text(cell(x, y)?, None),
        ("clearAllText", []) => DrawCommand::ClearTexts,
        _ => return None,
    })
}
