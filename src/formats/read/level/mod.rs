//! Reads a level: from a TOML file with a map, from a pack of such levels, or from a level code. Only a level has terrain.

pub(in crate::formats) mod code;
pub(in crate::formats) mod file;
mod map;
pub(in crate::formats) mod pack;
#[cfg(test)]
mod tests;

use crate::maze::Tile;

pub(in crate::formats) fn is_terrain_mark(character: char) -> bool {
    character != ' ' && Tile::marked(character).is_some()
}

/// Reads a bare map with its terrain, for tests.
#[cfg(test)]
pub(crate) fn board_from_map(lines: &str) -> crate::maze::Board {
    map::read(lines, 1, map::Options::default()).unwrap()
}
