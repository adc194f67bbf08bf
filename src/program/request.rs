//! One line from a program.

use super::{Chalk, Colour, stats::Stat};
use crate::maze::{Cell, Direction, Size};

const LONGEST_TEXT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Width,
    Height,
    /// Whether a wall is within so many half steps.
    Wall(Turn, i64),
    /// From the middle of a cell, a diagonal always meets a post.
    Diagonal,
    Forward(i64),
    Turn(Turn),
    WasReset,
    AckReset,
    Stat(Stat),
    Chalk(Chalk),
    Unsupported(&'static str),
}

/// From the way that the mouse faces, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    None,
    Right,
    About,
    Left,
}

impl Turn {
    pub fn from(self, heading: Direction) -> Direction {
        Direction::ALL[(heading as usize + self as usize) % 4]
    }
}

impl Request {
    /// `None` for a line that is to be ignored, as in mms.
    pub fn parse(line: &str, size: Size) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (&name, arguments) = words.split_first()?;
        // As in mms, what is no number counts as 0.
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
            ("getStat", [stat]) => Self::Stat(Stat::named(stat)?),
            _ => Self::Chalk(chalk(name, arguments, size)?),
        })
    }
}

fn chalk(name: &str, arguments: &[&str], size: Size) -> Option<Chalk> {
    // The program counts rows from the bottom.
    let cell = |x: &str, y: &str| {
        let from_the_top = (size.height() - 1).checked_sub(y.parse().ok()?)?;
        Some(Cell::new(x.parse().ok()?, from_the_top)).filter(|&cell| size.contains(cell))
    };
    Some(match (name, arguments) {
        ("setWall" | "clearWall", [x, y, side]) => {
            let side = Direction::ALL["nesw".find(side.parse::<char>().ok()?)?];
            Chalk::Wall { cell: cell(x, y)?, side, stands: name == "setWall" }
        }
        ("setColor", [x, y, letter]) => Chalk::Colour(cell(x, y)?, Some(Colour::of_letter(letter.parse().ok()?)?)),
        ("clearColor", [x, y]) => Chalk::Colour(cell(x, y)?, None),
        ("clearAllColor", []) => Chalk::ClearColours,
        ("setText", [x, y, words @ ..]) => {
            let printable = |character: char| if character.is_ascii() { character } else { '?' };
            Chalk::Text(cell(x, y)?, Some(words.join(" ").chars().take(LONGEST_TEXT).map(printable).collect()))
        }
        ("clearText", [x, y]) => Chalk::Text(cell(x, y)?, None),
        ("clearAllText", []) => Chalk::ClearTexts,
        _ => return None,
    })
}
