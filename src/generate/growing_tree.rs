//! Growing tree: dig on from the newest live cell three times in four, else from any live cell.

use super::{
    Dice,
    plot::{Ground, Plot},
};

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let mut live = vec![plot.break_ground(dice) as u32];
    while !live.is_empty() {
        let chosen = if dice.below(4) < 3 { live.len() - 1 } else { dice.below(live.len()) };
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
