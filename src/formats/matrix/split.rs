//! Splits a text into rows: its innermost lists if it has lists of entries, and else its lines.

use super::row::Row;
use crate::formats::{
    error::{Place, ReadError},
    text::{Sample, Text},
};

/// Rows are handed over one at a time, since a file can have millions.
type Visitor<'a> = &'a mut dyn FnMut(&Row) -> Result<(), ReadError>;

pub(super) fn has_lists(sample: &Sample) -> bool {
    let mut has_lists = false;
    let looked = for_each_list(&sample.head, &mut |row| {
        has_lists |= row.stray.is_none() && row.entries.len() > 1 && (sample.whole.is_some() || !row.is_unclosed);
        Ok(())
    });
    looked.is_ok() && has_lists
}

/// Returns where the text ends, if that is inside a list.
pub(super) fn for_each_row(text: &Text, has_lists: bool, visit: Visitor) -> Result<Option<Place>, ReadError> {
    if has_lists {
        return for_each_list(text, visit);
    }
    let mut row = Row::new();
    for line in text.lines() {
        row.begin(line.place(line.indent()));
        row.extend(line, line.text, 0);
        if !row.is_empty() {
            visit(&row)?;
        }
    }
    Ok(None)
}

fn for_each_list(text: &Text, visit: Visitor) -> Result<Option<Place>, ReadError> {
    let mut row = Row::new();
    let mut is_open = false;
    let mut depth = 0_usize;
    let mut last_place = row.place;
    for line in text.lines() {
        let code = line.text.split('#').next().unwrap_or_default();
        // Where the content since the last bracket or quote begins, in bytes and in columns.
        let mut start = 0;
        let mut start_column = 0;
        for (column, (index, character)) in code.char_indices().enumerate() {
            last_place = line.place(column);
            if !matches!(character, '[' | ']' | '"' | '\'') {
                continue;
            }
            if is_open && index > start {
                let content = &code[start..index];
                row.extend(line, content, start_column);
                // In a list of strings such as "0110", each string is a row.
                if matches!(character, '"' | '\'') && is_packed(content) {
                    visit(&row)?;
                    row.begin(line.place(start_column));
                }
            }
            start = index + 1;
            start_column = column + 1;
            if character == '[' {
                row.begin(last_place);
                is_open = true;
                depth += 1;
            } else if character == ']' {
                if is_open && !row.is_empty() {
                    visit(&row)?;
                }
                is_open = false;
                depth = depth.saturating_sub(1);
            }
        }
        if is_open {
            row.extend(line, &code[start..], start_column);
        }
    }
    if is_open {
        row.is_unclosed = true;
        visit(&row)?;
    }
    Ok((depth > 0).then_some(last_place))
}

fn is_packed(string: &str) -> bool {
    string.len() > 1 && string.contains(['0', '1']) && !string.contains([',', ' '])
}
