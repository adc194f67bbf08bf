//! What a program writes on the maze to show its thoughts. It changes no rule.

use std::collections::{HashMap, HashSet};

use crate::maze::{Cell, Direction};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chalk {
    Wall { cell: Cell, side: Direction, stands: bool },
    Colour(Cell, Option<Colour>),
    Text(Cell, Option<String>),
    ClearColours,
    ClearTexts,
}

#[derive(Default)]
pub struct Chalkboard {
    /// Each from both of its sides.
    pub walls: HashSet<(Cell, Direction)>,
    pub colours: HashMap<Cell, Colour>,
    pub texts: HashMap<Cell, String>,
}

impl Colour {
    /// A capital is the darker shade.
    pub(super) fn of_letter(letter: char) -> Option<Self> {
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

impl Chalkboard {
    pub fn apply(&mut self, chalk: Chalk) {
        match chalk {
            Chalk::Wall { cell, side, stands } => {
                for face in [(cell, side), (cell.towards(side), side.opposite())] {
                    _ = if stands { self.walls.insert(face) } else { self.walls.remove(&face) };
                }
            }
            Chalk::Colour(cell, Some(colour)) => _ = self.colours.insert(cell, colour),
            Chalk::Colour(cell, None) => _ = self.colours.remove(&cell),
            Chalk::Text(cell, Some(text)) => _ = self.texts.insert(cell, text),
            Chalk::Text(cell, None) => _ = self.texts.remove(&cell),
            Chalk::ClearColours => self.colours.clear(),
            Chalk::ClearTexts => self.texts.clear(),
        }
    }
}
