//! Finds the rows of a grid of characters among titles, notes and blank lines.

use super::{
    draft::Draft,
    error::{Cause, Place, ReadError},
    marks::Marks,
    text::{Line, Text},
};
use crate::maze::{Cell, Size};

/// The characters of a format that has one to a block.
pub(super) struct Alphabet {
    pub is_wall: fn(char) -> bool,
    /// Whether a character is floor, or stands on it. Spaces always are.
    pub is_floor: fn(char) -> bool,
    /// For messages.
    pub description: &'static str,
}

/// The rows of one maze, without the indentation that they share.
pub(super) struct Rows<'a> {
    pub size: Size,
    pub lines: Vec<Line<'a>>,
    pub indent: usize,
}

impl Alphabet {
    pub fn likeness(&self, text: &Text) -> usize {
        let own_lines = text.lines().filter(|&line| self.is_row(line));
        let has = |test: &dyn Fn(char) -> bool| own_lines.clone().any(|line| line.text.contains(test));
        // With no wall at all, only both marks show that it is a maze.
        let is_maze = has(&self.is_wall) || (self.is_floor)('S') && has(&|c| c == 'S') && has(&|c| c == 'G');
        if is_maze { own_lines.map(|line| line.text.trim().chars().count()).sum() } else { 0 }
    }

    pub fn find_rows<'a>(&self, text: &'a Text) -> Result<Rows<'a>, ReadError> {
        let lines: Vec<Line> = text.lines().filter(|line| !line.is_blank()).collect();
        let is_same_maze = |&above: &Line, &below: &Line| {
            let is_fresh_start = below.number > above.number + 1 && self.is_solid(above) && self.is_solid(below);
            self.is_row(above) && self.is_row(below) && !is_fresh_start
        };
        let mut groups: Vec<&[Line]> = lines.chunk_by(is_same_maze).filter(|group| self.is_row(group[0])).collect();
        // A lone line beside a real maze is a rule under a title, or the like.
        if groups.iter().any(|group| group.len() > 1) {
            groups.retain(|group| group.len() > 1);
        }
        let rows = self.without_loose_ends(groups.first().ok_or(Cause::NotAMaze)?);

        // One line of "#." in some other text is no maze.
        if rows.len() == 1 && !rows[0].text.contains(char::is_alphabetic) && lines.len() > 1 {
            return Err(Cause::NotAMaze.into());
        }
        let beside = [rows[0].number - 1, rows[rows.len() - 1].number + 1];
        for &line in lines.iter().filter(|line| beside.contains(&line.number)) {
            self.check_is_no_row(line, rows[0], groups.len() > 1 && line.number == beside[1])?;
        }
        if let Some(second) = groups.get(1) {
            return Err(Cause::SecondMaze.at(second[0].place(0)));
        }
        let lines = self.with_blank_rows(rows);
        let indent = rows.iter().map(|row| row.indent()).min().unwrap_or_default();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or_default() - indent;
        Ok(Rows { size: Size::checked(width as u64, lines.len() as u64)?, lines, indent })
    }

    fn is_own(&self, character: char) -> bool {
        character.is_whitespace() || (self.is_wall)(character) || (self.is_floor)(character)
    }

    fn is_row(&self, line: Line) -> bool {
        // "Bees" is all marks, and still a word.
        let is_word =
            |word: &str| word.len() > 2 && word.contains(char::is_lowercase) && word.contains(['a', 'e', 'A', 'E']);
        !line.is_blank()
            && line.text.chars().all(|c| self.is_own(c))
            && !line.text.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    /// All wall, but for one gap at most.
    fn is_solid(&self, line: Line) -> bool {
        line.text.trim().chars().filter(|&c| !(self.is_wall)(c)).count() <= 1
            && line.text.matches(self.is_wall).count() >= 3
    }

    /// Drops a first or last line that has no wall and stands apart, such as "..." or "A".
    fn without_loose_ends<'l, 'a>(&self, mut rows: &'l [Line<'a>]) -> &'l [Line<'a>] {
        let is_loose = |end: &Line, inner: &Line| {
            end.number.abs_diff(inner.number) > 1 && !end.text.contains(self.is_wall) && self.is_solid(*inner)
        };
        if let [first, second, ..] = rows
            && is_loose(first, second)
        {
            rows = &rows[1..];
        }
        if let [.., before_last, last] = rows
            && is_loose(last, before_last)
        {
            rows = &rows[..rows.len() - 1];
        }
        rows
    }

    /// A row with a typing mistake must not be dropped as a note.
    fn check_is_no_row(&self, line: Line, like: Line, splits_the_maze: bool) -> Result<(), ReadError> {
        let columns = line.columns();
        let strays: Vec<usize> = (0..columns.len()).filter(|&index| !self.is_own(columns[index])).collect();
        let is_almost_a_row =
            strays.len() == 1 && line.width() == like.width() && line.text.starts_with(|c| self.is_own(c));
        match strays.first() {
            Some(&index) if splits_the_maze || is_almost_a_row && line.text.contains(self.is_wall) => {
                Err(Cause::Unexpected { found: columns[index], expected: self.description }.at(line.place(index)))
            }
            _ => Ok(()),
        }
    }

    /// A blank line is a row of floor, unless the maze has a wall down its left side or is double-spaced.
    fn with_blank_rows<'a>(&self, rows: &[Line<'a>]) -> Vec<Line<'a>> {
        let is_walled =
            |row: &&Line| row.indent() == rows[0].indent() && row.text.trim_start().starts_with(self.is_wall);
        let has_left_wall = rows.len() > 2 && rows.iter().filter(is_walled).count() >= (rows.len() - 2).max(3);
        let is_double_spaced = rows.len() > 2 && rows.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
        let mut lines: Vec<Line> = Vec::with_capacity(rows.len());
        for &row in rows {
            if let (Some(above), false) = (lines.last(), has_left_wall || is_double_spaced) {
                lines.extend((above.number + 1..row.number).map(|number| Line { number, text: "" }));
            }
            lines.push(row);
        }
        lines
    }
}

impl Rows<'_> {
    /// Which cells are walls, in reading order, with short rows padded by floor.
    /// Every other character is passed to `on_floor`.
    pub fn blocks(&self, alphabet: &Alphabet, mut on_floor: impl FnMut(char, Cell, Place)) -> Vec<bool> {
        let mut blocks = vec![false; self.size.cell_count()];
        for (line, y) in self.lines.iter().zip(0..) {
            for ((index, character), x) in line.columns().into_iter().enumerate().skip(self.indent).zip(0..) {
                if (alphabet.is_wall)(character) {
                    blocks[self.size.index(Cell::new(x, y))] = true;
                } else {
                    on_floor(character, Cell::new(x, y), line.place(index));
                }
            }
        }
        blocks
    }

    pub fn into_draft(self, blocks: Vec<bool>, marks: Marks) -> Result<Draft, ReadError> {
        // With both ends marked, an open bottom edge is more likely meant than lost.
        let is_fully_marked = matches!(marks.start(), Ok(Some(_))) && !marks.goals().is_empty();
        let draft = Draft::of_blocks(self.size, blocks, marks)?;
        if draft.bottom_is_torn() && !is_fully_marked {
            let last = self.lines[self.lines.len() - 1];
            return Err(Cause::CutShort("its bottom edge is full of gaps").at(last.place(self.indent)));
        }
        Ok(draft)
    }
}
