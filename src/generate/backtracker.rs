//! Depth-first search: dig on until boxed in, then back up to the last cell with a way out.

use super::{
    Dice,
    plot::{Ground, Plot},
};

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let mut here = plot.break_ground(dice);
    let mut way_back = vec![0; plot.spot_count()];
    let mut depth = 0;
    loop {
        let choices = plot.sides(here, Ground::Fresh);
        if let Some(side) = dice.direction(choices) {
            // Only a cell with a choice left is worth coming back to. Writing it anyway saves a branch.
            way_back[depth] = here as u32;
            depth += usize::from(choices.len() > 1);
            here = plot.dig(here, side);
        } else if depth > 0 {
            depth -= 1;
            here = way_back[depth] as usize;
        } else {
            return;
        }
    }
}
