//! Prim's algorithm: attach a random cell of the maze's frontier, again and again.

use super::{
    Dice,
    plot::{Ground, Plot},
};

pub(super) fn carve(plot: &mut Plot, dice: &mut Dice) {
    let mut newest = plot.break_ground(dice);
    let mut frontier = Vec::new();
    loop {
        for side in plot.sides(newest, Ground::Fresh) {
            let neighbour = plot.beside(newest, side);
            plot.mark(neighbour, Ground::Frontier);
            frontier.push(neighbour);
        }
        if frontier.is_empty() {
            return;
        }
        newest = frontier.swap_remove(dice.below(frontier.len()));
        if let Some(side) = dice.direction(plot.sides(newest, Ground::Dug)) {
            plot.dig(newest, side);
        }
    }
}
