//! Writes block text: one character a cell, and `#` for a wall.

use super::{marks, raster::Raster};
use crate::maze::{Board, Cell};

pub(super) fn write(maze: &Board, route: &[Cell]) -> Vec<u8> {
    let raster = Raster::of(maze);
    // Spaces at an open edge would be taken for indentation, or be stripped by an editor.
    let floor = if maze.is_made_of_blocks() { b'.' } else { b' ' };
    let line_length = raster.width() as usize + 1;
    let mut text = Vec::with_capacity(line_length * raster.height() as usize);
    for y in 0..raster.height() {
        text.extend((0..raster.width()).map(|x| if raster.is_wall(Cell::new(x, y)) { b'#' } else { floor }));
        text.push(b'\n');
    }
    let route = raster.trace(route).map(|block| (block, b'*'));
    // Block text has no marks for further people's starts, which are digits.
    let letters = marks::to_write(maze, &[]).filter(|(_, mark)| !mark.is_ascii_digit());
    for (block, letter) in route.chain(letters.map(|(cell, letter)| (raster.block_of(cell), letter))) {
        text[block.y as usize * line_length + block.x as usize] = letter;
    }
    text
}
