//! Growing tree: dig on from the newest live cell three times in four, else from a random one.

use super::{
    Dice,
    plot::{Ground, Plot},
};

/// A random pick is among this many of the newest live cells, so that it is in the cache whatever the
/// size of the maze. Up to about 250×250, that is all of them.
const REACH: usize = 1 << 15;

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let mut live = vec![plot.break_ground(dice) as u32];
    while !live.is_empty() {
        let oldest = live.len().saturating_sub(REACH);
        let chosen = if dice.below(4) < 3 { live.len() - 1 } else { oldest + dice.below(live.len() - oldest) };
        match dice.direction(plot.sides(live[chosen] as usize, Ground::Fresh)) {
            Some(side) => live.push(plot.dig(live[chosen] as usize, side) as u32),
            None => retire(&mut live, chosen),
        }
    }
}

/// Removes a cell in constant time, and keeps the newest one last.
fn retire(live: &mut Vec<u32>, chosen: usize) {
    let last = live.len() - 1;
    if chosen < last {
        live[chosen] = live[last - 1];
        live[last - 1] = live[last];
    }
    live.pop();
}
