//! The walls, colours and text that a program draws on the maze to show what it is thinking. They have no effect on the
//! rules.

use std::collections::{HashMap, HashSet};

use crate::maze::{Cell, Direction};

/// A colour's red, green and blue channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// One drawing command from a program. For a colour or a text, `None` clears the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawCommand {
    /// Draws a wall if `stands`, and otherwise erases it.
    Wall {
        cell: Cell,
        side: Direction,
        stands: bool,
    },
    Colour(Cell, Option<Colour>),
    Text(Cell, Option<String>),
    ClearColours,
    ClearTexts,
}

/// Everything that a program has drawn and not erased.
#[derive(Default)]
pub struct ProgramDrawing {
    /// Each wall is listed twice, once from each side.
    pub walls: HashSet<(Cell, Direction)>,
    pub colours: HashMap<Cell, Colour>,
    pub texts: HashMap<Cell, String>,
}

impl Colour {
    /// Returns the colour that mms names by `letter`. A capital letter gives a darker shade.
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let bright = match letter.to_ascii_lowercase() {
            'k' => [0, 0, 0],
            'w' => [255, 255, 255],
            'a' => [170, 170, 170],
            'r' => [240, 60, 60],
            'o' => [250, 150, 40],
            'y' => [240, 220, 50],
            'g' => [60, 210, 90],
            'c' => [50, 210, 220],
            'b' => [70, 110, 250],
            'v' => [170, 90, 240],
            _ => return None,
        };
        Some(Self(if letter.is_uppercase() { bright.map(|channel| channel / 2) } else { bright }))
    }
}

impl ProgramDrawing {
    pub fn apply(&mut self, chalk: DrawCommand) {
        match chalk {
            DrawCommand::Wall { cell, side, stands } => {
                for face in [(cell, side), (cell.towards(side), side.opposite())] {
                    _ = if stands { self.walls.insert(face) } else { self.walls.remove(&face) };
                }
            }
            DrawCommand::Colour(cell, Some(colour)) => _ = self.colours.insert(cell, colour),
            DrawCommand::Colour(cell, None) => _ = self.colours.remove(&cell),
            DrawCommand::Text(cell, Some(text)) => _ = self.texts.insert(cell, text),
            DrawCommand::Text(cell, None) => _ = self.texts.remove(&cell),
            DrawCommand::ClearColours => self.colours.clear(),
            DrawCommand::ClearTexts => self.texts.clear(),
        }
    }
}
