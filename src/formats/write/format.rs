//! The formats in which a maze can be written, with their file name endings and their limits.

use std::path::Path;

use image::ImageFormat;

use super::{printable, worksheet};
use crate::maze::{Board, Size};

/// These endings of file names promise a format. So do the endings of pictures, which [`ImageFormat`] knows.
const KNOWN_ENDINGS: [&str; 27] = [
    "txt", "toml", "svg", "svgz", "pdf", "ps", "eps", "heic", "html", "htm", "xml", "json", "yaml", "yml", "csv",
    "tsv", "rtf", "doc", "docx", "odt", "xls", "xlsx", "ods", "pptx", "zip", "gz", "replay",
];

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
    /// Returns the picture format that a file's name asks for.
    pub(crate) fn picture_named(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    /// Returns the picture format that a file's name asks for, or a level for `.toml`.
    pub(crate) fn named_by(path: &Path) -> Option<Self> {
        let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        Self::picture_named(path).or(is_toml.then_some(Self::Level))
    }

    /// Returns the ending of `path` if it promises another format than this one.
    pub(crate) fn wrong_ending_of(self, path: &Path) -> Option<String> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        let fits = ending == self.extension() || ending == "txt" && self == Self::Level;
        let names_a_format = KNOWN_ENDINGS.contains(&ending.as_str()) || ImageFormat::from_extension(&ending).is_some();
        (names_a_format && !fits).then_some(ending)
    }

    /// Returns the text format that keeps `board` exactly as it is.
    pub(crate) fn native_to(board: &Board) -> Self {
        match board {
            _ if !board.is_plain() => Self::Level,
            _ if board.is_made_of_blocks() => Self::Blocks,
            _ => Self::Walls,
        }
    }

    /// Whether the format can show terrain. In the other text formats, the marks of terrain would be misread.
    pub(crate) fn shows_terrain(self) -> bool {
        matches!(self, Self::Level | Self::Svg | Self::Worksheet)
    }

    /// Whether a file that is written in this format can be read again.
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

    /// Returns the largest size that is legible in this format, if `size` is wider or higher than that.
    pub(crate) fn exceeded_size_limit(self, size: Size) -> Option<Size> {
        let (width, height) = match self {
            Self::Picture => printable::MOST_CELLS,
            Self::Worksheet => worksheet::MOST_CELLS,
            _ => return None,
        };
        Size::new(width, height).ok().filter(|_| size.width() > width || size.height() > height)
    }

    /// Whether `board` can be written in this format without losing its terrain or passing the limits of a level.
    pub(crate) fn suits(self, board: &Board) -> bool {
        match self {
            Self::Level => board.size().cell_count() <= Board::MOST_CELLS_WITH_TERRAIN && !board.is_goal(board.start()),
            _ => board.is_plain() || self.shows_terrain(),
        }
    }
}
