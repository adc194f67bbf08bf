//! Maze files, in and out. A format is told by its content, never by a file's name.

#[path = "read/skipped_lines.rs"]
mod accounts;
#[path = "write/blocks.rs"]
mod blocks;
#[path = "read/box_drawing.rs"]
mod boxes;
#[path = "read/characters.rs"]
mod characters;
#[path = "open.rs"]
mod choice;
#[path = "read/distances.rs"]
mod distances;
#[path = "read/parsed_maze.rs"]
mod draft;
#[path = "read/edge.rs"]
mod edge;
#[path = "base/error.rs"]
mod error;
#[path = "read/grid/mod.rs"]
mod grid;
#[path = "base/hints.rs"]
mod hints;
#[path = "read/geometry.rs"]
mod lattice;
#[path = "read/level/mod.rs"]
mod level;
#[path = "read/marks.rs"]
mod marks;
#[path = "base/message.rs"]
mod message;
#[path = "read/micromouse.rs"]
mod micromouse;
#[path = "read/moving_ai.rs"]
mod moving_ai;
#[path = "detect/unsupported.rs"]
mod other_kinds;
#[path = "read/outside.rs"]
mod outside;
#[path = "read/picture/mod.rs"]
mod picture;
#[path = "write/pixels.rs"]
mod pixels;
#[path = "write/printable.rs"]
mod printable;
#[path = "write/raster.rs"]
mod raster;
#[path = "write/save.rs"]
mod save;
#[path = "write/svg.rs"]
mod svg;
#[cfg(test)]
mod tests;
#[path = "read/text.rs"]
mod text;
#[path = "read/underscores.rs"]
mod underscores;
#[path = "write/wall_text.rs"]
mod wall_text;
#[path = "read/wall_text.rs"]
mod walls;
#[path = "write/worksheet.rs"]
mod worksheet;

use std::{fs::File, io::Read, path::Path};

pub(crate) use choice::{Kind, read_bytes};
pub use draft::Assumption;
pub(crate) use draft::End;
use error::Cause;
pub use error::ReadError;
pub(crate) use hints::{Finding, Hints, Polarity};
use image::ImageFormat;
#[cfg(test)]
pub(crate) use level::board_from_map;
pub(crate) use level::{Header, write as write_level};
pub(crate) use message::{ENGLISH_MESSAGES, Message, message_bundle};
pub(crate) use raster::Raster;
pub(crate) use save::save;
pub(crate) use worksheet::{Captions, write as write_worksheet};

use crate::{
    maze::{Board, Cell, Maze, Size},
    search::astar,
};

/// The largest file that is read, in bytes.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// Not counting blank ones. Any maze that the window can play takes fewer, in any format.
const MOST_LINES: usize = 12_000_000;
/// How much of a text, blank lines aside, is looked at to tell its format.
const SAMPLE_BYTES: usize = 1 << 20;
/// Endings of file names that promise a format, beside those of the pictures that [`ImageFormat`] knows.
const KNOWN_ENDINGS: [&str; 27] = [
    "txt", "toml", "svg", "svgz", "pdf", "ps", "eps", "heic", "html", "htm", "xml", "json", "yaml", "yml", "csv",
    "tsv", "rtf", "doc", "docx", "odt", "xls", "xlsx", "ods", "pptx", "zip", "gz", "replay",
];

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
    pub findings: Vec<Finding>,
    pub kind: Kind,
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
    /// A PNG that is large enough to print, with a green spot at the start and a red one at each goal.
    Picture,
    /// Two A4 pages in one SVG: one on which to write the value grid, and its answer key. It cannot be read back.
    Worksheet,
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

    /// The ending of `path`, if it names a format that this one is not.
    pub(crate) fn wrong_ending_of(self, path: &Path) -> Option<String> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        let fits = ending == self.extension() || ending == "txt" && self == Self::Level;
        let names_a_format = KNOWN_ENDINGS.contains(&ending.as_str()) || ImageFormat::from_extension(&ending).is_some();
        (names_a_format && !fits).then_some(ending)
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
        matches!(self, Self::Level | Self::Svg | Self::Worksheet)
    }

    pub(crate) fn reads_back(self) -> bool {
        !matches!(self, Self::Svg | Self::Worksheet)
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Walls | Self::Blocks => "txt",
            Self::Png | Self::Picture => "png",
            Self::Svg | Self::Worksheet => "svg",
            Self::Level => "toml",
        }
    }

    /// The largest maze that is legible in it, if `size` is beyond that.
    pub(crate) fn limit_passed_by(self, size: Size) -> Option<Size> {
        let (width, height) = match self {
            Self::Picture => printable::MOST_CELLS,
            Self::Worksheet => worksheet::MOST_CELLS,
            _ => return None,
        };
        Size::new(width, height).ok().filter(|_| size.width() > width || size.height() > height)
    }

    /// Whether a file of this format can stand for `board`.
    pub(crate) fn suits(self, board: &Board) -> bool {
        match self {
            Self::Level => board.size().cell_count() <= Board::MOST_CELLS_WITH_TERRAIN && !board.is_goal(board.start()),
            _ => board.is_plain() || self.shows_terrain(),
        }
    }
}

/// Reads a maze from the bytes of a file.
///
/// # Errors
/// If the bytes are not a whole maze, or could be read in more than one way, or are a level with terrain.
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let BoardFile { board, assumptions, .. } = read_bytes(bytes, &Hints::default())?;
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
    Ok(read_bytes(bytes, &Hints::default())?.board)
}

/// The bytes of a file that holds `maze`.
pub fn write(maze: &Maze, format: Format) -> Vec<u8> {
    draw(&maze.clone().into(), &[], "Maze", format)
}

pub(crate) fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    load_stream(file)
}

/// One byte more than can be read, at most.
pub(crate) fn load_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn has_a_route_if_inverted(bytes: &[u8], hints: &Hints) -> bool {
    let has_a_route =
        |BoardFile { board, .. }| astar(&board, board.start(), board.goals()).is_some_and(|route| route.moves() > 0);
    let inverted = Hints { polarity: Polarity::Inverted, ..hints.clone() };
    *hints != inverted && read_bytes(bytes, &inverted).is_ok_and(has_a_route)
}

/// [`write()`], with a route drawn in, and a title for a format that has one.
pub(crate) fn draw(maze: &Board, route: &[Cell], title: &str, format: Format) -> Vec<u8> {
    match format {
        Format::Walls => wall_text::write(maze, route),
        Format::Blocks => blocks::write(maze, route),
        Format::Png => pixels::write(maze, route),
        Format::Svg => svg::write(maze, route, title),
        Format::Picture => printable::write(maze),
        Format::Worksheet => worksheet::write(maze, &Captions::new(maze, title, Message::to_string)),
        Format::Level => level::write(maze, &Header::default(), title),
    }
}
