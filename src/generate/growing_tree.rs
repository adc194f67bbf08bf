//! Growing tree: keeps a list of active cells, which may still have unvisited neighbours. Three times in four it carves
//! on from the newest active cell, and otherwise from a random one.

use super::{
    Dice,
    grid::{CarvingGrid, CellStatus},
};

/// A random pick is limited to this many of the newest active cells, so that the picked cell is in the CPU cache
/// whatever the size of the maze. Up to about 250×250, that includes every active cell.
const RANDOM_PICK_WINDOW: usize = 1 << 15;

pub(super) fn carve(grid: &mut CarvingGrid, dice: &mut Dice) {
    let mut active = vec![grid.carve_first_cell(dice) as u32];
    while !active.is_empty() {
        let oldest = active.len().saturating_sub(RANDOM_PICK_WINDOW);
        let chosen = if dice.below(4) < 3 { active.len() - 1 } else { oldest + dice.below(active.len() - oldest) };
        match dice.direction(grid.sides(active[chosen] as usize, CellStatus::Unvisited)) {
            Some(side) => active.push(grid.carve_passage(active[chosen] as usize, side) as u32),
            None => remove_active(&mut active, chosen),
        }
    }
}

/// Removes the cell at index `chosen` in constant time, and keeps the newest cell last.
fn remove_active(active: &mut Vec<u32>, chosen: usize) {
    let last = active.len() - 1;
    if chosen < last {
        active[chosen] = active[last - 1];
        active[last - 1] = active[last];
    }
    active.pop();
}
