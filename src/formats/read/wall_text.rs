//! Reads wall text, in which lines of posts and `-` alternate with lines of cells and `|`.

use super::{
    characters,
    distances::Distances,
    level,
    parsed_maze::ParsedMaze,
    text::{Line, Text},
};
use crate::{
    formats::base::{Cause, Place, ReadError, ReadNote},
    maze::{Cell, Direction, Size},
};

/// The posts may be this many columns apart.
const PITCHES: std::ops::RangeInclusive<usize> = 2..=8;

/// A dot draws a route. If no cell has a dot, a `.` in a wall's place is a wall that is not known yet.
const DOTS: [char; 3] = ['.', '·', '•'];

/// The lines of `text` that consist of posts and the walls between them.
pub(in crate::formats) fn post_lines<'a>(text: &'a Text) -> Vec<Line<'a>> {
    let Some(posts) = PostCharacters::of(text) else { return Vec::new() };
    text.lines().filter(|&line| posts.is_post_line(line)).collect()
}

pub(in crate::formats) fn read(text: &Text) -> Result<ParsedMaze, ReadError> {
    let posts = PostCharacters::of(text).ok_or(Cause::NotAMaze)?;
    let lines: Vec<Line> = text.lines().collect();
    let top = lines.iter().position(|&line| posts.is_post_line(line)).ok_or(Cause::NotAMaze)?;
    let mut reader = RowReader::measure(lines[top], posts)?;
    let rows = split_rows(&lines, top, posts)?;
    reader.distances = Distances::among(rows.iter().map(|row| row.cells.text));
    reader.has_dotted_route =
        !lines[top].text.contains(['o', 'O']) && rows.iter().any(|row| reader.has_a_dot(row.cells));
    reader.terrain_marks = terrain_marks(&rows, &reader.distances);
    let size = Size::checked(reader.width as u64, rows.len() as u64)?;
    let is_micromouse =
        lines[top].text.contains(['o', 'O']) || matches!((reader.width, rows.len()), (16, 16) | (32, 32));
    let mut parsed = ParsedMaze::of_walls(size, is_micromouse);
    parsed.lines = Some(lines[top].number..=rows[rows.len() - 1].posts_below.number);

    reader.read_post_line(lines[top], 0, Direction::North, &mut parsed)?;
    for (row, y) in rows.iter().zip(0..) {
        reader.read_cells(row.cells, y, &mut parsed)?;
        reader.read_post_line(row.posts_below, y, Direction::South, &mut parsed)?;
    }
    if parsed.looks_cut_off_at_the_bottom() {
        let last = rows[rows.len() - 1].posts_below;
        return Err(Cause::CutShort("read-cut-bottom-gaps").at(last.place(reader.left)));
    }
    parsed.marks.apply_fallbacks();
    let ignored: usize = rows.iter().map(|row| row.cells.text.matches(&reader.terrain_marks[..]).count()).sum();
    parsed.findings.extend((ignored > 0).then_some(ReadNote::IgnoredTerrain(ignored)));
    Ok(parsed)
}

/// Returns the characters that would be terrain if these rows were the map of a level, which always has an `S` and a
/// `G`.
fn terrain_marks(rows: &[Row], distances: &Distances) -> Vec<char> {
    let mut occurs = [false; 256];
    rows.iter().flat_map(|row| row.cells.text.bytes()).for_each(|byte| occurs[usize::from(byte)] = true);
    let has = |mark: char| occurs[mark as usize];
    if !has('S') || !has('G') {
        return Vec::new();
    }
    // A capital is a door only beside its key. Otherwise `A` is a start and `B` a goal.
    let is_terrain = |mark: char| level::is_terrain_mark(mark) && has(mark) && has(mark.to_ascii_lowercase());
    (' '..='~').filter(|&mark| is_terrain(mark) && !distances.has(mark)).collect()
}

