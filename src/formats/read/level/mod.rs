//! Reads a level, which is a TOML file with a map. It is the only kind of file that has terrain.

mod map;
#[cfg(test)]
mod tests;

use toml::Value;

use super::{board_file::BoardFile, text::Text};
use crate::{
    formats::base::{
        Cause, End, FileKind, Hints, LEVEL_FORMAT, LEVEL_VERSION, LevelError, LevelHeader, MAX_LEVEL_BYTES, Place,
        ReadError,
    },
    maze::{Board, Tile},
};

pub(in crate::formats) fn is_terrain_mark(character: char) -> bool {
    character != ' ' && Tile::marked(character).is_some()
}

pub(in crate::formats) fn read(text: &Text, hints: &Hints) -> Result<BoardFile, ReadError> {
    let source = text.whole();
    if source.len() > MAX_LEVEL_BYTES {
        let line = source.as_bytes()[..MAX_LEVEL_BYTES].split(|&byte| byte == b'\n').count();
        return Err(LevelError::TooLong.at(Place { line, column: 1 }));
    }
    let mut header = LevelHeader::parse(source)?;
    check_version(&mut header)?;
    let (place, value) = header.take("map");
    let Some(Value::String(lines)) = value else { return Err(LevelError::NoMap.at(place)) };
    let mut board = map::read(&lines, first_line_of_the_map(source, place))?;
    move_ends(&mut board, hints)?;
    Ok(BoardFile { board, header: Some(header), assumptions: Vec::new(), findings: Vec::new(), kind: FileKind::Other })
}

/// Takes `format` and `version` out of the header, and refuses a level in which they are not ours.
fn check_version(header: &mut LevelHeader) -> Result<(), ReadError> {
    let (place, format) = header.take("format");
    if format != Some(LEVEL_FORMAT.into()) {
        return Err(LevelError::WrongFormat.at(place));
    }
    match header.take("version") {
        (_, Some(Value::Integer(LEVEL_VERSION))) => Ok(()),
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

/// Reads a bare map with its terrain, for tests.
#[cfg(test)]
pub(crate) fn board_from_map(lines: &str) -> Board {
    map::read(lines, 1).unwrap()
}
