//! Wall text: lines of posts and `-` alternate with lines of cells and `|`.

use super::{
    Reader,
    draft::Draft,
    error::{Cause, ReadError},
    marks,
    text::{Line, Text},
};
use crate::maze::{Cell, Direction, Maze, Size};

pub(super) const READER: Reader = Reader { likeness, read };

fn likeness(text: &Text) -> usize {
    let fences = text.lines().filter(|&line| is_fence(line));
    if fences.clone().any(|line| line.text.contains('-')) { fences.map(|line| line.text.trim().len()).sum() } else { 0 }
}

fn read(text: &Text) -> Result<Draft, ReadError> {
    let lines: Vec<Line> = text.lines().filter(|line| !line.is_blank()).collect();
    let top = lines.iter().position(|&line| is_fence(line)).ok_or(Cause::NotAMaze)?;
    let grid = Grid::measure(lines[top])?;
    let rows = split_rows(&lines, top)?;
    let size = Size::checked(grid.width as u64, rows.len() as u64)?;
    let is_micromouse = lines[top].text.contains(['o', 'O']) || matches!((grid.width, rows.len()), (16, 16) | (32, 32));
    let mut draft = Draft::of_walls(size, is_micromouse);

    grid.read_fence(lines[top], 0, Direction::North, &mut draft)?;
    for (row, y) in rows.iter().zip(0..) {
        grid.read_cells(row.cells, y, &mut draft)?;
        grid.read_fence(row.fence_below, y, Direction::South, &mut draft)?;
    }
    if draft.bottom_is_torn() {
        let last = rows[rows.len() - 1].fence_below;
        return Err(Cause::CutShort("its bottom edge is full of gaps").at(last.place(grid.left)));
    }
    Ok(draft)
}

pub(super) fn write(maze: &Maze, route: &[Cell]) -> Vec<u8> {
    let size = maze.size();
    let width = size.width() as usize;
    let line_length = width * 4 + 2;
    let mut text = [b"+---".repeat(width), b"+\n".to_vec()].concat();
    for y in 0..size.height() {
        let row = || (0..size.width()).map(|x| Cell::new(x, y));
        text.extend(row().flat_map(|cell| if maze.is_open(cell, Direction::West) { b"    " } else { b"|   " }));
        text.extend(b"|\n");
        text.extend(row().flat_map(|cell| if maze.is_open(cell, Direction::South) { b"+   " } else { b"+---" }));
        text.extend(b"+\n");
    }
    let blocks = size.cells().filter(|&cell| maze.is_block(cell)).map(|cell| (cell, b'#'));
    for (cell, letter) in blocks.chain(marks::to_write(maze, route)) {
        let middle = (cell.y as usize * 2 + 1) * line_length + cell.x as usize * 4 + 2;
        text[middle] = letter;
        if letter == b'S' && maze.is_goal(cell) {
            text[middle + 1] = b'G';
        }
    }
    text
}

fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O')
}

/// Whether this is a line of posts. One stray character does not make it a note: it is an error to report.
fn is_fence(line: Line) -> bool {
    let text = line.text.trim_start();
    let posts = text.chars().filter(|&c| is_post(c)).count();
    let strays = text.chars().filter(|&c| !(is_post(c) || c.is_whitespace() || matches!(c, '-' | '.'))).count();
    text.starts_with(is_post) && posts >= 2 && (strays == 0 || strays < posts && text.contains('-'))
}

struct Row<'a> {
    cells: Line<'a>,
    fence_below: Line<'a>,
}

