//! Reads every grid in which a cell is a wall or floor: block text, Pac-Man layouts and matrices. A `Layout` splits the
//! text into a `Table` of rows, an `Alphabet` says what each symbol means, a `RowFinder` picks the maze's rows, and
//! `checks` refuses a doubtful result.

mod alphabet;
mod cells;
mod checks;
mod entries;
pub(in crate::formats) mod finder;
pub(in crate::formats) mod layout;
mod lists;
mod table;

use alphabet::{Alphabet, Meaning};
use cells::CellSymbols;
use finder::{RowFinder, RunSize};
use layout::Layout;
use table::{Row, Table};

use super::{
    characters::{self, Role},
    marks::FoundMarks,
    parsed_maze::ParsedMaze,
    text::{Sample, Text},
};
use crate::formats::base::{Cause, Hints, Polarity, ReadError, ReadNote};

/// Measures the largest run of rows that `layout` finds in the sample. Returns `None` if the rows cannot be a maze.
pub(in crate::formats) fn measure(sample: &Sample, layout: Layout, hints: &Hints) -> Option<RunSize> {
    let (table, _) = layout.split(&sample.head, &hints.walls).ok()?;
    let alphabet = Alphabet::of(&table);
    // What is missing from the sample may come later in the text.
    let could_be = sample.is_partial || could_be_a_maze(&table, &alphabet, layout);
    could_be.then(|| RowFinder { table: &table, alphabet: &alphabet }.largest_run_size())
}

/// Whether the table has walls, or is an open field: all zeros, or marked with a start and a goal.
fn could_be_a_maze(table: &Table, alphabet: &Alphabet, layout: Layout) -> bool {
    let rows = || table.rows.iter().filter(|row| alphabet.is_row(table, row));
    let has = |role: Role| rows().flat_map(|row| table.symbols(row)).any(|&symbol| role.suits(symbol));
    match (alphabet.wall, alphabet.floor) {
        // Spaces between words say nothing of where the floor is.
        (Some(wall), None) if layout == Layout::Words => wall == b'1' && rows().count() == table.rows.len(),
        (Some(_), _) | (None, Some(b'0')) => true,
        (None, _) => has(Role::Start) && has(Role::Goal) && (layout != Layout::Words || alphabet.floor.is_some()),
    }
}

pub(in crate::formats) fn read(text: &Text, layout: Layout, hints: &Hints) -> Result<ParsedMaze, ReadError> {
    read_grid(text, layout, hints)
        .map_err(|error| if hints.walls.is_empty() { error } else { error.without_wall_advice() })
}

fn read_grid(text: &Text, layout: Layout, hints: &Hints) -> Result<ParsedMaze, ReadError> {
    let (table, unclosed) = layout.split(text, &hints.walls)?;
    if let Some(end) = unclosed {
        return Err(Cause::CutShort("read-cut-list").at(end));
    }
    let alphabet = Alphabet::of(&table);
    if !could_be_a_maze(&table, &alphabet, layout) {
        return Err(Cause::NotAMaze.into());
    }
    let is_cut_off = layout != Layout::Lists && !text.whole().ends_with(['\n', '\r']);
    let rows = &table.rows[RowFinder { table: &table, alphabet: &alphabet }.maze_rows(is_cut_off)?];
    let cells = CellSymbols::new(&table, rows, &alphabet)?;
    let marks = find_marks(&cells, &alphabet);
    let is_fully_marked = marks.has_both_ends();
    if !is_fully_marked && is_too_small_for_a_maze(&cells, &alphabet, text, rows) {
        return Err(Cause::NotAMaze.into());
    }

    if rows.len() == 1 && rows[0].length > 8 && table.is_separated && !is_fully_marked && !text.whole().contains("[[") {
        return Err(Cause::Malformed("read-one-long-list").at(rows[0].place()));
    }

    checks::check_first_column(&cells, &alphabet)?;
    let mut findings = Vec::new();
    if !table.has_chosen_walls() {
        checks::check_marks_are_no_frame(&cells, &alphabet)?;
        findings.extend(
            alphabet.wall.filter(|wall| !b"#%1".contains(wall)).map(|wall| ReadNote::Walls(table.spelling(wall))),
        );
        findings.extend(checks::check_route_symbols(&cells, &alphabet, &marks)?.map(ReadNote::Route));
        if hints.polarity == Polarity::Unsaid {
            checks::check_polarity(&cells, &alphabet, &table, is_fully_marked || hints.start.is_some())?;
        }
    }
    findings.extend((cells.stride > 1).then_some(ReadNote::WideCells(cells.stride)));

    let solid = if hints.polarity == Polarity::Inverted { Meaning::Floor } else { Meaning::Wall };
    let blocks = cells.symbols.iter().map(|&symbol| alphabet.meaning(symbol) == solid).collect();
    let last = rows[rows.len() - 1].place();
    let parsed = ParsedMaze {
        findings,
        has_blank_floor: alphabet.floor == Some(b' ') && hints.polarity != Polarity::Inverted,
        lines: Some(rows[0].line as usize..=last.line),
        ..ParsedMaze::of_blocks(cells.size, blocks, marks)?
    };
    // With both ends marked, an open bottom edge is more likely meant than lost.
    if parsed.looks_cut_off_at_the_bottom() && !is_fully_marked && !alphabet.is_rectangular(&table) {
        return Err(Cause::CutShort("read-cut-bottom-gaps").at(last));
    }
    Ok(parsed)
}

/// Records the marks in the cells. In a Pac-Man layout, `P` is the start and each `.` is a goal.
fn find_marks(cells: &CellSymbols, alphabet: &Alphabet) -> FoundMarks {
    let mut marks = FoundMarks::default();
    for (index, &symbol) in cells.symbols.iter().enumerate() {
        let symbol = match (alphabet.meaning(symbol), symbol) {
            (Meaning::Mark, b'P') if alphabet.is_pac_man => b'S',
            (Meaning::Mark, b'p') if alphabet.is_pac_man => b's',
            (Meaning::Mark, b'.') => b'G',
            (Meaning::Mark, _) => symbol,
            (Meaning::RouteOrFallback, _) | (Meaning::Floor, b'*') if characters::is_fallback_mark(symbol) => symbol,
            _ => continue,
        };
        let cell = cells.size.cell(index);
        marks.record(symbol.into(), cell, || cells.origin(cell).1);
    }
    marks.apply_fallbacks();
    marks
}

/// Whether the grid is too small to be believed without marks. A line of "#." or "1 0" in some other text is no maze,
/// and nor are a few lines of stars.
fn is_too_small_for_a_maze(cells: &CellSymbols, alphabet: &Alphabet, text: &Text, rows: &[Row]) -> bool {
    let lines = rows[0].line as usize..=rows[rows.len() - 1].line as usize;
    let has_other_lines = |count| text.lines().filter(|line| !lines.contains(&line.number)).nth(count).is_some();
    let (width, height) = (cells.size.width(), cells.size.height());
    match alphabet.wall {
        _ if cells.size.cell_count() == 1 && alphabet.wall != Some(b'#') => true,
        Some(b'#' | b'%') => height == 1 && has_other_lines(0) && !cells.symbols.iter().any(u8::is_ascii_alphabetic),
        Some(b'1') | None => (height == 1 || width <= 2) && has_other_lines(usize::from(height > 1 || width > 2) * 2),
        Some(_) => height < 3 || width < 3 || alphabet.floor.is_none(),
    }
}
