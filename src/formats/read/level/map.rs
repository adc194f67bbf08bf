//! Reads a level's map, which is wall text in one strict form: four columns and two lines a cell.

use crate::{
    formats::base::{BLOCK_MARK, Cause, End, LevelError, Place, ReadError},
    maze::{Board, Cell, Direction, ExtraStarts, MAX_EXTRA_STARTS, Maze, Size, Tile},
};

/// These are the marks for the first person's start, the robots' starts and the further people's starts.
const STARTS: [char; 5] = ['S', 'R', '2', '3', '4'];

/// The lines of a map without the blank ones round them, and without their common indent.
struct MapLines<'a> {
    texts: Vec<&'a str>,
    /// This is the place of the top left post in the file.
    corner: Place,
}

/// What a map may have, beyond thin walls and sound terrain.
#[derive(Clone, Copy, Default)]
pub(super) struct Options {
    pub has_blocks: bool,
    pub allows_flaws: bool,
}

/// Reads the map in `text`, which begins on `first_line` of its file.
pub(super) fn read(text: &str, first_line: usize, options: Options) -> Result<Board, ReadError> {
    let lines = MapLines::of(text, first_line);
    let size = lines.measure()?;
    let mut maze = Maze::walled(size);
    let mut marks = Vec::new();
    for (row, text) in lines.texts.iter().enumerate() {
        for (column, character) in text.chars().enumerate() {
            let cell = Cell::new(column as u32 / 4, row as u32 / 2);
            let unexpected = |expected| Cause::Unexpected { found: character, expected }.at(lines.place(column, row));
            let is_on_the_edge = column == 0 || cell.x == size.width() || row == 0 || cell.y == size.height();
            match (row % 2, column % 4, character) {
                (0, 0, '+') | (1, 0, '|') | (1, 1..=3, ' ') => {}
                (0, 0, _) => return Err(unexpected("read-expected-plus")),
                (0, 1, '-') => {}
                (0, 1, ' ') if !is_on_the_edge => maze.open(cell, Direction::North),
                (1, 0, ' ') if !is_on_the_edge => maze.open(cell, Direction::West),
                (0, 1, ' ') | (1, 0, ' ') => return Err(unexpected("read-expected-outer-wall")),
                (0, 2 | 3, _)
                    if text.as_bytes().get(column - 1) == Some(&(character as u8)) && character.is_ascii() => {}
                (0, ..) => return Err(unexpected("read-expected-dashes")),
                (_, 0, _) => return Err(unexpected("read-expected-bar")),
                (_, 2, _) => marks.push((cell, character)),
                _ => {
                    return Err(Cause::Malformed("read-level-off-centre").at(lines.place(column, row)));
                }
            }
        }
    }
    furnish(maze, marks, options, lines.corner)
}

/// Puts the blocks, the starts, the goals and the terrain that `marks` stand for into the walls of `maze`. `corner` is the
/// place of the map's top left post, from which the place of an error is worked out.
pub(super) fn furnish(
    mut maze: Maze,
    mut marks: Vec<(Cell, char)>,
    options: Options,
    corner: Place,
) -> Result<Board, ReadError> {
    if options.has_blocks {
        let blocks: Vec<Cell> =
            marks.extract_if(.., |&mut (_, mark)| mark == BLOCK_MARK).map(|(cell, _)| cell).collect();
        maze = with_blocks(&maze, &blocks, corner)?;
    }
    place_ends(&mut maze, &marks, corner)?;
    let board = lay_terrain(maze, &marks, corner)?;
    match board.flaw().filter(|_| !options.allows_flaws) {
        Some((cell, flaw)) => Err(LevelError::Flawed(flaw).at(place_of(cell, corner))),
        None => Ok(board),
    }
}

/// Returns the maze that has these `blocks`, which are in reading order. The `walls` must be those of that maze.
fn with_blocks(walls: &Maze, blocks: &[Cell], corner: Place) -> Result<Maze, ReadError> {
    let size = walls.size();
    let maze = Maze::from_blocks(size, |cell| blocks.binary_search(&cell).is_ok()).map_err(|_| Cause::NoFloor)?;
    match size.cells().find(|&cell| maze.exits(cell) != walls.exits(cell)) {
        Some(cell) => Err(Cause::Malformed("read-level-blocks-disagree").at(place_of(cell, corner))),
        None => Ok(maze),
    }
}

