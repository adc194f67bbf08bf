//! Depth-first search: dig on until boxed in, then back up to the last cell with a way out.

use super::{
    Dice,
    plot::{Ground, Plot},
};

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let mut here = plot.break_ground(dice);
    let mut way_back = Vec::new();
    loop {
        if let Some(side) = dice.direction(plot.sides(here, Ground::Fresh)) {
            way_back.push(here as u32);
            here = plot.dig(here, side);
        } else if let Some(earlier) = way_back.pop() {
            here = earlier as usize;
        } else {
            return;
        }
    }
}