/// The characters that a file uses for its posts.
#[derive(Clone, Copy)]
struct PostCharacters(&'static [char]);

impl PostCharacters {
    /// Finds the posts of `text`. `*` is a post only if no wall has the usual posts, since between those it draws a
    /// route.
    fn of(text: &Text) -> Option<Self> {
        let has_a_wall = |posts: &Self| text.lines().any(|line| posts.is_post_line(line) && line.text.contains('-'));
        [Self(&['+', 'o', 'O']), Self(&['*'])].into_iter().find(has_a_wall)
    }

    fn has(self, character: char) -> bool {
        self.0.contains(&character)
    }

    /// Whether `line` is a line of posts. A few stray characters do not make it a note, since they are errors to
    /// report.
    fn is_post_line(self, line: Line) -> bool {
        let text = line.text.trim_start();
        if !text.starts_with(self.0) {
            return false;
        }
        let mut posts = 0_usize;
        let mut strays = 0;
        for character in text.chars() {
            posts += usize::from(self.has(character));
            strays += usize::from(
                !(character == '-' || DOTS.contains(&character) || self.has(character) || character.is_whitespace()),
            );
        }
        posts >= 2 && (strays == 0 || strays < posts && text.contains('-'))
    }
}

/// Whether `character` is a mark that may stand in a gap of the outer wall.
fn may_stand_in_a_gap(character: char) -> bool {
    let symbol = characters::symbol_of(character);
    characters::is_mark(symbol) || b"FT".contains(&symbol)
}

/// The two lines of text that make one row of cells.
struct Row<'a> {
    cells: Line<'a>,
    posts_below: Line<'a>,
}

/// Pairs up the lines below the top wall, which is `lines[top]`. `lines` has no blank lines.
fn split_rows<'a>(lines: &[Line<'a>], top: usize, posts: PostCharacters) -> Result<Vec<Row<'a>>, ReadError> {
    let is_post_line = |line| posts.is_post_line(line);
    let holds_cells = |line: &Line| line.text.trim_start().starts_with('|');
    if let Some(above) = lines[..top].last().filter(|line| holds_cells(line)) {
        return Err(Cause::CutShort("read-cut-no-top").at(above.place(0)));
    }
    let is_solid = |post_line: Line| post_line.text.split_whitespace().nth(2).is_none();
    let mut rows = Vec::new();
    let mut post_line = lines[top];
    let mut rest = &lines[top + 1..];
    loop {
        let (cells, posts_below, after) = match *rest {
            [next, ..] if is_post_line(next) && next.number == post_line.number + 1 => {
                return Err(Cause::Malformed("read-cells-missing").at(next.place(0)));
            }
            [next, _, ..] if is_post_line(next) && !rows.is_empty() && is_solid(post_line) && is_solid(next) => {
                return Err(Cause::SecondMaze.at(next.place(0)));
            }
            // A row with no wall and no mark is a blank line.
            [next, ..] if is_post_line(next) => (Line { number: next.number - 1, text: "" }, next, &rest[1..]),
            [cells, next, ..] if is_post_line(next) => (cells, next, &rest[2..]),
            _ => break,
        };
        rows.push(Row { cells, posts_below });
        post_line = posts_below;
        rest = after;
    }
    let next_post_line = rest.iter().find(|&&line| is_post_line(line) && line.text.contains('-'));
    match (rest, next_post_line) {
        ([cells, wrong, ..], Some(_)) if holds_cells(cells) => {
            Err(Cause::Malformed("read-posts-missing").at(wrong.place(0)))
        }
        ([cells, ..], _) if holds_cells(cells) => Err(Cause::CutShort("read-cut-no-wall-below").at(cells.place(0))),
        (_, Some(next)) => Err(Cause::SecondMaze.at(next.place(0))),
        _ if rows.is_empty() => Err(Cause::CutShort("read-cut-only-top").at(post_line.place(0))),
        _ => Ok(rows),
    }
}

/// Reads the lines of one maze, knowing where its posts stand and what its characters mean.
struct RowReader {
    /// The first post stands in this column of text, counted from 0.
    left: usize,
    /// Neighbouring posts are this many columns apart.
    pitch: usize,
    /// A row has this many cells.
    width: usize,
    posts: PostCharacters,
    distances: Distances,
    /// These marks of a level's terrain occur in the cells, and are ignored.
    terrain_marks: Vec<char>,
    /// Dots stand inside cells, so they draw a route. Otherwise a dot in a wall's place is a wall that is not known
    /// yet.
    has_dotted_route: bool,
}

impl RowReader {
    /// Takes the positions of the posts from the line of the top wall.
    fn measure(top: Line, posts: PostCharacters) -> Result<Self, ReadError> {
        let mut columns = top.glyphs().filter(|&(_, character)| posts.has(character)).map(|(column, _)| column);
        let (left, second) = columns.next().zip(columns.next()).ok_or(Cause::NotAMaze)?;
        let pitch = second - left;
        if !PITCHES.contains(&pitch) {
            return Err(Cause::Malformed("read-cell-width").at(top.place(second)));
        }
        Ok(Self {
            left,
            pitch,
            width: (top.width() - 1 - left).div_ceil(pitch),
            posts,
            distances: Distances::default(),
            terrain_marks: Vec::new(),
            has_dotted_route: false,
        })
    }

