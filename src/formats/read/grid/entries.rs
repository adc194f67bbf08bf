//! Adds the characters or the words of a text to a [`Table`] as symbols.

use super::table::Table;
use crate::formats::{
    base::Place,
    read::{
        characters::{LONG_NUMBER, UNKNOWN_SYMBOL},
        text::Line,
    },
};

/// No way of writing 0 or 1 as a number takes more characters.
const LONGEST_NUMBER: usize = 64;

const TAB_STOP: usize = 8;

/// This character asks for the one before it to be drawn as an emoji, and takes no room.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// Adds each character of `text` as a symbol, with tabs expanded. `first` is the place of the first character.
pub(super) fn push_characters(table: &mut Table, text: &str, first: Place) {
    let mut column = 0_usize;
    for character in text.chars().filter(|&character| character != EMOJI_SELECTOR) {
        let next = if character == '\t' { (column + 1).next_multiple_of(TAB_STOP) } else { column + 1 };
        (column..next).for_each(|column| table.push(character, Place { column: first.column + column, ..first }));
        column = next;
    }
}

/// Adds each word of `line` as a symbol. Nothing between two commas is a blank cell, as a spreadsheet writes one.
pub(super) fn push_words(table: &mut Table, line: Line) {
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
            table.push_symbol(UNKNOWN_SYMBOL, character, line.place(column));
        }
        if is_comma && std::mem::replace(&mut is_blank, true) {
            table.push(' ', line.place(column));
        }
    }
}

/// Adds `word` as one symbol. `true` and `false` become 1 and 0.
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
            None if word.parse::<i64>().is_ok() => table.push_symbol(LONG_NUMBER, first, place),
            None => table.push_symbol(UNKNOWN_SYMBOL, first, place),
        },
    }
}

/// Returns the digit for a word that writes 0 or 1 as a decimal, such as `0.0` or `1E+0`.
fn spelled_out_digit(word: &str) -> Option<char> {
    let could_be = word.len() <= LONGEST_NUMBER && word.contains(['.', 'e', 'E']);
    match could_be.then(|| word.parse::<f64>())? {
        Ok(0.0) => Some('0'),
        Ok(1.0) => Some('1'),
        _ => None,
    }
}
