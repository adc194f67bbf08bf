//! A matrix of 0 and 1, where 1 is a wall: packed, separated, or a Python or JSON list.

mod row;
mod split;

use row::{Outline, Row};

use super::{
    MOST_LINES, Reader,
    draft::Draft,
    error::{Cause, Place, ReadError},
    marks::{self, Marks},
    text::{Sample, Text},
};
use crate::maze::{Cell, Size};

pub(super) const READER: Reader = Reader { likeness, read };

fn likeness(sample: &Sample) -> usize {
    let mut likeness = 0;
    let counted = split::for_each_row(&sample.head, split::has_lists(sample), &mut |row| {
        let digits = row.entries.iter().filter(|entry| entry.is_ascii_digit()).count();
        if row.stray.is_none() && digits > 1 && (sample.whole.is_some() || !row.is_unclosed) {
            likeness += digits;
        }
        Ok(())
    });
    counted.map_or(0, |_| likeness)
}

fn read(text: &Text) -> Result<Draft, ReadError> {
    let mut table = Table::default();
    let unclosed = split::for_each_row(text, split::has_lists(&text.sample()), &mut |row| table.add(row))?;
    table.check()?;
    match unclosed {
        Some(place) => Err(Cause::CutShort("a '[' is never closed").at(place)),
        None => table.into_draft(),
    }
}

/// The rows from the first whole one on. Those after the last whole one turn out to be notes.
#[derive(Default)]
struct Table {
    width: usize,
    /// Rows added, notes included.
    rows: usize,
    /// Rows up to the last whole one.
    height: usize,
    entries: Vec<u8>,
    starts: Vec<(char, Cell, Place)>,
    above: Option<Outline>,
    below: Option<Outline>,
    /// The first row with each fault, and its number.
    with_stray: Option<(usize, Outline)>,
    ragged: Option<(usize, Outline)>,
}

impl Table {
    fn add(&mut self, row: &Row) -> Result<(), ReadError> {
        let is_whole = row.stray.is_none() && row.entries.iter().any(u8::is_ascii_digit);
        match (is_whole, self.rows) {
            _ if row.is_unclosed => return Ok(()),
            (false, 0) => {
                self.above = Some(row.outline());
                return Ok(());
            }
            (true, 0) => self.width = row.entries.len(),
            (_, MOST_LINES) => return Err(Cause::TooManyLines.into()),
            _ => {}
        }
        if row.stray.is_some() {
            self.with_stray.get_or_insert((self.rows, row.outline()));
        } else if row.entries.len() != self.width {
            self.ragged.get_or_insert((self.rows, row.outline()));
        }
        if self.with_stray.is_none() && self.ragged.is_none() {
            self.keep(row)?;
        }
        self.rows += 1;
        if is_whole {
            self.height = self.rows;
            self.below = None;
        } else {
            self.below.get_or_insert(row.outline());
        }
        Ok(())
    }

    fn keep(&mut self, row: &Row) -> Result<(), ReadError> {
        if (self.entries.len() + self.width) as u64 > Size::MAX_CELLS {
            return Err(Cause::TooManyCells.into());
        }
        self.entries.extend(&row.entries);
        for &(letter, x, place) in &row.starts {
            if self.starts.iter().filter(|start| start.0 == letter).count() < 2 {
                self.starts.push((letter, Cell::new(x as u32, self.rows as u32), place));
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<(), ReadError> {
        if self.height == 0 {
            return Err(Cause::NotAMaze.into());
        }
        // Above and below, only what is nearly a row is a mistake. The rest is a title or a note.
        let is_nearly_a_row = |row: &Outline| (self.width - 1..=self.width).contains(&row.length) && self.width > 2;
        let is_inside = |&(number, _): &(usize, Outline)| number < self.height;
        let inside = self.with_stray.filter(is_inside).map(|(_, row)| row);
        let suspects = [self.above.filter(is_nearly_a_row), inside, self.below.filter(is_nearly_a_row)];
        if let Some((found, place)) = suspects.into_iter().flatten().find_map(|row| row.stray) {
            return Err(Cause::Unexpected { found, expected: "0 or 1" }.at(place));
        }
        match self.ragged.filter(is_inside) {
            Some((number, row)) if number + 1 == self.height && row.length < self.width => {
                Err(Cause::CutShort("its last row ends early").at(row.place))
            }
            Some((_, row)) => Err(Cause::Ragged { found: row.length, expected: self.width }.at(row.place)),
            None => Ok(()),
        }
    }

    fn into_draft(mut self) -> Result<Draft, ReadError> {
        let size = Size::checked(self.width as u64, self.height as u64)?;
        self.entries.truncate(size.cell_count());
        let mut marks = Marks::default();
        for &(letter, cell, place) in self.starts.iter().filter(|start| size.contains(start.1)) {
            marks.notice(letter, cell, place);
        }
        for (index, &entry) in self.entries.iter().enumerate().filter(|&(_, &entry)| marks::is_goal(entry.into())) {
            marks.notice_goal(entry.into(), size.cell(index));
        }
        Draft::of_blocks(size, self.entries.into_iter().map(|entry| entry == b'1').collect(), marks)
    }
}
