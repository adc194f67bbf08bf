//! The entries of one line, or of one innermost list.

use crate::formats::{error::Place, marks, text::Line};

/// No way of writing 0 or 1 as a number takes more characters.
const LONGEST_NUMBER: usize = 64;

pub(super) struct Row {
    pub place: Place,
    /// `0`, `1` or a mark.
    pub entries: Vec<u8>,
    /// The first two of each letter that marks a start, with their numbers among the entries.
    pub starts: Vec<(char, usize, Place)>,
    /// The first thing that is no entry.
    pub stray: Option<(char, Place)>,
    /// The text ended inside it.
    pub is_unclosed: bool,
}

/// What a message about a row needs.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub place: Place,
    pub length: usize,
    pub stray: Option<(char, Place)>,
}

impl Row {
    pub fn new() -> Self {
        let place = Place { line: 1, column: 1 };
        Self { place, entries: Vec::new(), starts: Vec::new(), stray: None, is_unclosed: false }
    }

    /// Empties it for the next row, which begins at `place`.
    pub fn begin(&mut self, place: Place) {
        self.place = place;
        self.entries.clear();
        self.starts.clear();
        self.stray = None;
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.stray.is_none()
    }

    pub fn outline(&self) -> Outline {
        Outline { place: self.place, length: self.entries.len(), stray: self.stray }
    }

    /// Adds what stands in `part` of `line`, which begins at `column`.
    pub fn extend(&mut self, line: Line, part: &str, column: usize) {
        let mut word: Option<(usize, Place)> = None;
        let mut is_first = true;
        for (count, (index, character)) in part.char_indices().enumerate() {
            if !is_separator(character) {
                word.get_or_insert((index, line.place(column + count)));
            } else if let Some((start, place)) = word.take() {
                let is_packed = is_first && part[index..].chars().all(is_separator);
                self.add_word(&part[start..index], place, is_packed);
                is_first = false;
            }
        }
        if let Some((start, place)) = word {
            self.add_word(&part[start..], place, is_first);
        }
    }

    /// A word that `is_packed` is alone in its part, and so may be a whole row.
    fn add_word(&mut self, word: &str, place: Place, is_packed: bool) {
        if let &[single] = word.as_bytes() {
            return self.add_character(single.into(), place);
        }
        if let Some(digit) = spelled_out_digit(word) {
            self.entries.push(digit);
        } else if is_packed && is_row_of_entries(word) {
            for (offset, character) in word.chars().enumerate() {
                self.add_character(character, Place { column: place.column + offset, ..place });
            }
        } else if self.stray.is_none() {
            self.stray = word.chars().find(|&c| !is_entry(c)).or(word.chars().nth(1)).map(|found| (found, place));
        }
    }

    #[inline]
    fn add_character(&mut self, character: char, place: Place) {
        if !is_entry(character) {
            self.stray.get_or_insert((character, place));
            return;
        }
        let is_start = character > '1' && !marks::is_goal(character);
        if is_start && self.starts.iter().filter(|start| start.0 == character).count() < 2 {
            self.starts.push((character, self.entries.len(), place));
        }
        self.entries.push(character as u8);
    }
}

#[inline]
fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '"' | '\'' | '(' | ')' | '{' | '}') || character.is_whitespace()
}

#[inline]
fn is_entry(character: char) -> bool {
    matches!(character, '0' | '1') || marks::is_mark(character)
}

fn is_row_of_entries(word: &str) -> bool {
    word.starts_with(['0', '1']) || word.contains(['0', '1']) && !word.contains(char::is_lowercase)
}

/// Such as `0.0` or `1E+0`.
fn spelled_out_digit(word: &str) -> Option<u8> {
    let could_be = word.len() <= LONGEST_NUMBER && word.bytes().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
    match could_be.then(|| word.parse::<f64>())? {
        Ok(0.0) => Some(b'0'),
        Ok(1.0) => Some(b'1'),
        _ => None,
    }
}
