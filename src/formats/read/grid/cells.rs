//! Turns the rows of a maze into a rectangle with one symbol for each cell.

use super::{
    alphabet::{Alphabet, Meaning},
    table::{Row, Table},
};
use crate::{
    formats::{
        base::{Place, ReadError},
        read::{characters::Symbol, geometry::common_step},
    },
    maze::{Cell, Size},
};

/// The symbol of each cell, and enough of the text to say where each one came from.
pub(super) struct CellSymbols<'a> {
    pub size: Size,
    /// The symbols are in reading order.
    pub symbols: Vec<Symbol>,
    /// A cell takes this many columns of text.
    pub stride: u32,
    table: &'a Table<'a>,
    rows: &'a [Row],
    /// A blank line between two rows is a row of floor.
    has_blank_rows: bool,
    /// This is the indentation that all rows share. It is `None` where indentation means nothing.
    indent: Option<u32>,
}

impl<'a> CellSymbols<'a> {
    /// Lays out `rows` as cells. Short rows are padded with floor.
    pub fn new(table: &'a Table, rows: &'a [Row], alphabet: &Alphabet) -> Result<Self, ReadError> {
        let is_rectangular = alphabet.is_rectangular(table);
        let has_blank_rows = !is_rectangular && blank_lines_are_rows(table, rows, alphabet);
        let height = if has_blank_rows { rows[rows.len() - 1].line - rows[0].line + 1 } else { rows.len() as u32 };
        let indent = rows.iter().map(|row| row.indent).min().unwrap_or_default();
        let columns = match is_rectangular {
            true => rows[0].length,
            false => rows.iter().map(Row::end).max().unwrap_or_default() - indent,
        };
        let may_be_wide = !table.is_separated && !is_rectangular && height as usize == rows.len();
        let stride = may_be_wide.then(|| spacing(table, rows, indent, alphabet)).flatten();
        let stride = stride.or_else(|| may_be_wide.then(|| repetition(table, rows, indent, alphabet))?).unwrap_or(1);
        let size = Size::checked(columns.div_ceil(stride).into(), height.into())?;

        let padding = alphabet.floor.filter(|_| is_rectangular).unwrap_or(b' ');
        let mut cells = Self {
            size,
            symbols: vec![padding; size.cell_count()],
            stride,
            table,
            rows,
            has_blank_rows,
            indent: (!is_rectangular).then_some(indent),
        };
        for (index, row) in rows.iter().enumerate() {
            let first = cells.y_of(index) as usize * size.width() as usize;
            let shift = cells.shift_of(row);
            for (offset, &symbol) in table.symbols(row).iter().enumerate() {
                let column = shift + offset;
                let is_part_of_a_mark = || matches!(alphabet.meaning(symbol), Meaning::Mark | Meaning::RouteOrFallback);
                if stride == 1 {
                    cells.symbols[first + column] = symbol;
                } else if column.is_multiple_of(stride as usize) || is_part_of_a_mark() {
                    cells.symbols[first + column / stride as usize] = symbol;
                }
            }
        }
        Ok(cells)
    }

    /// Counts the columns by which `row` is indented more than the maze.
    fn shift_of(&self, row: &Row) -> usize {
        self.indent.map_or(0, |indent| (row.indent - indent) as usize)
    }

    /// Returns the y of the cells in `rows[index]`.
    fn y_of(&self, index: usize) -> u32 {
        if self.has_blank_rows { self.rows[index].line - self.rows[0].line } else { index as u32 }
    }

    pub fn at(&self, cell: Cell) -> Symbol {
        self.symbols[self.size.index(cell)]
    }

    /// Returns the character that the file has for `cell`, and its place. The cell must not be blank.
    pub fn origin(&self, cell: Cell) -> (char, Place) {
        let row = match self.has_blank_rows {
            true => &self.rows[self.rows.partition_point(|row| row.line < self.rows[0].line + cell.y)],
            false => &self.rows[cell.y as usize],
        };
        let first = ((cell.x * self.stride) as usize).saturating_sub(self.shift_of(row));
        let within = self.table.symbols(row)[first..].iter().position(|&symbol| symbol == self.at(cell));
        self.table.origin(row, first + within.unwrap_or_default())
    }
}

/// Whether a blank line is a row of floor. It is, unless the maze has a wall down its left side, is double-spaced, or
/// has several rows on one line.
fn blank_lines_are_rows(table: &Table, rows: &[Row], alphabet: &Alphabet) -> bool {
    let is_walled = |row: &&Row| row.indent == rows[0].indent && Some(table.symbols(row)[0]) == alphabet.wall;
    let has_left_wall = rows.len() > 2 && rows.iter().filter(is_walled).count() >= (rows.len() - 2).max(3);
    let is_double_spaced = rows.len() > 2 && rows.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
    let share_lines = rows.windows(2).any(|pair| pair[1].line == pair[0].line);
    !has_left_wall && !is_double_spaced && !share_lines
}

/// Returns the number of columns from one cell to the next, if there are spaces between all cells.
fn spacing(table: &Table, rows: &[Row], indent: u32, alphabet: &Alphabet) -> Option<u32> {
    let columns = rows.iter().flat_map(|row| {
        let glyphs = table.symbols(row).iter().zip(row.indent - indent..).filter(|&(&symbol, _)| symbol != b' ');
        glyphs.map(|(_, column)| column as usize)
    });
    let stride = common_step(columns) as u32;
    let width = (rows.iter().map(Row::end).max()? - indent).div_ceil(stride.max(1));
    let walls = || rows.iter().flat_map(|row| table.symbols(row)).filter(|&&symbol| Some(symbol) == alphabet.wall);
    (stride > 1 && rows.len() > 2 && width > 2 && walls().count() < width as usize * rows.len()).then_some(stride)
}

/// Returns how often each cell is written, if all are written two or three times to make them square.
fn repetition(table: &Table, rows: &[Row], indent: u32, alphabet: &Alphabet) -> Option<u32> {
    let is_wall = |symbol: &Symbol| Some(*symbol) == alphabet.wall;
    let edges = rows.iter().flat_map(|row| {
        let runs = table.symbols(row).chunk_by(|one, other| is_wall(one) == is_wall(other));
        let placed = runs.scan((row.indent - indent) as usize, |end, run| {
            *end += run.len();
            Some((run, *end))
        });
        placed.filter(|(run, _)| is_wall(&run[0])).flat_map(|(run, end)| [end - run.len(), end])
    });
    let stride = common_step(edges);
    let is_walled = |row: &&Row| row.indent == indent && is_wall(&table.symbols(row)[0]);
    let is_framed = rows.len() > 2 && rows.iter().filter(is_walled).count() + 2 >= rows.len().max(5);
    // If the rows are repeated too, the maze has thick walls and not wide cells.
    let has_a_thick_top = || table.symbols(&rows[0]) == table.symbols(&rows[1]);
    ((2..=3).contains(&stride) && is_framed && !has_a_thick_top()).then_some(stride as u32)
}
