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
    /// Each line is a row, and each character is a cell.
    Columns,
    /// Each innermost list of source code or JSON is a row, and so is each string.
    Lists,
    /// Each line is a row, with spaces or commas between its cells.
    Words,
}

impl Layout {
    /// Where two layouts fit equally well, the later one in this list is taken.
    pub const ALL: [Self; 3] = [Self::Columns, Self::Lists, Self::Words];

    /// Splits `text` into a table of rows. If the text ends inside a list, the place of its end is returned too.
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

/// If a string of several lines opens or closes on `line`, returns only the string's part of the line, and the column
/// at which that part begins. Any other line is returned whole.
fn within_quotes<'a>(line: &'a str, is_in_a_string: &mut bool) -> (&'a str, usize) {
    let parts = ["\"\"\"", "'''", "`"]
        .into_iter()
        .find_map(|quote| line.split_once(quote).filter(|(_, after)| !after.contains(quote)));
    let Some((before, after)) = parts else { return (line, 0) };
    *is_in_a_string ^= true;
    if *is_in_a_string { (after, line.chars().count() - after.chars().count()) } else { (before, 0) }
}
