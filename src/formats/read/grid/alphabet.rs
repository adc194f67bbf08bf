//! Works out what each symbol of a grid stands for in one file.

use std::cmp::Reverse;

use super::table::{Row, Table};
use crate::formats::read::characters::{self, Role, Symbol, UNKNOWN_SYMBOL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Floor,
    Mark,
    /// The symbol is part of a drawn route or is a fallback mark. Where it stands decides which.
    RouteOrFallback,
    Unknown,
}

/// The meaning of each symbol in one file.
pub(super) struct Alphabet {
    /// The wall is `None` in an open field.
    pub wall: Option<Symbol>,
    /// This is the commonest symbol that can be floor and is not the wall. Other symbols may mean floor too.
    pub floor: Option<Symbol>,
    /// In a Pac-Man layout, `P` is the start, each `.` is a goal, and `G` is a monster, which is read as floor.
    pub is_pac_man: bool,
    /// If the wall is a digit, a size or a coordinate that is written beside the maze may look like a row.
    pub has_digits_for_walls: bool,
    meanings: [Meaning; 128],
}

/// How often each symbol occurs.
struct SymbolCounts([usize; 128]);

impl Alphabet {
    pub fn of(table: &Table) -> Self {
        let mut counts = SymbolCounts::of(table, |symbols| symbols.iter().any(|&symbol| symbol != symbols[0]));
        // A line of one symbol may be a rule under a title, so it is counted only if no other line has a wall.
        if counts.wall().is_none() {
            counts = SymbolCounts::of(table, |_| true);
        }
        let wall = if table.has_chosen_walls() { Some(b'#') } else { counts.wall() };
        let floor = counts.commonest().into_iter().find(|&symbol| Some(symbol) != wall && Role::Floor.suits(symbol));
        let is_pac_man = wall == Some(b'%') && counts.is_pac_man();
        let has_digits_for_walls = wall.is_some_and(|wall| table.spelling(wall).is_ascii_digit());
        let mut alphabet = Self { wall, floor, is_pac_man, has_digits_for_walls, meanings: [Meaning::Unknown; 128] };
        alphabet.meanings = std::array::from_fn(|symbol| alphabet.guess(symbol as Symbol, table));
        if table.has_chosen_walls() {
            alphabet.take_the_rest_for_floor(table);
        }
        alphabet
    }

    /// Decides what `symbol` means, once the wall and the floor are known.
    fn guess(&self, symbol: Symbol, table: &Table) -> Meaning {
        match symbol {
            _ if Some(symbol) == self.wall => Meaning::Wall,
            b'P' | b'p' | b'.' if self.is_pac_man => Meaning::Mark,
            b'o' | b'O' | b'g' | b'G' if self.is_pac_man => Meaning::Floor,
            _ if Some(symbol) == self.floor => Meaning::Floor,
            b' ' | b'.' if !self.is_rectangular(table) => Meaning::Floor,
            b'*' if self.wall == Some(b'#') => Meaning::Floor,
            _ if characters::is_mark(symbol) => Meaning::Mark,
            _ if Role::Route.suits(symbol) || characters::is_fallback_mark(symbol) => Meaning::RouteOrFallback,
            _ => Meaning::Unknown,
        }
    }

    /// Makes floor of every unknown symbol that shares a row with a wall, except for the punctuation of lists. This is
    /// for a user who has named the walls.
    fn take_the_rest_for_floor(&mut self, table: &Table) {
        for symbols in table.rows.iter().map(|row| table.symbols(row)) {
            if symbols.contains(&b'#') && !is_prose(symbols, table) {
                for &symbol in symbols.iter().filter(|symbol| !b" ,;\"'[]{}|".contains(symbol)) {
                    let meaning = &mut self.meanings[usize::from(symbol)];
                    *meaning = if *meaning == Meaning::Unknown { Meaning::Floor } else { *meaning };
                }
            }
        }
    }

