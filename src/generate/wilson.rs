//! Wilson's algorithm: from each cell wander until the maze is met, then dig the walk without its loops.

use super::{
    Dice,
    plot::{Ground, Plot},
};
use crate::maze::Direction;

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    plot.break_ground(dice);
    // Keeping only the last way out of each cell is what erases the loops.
    let mut way_out = vec![Direction::North; plot.spot_count()];
    for origin in 0..plot.spot_count() {
        let mut here = origin;
        while plot.is(here, Ground::Fresh) {
            let side = Direction::ALL[dice.below(4)];
            let next = plot.beside(here, side);
            if !plot.is(next, Ground::Outside) {
                way_out[here] = side;
                here = next;
            }
        }
        let meeting = here;
        here = origin;
        while here != meeting {
            here = plot.dig(here, way_out[here]);
        }
    }
}
