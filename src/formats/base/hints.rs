//! What the user can say about a file that the file itself does not say.

use crate::maze::Cell;

/// The user's flags for reading a file. A hint overrides whatever the file says or seems to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    /// If this is not empty, its characters are the walls, and all others but marks are floor.
    pub walls: String,
    pub polarity: Polarity,
    /// Each pixel of a picture is a block.
    pub is_pixels: bool,
    /// The number of the level to read from a pack, counted from 1. Without it, the first is read.
    pub pack_level: Option<usize>,
    /// A level is wanted for editing, so its terrain may have flaws.
    pub allows_flaws: bool,
}

/// Whether walls and floor are read the usual way round, or swapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Polarity {
    /// The user has not said. A file that could be meant either way is refused.
    #[default]
    Unsaid,
    Usual,
    Inverted,
}

/// The kind of a maze file, which decides the hints that apply to it. A start and a goal can be given for every kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// A text in which each cell is a wall or floor. It takes `--wall` and `--invert`.
    Grid,
    /// A picture takes `--invert` and `--pixels`.
    Picture,
    /// Any other file takes no further hints.
    Other,
}