fn place_ends(maze: &mut Maze, marks: &[(Cell, char)], corner: Place) -> Result<(), ReadError> {
    let marked = |wanted| marks.iter().filter(move |&&(_, mark)| mark == wanted).map(|&(cell, _)| cell);
    for mark in STARTS.into_iter().filter(|&mark| mark != 'R') {
        if let (Some(first), Some(second)) = (marked(mark).next(), marked(mark).nth(1)) {
            return Err(LevelError::Repeated(mark, place_of(first, corner)).at(place_of(second, corner)));
        }
    }
    if let Some(one_too_many) = marked('R').nth(MAX_EXTRA_STARTS) {
        return Err(Cause::TooManyRobots.at(place_of(one_too_many, corner)));
    }
    let missing = |end| LevelError::Missing(end).at(corner);
    marked('S').next().and_then(|start| maze.set_start(start).ok()).ok_or(missing(End::Start))?;
    maze.set_goals(marked('G')).map_err(|_| missing(End::Goal))?;
    let people = ExtraStarts::PERSON_MARKS.map(|mark| marked(mark).next());
    let starts = ExtraStarts { people, robots: marked('R').collect() };
    Ok(maze.set_own_starts(starts).map_err(|error| Cause::Placement(End::Start, error))?)
}

/// Lays a tile for each mark that is neither a start nor a goal.
fn lay_terrain(maze: Maze, marks: &[(Cell, char)], corner: Place) -> Result<Board, ReadError> {
    let mut board = Board::from(maze);
    for &(cell, mark) in marks.iter().filter(|(_, mark)| *mark != 'G' && !STARTS.contains(mark)) {
        board.lay(cell, Tile::marked(mark).ok_or_else(|| LevelError::UnknownMark(mark).at(place_of(cell, corner)))?);
    }
    Ok(board)
}

/// Returns the place of a cell's mark, in a map whose top left post is at `corner`.
fn place_of(cell: Cell, corner: Place) -> Place {
    Place { line: corner.line + 2 * cell.y as usize + 1, column: corner.column + 4 * cell.x as usize + 2 }
}

impl<'a> MapLines<'a> {
    fn of(text: &'a str, first_line: usize) -> Self {
        let all = text.trim_end().lines().map(str::trim_end);
        let blank = all.clone().take_while(|line| line.is_empty()).count();
        let top = all.clone().nth(blank).unwrap_or_default();
        let indent = &top[..top.len() - top.trim_start().len()];
        let texts = all.skip(blank).map(|line| line.strip_prefix(indent).unwrap_or(line)).collect();
        Self { texts, corner: Place { line: first_line + blank, column: indent.chars().count() + 1 } }
    }

    /// Returns the size of the maze, after checking that the lines make a whole rectangle of cells.
    fn measure(&self) -> Result<Size, ReadError> {
        let expected = self.texts.first().map_or(0, |top| top.chars().count());
        if expected < 5 || expected % 4 != 1 {
            return Err(Cause::Malformed("read-level-first-line").at(self.corner));
        }
        let (width, height) = (expected / 4, self.texts.len() / 2);
        if width * height > Board::MOST_CELLS_WITH_TERRAIN {
            return Err(LevelError::TooLarge { width, height }.at(self.corner));
        }
        for (row, found) in self.texts.iter().map(|text| text.chars().count()).enumerate() {
            if found != expected {
                return Err(LevelError::Ragged { found, expected }.at(self.place(found.min(expected), row)));
            }
        }
        if height == 0 || self.texts.len().is_multiple_of(2) {
            return Err(Cause::CutShort("read-cut-no-bottom").at(self.place(0, self.texts.len() - 1)));
        }
        Ok(Size::checked(width as u64, height as u64)?)
    }

    fn place(&self, column: usize, row: usize) -> Place {
        Place { line: self.corner.line + row, column: self.corner.column + column }
    }
}
