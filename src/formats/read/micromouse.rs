//! Reads the two micromouse formats, binary and numeric. Both list the four walls of each cell, and count cells from
//! the south-west.

use super::{
    parsed_maze::ParsedMaze,
    text::{Line, Text},
};
use crate::{
    formats::base::{Cause, Place, ReadError},
    maze::{Cell, Direction, Size},
};

/// The walls that a file gives for each cell. Two neighbours may disagree on the wall between them.
struct WallBits {
    size: Size,
    /// For each cell in reading order, this has a bit for each wall: north 1, east 2, south 4, west 8.
    bits: Vec<u8>,
}

impl WallBits {
    /// Collects the walls from `bits_of`, which takes x and y counted from the south-west.
    fn new(size: Size, bits_of: impl Fn(usize, usize) -> u8) -> Self {
        Self {
            size,
            bits: size.cells().map(|cell| bits_of(cell.x as usize, (size.height() - 1 - cell.y) as usize)).collect(),
        }
    }

    fn has(&self, cell: Cell, side: Direction) -> bool {
        self.bits[self.size.index(cell)] >> side as u8 & 1 == 1
    }

    fn sides(&self) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        self.size.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
    }

    /// Whether the neighbour on this `side` has the wall. Returns `None` at the edge, where there is no neighbour.
    fn seen_from_beyond(&self, cell: Cell, side: Direction) -> Option<bool> {
        self.size.neighbour(cell, side).map(|beyond| self.has(beyond, side.opposite()))
    }

    /// Counts the sides of cells on which the neighbour disagrees, or that are missing from the outer wall.
    fn flaws(&self) -> usize {
        self.sides()
            .filter(|&(cell, side)| self.has(cell, side) != self.seen_from_beyond(cell, side).unwrap_or(true))
            .count()
    }

    /// Makes a maze in which a wall stands if either of its cells has it.
    fn into_parsed_maze(self) -> ParsedMaze {
        let mut parsed = ParsedMaze::of_walls(self.size, true);
        for (cell, side) in self
            .sides()
            .filter(|&(cell, side)| !self.has(cell, side) && self.seen_from_beyond(cell, side) != Some(true))
        {
            parsed.open(cell, side);
        }
        parsed
    }
}

/// Parses a binary file, which has a byte for each cell, column by column. The maze is 16 by 16, or 32 by 32 in the
/// half-size contests. Returns `None` for any other length.
fn binary_walls(bytes: &[u8]) -> Option<WallBits> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    Some(WallBits::new(Size::new(side as u32, side as u32).ok()?, |x, y| bytes[x * side + y]))
}

/// Whether `bytes` has the length of a binary file, and fewer than one flaw in its walls for every 16 cells.
pub(in crate::formats) fn has_consistent_binary_walls(bytes: &[u8]) -> bool {
    binary_walls(bytes).is_some_and(|walls| walls.flaws() < bytes.len() / 16)
}

pub(in crate::formats) fn read_binary(bytes: &[u8]) -> Result<ParsedMaze, ReadError> {
    match binary_walls(bytes) {
        Some(walls) => Ok(walls.into_parsed_maze()),
        None if bytes.len() < 256 => Err(Cause::CutShort("read-cut-binary").into()),
        None => Err(Cause::Malformed("read-binary-too-long").into()),
    }
}

/// A line `X Y N E S W` of a numeric file.
struct NumericLine {
    /// The cell is counted from the south-west.
    at: Cell,
    bits: u8,
    line: usize,
}

/// Returns the first seven numbers of a line and how many there are, or `None` if anything else comes before they end.
fn numbers(line: Line) -> Option<([u32; 7], usize)> {
    let mut numbers = [0_u32; 7];
    let mut count = 0;
    let mut is_in_number = false;
    for character in line.text.chars() {
        if let Some(digit) = character.to_digit(10) {
            count += usize::from(!is_in_number);
            let Some(number) = numbers.get_mut(count - 1) else { break };
            *number = number.checked_mul(10)?.checked_add(digit)?;
        } else if !character.is_whitespace() && !matches!(character, ',' | ';') {
            return None;
        }
        is_in_number = character.is_ascii_digit();
    }
    Some((numbers, count))
}

fn parse_line(line: Line) -> Option<NumericLine> {
    let ([x, y, walls @ .., _], 6) = numbers(line)? else { return None };
    let bits = walls.into_iter().try_rfold(0, |bits, wall| (wall <= 1).then_some(bits << 1 | wall as u8))?;
    Some(NumericLine { at: Cell::new(x, y), bits, line: line.number })
}

/// The cell that each line of the form `X Y N E S W` names, counted from the south-west.
pub(in crate::formats) fn listed_cells(text: &Text) -> Vec<Cell> {
    text.lines().filter_map(parse_line).map(|entry| entry.at).collect()
}

/// Whether `text` is a numeric file with a closed edge, in which all neighbours agree on the walls between them.
pub(in crate::formats) fn has_flawless_numeric_walls(text: &Text) -> bool {
    numeric_walls(text).is_ok_and(|walls| walls.flaws() == 0)
}

pub(in crate::formats) fn read_numeric(text: &Text) -> Result<ParsedMaze, ReadError> {
    let parsed = numeric_walls(text)?.into_parsed_maze();
    // A file that is cut off after a whole column is still a rectangle, but has an inner wall, with its gaps, for its
    // east edge.
    let open = |side| parsed.edge.openings(side);
    let size = parsed.maze.size();
    if size.width() != size.height()
        && open(Direction::West) + open(Direction::South) == 0
        && open(Direction::East) + open(Direction::North) > 2
    {
        return Err(Cause::CutShort("read-cut-far-gaps").into());
    }
    Ok(parsed)
}

/// Parses a numeric file. Other lines may stand above and below the cells, but not between them.
fn numeric_walls(text: &Text) -> Result<WallBits, ReadError> {
    let malformed = |line: Line| Cause::Malformed("read-numeric-line").at(line.place(0));
    let mut entries = Vec::new();
    let mut first_note = None;
    for line in text.lines() {
        match (parse_line(line), first_note) {
            (Some(entry), None) => entries.push(entry),
            (Some(_), Some(note)) => return Err(malformed(note)),
            (None, None) if !entries.is_empty() => first_note = Some(line),
            (None, _) => {}
        }
    }
    if entries.is_empty() {
        return Err(Cause::NotAMaze.into());
    }
    match first_note.and_then(|line| Some((line, numbers(line)?.1))) {
        Some((line, ..6)) => return Err(Cause::CutShort("read-cut-line").at(line.place(line.width()))),
        Some((line, _)) => return Err(malformed(line)),
        None => {}
    }
    let extent = |of: fn(&NumericLine) -> u32| entries.iter().map(of).max().map_or(0, |most| u64::from(most) + 1);
    let size = Size::checked(extent(|entry| entry.at.x), extent(|entry| entry.at.y))?;

    let mut bits = vec![None; size.cell_count()];
    for entry in &entries {
        if bits[size.index(entry.at)].replace(entry.bits).is_some_and(|earlier| earlier != entry.bits) {
            let place = Place { line: entry.line, column: 1 };
            return Err(Cause::Malformed("read-cell-repeated").at(place));
        }
    }
    match bits.iter().position(Option::is_none) {
        Some(missing) => Err(Cause::MissingCell(size.cell(missing)).into()),
        None => Ok(WallBits::new(size, |x, y| bits[y * size.width() as usize + x].unwrap_or_default())),
    }
}
