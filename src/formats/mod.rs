//! Maze files, in and out. A format is told by its content, never by a file's name.

mod blocks;
mod draft;
mod edge;
mod error;
mod level;
mod marks;
mod matrix;
mod micromouse;
mod moving_ai;
mod pacman;
mod pixels;
mod raster;
mod rows;
mod save;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod walls;

use std::{fs::File, io::Read, path::Path};

pub use draft::Assumption;
use draft::Draft;
pub(crate) use draft::{End, Rule};
use error::Cause;
pub use error::ReadError;
#[cfg(test)]
pub(crate) use level::board_from_map;
pub(crate) use level::{Header, write as write_level};
pub(crate) use raster::Raster;
pub(crate) use save::save;
use text::{Sample, Text};

use crate::maze::{Board, Cell, Maze};

/// The largest file that is read, in bytes.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// Not counting blank ones. Any maze that the window can play takes fewer, in any format.
const MOST_LINES: usize = 12_000_000;
/// How much of a text, blank lines aside, is looked at to tell its format.
const SAMPLE_BYTES: usize = 1 << 20;

/// What [`read`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeFile {
    /// The maze, with its start and goals.
    pub maze: Maze,
    /// What the file left open, and how it was settled. Show these to the user.
    pub assumptions: Vec<Assumption>,
}

/// [`MazeFile`], with room for all that a level has.
#[derive(Clone, Debug)]
pub(crate) struct BoardFile {
    pub board: Board,
    /// Only a level has one.
    pub header: Option<Header>,
    pub assumptions: Vec<Assumption>,
}

/// A start and a goal that replace whatever a file says.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

/// A way to write a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `+---+` and `|`, four columns and two lines a cell, with `S` at the start and `G` at each goal.
    Walls,
    /// `#` for a wall, one character a block. A maze of thin walls doubles in size to make room for them.
    Blocks,
    /// One pixel a block, white for floor. It holds no start and no goal.
    Png,
    /// A picture to print. It cannot be read back.
    Svg,
    /// TOML round wall text. It is the only format that holds terrain, and can be read back up to a million cells.
    Level,
}

impl Format {
    /// The picture format that a file's name asks for.
    pub(crate) fn picture_named(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    /// [`Format::picture_named`], or a level for `.toml`.
    pub(crate) fn named_by(path: &Path) -> Option<Self> {
        let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        Self::picture_named(path).or(is_toml.then_some(Self::Level))
    }

    /// The text format that keeps `board` exactly as it is.
    pub(crate) fn native_to(board: &Board) -> Self {
        match board {
            _ if !board.is_plain() => Self::Level,
            _ if board.is_made_of_blocks() => Self::Blocks,
            _ => Self::Walls,
        }
    }

    /// In other text, the marks of terrain would be misread.
    pub(crate) fn shows_terrain(self) -> bool {
        matches!(self, Self::Level | Self::Svg)
    }

    /// Whether a file of this format can stand for `board`.
    pub(crate) fn suits(self, board: &Board) -> bool {
        match self {
            Self::Level => board.size().cell_count() <= Board::MOST_CELLS_WITH_TERRAIN && !board.is_goal(board.start()),
            _ => board.is_plain() || self.shows_terrain(),
        }
    }
}

/// A text format: how much of a text looks like it, and how to read it.
struct Reader {
    likeness: fn(&Sample) -> usize,
    read: fn(&Text) -> Result<Draft, ReadError>,
}

const TEXT_READERS: [Reader; 6] =
    [walls::READER, blocks::READER, pacman::READER, matrix::READER, micromouse::NUMERIC_READER, moving_ai::READER];

/// Reads a maze from the bytes of a file.
///
/// # Errors
/// If the bytes are not a whole maze, or could be read in more than one way, or are a level with terrain.
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let BoardFile { board, assumptions, .. } = read_with(bytes, Overrides::default())?;
    if !board.is_plain() {
        return Err(Cause::Level(level::LevelFault::HasTerrain).into());
    }
    Ok(MazeFile { maze: board.into_maze(), assumptions })
}

/// Reads a level with its terrain, or any other maze as plain floor.
///
/// # Errors
/// If the bytes are not a whole maze, or could be read in more than one way.
pub fn read_board(bytes: &[u8]) -> Result<Board, ReadError> {
    Ok(read_with(bytes, Overrides::default())?.board)
}

/// The bytes of a file that holds `maze`.
pub fn write(maze: &Maze, format: Format) -> Vec<u8> {
    draw(&maze.clone().into(), &[], "Maze", format)
}

pub(crate) fn read_path(path: &Path, overrides: Overrides) -> Result<BoardFile, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    read_stream(file, overrides)
}

pub(crate) fn read_stream(stream: impl Read, overrides: Overrides) -> Result<BoardFile, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    read_with(&bytes, overrides)
}

fn read_with(bytes: &[u8], overrides: Overrides) -> Result<BoardFile, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    let draft = if pixels::is_png(bytes) {
        pixels::read(bytes)
    } else if micromouse::is_binary(bytes) {
        micromouse::read_binary(bytes)
    } else {
        let text = Text::decode(bytes)?;
        let sample = text.sample();
        if level::is_meant(&sample.head) {
            let (board, header) = level::read(&text, overrides)?;
            return Ok(BoardFile { board, header: Some(header), assumptions: Vec::new() });
        }
        read_text(&text, &sample)
    };
    let MazeFile { maze, assumptions } = draft?.finish(overrides)?;
    Ok(BoardFile { board: maze.into(), header: None, assumptions })
}

fn read_text(text: &Text, sample: &Sample) -> Result<Draft, ReadError> {
    if text.is_binary() {
        return Err(Cause::NotAMaze.into());
    }
    if text.lines().next().is_none() {
        return Err(Cause::Empty.into());
    }
    // A title may look like one format, but the maze below it looks more like its own.
    let likest =
        TEXT_READERS.iter().map(|reader| ((reader.likeness)(sample), reader)).max_by_key(|&(likeness, _)| likeness);
    let unknown = if sample.whole.is_some() { Cause::NoMazeInSample } else { Cause::NotAMaze };
    let (_, reader) = likest.filter(|&(likeness, _)| likeness > 0).ok_or(unknown)?;
    (reader.read)(text)
}

/// [`write()`], with a route drawn in, and a title for a format that has one.
pub(crate) fn draw(maze: &Board, route: &[Cell], title: &str, format: Format) -> Vec<u8> {
    match format {
        Format::Walls => walls::write(maze, route),
        Format::Blocks => blocks::write(maze, route),
        Format::Png => pixels::write(maze, route),
        Format::Svg => svg::write(maze, route, title),
        Format::Level => level::write(maze, &Header::default(), title),
    }
}
