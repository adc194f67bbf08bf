//! Generates an open floor with obstacles. Each obstacle is a winding line of blocks. It touches no other obstacle, not
//! even at a corner, and meets the edge of the grid only where it begins. No obstacle can therefore cut off any floor.

use super::Dice;
use crate::maze::{Cell, Direction, Maze, Size};

/// The most blocks that one obstacle can have.
const LONGEST_OBSTACLE: usize = 9;

pub(super) fn scatter(size: Size, dice: &mut Dice) -> Maze {
    let mut blocks = vec![false; size.cell_count()];
    let is_on_edge = |cell| Direction::ALL.iter().any(|&side| size.neighbour(cell, side).is_none());
    // A single row or column has no room to walk round anything.
    let has_room = size.width() > 1 && size.height() > 1;
    for root in size.cells().filter(|&cell| has_room && cell != Cell::new(0, 0) && cell != size.last_cell()) {
        if dice.below(3) != 0 || neighbourhood(size, root).any(|near| blocks[size.index(near)]) {
            continue;
        }
        blocks[size.index(root)] = true;
        let mut before = root;
        let mut tip = root;
        let mut heading = Direction::ALL[dice.below(4)];
        for _ in 0..2 + dice.below(LONGEST_OBSTACLE - 2) {
            let can_grow = |&side: &Direction| {
                size.neighbour(tip, side).is_some_and(|next| {
                    let touches_only_its_own_end = |near| near == tip || near == before || !blocks[size.index(near)];
                    next != before && !is_on_edge(next) && neighbourhood(size, next).all(touches_only_its_own_end)
                })
            };
            let first = if dice.below(4) == 0 { dice.below(4) } else { heading as usize };
            let Some(side) = (first..first + 4).map(|turn| Direction::ALL[turn % 4]).find(can_grow) else { break };
            before = tip;
            tip = tip.towards(side);
            heading = side;
            blocks[size.index(tip)] = true;
        }
    }
    Maze::from_block_table(size, blocks).expect("the corners stay floor")
}

/// Lists `cell` and the up to eight cells that touch it.
fn neighbourhood(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let span = |middle: u32| middle.saturating_sub(1)..=middle + 1;
    span(cell.y).flat_map(move |y| span(cell.x).map(move |x| Cell::new(x, y))).filter(move |&near| size.contains(near))
}
