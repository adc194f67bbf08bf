//! The characters that stand in the cells of a written maze.

use crate::maze::{Board, Cell};

/// Returns each cell that has something to show, with its character. A later entry for a cell replaces an earlier one.
pub(super) fn to_write<'a>(maze: &'a Board, route: &'a [Cell]) -> impl Iterator<Item = (Cell, u8)> + 'a {
    let route = route.iter().map(|&cell| (cell, b'*'));
    let goals = maze.goals().iter().map(|&cell| (cell, b'G'));
    let terrain = maze.tiles().map(|(cell, tile)| (cell, tile.mark() as u8));
    let own_starts = maze.own_starts().marks().map(|(cell, mark)| (cell, mark as u8));
    route.chain(terrain).chain(goals).chain(own_starts).chain([(maze.start(), b'S')])
}
