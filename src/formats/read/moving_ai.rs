//! Reads the maps of the Moving AI pathfinding benchmarks. `G` and `S` are kinds of ground there, not marks.

use std::cmp::Ordering;

use super::{
    marks::FoundMarks,
    parsed_maze::ParsedMaze,
    text::{Line, Text},
};
use crate::{
    formats::base::{Cause, ReadError},
    maze::Size,
};

/// The header is looked for in this many lines, since only a title can come before it.
const MOST_LINES_BEFORE_THE_MAP: usize = 40;
/// A line of more bytes than this is no field of the header, and is not split into words.
const LONGEST_FIELD: usize = 1000;

/// Whether one of the first lines of `text` is the header field `word`.
pub(in crate::formats) fn has_header_field(text: &Text, word: &str) -> bool {
    text.lines().take(MOST_LINES_BEFORE_THE_MAP).any(|line| field(line, word).is_some())
}

/// Returns the value of a line of the form `word value`, or an empty string for a line that has only `word`.
fn field<'a>(line: Line<'a>, word: &str) -> Option<&'a str> {
    let mut words = Some(line.text.trim_start()).filter(|text| text.len() <= LONGEST_FIELD)?.split_whitespace();
    let value = words.next().filter(|first| first.eq_ignore_ascii_case(word)).map(|_| words.next().unwrap_or_default());
    value.filter(|_| words.next().is_none())
}

/// Whether a character of the map blocks the way. Returns `None` if the format has no such character.
fn is_block(character: char) -> Option<bool> {
    match character.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(false),
        '@' | 'O' | 'T' | 'W' => Some(true),
        _ => None,
    }
}

pub(in crate::formats) fn read(text: &Text) -> Result<ParsedMaze, ReadError> {
    let number = |word| {
        let header = text.lines().take(MOST_LINES_BEFORE_THE_MAP);
        let (line, value) = header
            .filter_map(|line| Some((line, field(line, word)?)))
            .last()
            .ok_or(Cause::CutShort("read-cut-header"))?;
        value.parse::<u64>().map_err(|_| Cause::Malformed("read-header-numbers").at(line.place(0)))
    };
    let size = Size::checked(number("width")?, number("height")?)?;

    let mut lines = text.lines();
    let mut above = lines.find(|&line| field(line, "map") == Some("")).ok_or(Cause::CutShort("read-cut-header"))?;
    let mut blocks = Vec::new();
    for _ in 0..size.height() {
        let line = lines.next().ok_or(Cause::CutShort("read-cut-few-rows").at(above.place(0)))?;
        let before = blocks.len();
        for (index, found) in line.text.trim_start().chars().enumerate().take(size.width() as usize + 1) {
            let unexpected =
                || Cause::Unexpected { found, expected: "read-expected-ground" }.at(line.place(line.indent() + index));
            blocks.push(is_block(found).ok_or_else(unexpected)?);
        }
        match (blocks.len() - before).cmp(&(size.width() as usize)) {
            Ordering::Less => return Err(Cause::CutShort("read-cut-row").at(line.place(line.width()))),
            Ordering::Greater => {
                return Err(Cause::Malformed("read-row-too-wide").at(line.place(0)));
            }
            Ordering::Equal => above = line,
        }
    }
    let is_a_row = |line: &Line| {
        line.width() - line.indent() == size.width() as usize && line.text.trim().chars().all(|c| is_block(c).is_some())
    };
    if let Some(extra) = lines.next().filter(is_a_row) {
        return Err(Cause::Malformed("read-too-many-rows").at(extra.place(0)));
    }
    ParsedMaze::of_blocks(size, blocks, FoundMarks::default())
}
