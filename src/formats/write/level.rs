//! Writes a level or a pack: TOML keys, and each map in wall text.

use toml::Value;

use super::{marks, wall_text};
use crate::{
    formats::base::{
        KEYS_OF_VERSION_2, LEVEL_FORMAT, LEVEL_VERSION, LevelHeader, NEWEST_LEVEL_VERSION, PACK_FORMAT, PACK_VERSION,
    },
    maze::Board,
};

/// Writes `board` with the keys of `header`, so that both are read back exactly. `title` becomes the level's name, unless
/// the header has one. The file has the oldest version that can hold it.
pub(crate) fn write(board: &Board, header: &LevelHeader, title: &str) -> Vec<u8> {
    write_file(&level_keys(board, header), title)
}

/// Writes a level of version 1, in which a block becomes a hole.
pub(super) fn write_with_holes(board: &Board, title: &str) -> Vec<u8> {
    let mut keys = LevelHeader::default();
    keys.set("map", as_text(wall_text::write_marked(board, marks::to_write(board, &[]))));
    write_file(&keys, title)
}

/// Returns all the keys of a level other than `format` and `version`, as a pack has them.
pub(crate) fn level_keys(board: &Board, header: &LevelHeader) -> LevelHeader {
    let mut keys = with_kind_of_walls(board, header);
    keys.set("map", as_text(wall_text::write(board, &[])));
    keys
}

/// Returns `header` with the key that says whether the board is made of blocks.
pub(super) fn with_kind_of_walls(board: &Board, header: &LevelHeader) -> LevelHeader {
    let mut keys = header.clone();
    keys.remove("blocks");
    if board.is_made_of_blocks() {
        keys.set("blocks", true);
    }
    keys
}

/// Writes a pack. Each of `levels` has all the keys of a level, as [`level_keys`] returns them.
pub(crate) fn write_pack<'a>(header: &LevelHeader, levels: impl Iterator<Item = &'a LevelHeader>) -> Vec<u8> {
    let mut text = format!("format = {PACK_FORMAT:?}\nversion = {PACK_VERSION}\n{}", header.to_toml());
    text.extend(levels.map(|keys| format!("\n[[levels]]\n{}", with_the_map_last(keys))));
    text.into_bytes()
}

fn write_file(keys: &LevelHeader, title: &str) -> Vec<u8> {
    let version = if KEYS_OF_VERSION_2.iter().any(|key| keys.has(key)) { NEWEST_LEVEL_VERSION } else { LEVEL_VERSION };
    let name = if keys.has("name") { String::new() } else { format!("name = {}\n", Value::from(title)) };
    format!("format = {LEVEL_FORMAT:?}\nversion = {version}\n{name}{}", with_the_map_last(keys)).into_bytes()
}

/// Writes the keys, and then the map as a literal string. The map of a broken level may be unfit for one, and is then
/// written like any other value.
fn with_the_map_last(keys: &LevelHeader) -> String {
    let is_literal = |map: &String| !map.contains(|c: char| c == '\'' || c.is_control() && c != '\n');
    let mut others = keys.clone();
    match others.take("map") {
        (_, Some(Value::String(map))) if is_literal(&map) => format!("{}map = '''\n{map}'''\n", others.to_toml()),
        _ => keys.to_toml(),
    }
}

fn as_text(wall_text: Vec<u8>) -> String {
    String::from_utf8(wall_text).expect("wall text is ASCII")
}
