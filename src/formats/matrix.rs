//! A matrix of 0 and 1, where 1 is a wall: packed, separated, or a Python or JSON list.

use super::{
    Reader,
    draft::Draft,
    error::{Cause, Place, ReadError},
    marks::{self, Marks},
    text::{Line, Text},
};
use crate::maze::{Cell, Size};

pub(super) const READER: Reader = Reader { likeness, read };

const ENTRY: &str = "0 or 1";

fn likeness(text: &Text) -> usize {
    let rows = rows(text).filter(|row| row.stray.is_none());
    rows.map(|row| row.entries.iter().filter(|entry| entry.is_ascii_digit()).count()).filter(|&digits| digits > 1).sum()
}

fn read(text: &Text) -> Result<Draft, ReadError> {
    let all: Vec<Row> = rows(text).collect();
    let is_whole = |row: &Row| row.stray.is_none() && row.entries.iter().any(u8::is_ascii_digit);
    let first = all.iter().position(is_whole).ok_or(Cause::NotAMaze)?;
    let last = all.iter().rposition(is_whole).unwrap_or(first);
    let width = all[first].entries.len();

    // Above and below, only what is nearly a row is a mistake. The rest is a title or a note.
    let is_nearly_a_row = |row: &Row| (width - 1..=width).contains(&row.entries.len()) && width > 2;
    let near = all.iter().enumerate().take(last + 2).skip(first.saturating_sub(1));
    for (_, row) in near.filter(|&(index, row)| (first..=last).contains(&index) || is_nearly_a_row(row)) {
        if let Some((found, place)) = row.stray {
            return Err(Cause::Unexpected { found, expected: ENTRY }.at(place));
        }
    }
    let rows = &all[first..=last];
    if let Some(row) = rows.iter().find(|row| row.entries.len() != width) {
        let is_cut = row.place == rows[rows.len() - 1].place && row.entries.len() < width;
        let ragged = Cause::Ragged { found: row.entries.len(), expected: width };
        return Err(if is_cut { Cause::CutShort("its last row ends early") } else { ragged }.at(row.place));
    }
    if let Some(open) = all.iter().find(|row| row.is_unclosed) {
        return Err(Cause::CutShort("a '[' is never closed").at(open.place));
    }

    let size = Size::checked(width as u64, rows.len() as u64)?;
    let mut marks = Marks::default();
    for (row, y) in rows.iter().zip(0..) {
        for &(x, place) in &row.marks {
            marks.notice(row.entries[x].into(), Cell::new(x as u32, y), place);
        }
    }
    Draft::of_blocks(size, rows.iter().flat_map(|row| &row.entries).map(|&entry| entry == b'1').collect(), marks)
}

/// A line, or an innermost list.
struct Row {
    place: Place,
    /// `0`, `1` or a mark.
    entries: Vec<u8>,
    /// Which entries are marks, and where they are in the file.
    marks: Vec<(usize, Place)>,
    /// The first thing that is no entry.
    stray: Option<(char, Place)>,
    is_unclosed: bool,
}

impl Row {
    fn at(place: Place) -> Self {
        Self { place, entries: Vec::new(), marks: Vec::new(), stray: None, is_unclosed: false }
    }

    fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.stray.is_none() && !self.is_unclosed
    }

    /// Adds what stands in `part` of `line`, which begins at `column`.
    fn extend(&mut self, line: Line, part: &str, mut column: usize) {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '(' | ')' | '{' | '}');
        let is_entry = |c: char| matches!(c, '0' | '1') || marks::is_mark(c);
        let is_packed = part.split(is_separator).filter(|word| !word.is_empty()).count() == 1;
        for word in part.split(is_separator) {
            let number = word.contains(['.', 'e', 'E']).then(|| word.parse::<f64>().ok()).flatten();
            let is_row_of_entries = is_packed && word.contains(['0', '1']) && !word.contains(char::is_lowercase);
            if number == Some(0.0) || number == Some(1.0) {
                self.entries.push(if number == Some(1.0) { b'1' } else { b'0' });
            } else if word.len() == 1 || is_row_of_entries || is_packed && word.starts_with(['0', '1']) {
                for (offset, character) in word.chars().enumerate() {
                    let place = line.place(column + offset);
                    if !is_entry(character) {
                        self.stray.get_or_insert((character, place));
                        continue;
                    } else if marks::is_mark(character) {
                        self.marks.push((self.entries.len(), place));
                    }
                    self.entries.push(character as u8);
                }
            } else if let Some(first) = word.chars().find(|&c| !is_entry(c)).or(word.chars().nth(1)) {
                self.stray.get_or_insert((first, line.place(column)));
            }
            column += word.chars().count() + 1;
        }
    }
}

/// The rows of the text: its innermost lists if it has lists of entries, else its lines.
fn rows<'t>(text: &'t Text) -> Box<dyn Iterator<Item = Row> + 't> {
    let lists = innermost_lists(text);
    if lists.iter().any(|row| row.stray.is_none() && row.entries.len() > 1) {
        return Box::new(lists.into_iter());
    }
    let rows = text.lines().map(|line| {
        let mut row = Row::at(line.place(line.indent()));
        row.extend(line, line.text, 0);
        row
    });
    Box::new(rows.filter(|row| !row.is_empty()))
}

fn innermost_lists(text: &Text) -> Vec<Row> {
    let (mut rows, mut open, mut depth) = (Vec::new(), None::<Row>, 0_usize);
    let mut last_place = Place { line: 1, column: 1 };
    for line in text.lines() {
        let mut column = 0;
        let code = line.text.split('#').next().unwrap_or_default();
        for piece in code.split_inclusive(['[', ']', '"', '\'']) {
            let content = piece.trim_end_matches(['[', ']', '"', '\'']);
            let is_packed_string = content.len() > 1
                && piece.ends_with(['"', '\''])
                && content.contains(['0', '1'])
                && !content.contains([',', ' ']);
            if let Some(row) = &mut open {
                row.extend(line, content, column);
                // In a list of strings such as "0110", each string is a row.
                if is_packed_string {
                    rows.push(std::mem::replace(row, Row::at(line.place(column))));
                }
            }
            column += piece.chars().count();
            last_place = line.place(column.saturating_sub(1));
            if piece.ends_with('[') {
                (open, depth) = (Some(Row::at(last_place)), depth + 1);
            } else if piece.ends_with(']') {
                rows.extend(open.take().filter(|row| !row.is_empty()));
                depth = depth.saturating_sub(1);
            }
        }
    }
    if depth > 0 {
        rows.push(Row { is_unclosed: true, ..Row::at(last_place) });
    }
    rows
}
