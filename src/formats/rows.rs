//! Finds the rows of a grid of characters among titles, notes and blank lines.

use std::ops::Range;

use super::{
    draft::Draft,
    error::{Cause, Place, ReadError},
    marks::Marks,
    text::{Line, Sample, Text},
};
use crate::maze::{Cell, Size};

/// The characters of a format that has one to a block.
pub(super) struct Alphabet {
    walls: &'static [char],
    /// Which ASCII characters can be in a row. A table, since a file can have hundreds of millions.
    own: [bool; 128],
    /// For messages.
    description: &'static str,
}

/// The rows of one maze, without the indentation that they share.
pub(super) struct Rows<'a> {
    size: Size,
    /// Those that are not blank.
    lines: Vec<Line<'a>>,
    has_blank_rows: bool,
    indent: usize,
}

impl Alphabet {
    /// `floor` is what is floor or stands on it, in either case. Spaces always are.
    pub const fn new(walls: &'static [char], floor: &str, description: &'static str) -> Self {
        let mut own = [false; 128];
        own[b' ' as usize] = true;
        own[walls[0] as usize] = true;
        let mut floor = floor.as_bytes();
        while let [character, rest @ ..] = floor {
            own[*character as usize] = true;
            own[character.to_ascii_lowercase() as usize] = true;
            floor = rest;
        }
        Self { walls, own, description }
    }

    pub fn likeness(&self, sample: &Sample) -> usize {
        let own_lines: Vec<Line> = sample.head.lines().filter(|&line| self.is_row(line)).collect();
        let has = |character: char| match sample.whole {
            Some(whole) => !own_lines.is_empty() && whole.contains(character),
            None => own_lines.iter().any(|line| line.text.contains(character)),
        };
        // With no wall at all, only both marks show that it is a maze.
        let is_maze = self.walls.iter().any(|&wall| has(wall)) || self.is_own('S') && has('S') && has('G');
        if is_maze { own_lines.iter().map(|line| line.text.trim().chars().count()).sum() } else { 0 }
    }

