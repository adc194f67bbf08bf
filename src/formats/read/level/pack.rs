//! Reads a pack, which is a TOML file with a name and a list of levels.

use toml::Value;

use super::file;
use crate::formats::{
    base::{
        Cause, Hints, LevelError, LevelHeader, MOST_LEVELS_IN_A_PACK, PACK_FORMAT, PACK_VERSION, ReadError, ReadNote,
    },
    read::{board_file::BoardFile, text::Text},
};

pub(crate) struct PackFile {
    /// The pack's own keys, of which `name` is one.
    pub header: LevelHeader,
    pub levels: Vec<PackedLevel>,
}

/// One of the `[[levels]]` tables. A broken level does not spoil the rest of its pack.
pub(crate) struct PackedLevel {
    /// All the keys of the table, including the map.
    pub keys: LevelHeader,
    pub read: Result<BoardFile, ReadError>,
}

/// Reads every level of a pack.
pub(in crate::formats) fn read(text: &Text) -> Result<PackFile, ReadError> {
    let (header, tables) = parse(text.whole())?;
    let read_level =
        |keys: LevelHeader| PackedLevel { read: file::read_keys(keys.clone(), text.whole(), &Hints::default()), keys };
    Ok(PackFile { header, levels: tables.into_iter().map(read_level).collect() })
}

/// Reads the level that `hints` asks for, or else the first.
pub(in crate::formats) fn read_one(text: &Text, hints: &Hints) -> Result<BoardFile, ReadError> {
    let (_, tables) = parse(text.whole())?;
    let count = tables.len();
    let wanted = hints.pack_level.unwrap_or(1).checked_sub(1).and_then(|index| tables.into_iter().nth(index));
    let keys = wanted.ok_or(Cause::Level(LevelError::NoSuchLevel { count }))?;
    let mut level = file::read_keys(keys, text.whole(), hints)?;
    level.findings.extend((count > 1 && hints.pack_level.is_none()).then_some(ReadNote::FirstOfAPack(count)));
    Ok(level)
}

/// Returns the pack's own keys, and those of each level.
fn parse(source: &str) -> Result<(LevelHeader, Vec<LevelHeader>), ReadError> {
    file::check_length(source)?;
    let mut header = LevelHeader::parse(source)?;
    let (place, format) = header.take("format");
    if format != Some(PACK_FORMAT.into()) {
        return Err(LevelError::NotAPack.at(place));
    }
    match header.take("version") {
        (_, Some(Value::Integer(PACK_VERSION))) => {}
        (place, Some(Value::Integer(version))) if version > PACK_VERSION => {
            return Err(Cause::Malformed("read-pack-newer").at(place));
        }
        (place, _) => return Err(LevelError::NotAPack.at(place)),
    }
    if header.text("name").is_none_or(|name| name.trim().is_empty()) {
        return Err(Cause::Malformed("read-pack-no-name").into());
    }
    header.remove("levels");
    let mut tables = LevelHeader::parse_levels(source)?;
    if tables.is_empty() {
        return Err(Cause::Malformed("read-pack-no-levels").into());
    }
    if let Some(one_too_many) = tables.get(MOST_LEVELS_IN_A_PACK) {
        return Err(LevelError::TooManyLevels.at(one_too_many.beginning()));
    }
    // A level file that has been pasted into a pack still has these two.
    for keys in &mut tables {
        keys.remove("format");
        keys.remove("version");
    }
    Ok((header, tables))
}
