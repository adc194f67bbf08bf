//! What only the user can know about a file, and what the reader tells them in return.

use crate::maze::Cell;

/// They go before whatever the file says or seems to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    /// If there are any, these characters are the walls, and all others but marks are floor.
    pub walls: String,
    pub polarity: Polarity,
    /// Each pixel of a picture is a block.
    pub is_pixels: bool,
}

/// Which is wall and which is floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Polarity {
    /// A file that could be meant either way is refused.
    #[default]
    Unsaid,
    Usual,
    Inverted,
}

/// What can be said of a file beyond its start and its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Grid,
    Picture,
    Other,
}
