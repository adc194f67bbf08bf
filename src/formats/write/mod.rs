//! Writes a maze in each [`Format`].

mod blocks;
pub(super) mod format;
pub(super) mod level;
pub(super) mod level_code;
mod marks;
mod pixels;
mod printable;
pub(super) mod raster;
pub(super) mod spreadsheet;
mod svg;
mod wall_text;
pub(super) mod worksheet;

use format::Format;
use worksheet::Captions;

use super::base::Message;
use crate::maze::{Board, Cell, Maze};

/// Returns the bytes of a file that holds `maze` in this `format`.
pub fn write(maze: &Maze, format: Format) -> Vec<u8> {
    draw(&maze.clone().into(), &[], "Maze", format)
}

/// Does what [`write()`] does for a board, and adds the `route` and the `title` in the formats that can show them.
pub(crate) fn draw(maze: &Board, route: &[Cell], title: &str, format: Format) -> Vec<u8> {
    match format {
        Format::Walls => wall_text::write(maze, route),
        Format::Blocks => blocks::write(maze, route),
        Format::Png => pixels::write(maze, route),
        Format::Svg => svg::write(maze, route, title),
        Format::Picture => printable::write(maze),
        Format::Worksheet => worksheet::write(maze, &Captions::new(maze, title, Message::to_string)),
        Format::Level => level::write_with_holes(maze, title),
    }
}
