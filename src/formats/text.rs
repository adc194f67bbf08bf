//! Bytes into numbered lines, however an editor saved them.

use std::borrow::Cow;

use super::error::Place;

const TAB_STOP: usize = 8;

pub(super) struct Text<'a>(Cow<'a, str>);

/// A line without its trailing spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Text<'a> {
    /// UTF-8, or UTF-16 after a byte order mark.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\r') { Self(text.replace("\r\n", "\n").replace('\r', "\n").into()) } else { Self(text) }
    }

    pub fn is_binary(&self) -> bool {
        self.0.contains('\0')
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.0.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim_end() })
    }
}

impl Line<'_> {
    pub fn is_blank(self) -> bool {
        self.text.is_empty()
    }

    /// The line as a terminal shows it: one character a column, with every kind of space as `' '`.
    pub fn columns(self) -> Vec<char> {
        let mut columns = Vec::with_capacity(self.text.len());
        for character in self.text.chars() {
            match character {
                '\t' => columns.resize((columns.len() + 1).next_multiple_of(TAB_STOP), ' '),
                space if space.is_whitespace() => columns.push(' '),
                other => columns.push(other),
            }
        }
        columns
    }

    pub fn width(self) -> usize {
        if self.text.contains('\t') { self.columns().len() } else { self.text.chars().count() }
    }

    pub fn indent(self) -> usize {
        Self { text: &self.text[..self.text.len() - self.text.trim_start().len()], ..self }.width()
    }

    /// The place of the column at `index`, counted from 0.
    pub fn place(self, index: usize) -> Place {
        Place { line: self.number, column: index + 1 }
    }
}
