//! Writes a level: a TOML header, and a map in wall text.

use toml::Value;

use super::{marks, wall_text};
use crate::{
    formats::base::{LEVEL_FORMAT, LEVEL_VERSION, LevelHeader},
    maze::Board,
};

/// Writes `board` with the keys of `header`. `title` becomes the level's name, unless the header has one. A block is
/// written as a cell with four walls.
pub(crate) fn write(board: &Board, header: &LevelHeader, title: &str) -> Vec<u8> {
    let name = if header.has("name") { String::new() } else { format!("name = {}\n", Value::from(title)) };
    let head = format!("format = {LEVEL_FORMAT:?}\nversion = {LEVEL_VERSION}\n{name}{}map = '''\n", header.to_toml());
    let map = wall_text::write_marked(board, marks::to_write(board, &[]));
    [head.into_bytes(), map, b"'''\n".into()].concat()
}
