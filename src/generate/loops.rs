//! Turns dead ends into loops.

use std::{fmt, str::FromStr};

use super::Dice;
use crate::maze::{Cell, Exits, Maze};

/// The share of a maze's dead ends that are opened up, in hundredths. Its text form is a number from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Loops(u8);

/// The share was not a number from 0 to 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the share of dead ends to open is a number from 0 to 1, such as 0.25")]
#[non_exhaustive]
pub struct LoopsError;

impl Loops {
    /// Opens no dead end, which leaves exactly one route between any two cells.
    pub const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(100);

    /// Rounds `share` to the nearest hundredth.
    ///
    /// # Errors
    /// If `share` is not from 0 to 1.
    pub fn new(share: f64) -> Result<Self, LoopsError> {
        (0.0..=1.0).contains(&share).then(|| Self((share * 100.0).round() as u8)).ok_or(LoopsError)
    }

    pub(crate) fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Loops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.share().fmt(f)
    }
}

impl FromStr for Loops {
    type Err = LoopsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.trim().parse().map_err(|_| LoopsError)?)
    }
}

/// Opens a wall in random dead ends until the share given by `loops` is gone. A maze of blocks is left as it is.
pub(super) fn open_dead_ends(maze: &mut Maze, loops: Loops, dice: &mut Dice) {
    if loops == Loops::NONE || maze.is_made_of_blocks() {
        return;
    }
    let size = maze.size();
    let is_dead_end = |maze: &Maze, cell: Cell| maze.exits(cell).len() == 1;
    let mut dead_ends: Vec<Cell> = size.cells().filter(|&cell| is_dead_end(maze, cell)).collect();
    dice.shuffle(&mut dead_ends);

    let mut to_open = (dead_ends.len() * usize::from(loops.percent())).div_ceil(100);
    for cell in dead_ends {
        if to_open == 0 {
            return;
        }
        if !is_dead_end(maze, cell) {
            continue;
        }
        // A cell with no exit at all is not part of this maze.
        let walls = Exits::matching(|side| !maze.is_open(cell, side) && maze.exits(cell.towards(side)) != Exits::NONE);
        if let Some(side) = dice.direction(walls) {
            // Opening one wall can remove two dead ends, and both count.
            to_open = to_open.saturating_sub(1 + usize::from(is_dead_end(maze, cell.towards(side))));
            maze.open(cell, side);
        }
    }
}
