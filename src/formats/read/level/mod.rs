//! A level: a TOML file with a map. It is the only kind of file that has terrain.

#[path = "../../base/level_error.rs"]
mod fault;
#[path = "../../base/header.rs"]
mod header;
mod map;
#[cfg(test)]
mod tests;

pub(super) use fault::LevelFault;
pub(crate) use header::Header;
use toml::Value;

use super::{
    End, Hints, Message,
    error::{Cause, Place, ReadError},
    text::Text,
};
use crate::maze::{Board, Tile};

const FORMAT: &str = "maze-race-level";
const VERSION: i64 = 1;
/// The map of a million cells in one column takes 12 MB.
const MOST_BYTES: usize = 16 << 20;

/// Whether a text that begins with `head` means to be a level. A level that is wrong must not pass for wall text.
/// Source code that only keeps plain wall text in a variable called `map` is no level.
pub(super) fn is_meant(head: &Text) -> bool {
    let lines = || head.lines().map(|line| line.text.trim_start());
    let sets = |key| lines().filter_map(|line| line.strip_prefix(key)).any(|rest| rest.trim_start().starts_with('='));
    let has_a_map = sets("map") && lines().any(|line| line.starts_with("+---+"));
    let has_terrain = || lines().any(|line| line.starts_with('|') && line.contains(is_terrain_mark));
    head.whole().contains(FORMAT) || has_a_map && (sets("format") || sets("version") || sets("name") || has_terrain())
}

pub(super) fn is_terrain_mark(character: char) -> bool {
    character != ' ' && Tile::marked(character).is_some()
}

/// Tells the user how to make a level of a bare map.
pub(super) fn how_to_add_a_header() -> Message {
    Message::new("note-level-header").text("format", FORMAT).text("version", VERSION)
}

pub(super) fn read(text: &Text, hints: &Hints) -> Result<(Board, Header), ReadError> {
    let source = text.whole();
    if source.len() > MOST_BYTES {
        let line = source.as_bytes()[..MOST_BYTES].split(|&byte| byte == b'\n').count();
        return Err(LevelFault::TooLong.at(Place { line, column: 1 }));
    }
    let mut header = Header::parse(source)?;
    check_version(&mut header)?;
    let (place, value) = header.take("map");
    let Some(Value::String(lines)) = value else { return Err(LevelFault::NoMap.at(place)) };
    let mut board = map::read(&lines, first_line_of_the_map(source, place))?;
    move_ends(&mut board, hints)?;
    Ok((board, header))
}

fn check_version(header: &mut Header) -> Result<(), ReadError> {
    let (place, format) = header.take("format");
    if format != Some(FORMAT.into()) {
        return Err(LevelFault::WrongFormat.at(place));
    }
    match header.take("version") {
        (_, Some(Value::Integer(VERSION))) => Ok(()),
        (place, Some(Value::Integer(version))) if version > VERSION => Err(LevelFault::Newer(version).at(place)),
        (place, _) => Err(LevelFault::WrongVersion.at(place)),
    }
}

/// TOML drops a line break that follows the opening quotes.
fn first_line_of_the_map(source: &str, key: Place) -> usize {
    let line = source.lines().nth(key.line - 1).unwrap_or_default();
    key.line + usize::from(line.ends_with("'''") || line.ends_with(r#"""""#))
}

fn move_ends(board: &mut Board, hints: &Hints) -> Result<(), ReadError> {
    for (end, cell) in [(End::Start, hints.start), (End::Goal, hints.goal)] {
        if let Some(cell) = cell.filter(|&cell| board.tile(cell) != Tile::Floor) {
            return Err(Cause::Level(LevelFault::OnTerrain(end, cell)).into());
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

/// `title` is its name, unless the header has one.
pub(crate) fn write(board: &Board, header: &Header, title: &str) -> Vec<u8> {
    let name = if header.has("name") { String::new() } else { format!("name = {}\n", Value::from(title)) };
    let head = format!("format = {FORMAT:?}\nversion = {VERSION}\n{name}{}map = '''\n", header.to_toml());
    [head.into_bytes(), map::write(board), b"'''\n".into()].concat()
}

#[cfg(test)]
pub(crate) fn board_from_map(lines: &str) -> Board {
    map::read(lines, 1).unwrap()
}
