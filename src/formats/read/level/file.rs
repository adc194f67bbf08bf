//! Reads a level file, and the keys of one level wherever they come from.

use toml::Value;

use super::map;
use crate::{
    formats::{
        base::{
            Cause, End, FileKind, Hints, LEVEL_FORMAT, LEVEL_VERSION, LevelError, LevelHeader, MAX_LEVEL_BYTES,
            NEWEST_LEVEL_VERSION, Place, ReadError,
        },
        read::{board_file::BoardFile, text::Text},
    },
    maze::{Board, Tile},
};

pub(in crate::formats) fn read(text: &Text, hints: &Hints) -> Result<BoardFile, ReadError> {
    let source = text.whole();
    check_length(source)?;
    let mut keys = LevelHeader::parse(source)?;
    if take_version(&mut keys)? == LEVEL_VERSION {
        // In version 1 the key means nothing, and must not change how the map is read.
        keys.remove("blocks");
    }
    read_keys(keys, source, hints)
}

/// Refuses a level file or a pack that is over the limit.
pub(super) fn check_length(source: &str) -> Result<(), ReadError> {
    if source.len() > MAX_LEVEL_BYTES {
        let line = source.as_bytes()[..MAX_LEVEL_BYTES].split(|&byte| byte == b'\n').count();
        return Err(LevelError::TooLong.at(Place { line, column: 1 }));
    }
    Ok(())
}

/// Reads the level whose `keys`, including its map, were parsed from `source`.
pub(super) fn read_keys(mut keys: LevelHeader, source: &str, hints: &Hints) -> Result<BoardFile, ReadError> {
    let (place, value) = keys.take("map");
    let Some(Value::String(lines)) = &value else {
        return Err(LevelError::NoMap.at(if value.is_some() { place } else { keys.beginning() }));
    };
    let options = map::Options { has_blocks: take_blocks(&mut keys)?, allows_flaws: hints.allows_flaws };
    let board = map::read(lines, first_line_of_the_map(source, place), options)?;
    finish(board, keys, hints)
}

/// Takes `blocks` out of the keys, and returns its value.
pub(super) fn take_blocks(keys: &mut LevelHeader) -> Result<bool, ReadError> {
    match keys.take("blocks") {
        (_, None) => Ok(false),
        (_, Some(Value::Boolean(has_blocks))) => Ok(has_blocks),
        (place, Some(_)) => Err(Cause::Malformed("read-level-blocks-value").at(place)),
    }
}

pub(super) fn finish(mut board: Board, header: LevelHeader, hints: &Hints) -> Result<BoardFile, ReadError> {
    move_ends(&mut board, hints)?;
    Ok(BoardFile { board, header: Some(header), assumptions: Vec::new(), findings: Vec::new(), kind: FileKind::Other })
}

/// Takes `format` and `version` out of the header, and returns the version. Refuses a level in which they are not ours.
fn take_version(header: &mut LevelHeader) -> Result<i64, ReadError> {
    let (place, format) = header.take("format");
    if format != Some(LEVEL_FORMAT.into()) {
        return Err(LevelError::WrongFormat.at(place));
    }
    match header.take("version") {
        (_, Some(Value::Integer(version @ LEVEL_VERSION..=NEWEST_LEVEL_VERSION))) => Ok(version),
        (place, Some(Value::Integer(version))) if version > LEVEL_VERSION => Err(LevelError::Newer(version).at(place)),
        (place, _) => Err(LevelError::WrongVersion.at(place)),
    }
}

/// Returns the number of the line on which the map's string begins. TOML drops a line break that follows the opening
/// quotes.
fn first_line_of_the_map(source: &str, key: Place) -> usize {
    let line = source.lines().nth(key.line - 1).unwrap_or_default();
    key.line + usize::from(line.ends_with("'''") || line.ends_with(r#"""""#))
}

/// Moves the start and the goal to where `hints` puts them, which must be on plain floor.
fn move_ends(board: &mut Board, hints: &Hints) -> Result<(), ReadError> {
    for (end, cell) in [(End::Start, hints.start), (End::Goal, hints.goal)] {
        if let Some(cell) = cell.filter(|&cell| board.tile(cell) != Tile::Floor) {
            return Err(Cause::Level(LevelError::OnTerrain(end, cell)).into());
        }
    }
    if let Some(start) = hints.start {
        board.maze_mut().set_start(start).map_err(|error| Cause::Placement(End::Start, error))?;
    }
    if let Some(goal) = hints.goal {
        board.maze_mut().set_goals([goal]).map_err(|error| Cause::Placement(End::Goal, error))?;
    }
    Ok(())
}