/// Pairs up the lines below the top fence, which is `lines[top]`. Blank lines are already gone.
fn split_rows<'a>(lines: &[Line<'a>], top: usize) -> Result<Vec<Row<'a>>, ReadError> {
    let holds_cells = |line: &Line| line.text.trim_start().starts_with('|');
    if let Some(above) = lines[..top].last().filter(|line| holds_cells(line)) {
        return Err(Cause::CutShort("its top edge is missing").at(above.place(0)));
    }
    let is_solid = |fence: Line| fence.text.split_whitespace().count() <= 2;
    let mut rows = Vec::new();
    let (mut fence, mut rest) = (lines[top], &lines[top + 1..]);
    loop {
        let (cells, fence_below, after) = match *rest {
            [next, ..] if is_fence(next) && next.number == fence.number + 1 => {
                return Err(Cause::Malformed("a line of cells is missing above this line").at(next.place(0)));
            }
            [next, _, ..] if is_fence(next) && !rows.is_empty() && is_solid(fence) && is_solid(next) => {
                return Err(Cause::SecondMaze.at(next.place(0)));
            }
            // A row with no wall and no mark is a blank line.
            [next, ..] if is_fence(next) => (Line { number: next.number - 1, text: "" }, next, &rest[1..]),
            [cells, next, ..] if is_fence(next) => (cells, next, &rest[2..]),
            _ => break,
        };
        rows.push(Row { cells, fence_below });
        (fence, rest) = (fence_below, after);
    }
    let next_fence = rest.iter().find(|&&line| is_fence(line) && line.text.contains('-'));
    match (rest, next_fence) {
        ([cells, wrong, ..], Some(_)) if holds_cells(cells) => {
            Err(Cause::Malformed("a line of posts should be here").at(wrong.place(0)))
        }
        ([cells, ..], _) if holds_cells(cells) => Err(Cause::CutShort("no wall below this row").at(cells.place(0))),
        (_, Some(next)) => Err(Cause::SecondMaze.at(next.place(0))),
        _ if rows.is_empty() => Err(Cause::CutShort("nothing follows its top edge").at(fence.place(0))),
        _ => Ok(rows),
    }
}

/// Where the posts stand, in columns of text.
struct Grid {
    left: usize,
    pitch: usize,
    width: usize,
}

impl Grid {
    fn measure(top: Line) -> Result<Self, ReadError> {
        let columns = top.columns();
        let posts: Vec<usize> = (0..columns.len()).filter(|&index| is_post(columns[index])).collect();
        let (left, pitch) = (posts[0], posts[1] - posts[0]);
        if !(2..=4).contains(&pitch) {
            return Err(Cause::Malformed("a cell must be 1, 2 or 3 characters wide").at(top.place(posts[1])));
        }
        Ok(Self { left, pitch, width: (columns.len() - 1 - left).div_ceil(pitch) })
    }

    fn post(&self, x: usize) -> usize {
        self.left + x * self.pitch
    }

    /// The line's columns up to the last post, padded with spaces.
    fn fit(&self, line: Line) -> Result<Vec<char>, ReadError> {
        let mut columns = line.columns();
        let end = self.post(self.width) + 1;
        match (0..columns.len()).find(|index| !(self.left..end).contains(index) && columns[*index] != ' ') {
            Some(index) => Err(Cause::Malformed("this is outside the maze's top edge").at(line.place(index))),
            None => {
                columns.resize(end, ' ');
                Ok(columns)
            }
        }
    }

    /// Reads the walls on one `side` of row `y`.
    fn read_fence(&self, line: Line, y: u32, side: Direction, draft: &mut Draft) -> Result<(), ReadError> {
        let columns = self.fit(line)?;
        if line.columns().len() < columns.len() {
            return Err(Cause::CutShort("this line ends early").at(line.place(line.columns().len())));
        }
        let unexpected = |index, expected| Cause::Unexpected { found: columns[index], expected }.at(line.place(index));
        if let Some(index) = (0..=self.width).map(|x| self.post(x)).find(|&index| !is_post(columns[index])) {
            return Err(unexpected(index, "a post"));
        }
        for x in 0..self.width {
            let span = self.post(x) + 1..self.post(x + 1);
            if let Some(index) = span.clone().find(|&index| !matches!(columns[index], '-' | '.' | ' ' | '*')) {
                return Err(unexpected(index, "'-' or a space"));
            }
            if !columns[span].iter().any(|c| matches!(c, '-' | '.')) {
                draft.open(Cell::new(x as u32, y), side);
            }
        }
        Ok(())
    }

    fn read_cells(&self, line: Line, y: u32, draft: &mut Draft) -> Result<(), ReadError> {
        for (index, &character) in self.fit(line)?.iter().enumerate().skip(self.left) {
            let (x, offset) = ((index - self.left) / self.pitch, (index - self.left) % self.pitch);
            let cell = Cell::new(x as u32, y);
            let unexpected = |expected| Cause::Unexpected { found: character, expected }.at(line.place(index));
            match (offset, character) {
                (0, '|' | '.') => {}
                (0, ' ' | '*') if x == self.width => draft.open(cell.towards(Direction::West), Direction::East),
                (0, ' ' | '*') => draft.open(cell, Direction::West),
                (0, _) => return Err(unexpected("'|' or a space")),
                (_, '|') => return Err(unexpected("the inside of a cell")),
                _ => draft.marks.notice(character, cell, line.place(index)),
            }
        }
        Ok(())
    }
}
