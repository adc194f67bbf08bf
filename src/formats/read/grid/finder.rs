//! Finds the rows of the maze among titles, notes and blank lines.

use std::ops::Range;

use super::{
    alphabet::{Alphabet, Meaning, numbers_the_columns},
    table::{Row, Table},
};
use crate::formats::base::{Cause, ReadError};

/// A row of this many entries, beside a wider grid, is a size or a coordinate.
const PAIR: u32 = 2;

/// Searches a table for runs, which are stretches of consecutive rows that could be one maze.
pub(super) struct RowFinder<'a> {
    pub table: &'a Table<'a>,
    pub alphabet: &'a Alphabet,
}

/// The size of a run of rows, by which layouts are compared. Of two runs with equally many symbols, a rectangle wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) struct RunSize {
    /// Spaces are not counted.
    pub symbols: usize,
    /// The run has several rows, and they are all equally long.
    is_a_rectangle: bool,
}

impl RowFinder<'_> {
    pub fn largest_run_size(&self) -> RunSize {
        let Some(run) = self.largest_run() else { return RunSize::default() };
        let rows = &self.table.rows[run.clone()];
        let is_a_rectangle = rows.len() > 1 && rows.iter().all(|row| row.length == rows[0].length);
        RunSize { symbols: self.count_symbols(&run), is_a_rectangle }
    }

    /// Returns the indices of the maze's rows. Refuses a table with a second maze, a damaged row or rows of the wrong
    /// length. `is_cut_off` says that the file stops without ending its last line.
    pub fn maze_rows(&self, is_cut_off: bool) -> Result<Range<usize>, ReadError> {
        let rows = &self.table.rows;
        let run = self.largest_run().ok_or(Cause::NotAMaze)?;
        let maze = self.without_notes_at_the_ends(run.clone(), is_cut_off);
        let second = self.runs().find(|other| *other != run && self.could_be_a_maze(other, &maze));
        for (beside, inner) in [(maze.start.wrapping_sub(1), maze.start), (maze.end, maze.end - 1)] {
            let is_between =
                second.as_ref().is_some_and(|second| second.start == beside.wrapping_add(1) || second.end == beside);
            match rows.get(beside) {
                Some(row) if self.are_neighbours(row, &rows[inner]) => {
                    self.check_is_not_a_damaged_row(row, &rows[inner], is_between)?
                }
                _ => {}
            }
        }
        if let Some(second) = second {
            return Err(Cause::SecondMaze.at(rows[second.start.max(run.start)].place()));
        }
        if self.alphabet.is_rectangular(self.table) {
            self.check_is_one_rectangle(&rows[maze.clone()])?;
        }
        Ok(maze)
    }

    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let rows = &self.table.rows;
        let mut next = 0;
        std::iter::from_fn(move || {
            let start = (next..rows.len()).find(|&index| self.alphabet.is_row(self.table, &rows[index]))?;
            next = (start + 1..rows.len())
                .find(|&index| !self.continues_run(&rows[index - 1], &rows[index]))
                .unwrap_or(rows.len());
            Some(start..next)
        })
    }

    /// Returns the run with the most symbols. A run of one line loses to any longer run, since beside a real maze it is
    /// a rule under a title, or the like.
    fn largest_run(&self) -> Option<Range<usize>> {
        self.runs().min_by_key(|run| (run.len() == 1, std::cmp::Reverse(self.count_symbols(run))))
    }

    /// Counts the symbols of a run that are not spaces.
    fn count_symbols(&self, run: &Range<usize>) -> usize {
        let glyphs = |row| self.table.symbols(row).iter().filter(|&&symbol| symbol != b' ').count();
        self.table.rows[run.clone()].iter().map(glyphs).sum()
    }

    /// Whether `below` belongs to the same run as `above`. A blank line between two solid walls begins a new run.
    fn continues_run(&self, above: &Row, below: &Row) -> bool {
        let is_fresh_start = below.line > above.line + 1 && self.is_solid(above) && self.is_solid(below);
        above.list == below.list && !is_fresh_start && self.alphabet.is_row(self.table, below)
    }

    /// Whether two consecutive rows of the table are close enough in the text to be rows of one maze.
    fn are_neighbours(&self, one: &Row, other: &Row) -> bool {
        one.list == other.list && (one.line.abs_diff(other.line) <= 1 || self.alphabet.is_rectangular(self.table))
    }

    fn walls_in(&self, symbols: &[u8]) -> usize {
        symbols.iter().filter(|&&symbol| Some(symbol) == self.alphabet.wall).count()
    }

    /// Whether `row` has at least three walls, and at most one other cell.
    fn is_solid(&self, row: &Row) -> bool {
        let walls = self.walls_in(self.table.symbols(row));
        walls > 2 && walls + 1 >= row.length as usize
    }

    /// Whether the `other` run could be a second maze beside `maze`. Beside a matrix, a small table of another width
    /// only holds directions or coordinates.
    fn could_be_a_maze(&self, other: &Range<usize>, maze: &Range<usize>) -> bool {
        let width_of = |run: &Range<usize>| self.table.rows[run.end - 1].length;
        let is_minor = width_of(other) <= PAIR || 3 * self.count_symbols(other) < maze.len() * width_of(maze) as usize;
        let is_minor = is_minor && width_of(other) != width_of(maze) && self.alphabet.is_rectangular(self.table);
        (other.len() > 1 || maze.len() == 1) && !is_minor
    }

    /// Removes sizes, coordinates and notes from both ends of `run`. A short last row of a file that is cut off is
    /// kept, so that it is reported.
    fn without_notes_at_the_ends(&self, mut run: Range<usize>, is_cut_off: bool) -> Range<usize> {
        let rows = &self.table.rows;
        let widest = rows[run.clone()].iter().map(|row| row.length).max().unwrap_or_default();
        let is_a_pair = |row: &Row| row.length == PAIR && widest > 2 * PAIR && self.alphabet.is_rectangular(self.table);
        while run.len() > 1
            && (is_a_pair(&rows[run.start]) || self.is_a_note_line(&rows[run.start], &rows[run.start + 1]))
        {
            run.start += 1;
        }
        let may_end_early = |run: &Range<usize>| is_cut_off && run.end == rows.len() && !is_a_pair(&rows[run.end - 2]);
        while run.len() > 1
            && (is_a_pair(&rows[run.end - 1]) && !may_end_early(&run)
                || self.is_a_note_line(&rows[run.end - 1], &rows[run.end - 2]))
        {
            run.end -= 1;
        }
        run
    }

    /// Whether the first or last row of a run (`end`) is a note, such as "...", "3 3" or "*****". `inner` is the row
    /// next to it.
    fn is_a_note_line(&self, end: &Row, inner: &Row) -> bool {
        let symbols = self.table.symbols(end);
        let has = |meaning| self.alphabet.has(self.table, end, meaning);
        let is_out_of_line = (end.indent, end.length) != (inner.indent, inner.length);
        if !has(Meaning::Wall) && self.is_solid(inner) {
            let stands_apart = end.line.abs_diff(inner.line) > 1;
            let is_a_rule = symbols.iter().all(|&symbol| symbol == b'*');
            let is_a_note = is_out_of_line && !has(Meaning::Mark) && !self.alphabet.is_rectangular(self.table);
            return stands_apart || is_a_rule || is_a_note || has(Meaning::RouteOrFallback);
        }
        let has_digits = symbols.iter().any(|symbol| matches!(symbol, b'2' | b'3'));
        let sticks_out =
            end.end() != inner.end() && (self.is_solid(inner) || has_digits || end.end() > inner.end() + 2);
        has(Meaning::RouteOrFallback) && sticks_out || self.are_two_numbers(end, inner)
    }

    /// Whether `end` is a size or a coordinate that stands beside the outer wall of a maze whose walls are digits.
    fn are_two_numbers(&self, end: &Row, inner: &Row) -> bool {
        let is_two_words = self.table.symbols(end).split(|&symbol| symbol == b' ').count() == 2;
        let is_an_outer_wall = 2 * self.walls_in(self.table.symbols(inner)) >= inner.length as usize;
        self.alphabet.has_digits_for_walls && is_two_words && end.length < inner.length && is_an_outer_wall
    }

    /// Refuses a skipped `row` that is really a row of the maze with a typing mistake, or with something written beside
    /// it. `like` is the maze's row next to it. `splits_the_maze` says that more rows of a maze lie on its other side.
    fn check_is_not_a_damaged_row(&self, row: &Row, like: &Row, splits_the_maze: bool) -> Result<(), ReadError> {
        let symbols = self.table.symbols(row);
        let is_stray = |&symbol: &u8| self.alphabet.meaning(symbol) == Meaning::Unknown;
        let has_an_opening = self.walls_in(self.table.symbols(like)) < like.length as usize;
        let continues_the_side_walls = has_an_opening && self.has_side_walls(like) && self.has_side_walls(row);
        if continues_the_side_walls && (row.indent, row.length) == (like.indent, like.length) {
            let first = symbols.iter().position(is_stray).or(symbols.iter().position(u8::is_ascii_lowercase));
            let (found, place) = self.table.origin(row, first.unwrap_or_default());
            return Err(Cause::Stray(found).at(place));
        }
        let Some(first) = symbols.iter().position(is_stray).filter(|_| !numbers_the_columns(symbols)) else {
            return Ok(());
        };
        let strays = symbols.iter().filter(|symbol| is_stray(symbol)).count();
        let width = like.length as usize;
        let is_almost_a_row = match self.alphabet.is_rectangular(self.table) {
            true => {
                width > 2 && (width - 1..=width).contains(&(symbols.len() - strays)) && self.has_wall_or_floor(symbols)
            }
            false => {
                strays == 1 && row.end() == like.end() && first + row.indent as usize > 0 && self.walls_in(symbols) > 0
            }
        };
        let is_like_a_row = |part: &[u8]| part.trim_ascii().len() == width && 2 * self.walls_in(part) > width;
        if splits_the_maze && (!self.is_solid(like) || self.has_side_walls(row))
            || is_almost_a_row
            || width > 2 && symbols.split(is_stray).any(is_like_a_row)
        {
            let (found, place) = self.table.origin(row, first);
            return Err(Cause::Stray(found).at(place));
        }
        Ok(())
    }

    fn has_side_walls(&self, row: &Row) -> bool {
        let symbols = self.table.symbols(row);
        [symbols.first(), symbols.last()].into_iter().all(|symbol| symbol.copied() == self.alphabet.wall)
    }

    /// Whether any of the `symbols` is a wall or floor, which none is in a heading of letters.
    fn has_wall_or_floor(&self, symbols: &[u8]) -> bool {
        symbols.iter().any(|&symbol| matches!(self.alphabet.meaning(symbol), Meaning::Wall | Meaning::Floor))
    }

    /// Refuses rows of different lengths, and rows that blank lines divide into several mazes of the same height.
    fn check_is_one_rectangle(&self, rows: &[Row]) -> Result<(), ReadError> {
        let expected = rows[0].length as usize;
        if let Some(index) = rows.iter().position(|row| row.length as usize != expected) {
            let found = rows[index].length as usize;
            let is_cut_short = index + 1 == rows.len() && found < expected;
            let cause =
                if is_cut_short { Cause::CutShort("read-cut-last-row") } else { Cause::Ragged { found, expected } };
            return Err(cause.at(rows[index].place()));
        }
        let mut paragraphs = rows.chunk_by(|above, below| below.line <= above.line + 1);
        let height = paragraphs.next().map_or(0, <[Row]>::len);
        if height > 2 && height < rows.len() && paragraphs.all(|paragraph| paragraph.len() == height) {
            return Err(Cause::SecondMaze.at(rows[height].place()));
        }
        Ok(())
    }
}
