//! The ways in which a text can hold the rows of a grid.

use super::{lists, table::Table};
use crate::formats::{
    characters::{FOREIGN, NUMBER},
    error::{Place, ReadError},
    text::{Line, Text},
};

/// No way of writing 0 or 1 as a number takes more characters.
const LONGEST_NUMBER: usize = 64;
const TAB_STOP: usize = 8;
/// It asks for the character before it to be drawn as an emoji, and takes no room.
const EMOJI_SELECTOR: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// A line a row, and a character a cell.
    Columns,
    /// The innermost lists of source code or JSON, or its strings.
    Lists,
    /// A line a row, with spaces or commas between the cells.
    Words,
}

impl Layout {
    /// Where two fit equally well, the later is meant.
    pub const ALL: [Self; 3] = [Self::Columns, Self::Lists, Self::Words];

    /// Also returns where the text ends, if that is inside a list.
    pub fn split<'a>(self, text: &Text, chosen_walls: &'a str) -> Result<(Table<'a>, Option<Place>), ReadError> {
        let mut table = Table::new(chosen_walls);
        if self == Self::Lists {
            let unclosed = lists::split(text, &mut table)?;
            return Ok((table, unclosed));
        }
        table.is_separated = self == Self::Words;
        let mut is_in_a_string = false;
        for line in text.lines() {
            let (row, column) = within_quotes(line.text, &mut is_in_a_string);
            match self {
                Self::Words => push_words(&mut table, line),
                _ => push_characters(&mut table, row, line.place(column)),
            }
            table.end_row(0)?;
        }
        Ok((table, None))
    }
}

/// Where a string of several lines opens or closes, only its part of the line, with the column at which that begins.
fn within_quotes<'a>(line: &'a str, is_in_a_string: &mut bool) -> (&'a str, usize) {
    let parts = ["\"\"\"", "'''", "`"]
        .into_iter()
        .find_map(|quote| line.split_once(quote).filter(|(_, after)| !after.contains(quote)));
    let Some((before, after)) = parts else { return (line, 0) };
    *is_in_a_string ^= true;
    if *is_in_a_string { (after, line.chars().count() - after.chars().count()) } else { (before, 0) }
}

pub(super) fn push_characters(table: &mut Table, text: &str, first: Place) {
    let mut column = 0_usize;
    for character in text.chars().filter(|&character| character != EMOJI_SELECTOR) {
        let next = if character == '\t' { (column + 1).next_multiple_of(TAB_STOP) } else { column + 1 };
        (column..next).for_each(|column| table.push(character, Place { column: first.column + column, ..first }));
        column = next;
    }
}

/// Nothing between two commas is a blank cell, as a spreadsheet writes one.
fn push_words(table: &mut Table, line: Line) {
    let mut word: Option<(usize, Place)> = None;
    let mut is_blank = true;
    for (column, (index, character)) in line.text.char_indices().chain([(line.text.len(), ' ')]).enumerate() {
        let is_comma = matches!(character, ',' | ';');
        if !is_comma && !character.is_whitespace() && !"\"'(){}[]".contains(character) {
            word.get_or_insert((index, line.place(column)));
            is_blank = false;
            continue;
        }
        if let Some((start, place)) = word.take() {
            push_word(table, &line.text[start..index], place);
        }
        // A line that has several lists is no row.
        if matches!(character, '[' | '{') && table.has_begun_a_row() {
            table.push_symbol(FOREIGN, character, line.place(column));
        }
        if is_comma && std::mem::replace(&mut is_blank, true) {
            table.push(' ', line.place(column));
        }
    }
}

/// One cell.
#[inline]
pub(super) fn push_word(table: &mut Table, word: &str, place: Place) {
    let mut characters = word.chars().filter(|&character| character != EMOJI_SELECTOR);
    let Some(first) = characters.next() else { return };
    match (characters.next(), word) {
        (None, _) => table.push(first, place),
        (_, "true" | "True" | "TRUE") => table.push('1', place),
        (_, "false" | "False" | "FALSE") => table.push('0', place),
        _ => match spelled_out_digit(word) {
            Some(digit) => table.push(digit, place),
            None if word.parse::<i64>().is_ok() => table.push_symbol(NUMBER, first, place),
            None => table.push_symbol(FOREIGN, first, place),
        },
    }
}

/// Such as `0.0` or `1E+0`.
fn spelled_out_digit(word: &str) -> Option<char> {
    let could_be = word.len() <= LONGEST_NUMBER && word.contains(['.', 'e', 'E']);
    match could_be.then(|| word.parse::<f64>())? {
        Ok(0.0) => Some('0'),
        Ok(1.0) => Some('1'),
        _ => None,
    }
}
