//! Writes wall text: `+---+` and `|`, with four columns and two lines a cell.

use super::marks;
use crate::maze::{Board, Cell, Direction, Maze};

pub(super) fn write(board: &Board, route: &[Cell]) -> Vec<u8> {
    let blocks = board.size().cells().filter(|&cell| board.is_block(cell)).map(|cell| (cell, b'#'));
    write_marked(board, blocks.chain(marks::to_write(board, route)))
}

/// Writes the walls of `maze`, with each of the `marks` in the middle of its cell. A start that is also a goal is
/// written as `SG`.
pub(super) fn write_marked(maze: &Maze, marks: impl Iterator<Item = (Cell, u8)>) -> Vec<u8> {
    let size = maze.size();
    let width = size.width() as usize;
    let line_length = width * 4 + 2;
    let mut text = [b"+---".repeat(width), b"+\n".to_vec()].concat();
    for y in 0..size.height() {
        let row = || (0..size.width()).map(|x| Cell::new(x, y));
        text.extend(row().flat_map(|cell| if maze.is_open(cell, Direction::West) { b"    " } else { b"|   " }));
        text.extend(b"|\n");
        text.extend(row().flat_map(|cell| if maze.is_open(cell, Direction::South) { b"+   " } else { b"+---" }));
        text.extend(b"+\n");
    }
    for (cell, letter) in marks {
        let middle = (cell.y as usize * 2 + 1) * line_length + cell.x as usize * 4 + 2;
        text[middle] = letter;
        if letter == b'S' && maze.is_goal(cell) {
            text[middle + 1] = b'G';
        }
    }
    text
}