    pub fn find_rows<'a>(&self, text: &'a Text) -> Result<Rows<'a>, ReadError> {
        let mut lines: Vec<Line> = text.lines().collect();
        let (first, second) = self.first_groups(&lines);
        let span = self.without_loose_ends(&lines, first.ok_or(Cause::NotAMaze)?);
        let rows = &lines[span.clone()];

        // One line of "#." in some other text is no maze.
        if rows.len() == 1 && !rows[0].text.contains(char::is_alphabetic) && lines.len() > 1 {
            return Err(Cause::NotAMaze.into());
        }
        let beside = [rows[0].number - 1, rows[rows.len() - 1].number + 1];
        for &line in lines.iter().filter(|line| beside.contains(&line.number)) {
            self.check_is_no_row(line, rows[0], second.is_some() && line.number == beside[1])?;
        }
        if let Some(second) = second {
            return Err(Cause::SecondMaze.at(lines[second.start].place(0)));
        }
        let has_blank_rows = self.blank_lines_are_rows(rows);
        let height = if has_blank_rows { beside[1] - rows[0].number } else { rows.len() };
        let indent = rows.iter().map(|row| row.indent()).min().unwrap_or_default();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or_default() - indent;
        let size = Size::checked(width as u64, height as u64)?;
        lines.truncate(span.end);
        lines.drain(..span.start);
        Ok(Rows { size, lines, has_blank_rows, indent })
    }

    /// The first two runs of lines that could each be a maze.
    fn first_groups(&self, lines: &[Line]) -> (Option<Range<usize>>, Option<Range<usize>>) {
        let mut lone = Vec::new();
        let mut tall = Vec::new();
        let mut start = 0;
        while start < lines.len() && tall.len() < 2 {
            let mut end = start + 1;
            if self.is_row(lines[start]) {
                while end < lines.len() && self.goes_on(lines[end - 1], lines[end]) {
                    end += 1;
                }
                let groups = if end - start > 1 { &mut tall } else { &mut lone };
                groups.extend((groups.len() < 2).then_some(start..end));
            }
            start = end;
        }
        // A lone line beside a real maze is a rule under a title, or the like.
        let mut groups = if tall.is_empty() { lone } else { tall }.into_iter();
        (groups.next(), groups.next())
    }

    fn goes_on(&self, above: Line, below: Line) -> bool {
        let is_fresh_start = below.number > above.number + 1 && self.is_solid(above) && self.is_solid(below);
        !is_fresh_start && self.is_row(below)
    }

    #[inline]
    fn is_wall(&self, character: char) -> bool {
        character == self.walls[0] || !character.is_ascii() && self.walls.contains(&character)
    }

    #[inline]
    fn is_own(&self, character: char) -> bool {
        self.own.get(character as usize) == Some(&true) || character.is_whitespace() || self.is_wall(character)
    }

    fn is_row(&self, line: Line) -> bool {
        // "Bees" is all marks, and still a word.
        let mut letters = 0_usize;
        let mut has_lower_case = false;
        let mut has_vowel = false;
        for character in line.text.chars() {
            if !self.is_own(character) {
                return false;
            } else if character.is_ascii_alphabetic() {
                letters += 1;
                has_lower_case |= character.is_ascii_lowercase();
                has_vowel |= matches!(character, 'a' | 'e' | 'A' | 'E');
                if letters > 2 && has_lower_case && has_vowel {
                    return false;
                }
            } else {
                letters = 0;
                has_lower_case = false;
                has_vowel = false;
            }
        }
        true
    }

    /// All wall, but for one gap at most.
    fn is_solid(&self, line: Line) -> bool {
        let characters = line.text.trim().chars();
        characters.clone().filter(|&c| !self.is_wall(c)).nth(1).is_none()
            && characters.filter(|&c| self.is_wall(c)).nth(2).is_some()
    }

    /// Drops a first or last line that has no wall and stands apart, such as "..." or "A".
    fn without_loose_ends(&self, lines: &[Line], mut rows: Range<usize>) -> Range<usize> {
        let is_loose = |end: Line, inner: Line| {
            end.number.abs_diff(inner.number) > 1 && !end.text.contains(self.walls) && self.is_solid(inner)
        };
        if rows.len() > 1 && is_loose(lines[rows.start], lines[rows.start + 1]) {
            rows.start += 1;
        }
        if rows.len() > 1 && is_loose(lines[rows.end - 1], lines[rows.end - 2]) {
            rows.end -= 1;
        }
        rows
    }

    /// A row with a typing mistake must not be dropped as a note.
    fn check_is_no_row(&self, line: Line, like: Line, splits_the_maze: bool) -> Result<(), ReadError> {
        let mut strays = line.glyphs().filter(|&(_, character)| !self.is_own(character));
        let Some((column, found)) = strays.next() else { return Ok(()) };
        let is_almost_a_row = strays.next().is_none() && line.width() == like.width() && column > 0;
        if splits_the_maze || is_almost_a_row && line.text.contains(self.walls) {
            return Err(Cause::Unexpected { found, expected: self.description }.at(line.place(column)));
        }
        Ok(())
    }

    /// A blank line is a row of floor, unless the maze has a wall down its left side or is double-spaced.
    fn blank_lines_are_rows(&self, rows: &[Line]) -> bool {
        let indent = rows[0].indent();
        let is_walled = |row: &&Line| row.glyphs().next().is_some_and(|(at, c)| at == indent && self.is_wall(c));
        let has_left_wall = rows.len() > 2 && rows.iter().filter(is_walled).count() >= (rows.len() - 2).max(3);
        let is_double_spaced = rows.len() > 2 && rows.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
        !has_left_wall && !is_double_spaced
    }
}

impl Rows<'_> {
    /// Which cells are walls, in reading order, with short rows padded by floor.
    /// Every other character but a space is passed to `on_floor`.
    pub fn blocks(&self, alphabet: &Alphabet, mut on_floor: impl FnMut(char, Cell, Place)) -> Vec<bool> {
        let mut blocks = vec![false; self.size.cell_count()];
        for (index, line) in self.lines.iter().enumerate() {
            let y = if self.has_blank_rows { line.number - self.lines[0].number } else { index };
            for (column, character) in line.glyphs() {
                let cell = Cell::new((column - self.indent) as u32, y as u32);
                if alphabet.is_wall(character) {
                    blocks[self.size.index(cell)] = true;
                } else {
                    on_floor(character, cell, line.place(column));
                }
            }
        }
        blocks
    }

    pub fn into_draft(self, blocks: Vec<bool>, marks: Marks) -> Result<Draft, ReadError> {
        // With both ends marked, an open bottom edge is more likely meant than lost.
        let is_fully_marked = matches!(marks.start(), Ok(Some(_))) && marks.has_goals();
        let draft = Draft::of_blocks(self.size, blocks, marks)?;
        if draft.bottom_is_torn() && !is_fully_marked {
            let last = self.lines[self.lines.len() - 1];
            return Err(Cause::CutShort("its bottom edge is full of gaps").at(last.place(self.indent)));
        }
        Ok(draft)
    }
}
