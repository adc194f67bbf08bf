//! The result of reading a maze file.

use crate::{
    formats::base::{Assumption, FileKind, LevelHeader, ReadNote},
    maze::Board,
};

/// A board as it was read from a file. Unlike the public `MazeFile`, it has terrain, a level's header and all the
/// notes.
#[derive(Clone, Debug)]
pub(crate) struct BoardFile {
    pub board: Board,
    /// Only a level has a header.
    pub header: Option<LevelHeader>,
    pub assumptions: Vec<Assumption>,
    pub findings: Vec<ReadNote>,
    pub kind: FileKind,
}
