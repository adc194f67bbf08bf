//! Reads underscore mazes. A line of text is a row of cells, with `|` for a wall beside a cell and `_` for one under
//! it.

use super::{
    characters,
    geometry::common_step,
    parsed_maze::ParsedMaze,
    text::{Line, Text},
};
use crate::{
    formats::base::{Cause, ReadError},
    maze::{Cell, Direction, Size},
};

/// Whether `character` can stand in a horizontal wall or in an opening of one.
fn is_underscore_or_filler(character: char) -> bool {
    matches!(character, '_' | '.' | ',') || character.is_whitespace()
}

/// Returns the line of the top wall and the lines of the rows below it, or nothing if the text has no such maze.
pub(in crate::formats) fn find_lines<'a>(text: &'a Text) -> Vec<Line<'a>> {
    let is_a_top = |line: &Line| line.text.contains('_') && line.text.chars().all(is_underscore_or_filler);
    let is_a_row = |line: &Line| line.text.contains('|') || is_a_top(line);
    let lines: Vec<Line> = text.lines().collect();
    let Some(top) = lines.windows(2).position(|pair| is_a_top(&pair[0]) && pair[1].text.contains('|')) else {
        return Vec::new();
    };
    let mut rows: Vec<Line> = lines[top + 1..].iter().copied().take_while(is_a_row).collect();
    rows.truncate(rows.iter().rposition(|line| line.text.contains('|')).map_or(0, |last| last + 1));
    [&lines[top..=top], &rows].concat()
}

pub(in crate::formats) fn read(text: &Text) -> Result<ParsedMaze, ReadError> {
    let lines = find_lines(text);
    let (&top, rows) = lines.split_first().ok_or(Cause::NotAMaze)?;
    let bars = || rows.iter().flat_map(|line| line.glyphs()).filter(|glyph| glyph.1 == '|').map(|glyph| glyph.0);
    let left = bars().min().unwrap_or_default();
    let pitch = common_step(bars().map(|column| column - left));
    if pitch < 2 {
        return Err(Cause::Malformed("read-bars-out-of-line").at(rows[0].place(left)));
    }
    // A cell may be several lines tall, and then only its last line has underscores.
    let underscored = rows.iter().zip(1..).filter(|(line, _)| line.text.contains('_')).map(|(_, number)| number);
    let height = common_step(underscored.chain([rows.len()])).clamp(1, pitch - 1);
    let size = Size::checked(((bars().max().unwrap_or(left) - left) / pitch) as u64, (rows.len() / height) as u64)?;
    let mut reader = RowReader { parsed: ParsedMaze::of_walls(size, false), left, pitch };
    reader.read_horizontal_walls(top, 0, Direction::North)?;
    for (lines, y) in rows.chunks_exact(height).zip(0..) {
        lines.iter().try_for_each(|&line| reader.read_vertical_walls(line, y))?;
        reader.read_horizontal_walls(lines[height - 1], y, Direction::South)?;
    }
    let last = rows[rows.len() - 1];
    if reader.parsed.looks_cut_off_at_the_bottom() {
        return Err(Cause::CutShort("read-cut-bottom-gaps").at(last.place(left)));
    }
    reader.parsed.marks.apply_fallbacks();
    Ok(ParsedMaze { lines: Some(top.number..=last.number), ..reader.parsed })
}

/// Reads lines of text into `parsed`.
struct RowReader {
    parsed: ParsedMaze,
    /// The west wall stands in this column of text, counted from 0.
    left: usize,
    /// A cell takes this many columns of text.
    pitch: usize,
}

impl RowReader {
    /// Returns the character in each column from the west wall to the east wall. Refuses a character that is unknown or
    /// lies beyond those walls.
    fn columns(&self, line: Line) -> Result<Vec<char>, ReadError> {
        let mut columns = vec![' '; self.parsed.maze.size().width() as usize * self.pitch + 1];
        for (column, found) in line.glyphs() {
            let is_known =
                found == '|' || is_underscore_or_filler(found) || characters::is_mark(characters::symbol_of(found));
            match column.checked_sub(self.left).and_then(|column| columns.get_mut(column)) {
                Some(slot) if is_known => *slot = found,
                _ => {
                    return Err(
                        Cause::Unexpected { found, expected: "read-expected-underscore" }.at(line.place(column))
                    );
                }
            }
        }
        Ok(columns)
    }

    /// Reads the walls between the cells of row `y`, and the marks in those cells.
    fn read_vertical_walls(&mut self, line: Line, y: u32) -> Result<(), ReadError> {
        let last = self.parsed.maze.size().width() - 1;
        for (column, character) in self.columns(line)?.into_iter().enumerate() {
            let post = (column / self.pitch) as u32;
            let cell = Cell::new(post.min(last), y);
            if column.is_multiple_of(self.pitch) && character != '|' {
                self.parsed.open(cell, if post > last { Direction::East } else { Direction::West });
            }
            self.parsed.marks.record(character, cell, || line.place(self.left + column));
        }
        Ok(())
    }

    /// Reads the walls on one `side` of row `y`. A mark that hides the whole of an inner wall's place is refused.
    fn read_horizontal_walls(&mut self, line: Line, y: u32, side: Direction) -> Result<(), ReadError> {
        let is_outer = self.parsed.maze.size().neighbour(Cell::new(0, y), side).is_none();
        for (slot, x) in self.columns(line)?[1..].chunks(self.pitch).zip(0..) {
            let slot = &slot[..self.pitch - 1];
            match (
                slot.contains(&'_'),
                slot.iter().any(|&character| character != '_' && is_underscore_or_filler(character)),
            ) {
                (true, false) => {}
                (false, true) => self.parsed.open(Cell::new(x, y), side),
                (false, false) if is_outer => {}
                _ => {
                    let place = line.place(self.left + x as usize * self.pitch + 1);
                    return Err(Cause::Malformed("read-unclear-underscore").at(place));
                }
            }
        }
        Ok(())
    }
}
