//! The open set of A*, with no heap, and the byte that A* keeps for each cell.

use super::lead::Lead;
use crate::maze::{Cell, Direction};

/// What a move adds to F. It adds 1 to G, and changes H by at most 1.
#[derive(Clone, Copy)]
pub(super) enum Rise {
    Zero,
    One,
    Two,
}

/// A stack for each F from the lowest up, since no open cell is more than a [`Rise`] above that.
#[derive(Clone, Debug)]
pub(super) struct OpenSet([Stack; 3]);

#[derive(Clone, Debug)]
struct Stack {
    cells: Vec<(Cell, Lead)>,
    /// The bit that stands for this stack in a [`Mark`].
    flag: u8,
}

impl OpenSet {
    pub fn new() -> Self {
        Self(Mark::STACK_FLAGS.map(|flag| Stack { cells: Vec::new(), flag }))
    }

    /// Opens the cell that has this `mark`, at `rise` above the lowest F, unless it has a route that is as good.
    #[inline(always)]
    pub fn offer(&mut self, mark: &mut Mark, entered: Direction, rise: Rise, cell: (Cell, Lead)) {
        let mut open = |as_good: u8, stack: &mut Stack| {
            if mark.0 & as_good == 0 {
                *mark = Mark(Mark::REACHED | stack.flag | entered as u8);
                stack.cells.push(cell);
            }
        };
        let [lowest, middle, highest] = &mut self.0;
        match rise {
            Rise::Zero => open(lowest.flag, lowest),
            Rise::One => open(lowest.flag | middle.flag, middle),
            Rise::Two => open(Mark::CLOSED, highest),
        }
    }

    /// The newest cell of the lowest F. One whose route was improved is in two stacks, and comes out twice.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cell, Lead)> {
        if self.0[0].cells.is_empty() {
            let emptied = self.0.iter().position(|stack| !stack.cells.is_empty())?;
            self.0.rotate_left(emptied);
        }
        self.0[0].cells.pop()
    }
}

/// Whether a cell has been reached, the flag of its stack, and the way it was entered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark(u8);

impl Mark {
    pub const UNSEEN: Self = Self(0);
    const REACHED: u8 = 0b10_0000;
    const STACK_FLAGS: [u8; 3] = [0b00_0100, 0b00_1000, 0b01_0000];
    /// Every flag at once, so that no route looks better than the one it has.
    const CLOSED: u8 = 0b01_1100;

    /// `None` until the cell has been reached.
    pub fn entered(self) -> Option<Direction> {
        (self.0 & Self::REACHED != 0).then(|| Direction::ALL[usize::from(self.0 & 3)])
    }

    pub fn is_closed(self) -> bool {
        self.0 & Self::CLOSED == Self::CLOSED
    }

    pub fn close(&mut self) {
        self.0 |= Self::CLOSED;
    }
}
