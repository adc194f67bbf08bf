//! The result of reading a maze file.

use crate::{
    formats::base::{Assumption, Finding, Header, Kind},
    maze::Board,
};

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
