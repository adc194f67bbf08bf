//! Finds the rows in source code or JSON: each innermost list, and each string of more than one character.

use super::{
    entries::{push_characters, push_word},
    table::Table,
};
use crate::formats::{
    base::{Place, ReadError},
    read::text::{Line, Text},
};

/// Follows the brackets and the quotes of a text, and adds the rows that it finds to `table`.
struct ListParser<'a, 'b> {
    table: &'a mut Table<'b>,
    /// This many `[` and `{` are open.
    depth: usize,
    /// No list has closed since the last one opened.
    is_innermost: bool,
    /// This numbers the outer list that holds the current rows.
    list: u32,
    /// The innermost list holds strings that are rows, so it is no row itself.
    has_strings: bool,
    /// This counts the single entries so far. The larger of this and `string_characters` says how the rows are written.
    entries: usize,
    string_characters: usize,
}

/// Adds the rows of `text` to `table`. If the text ends inside a list, returns the place of its end.
pub(super) fn split(text: &Text, table: &mut Table) -> Result<Option<Place>, ReadError> {
    let mut parser = ListParser {
        table,
        depth: 0,
        is_innermost: false,
        list: 0,
        has_strings: false,
        entries: 0,
        string_characters: 0,
    };
    let mut end = None;
    for line in text.lines() {
        parser.read(line)?;
        end = Some(line);
    }
    if parser.is_innermost {
        parser.table.end_row(parser.list)?;
    }
    parser.table.is_separated = parser.entries > parser.string_characters;
    Ok(end.filter(|_| parser.depth > 0).map(|line| line.place(line.width() - 1)))
}

impl ListParser<'_, '_> {
    fn read(&mut self, line: Line) -> Result<(), ReadError> {
        let mut rest = line.text;
        let mut column = 0;
        // After a name, `[` begins an index or a size, and `(` the arguments of a call.
        let mut follows_a_name = false;
        while let Some(first) = rest.chars().next().filter(|_| !is_a_comment(rest)) {
            let place = line.place(column);
            let piece = match first {
                '[' if follows_a_name => index(rest),
                '"' | '\'' => quoted(rest, first),
                _ if is_punctuation(first) => None,
                _ => Some(&rest[..rest.find(is_punctuation).unwrap_or(rest.len())]),
            };
            match (first, piece) {
                ('[', Some(_)) => {}
                ('"' | '\'', Some(string)) => self.string(&string[1..string.len() - 1], line.place(column + 1))?,
                (_, Some(word)) => self.entry(word, place),
                ('(', _) if follows_a_name => {}
                ('[' | '{' | '(', _) => self.open(first != '('),
                (']' | '}' | ')', _) => self.close(first != ')')?,
                _ => {}
            }
            let piece = piece.unwrap_or(&rest[..first.len_utf8()]);
            follows_a_name =
                piece.ends_with(|last: char| last.is_alphanumeric() || last == '_') || piece.len() > 1 && first == '[';
            column += piece.chars().count();
            rest = &rest[piece.len()..];
        }
        Ok(())
    }

    /// Handles an opening bracket. `is_a_list` is false for `(`, which may hold a row but need not be closed.
    fn open(&mut self, is_a_list: bool) {
        self.table.drop_row();
        self.depth += usize::from(is_a_list);
        self.is_innermost = true;
        self.has_strings = false;
    }

    /// Handles a closing bracket, which ends a row or a list of rows. `is_a_list` is false for `)`.
    fn close(&mut self, is_a_list: bool) -> Result<(), ReadError> {
        self.depth = self.depth.saturating_sub(is_a_list.into());
        if std::mem::take(&mut self.is_innermost) && !self.has_strings {
            return self.table.end_row(self.list);
        }
        self.list += u32::from(is_a_list);
        Ok(())
    }

    fn entry(&mut self, word: &str, place: Place) {
        if self.is_innermost {
            push_word(self.table, word, place);
            self.entries += 1;
        }
    }

    /// Adds the contents of a string: one entry if it is one character, `0.0` or `1.0`, and otherwise rows, split at
    /// `\n`.
    fn string(&mut self, string: &str, first: Place) -> Result<(), ReadError> {
        if string.chars().nth(1).is_none() || matches!(string, "0.0" | "1.0") {
            self.entry(string, first);
            return Ok(());
        }
        self.has_strings = true;
        let mut place = first;
        for row in string.split("\\n") {
            self.table.drop_row();
            push_characters(self.table, row, place);
            self.table.end_row(self.list)?;
            place.column += row.chars().count() + 2;
        }
        self.string_characters += string.len();
        Ok(())
    }
}

fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || ",;[]{}()\"'".contains(character)
}

/// Whether a comment begins at the start of `rest`. A `#` that is followed by a comma or a closing bracket is an entry.
fn is_a_comment(rest: &str) -> bool {
    rest.starts_with("//") || rest.strip_prefix('#').is_some_and(|after| !after.starts_with([',', ']', '}']))
}

/// Returns the index or the array size, such as `[10]`, at the start of `rest`.
fn index(rest: &str) -> Option<&str> {
    let end = rest[1..].find(['[', ']', ','])? + 1;
    rest[end..].starts_with(']').then(|| &rest[..=end])
}

/// Returns the string at the start of `rest`, with its quotes. A quote that is not closed on its line is an apostrophe.
fn quoted(rest: &str, quote: char) -> Option<&str> {
    rest[1..].find(quote).map(|end| &rest[..end + 2])
}
