//! Where a file leaves the outer wall of its maze open. A `Maze` is always closed, so it cannot hold this.

use crate::maze::{Cell, Direction, Size};

/// The openings in the four sides of a maze's rectangle.
pub(super) struct Edge {
    size: Size,
    /// This has an entry for each outward side of a cell, clockwise from the top left corner.
    is_open: Vec<bool>,
}

/// A run of openings that touch each other, which may go round a corner.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// This is the gap's first cell in reading order.
    pub cell: Cell,
    pub is_in_top: bool,
    pub is_in_bottom: bool,
}

impl Edge {
    pub fn closed(size: Size) -> Self {
        Self { size, is_open: vec![false; 2 * (size.width() + size.height()) as usize] }
    }

    /// Makes an edge that is open at each of its cells that passes `test`.
    pub fn open_where(size: Size, test: impl Fn(Cell) -> bool) -> Self {
        let mut edge = Self::closed(size);
        for place in 0..edge.is_open.len() {
            edge.is_open[place] = test(edge.side_at(place).0);
        }
        edge
    }

    /// Opens one `side` of `cell`, which must face out of the maze.
    pub fn open(&mut self, cell: Cell, side: Direction) {
        let place = self.place_of(cell, side);
        self.is_open[place] = true;
    }

    /// Whether one `side` of `cell` is open. The side must face out of the maze.
    pub fn is_open_at(&self, cell: Cell, side: Direction) -> bool {
        self.is_open[self.place_of(cell, side)]
    }

    /// Returns each opening as its cell and the side of that cell.
    pub fn open_sides(&self) -> impl Iterator<Item = (Cell, Direction)> {
        (0..self.is_open.len()).filter(|&place| self.is_open[place]).map(|place| self.side_at(place))
    }

    /// Returns the index in `is_open` of an outward side of a cell.
    fn place_of(&self, cell: Cell, side: Direction) -> usize {
        let width = self.size.width();
        let height = self.size.height();
        let along = match side {
            Direction::North => cell.x,
            Direction::East => cell.y,
            Direction::South => width - 1 - cell.x,
            Direction::West => height - 1 - cell.y,
        };
        self.corners()[side as usize] + along as usize
    }

    /// Counts the openings in one `side` of the maze.
    pub fn openings(&self, side: Direction) -> u32 {
        let corners = self.corners();
        self.is_open[corners[side as usize]..corners[side as usize + 1]].iter().filter(|&&open| open).count() as u32
    }

    /// Returns the share of the edge that is open, from 0 to 1.
    pub fn open_share(&self) -> f64 {
        self.is_open.iter().filter(|&&open| open).count() as f64 / self.is_open.len() as f64
    }

    /// Whether two thirds of the outer wall stand, which is enough for its gaps to be an entrance and an exit.
    pub fn is_a_frame(&self) -> bool {
        self.open_share() < 0.34
    }

    /// Counts the gaps.
    pub fn gaps(&self) -> usize {
        let mut gaps = 0;
        self.for_each_gap(|_| gaps += 1);
        gaps
    }

    pub fn for_each_gap(&self, mut visit: impl FnMut(Gap)) {
        // Beginning at a wall keeps a gap round the top left corner in one piece.
        let first = self.is_open.iter().position(|open| !open).unwrap_or_default();
        let mut gap: Option<Gap> = None;
        for place in (first..self.is_open.len()).chain(0..first) {
            if self.is_open[place] {
                let (cell, side) = self.side_at(place);
                let gap = gap.get_or_insert(Gap { cell, is_in_top: false, is_in_bottom: false });
                gap.cell = gap.cell.min(cell);
                gap.is_in_top |= side == Direction::North;
                gap.is_in_bottom |= side == Direction::South;
            } else if let Some(gap) = gap.take() {
                visit(gap);
            }
        }
        gap.into_iter().for_each(visit);
    }

    /// Returns the index in `is_open` at which each side begins, in the order of [`Direction::ALL`], and then the index
    /// at which the last side ends.
    fn corners(&self) -> [usize; 5] {
        let width = self.size.width() as usize;
        let height = self.size.height() as usize;
        [0, width, width + height, 2 * width + height, 2 * (width + height)]
    }

    /// Returns the cell and the side for an index in `is_open`.
    fn side_at(&self, place: usize) -> (Cell, Direction) {
        let [_, east, south, west, end] = self.corners();
        let last = self.size.last_cell();
        if place < east {
            (Cell::new(place as u32, 0), Direction::North)
        } else if place < south {
            (Cell::new(last.x, (place - east) as u32), Direction::East)
        } else if place < west {
            (Cell::new((west - 1 - place) as u32, last.y), Direction::South)
        } else {
            (Cell::new(0, (end - 1 - place) as u32), Direction::West)
        }
    }
}