    #[inline]
    pub fn meaning(&self, symbol: Symbol) -> Meaning {
        self.meanings[usize::from(symbol)]
    }

    /// Whether every row must have all its cells. Where spaces can be floor, an editor may have stripped them.
    pub fn is_rectangular(&self, table: &Table) -> bool {
        let is_sure = |wall| Role::SureWall.suits(wall) && !self.has_digits_for_walls;
        let is_block_text = !table.is_separated && self.wall.map_or(self.floor != Some(b'0'), is_sure);
        self.floor != Some(b' ') && !is_block_text
    }

    /// Whether `row` has a symbol with this `meaning`.
    pub fn has(&self, table: &Table, row: &Row, meaning: Meaning) -> bool {
        table.symbols(row).iter().any(|&symbol| self.meaning(symbol) == meaning)
    }

    /// Whether `row` could be a row of the maze: it has no unknown symbol and no word, and does not number the columns.
    pub fn is_row(&self, table: &Table, row: &Row) -> bool {
        let symbols = table.symbols(row);
        let is_wall_or_floor = |symbol| Some(symbol) == self.wall || Some(symbol) == self.floor;
        !self.has(table, row, Meaning::Unknown)
            && (table.is_separated || !characters::has_a_word(symbols, is_wall_or_floor))
            && !numbers_the_columns(symbols)
    }
}

pub(super) fn numbers_the_columns(symbols: &[Symbol]) -> bool {
    symbols.starts_with(b"0123")
}

/// Whether a row has words, as a title or a note does.
fn is_prose(symbols: &[Symbol], table: &Table) -> bool {
    match table.is_separated {
        true => symbols.contains(&UNKNOWN_SYMBOL),
        false => characters::has_a_word(symbols, |symbol| Role::Wall.suits(symbol)),
    }
}

impl SymbolCounts {
    /// Counts the symbols in the rows that could be a maze's and that pass `test`.
    fn of(table: &Table, test: impl Fn(&[Symbol]) -> bool) -> Self {
        let mut counts = [0; 128];
        for symbols in table.rows.iter().map(|row| table.symbols(row)) {
            let is_known = table.has_chosen_walls() || symbols.iter().all(|&symbol| characters::is_known(symbol));
            if is_known && test(symbols) && !is_prose(symbols, table) {
                symbols.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
            }
        }
        Self(counts)
    }

    fn count(&self, symbol: Symbol) -> usize {
        self.0[usize::from(symbol)]
    }

    /// Returns the symbols that occur and are not marks, the commonest first.
    fn commonest(&self) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = (0..128).filter(|&s| self.count(s) > 0 && !characters::is_mark(s)).collect();
        symbols.sort_by_key(|&symbol| Reverse(self.count(symbol)));
        symbols
    }

    /// Chooses the wall: the commonest sure wall, or else the likelier wall among the two commonest symbols, or else
    /// the likeliest among all. Returns `None` for an open field, which has only floor.
    fn wall(&self) -> Option<Symbol> {
        let commonest = self.commonest();
        let sure = commonest.iter().copied().find(|&symbol| Role::SureWall.suits(symbol));
        let likeliest = |among: &[Symbol]| characters::walls().find(|wall| among.contains(wall));
        let wall = sure.or(likeliest(&commonest[..commonest.len().min(2)])).or(likeliest(&commonest))?;
        (commonest.len() > 1 || !matches!(wall, b'0' | b'O' | b'o')).then_some(wall)
    }

    /// Whether a grid with walls of `%` is a Pac-Man layout: it has no usual start, and has a `P` or fewer dots than
    /// spaces.
    fn is_pac_man(&self) -> bool {
        let has = |letters: &[Symbol]| letters.iter().any(|&letter| self.count(letter) > 0);
        !has(b"SsAa") && (has(b"Pp") || self.count(b'.') < self.count(b' '))
    }
}