    /// Whether a line of cells has a dot inside a cell.
    fn has_a_dot(&self, cells: Line) -> bool {
        let is_inside = |column: usize| column > self.left && !(column - self.left).is_multiple_of(self.pitch);
        cells.glyphs().any(|(column, character)| DOTS.contains(&character) && is_inside(column))
    }

    /// Whether `character` in a wall's place leaves the way open, as a space or a drawn route does.
    fn is_open(&self, character: char) -> bool {
        matches!(character, ' ' | '*') || self.has_dotted_route && DOTS.contains(&character)
    }

    /// Returns the column after the last post.
    fn end(&self) -> usize {
        self.left + self.width * self.pitch + 1
    }

    /// Calls `visit` for each column from the first post to the last, with a space where the line has nothing.
    fn walk(&self, line: Line, mut visit: impl FnMut(TextColumn) -> Result<(), ReadError>) -> Result<(), ReadError> {
        let outside = |column| Cause::Malformed("read-beyond-top-edge").at(line.place(column));
        let mut glyphs = line.glyphs();
        let mut next = glyphs.next();
        if let Some((column, _)) = next.filter(|&(column, _)| column < self.left) {
            return Err(outside(column));
        }
        let mut x = 0;
        let mut offset = 0;
        for column in self.left..self.end() {
            let glyph = next.filter(|&(at, _)| at == column);
            if glyph.is_some() {
                next = glyphs.next();
            }
            visit(TextColumn {
                x,
                offset,
                character: glyph.map_or(' ', |(_, glyph)| glyph),
                place: line.place(column),
            })?;
            (x, offset) = if offset + 1 == self.pitch { (x + 1, 0) } else { (x, offset + 1) };
        }
        next.map_or(Ok(()), |(column, _)| Err(outside(column)))
    }

    /// Reads the walls on one `side` of row `y`.
    fn read_post_line(&self, line: Line, y: u32, side: Direction, parsed: &mut ParsedMaze) -> Result<(), ReadError> {
        if line.width() < self.end() {
            return Err(Cause::CutShort("read-cut-line").at(line.place(line.width())));
        }
        let is_outer = parsed.maze.size().neighbour(Cell::new(0, y), side).is_none();
        let mut is_wall = false;
        self.walk(line, |here| {
            match (here.offset, here.character) {
                (0, post) if self.posts.has(post) => is_wall = false,
                (0, _) => return Err(here.unexpected("read-expected-post")),
                (_, open) if self.is_open(open) => {}
                (_, '-' | '.') => is_wall = true,
                (_, sign) if is_outer && may_stand_in_a_gap(sign) => {
                    parsed.marks.record(sign, Cell::new(here.x, y), || here.place)
                }
                _ => return Err(here.unexpected("read-expected-dash")),
            }
            if here.offset + 1 == self.pitch && !is_wall {
                parsed.open(Cell::new(here.x, y), side);
            }
            Ok(())
        })
    }

    /// Reads the walls between the cells of row `y`, and the marks in those cells.
    fn read_cells(&self, line: Line, y: u32, parsed: &mut ParsedMaze) -> Result<(), ReadError> {
        self.walk(line, |here| {
            let cell = Cell::new(here.x, y);
            let is_last_post = here.x as usize == self.width;
            match (here.offset, here.character) {
                (0, open) if self.is_open(open) && is_last_post => {
                    parsed.open(cell.towards(Direction::West), Direction::East)
                }
                (0, open) if self.is_open(open) => parsed.open(cell, Direction::West),
                (0, '|' | '.') => {}
                (0, sign) if (is_last_post || here.x == 0) && may_stand_in_a_gap(sign) => {
                    let (cell, side) = if is_last_post {
                        (cell.towards(Direction::West), Direction::East)
                    } else {
                        (cell, Direction::West)
                    };
                    parsed.open(cell, side);
                    parsed.marks.record(sign, cell, || here.place);
                }
                (0, _) => return Err(here.unexpected("read-expected-bar")),
                (_, '|') => return Err(here.unexpected("read-expected-inside")),
                (_, digit @ '0'..='9') => parsed.marks.record_digit(digit, cell),
                (_, letter) if letter == ' ' || self.distances.has(letter) || self.terrain_marks.contains(&letter) => {}
                (_, letter) => parsed.marks.record(letter, cell, || here.place),
            }
            Ok(())
        })
    }
}

/// One column of a line, and its position in the maze.
struct TextColumn {
    /// This is the x of the cell whose west post is at or before the column.
    x: u32,
    /// The column is this far past that post.
    offset: usize,
    character: char,
    place: Place,
}

impl TextColumn {
    fn unexpected(&self, expected: &'static str) -> ReadError {
        Cause::Unexpected { found: self.character, expected }.at(self.place)
    }
}
