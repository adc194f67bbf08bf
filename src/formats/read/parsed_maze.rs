//! A maze whose walls have been read, and whose start and goals are not yet decided.

use std::ops::RangeInclusive;

use super::{edge::Edge, marks::FoundMarks};
use crate::{
    formats::base::{Cause, ReadError, ReadNote},
    maze::{Cell, Direction, Maze, Size},
};

/// What a reader found in a file. [`ParsedMaze::finish`] turns it into a board.
pub(in crate::formats) struct ParsedMaze {
    pub maze: Maze,
    pub(super) marks: FoundMarks,
    pub(super) edge: Edge,
    /// Unless something else gives the ends, the maze runs from its south-west corner to its centre.
    pub is_micromouse: bool,
    /// The floor is blank paper or spaces, so it looks the same as whatever lies round the maze.
    pub has_blank_floor: bool,
    pub findings: Vec<ReadNote>,
    /// These are the numbers of the lines that were taken for the maze, if the reader skipped the rest of the text
    /// unchecked.
    pub lines: Option<RangeInclusive<usize>>,
}

impl ParsedMaze {
    /// Makes a maze of thin walls in which every wall stands.
    pub fn of_walls(size: Size, is_micromouse: bool) -> Self {
        let (maze, edge) = (Maze::walled(size), Edge::closed(size));
        let has_blank_floor = !is_micromouse;
        Self {
            maze,
            marks: FoundMarks::default(),
            edge,
            is_micromouse,
            has_blank_floor,
            findings: Vec::new(),
            lines: None,
        }
    }

    /// Removes a wall, or records a gap if the wall is on the edge.
    pub fn open(&mut self, cell: Cell, side: Direction) {
        match self.maze.size().neighbour(cell, side) {
            Some(_) => self.maze.open(cell, side),
            None => self.edge.open(cell, side),
        }
    }

    /// Makes a maze of blocks. `blocks` says for each cell in reading order whether it is a wall.
    pub(super) fn of_blocks(size: Size, blocks: Vec<bool>, marks: FoundMarks) -> Result<Self, ReadError> {
        let maze = Maze::from_block_table(size, blocks).map_err(|_| Cause::NoFloor)?;
        let edge = Edge::open_where(size, |cell| !maze.is_block(cell));
        Ok(Self { maze, marks, edge, is_micromouse: false, has_blank_floor: false, findings: Vec::new(), lines: None })
    }

    /// Whether the file seems to stop between two rows: the top is walled, and the bottom is full of gaps.
    pub fn looks_cut_off_at_the_bottom(&self) -> bool {
        let size = self.maze.size();
        let open = |side| self.edge.openings(side);
        let is_whole_contest_maze = self.is_micromouse && size.width() == size.height();
        let is_walled = open(Direction::North) <= 1 && open(Direction::West) <= 1;
        !is_whole_contest_maze && is_walled && open(Direction::South) >= (size.width() / 4).max(3)
    }
}
