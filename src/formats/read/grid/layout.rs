//! The ways in which a text can hold the rows of a grid.

use super::{
    entries::{push_characters, push_words},
    lists,
    table::Table,
};
use crate::formats::{
    base::{Place, ReadError},
    read::text::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Layout {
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
    pub(super) fn split<'a>(self, text: &Text, chosen_walls: &'a str) -> Result<(Table<'a>, Option<Place>), ReadError> {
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
