//! Recognises the formats that are told by a sure sign and need no score: pictures, binary micromouse files, levels
//! and packs.

use image::ImageFormat;

use crate::formats::{
    base::{LEVEL_FORMAT, PACK_FORMAT},
    read::{level::is_terrain_mark, micromouse, text::Text},
};

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP) => true,
        // Text can begin with "BM" too.
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        _ => false,
    }
}

/// Whether `bytes` is a binary micromouse file, whole or not. Some tools keep flags in the high bits of each byte. Such
/// a file is told from text of the same length by its neighbouring cells agreeing on their walls.
pub(super) fn is_binary_micromouse(bytes: &[u8]) -> bool {
    let is_only_wall_bits =
        bytes.iter().all(|&byte| byte < 16) && !bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace());
    is_only_wall_bits || micromouse::has_consistent_binary_walls(bytes)
}

/// Whether a text that begins with `head` is meant to be a level, even a broken one, which must not pass for wall text.
///
/// Any text that contains [`LEVEL_FORMAT`] is a level. Without that name, a level needs `map =` and a line that begins
/// with `+---+`, and also a terrain mark or one of the keys `format`, `version` and `name`. Source code that only keeps
/// plain wall text in a variable called `map` is therefore no level.
pub(in crate::formats) fn is_a_level(head: &Text) -> bool {
    let lines = || head.lines().map(|line| line.text.trim_start());
    let sets = |key| lines().filter_map(|line| line.strip_prefix(key)).any(|rest| rest.trim_start().starts_with('='));
    let has_a_map = sets("map") && lines().any(|line| line.starts_with("+---+"));
    let has_terrain = || lines().any(|line| line.starts_with('|') && line.contains(is_terrain_mark));
    head.whole().contains(LEVEL_FORMAT)
        || has_a_map && (sets("format") || sets("version") || sets("name") || has_terrain())
}

/// Whether a text that begins with `head` is meant to be a pack, even a broken one. The first name of a format decides,
/// since a pack may have a level file pasted into it, and a level may mention packs.
pub(in crate::formats) fn is_a_pack(head: &Text) -> bool {
    let uncommented = || head.lines().map(|line| line.text.trim_start()).filter(|line| !line.starts_with('#'));
    match uncommented().find(|line| line.contains(PACK_FORMAT) || line.contains(LEVEL_FORMAT)) {
        Some(line) => !line.contains(LEVEL_FORMAT),
        None => uncommented().any(|line| line == "[[levels]]") && uncommented().any(|line| line.starts_with("+---+")),
    }
}
