//! The open set of A*, which uses three stacks instead of a heap, and the byte of state that A* keeps for each cell.
//!
//! G is the number of moves made so far, H is the estimate of the moves that remain, and F is their sum.

use super::queued_cell::QueuedCell;
use crate::maze::{Cell, Direction};

/// How much a move increases F. A move adds 1 to G, and changes H by at most 1.
#[derive(Clone, Copy)]
pub(super) enum FIncrease {
    Zero,
    One,
    Two,
}

/// The open cells, in one stack for each F, lowest first. Three stacks are enough, because no open cell's F is more
/// than 2 above the lowest.
#[derive(Clone, Debug)]
pub(super) struct OpenSet([Stack; 3]);

/// The open cells that have the same F.
#[derive(Clone, Debug)]
struct Stack {
    cells: Vec<(Cell, QueuedCell)>,
    /// The bit that stands for this stack in a [`CellState`].
    flag: u8,
}

impl OpenSet {
    pub fn new() -> Self {
        Self(CellState::STACK_FLAGS.map(|flag| Stack { cells: Vec::new(), flag }))
    }

    /// Opens `cell` with an F that is `f_increase` above the lowest, unless the cell already has a route that is as
    /// good. `state` is that cell's state, and `entered` is the direction of the move into the cell.
    #[inline(always)]
    pub fn offer(
        &mut self,
        state: &mut CellState,
        entered: Direction,
        f_increase: FIncrease,
        cell: (Cell, QueuedCell),
    ) {
        let mut open = |flags_of_routes_as_good: u8, stack: &mut Stack| {
            if state.0 & flags_of_routes_as_good == 0 {
                *state = CellState(CellState::REACHED | stack.flag | entered as u8);
                stack.cells.push(cell);
            }
        };
        let [lowest, middle, highest] = &mut self.0;
        match f_increase {
            FIncrease::Zero => open(lowest.flag, lowest),
            FIncrease::One => open(lowest.flag | middle.flag, middle),
            FIncrease::Two => open(CellState::CLOSED, highest),
        }
    }

    /// Removes the newest cell of those with the lowest F. A cell whose route was improved is in two stacks, so it is
    /// returned twice.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cell, QueuedCell)> {
        if self.0[0].cells.is_empty() {
            let empty_stacks = self.0.iter().position(|stack| !stack.cells.is_empty())?;
            self.0.rotate_left(empty_stacks);
        }
        self.0[0].cells.pop()
    }
}

/// What A* knows about one cell: whether the cell has been reached, the flag of the stack that it is in, and the
/// direction in which it was entered.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellState(u8);

impl CellState {
    pub const UNSEEN: Self = Self(0);
    const REACHED: u8 = 0b10_0000;
    const STACK_FLAGS: [u8; 3] = [0b00_0100, 0b00_1000, 0b01_0000];
    /// A closed cell has the flags of all three stacks, so that no new route looks better than the one that it has.
    const CLOSED: u8 = 0b01_1100;

    /// The direction in which the cell was entered, or `None` if it has not been reached.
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
