//! The ground that a generator digs in.

use super::Dice;
use crate::maze::{Cell, Direction, Exits, Maze, Size};

/// A cell of a [`Plot`].
pub(super) type Spot = usize;

/// Each has a bit of its own, above the four that [`Exits`] take.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    /// Not part of this maze.
    Outside = 0x80,
    /// Not reached yet.
    Fresh = 0x10,
    /// Next to the maze and waiting its turn.
    Frontier = 0x20,
    /// Part of the maze.
    Dug = 0x40,
}

/// A grid with a rim of [`Ground::Outside`], so that looking at a neighbour needs no edge test.
pub(super) struct Plot {
    size: Size,
    /// A spot's [`Ground`] and its exits share a byte, so that reaching it is one cache miss.
    spots: Vec<u8>,
    offsets: [isize; 4],
}

impl Plot {
    pub fn whole(size: Size) -> Self {
        let stride = size.width() as usize + 2;
        let spots = stride * (size.height() as usize + 2);
        let mut ground = vec![Ground::Outside as u8; spots];
        for row in ground.chunks_mut(stride).skip(1).take(size.height() as usize) {
            row[1..stride - 1].fill(Ground::Fresh as u8);
        }
        let stride = stride as isize;
        Self { size, spots: ground, offsets: [-stride, 1, stride, -1] }
    }

    /// Only the cells that pass `is_inside`, which must be connected.
    pub fn part(size: Size, is_inside: impl Fn(Cell) -> bool) -> Self {
        let mut plot = Self::whole(size);
        for cell in size.cells().filter(|&cell| !is_inside(cell)) {
            plot.mark(plot.spot(cell), Ground::Outside);
        }
        plot
    }

    /// One more than the highest [`Spot`].
    pub fn spot_count(&self) -> usize {
        self.spots.len()
    }

    pub fn is(&self, spot: Spot, ground: Ground) -> bool {
        self.spots[spot] & ground as u8 != 0
    }

    /// For a spot that has no exits yet.
    pub fn mark(&mut self, spot: Spot, ground: Ground) {
        self.spots[spot] = ground as u8;
    }

    pub fn beside(&self, spot: Spot, side: Direction) -> Spot {
        spot.wrapping_add_signed(self.offsets[side as usize])
    }

    /// The sides of `spot` on which the ground is `wanted`.
    #[inline]
    pub fn sides(&self, spot: Spot, wanted: Ground) -> Exits {
        Exits::matching(|side| self.is(self.beside(spot, side), wanted))
    }

    /// Digs out a random first cell.
    pub fn break_ground(&mut self, dice: &mut Dice) -> Spot {
        loop {
            let spot = self.spot(self.size.cell(dice.below(self.size.cell_count())));
            if self.is(spot, Ground::Fresh) {
                self.mark(spot, Ground::Dug);
                return spot;
            }
        }
    }

    /// Removes a wall, makes the cells on both sides part of the maze, and returns the far one.
    #[inline]
    pub fn dig(&mut self, spot: Spot, side: Direction) -> Spot {
        let beyond = self.beside(spot, side);
        for (end, exit) in [(spot, side), (beyond, side.opposite())] {
            self.spots[end] = Ground::Dug as u8 | Exits::from_bits(self.spots[end]).bits() | 1 << exit as u8;
        }
        beyond
    }

    pub fn into_maze(self) -> Maze {
        let mut exits = Vec::with_capacity(self.size.cell_count());
        for y in 0..self.size.height() {
            let row = &self.spots[self.spot(Cell::new(0, y))..][..self.size.width() as usize];
            exits.extend(row.iter().copied().map(Exits::from_bits));
        }
        Maze::from_exits(self.size, exits)
    }

    fn spot(&self, cell: Cell) -> Spot {
        (cell.y as usize + 1) * (self.size.width() as usize + 2) + cell.x as usize + 1
    }
}
