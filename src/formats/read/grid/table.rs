//! A text as rows of symbols, before it is known which rows are the maze.

use std::ops::Range;

use crate::{
    formats::{
        base::{Cause, MOST_LINES, Place, ReadError},
        read::characters::{self, Symbol},
    },
    maze::Size,
};

/// The exact place is kept for this many occurrences of each symbol, which is enough for any message.
const MOST_ORIGINS: usize = 1000;
/// The limit allows twice the cells of the largest maze, for the spaces between them, and as many again for notes.
const MOST_SYMBOLS: usize = 4 * Size::MAX_CELLS as usize;

/// The rows of a text, including titles and notes. It is built by pushing symbols and ending rows.
pub(super) struct Table<'a> {
    /// These are the characters that the user has called walls. They all become `#`.
    chosen_walls: &'a str,
    symbols: Vec<Symbol>,
    pub rows: Vec<Row>,
    /// Commas or spaces separate the entries, so every symbol is a cell, and no row is padded.
    pub is_separated: bool,
    origins: Vec<Origin>,
    /// This counts how often each symbol has been pushed.
    occurrences: [usize; 128],
    /// This is the row that is being added to.
    open: Row,
}

/// One row of a [`Table`], and its position in the text.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// This is the index of the row's first symbol in the table.
    start: u32,
    /// The length leaves out the spaces at either end.
    pub length: u32,
    pub indent: u32,
    pub line: u32,
    column: u32,
    /// This numbers the list of source code that holds the row. Rows of different lists do not belong to one maze.
    pub list: u32,
}

/// The character that stood in the file for the symbol at `index`, and its place.
struct Origin {
    index: usize,
    character: char,
    place: Place,
}

impl<'a> Table<'a> {
    pub fn new(chosen_walls: &'a str) -> Self {
        Self {
            chosen_walls,
            symbols: Vec::new(),
            rows: Vec::new(),
            is_separated: false,
            origins: Vec::new(),
            occurrences: [0; 128],
            open: Row::default(),
        }
    }

    pub fn has_chosen_walls(&self) -> bool {
        !self.chosen_walls.is_empty()
    }

    /// Adds the symbol for `character` to the open row. If the user has named other walls, `#` becomes floor.
    #[inline]
    pub fn push(&mut self, character: char, place: Place) {
        let symbol = match characters::symbol_of(character) {
            _ if self.has_chosen_walls() && self.chosen_walls.contains(character) => b'#',
            b'#' if self.has_chosen_walls() => b'.',
            symbol => symbol,
        };
        self.push_symbol(symbol, character, place);
    }

    /// Adds `symbol` to the open row. `character` is what a message shows for it.
    #[inline]
    pub fn push_symbol(&mut self, symbol: Symbol, character: char, place: Place) {
        if !self.has_begun_a_row() {
            if symbol == b' ' {
                self.open.indent += 1;
                return;
            }
            self.open.line = place.line as u32;
            self.open.column = place.column as u32;
        }
        let occurrences = &mut self.occurrences[usize::from(symbol)];
        *occurrences += 1;
        if *occurrences <= MOST_ORIGINS {
            self.origins.push(Origin { index: self.symbols.len(), character, place });
        }
        if self.symbols.len() < MOST_SYMBOLS {
            self.symbols.push(symbol);
        }
    }

    #[inline]
    pub fn has_begun_a_row(&self) -> bool {
        self.symbols.len() > self.open.start as usize
    }

    /// Ends the open row. A row of nothing but spaces is dropped, as a blank line is.
    pub fn end_row(&mut self, list: u32) -> Result<(), ReadError> {
        if self.symbols.len() == MOST_SYMBOLS {
            return Err(Cause::TooManyCells.into());
        }
        let length = self.symbols[self.open.start as usize..].trim_ascii_end().len() as u32;
        if length > 0 {
            self.rows.push(Row { length, list, ..self.open });
        }
        self.drop_row();
        if self.rows.len() > MOST_LINES { Err(Cause::TooManyLines.into()) } else { Ok(()) }
    }

    /// Forgets what has been pushed since the last row ended.
    pub fn drop_row(&mut self) {
        self.open = Row { start: self.symbols.len() as u32, ..Row::default() };
    }

    pub fn symbols(&self, row: &Row) -> &[Symbol] {
        &self.symbols[row.span()]
    }

    /// Returns the character that the file has for the symbol at `offset` in `row`, and its place. Beyond
    /// [`MOST_ORIGINS`], the symbol itself and the start of the row are returned.
    pub fn origin(&self, row: &Row, offset: usize) -> (char, Place) {
        let index = row.start as usize + offset;
        match self.origins.binary_search_by_key(&index, |origin| origin.index) {
            Ok(found) => (self.origins[found].character, self.origins[found].place),
            Err(_) => (self.symbols[index].into(), row.place()),
        }
    }

    /// Returns the character with which the file first writes `symbol`.
    pub fn spelling(&self, symbol: Symbol) -> char {
        let first = self.origins.iter().find(|origin| self.symbols[origin.index] == symbol);
        first.map_or(symbol.into(), |origin| origin.character)
    }
}

impl Row {
    fn span(&self) -> Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }

    /// Returns the column after the row's last symbol.
    pub fn end(&self) -> u32 {
        self.indent + self.length
    }

    pub fn place(&self) -> Place {
        Place { line: self.line as usize, column: self.column as usize }
    }
}
