//! Decodes the bytes of a file into numbered lines, whatever encoding and line endings an editor gave it.

use std::borrow::Cow;

use encoding_rs::{CoderResult, UTF_8};

use crate::formats::base::{Cause, MAX_FILE_BYTES, MOST_LINES, Place, ReadError, SAMPLE_BYTES};

const TAB_STOP: usize = 8;

/// The decoded text of a file.
pub(in crate::formats) struct Text<'a>(Cow<'a, str>);

/// A line without its trailing spaces.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Line<'a> {
    /// Lines are counted from 1, blank ones included.
    pub number: usize,
    pub text: &'a str,
}

/// The beginning of a text, which is all that is looked at to detect its format.
pub(in crate::formats) struct Sample<'a> {
    /// This has the first [`SAMPLE_BYTES`] of the lines that are not blank.
    pub head: Text<'a>,
    /// Whether the text goes on beyond the head.
    pub is_partial: bool,
}

impl<'a> Text<'a> {
    /// Decodes UTF-8, or UTF-16 after a byte order mark. Invalid bytes become replacement characters.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let text = match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text.strip_prefix('\u{feff}').unwrap_or(text)),
            Err(_) => {
                // An invalid byte becomes three bytes, so the decoded text is held to the same limit as the file.
                let mut text = String::with_capacity((3 * bytes.len() + 16).min(MAX_FILE_BYTES as usize));
                if UTF_8.new_decoder().decode_to_string(bytes, &mut text, true).0 == CoderResult::OutputFull {
                    return Err(Cause::TextTooLarge.into());
                }
                Cow::Owned(text)
            }
        };
        let text = Self(text);
        if text.lines().nth(MOST_LINES).is_some() { Err(Cause::TooManyLines.into()) } else { Ok(text) }
    }

    pub fn whole(&self) -> &str {
        &self.0
    }

    /// Whether the text has a zero byte, which no text file has.
    pub fn is_binary(&self) -> bool {
        self.0.as_bytes().contains(&0)
    }

    /// Returns the lines that are not blank.
    pub fn lines(&self) -> Lines<'_> {
        Lines { rest: &self.0, number: 1 }
    }

    pub fn sample(&self) -> Sample<'_> {
        let mut head = String::new();
        for line in self.lines() {
            let room = SAMPLE_BYTES.saturating_sub(head.len());
            head.push_str(&line.text[..line.text.floor_char_boundary(room)]);
            if line.text.len() > room {
                return Sample { head: Text(head.into()), is_partial: true };
            }
            head.push('\n');
        }
        Sample { head: Text(head.into()), is_partial: false }
    }
}

/// An iterator over the lines of a [`Text`] that are not blank.
#[derive(Clone)]
pub(in crate::formats) struct Lines<'a> {
    rest: &'a str,
    /// This is the number of the line in which `rest` begins.
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let start = self.pass_blank_lines()?;
            let rest = &self.rest[start..];
            let (text, rest) = rest.split_at(rest.bytes().position(ends_a_line).unwrap_or(rest.len()));
            self.rest = rest;
            let line = Line { number: self.number, text: text.trim_end() };
            if !line.text.is_empty() {
                return Some(line);
            }
        }
    }
}

impl Lines<'_> {
    /// Counts the blank lines at the start of `rest`, and returns the offset of the first line after them. This is one
    /// tight loop, since a file can have millions of blank lines.
    fn pass_blank_lines(&mut self) -> Option<usize> {
        let mut start = 0;
        let mut previous = 0;
        for (index, byte) in self.rest.bytes().enumerate() {
            if ends_a_line(byte) {
                self.number += usize::from(byte == b'\r' || previous != b'\r');
                start = index + 1;
            } else if byte != b' ' && byte != b'\t' {
                return Some(start);
            }
            previous = byte;
        }
        self.rest = "";
        None
    }
}

fn ends_a_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

impl Line<'_> {
    /// Returns each character that is not white space, with its column in a terminal, counted from 0.
    pub fn glyphs(self) -> impl Iterator<Item = (usize, char)> {
        let mut next_column = 0_usize;
        self.text.chars().filter_map(move |character| {
            let column = next_column;
            next_column = if character == '\t' { (column + 1).next_multiple_of(TAB_STOP) } else { column + 1 };
            (!character.is_whitespace()).then_some((column, character))
        })
    }

    /// Counts the columns that the line takes, with its tabs expanded.
    pub fn width(self) -> usize {
        if self.text.as_bytes().contains(&b'\t') {
            self.glyphs().last().map_or(0, |(column, _)| column + 1)
        } else {
            self.text.chars().count()
        }
    }

    /// Counts the columns before the first character that is not white space.
    pub fn indent(self) -> usize {
        self.glyphs().next().map_or(0, |(column, _)| column)
    }

    /// Returns the place of the column at `index`, which is counted from 0.
    pub fn place(self, index: usize) -> Place {
        Place { line: self.number, column: index + 1 }
    }
}
