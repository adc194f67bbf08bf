//! The tools with which a board is edited.

use super::Mark;
use crate::maze::{Direction, Emblem, MAX_EXTRA_STARTS, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Draws thin walls, or blocks in a maze of blocks.
    #[default]
    Wall,
    Hole,
    /// Moves the nearest mark of this kind, or adds another.
    Mark {
        mark: Mark,
        adds_another: bool,
    },
    Tile(Tile),
    /// Selects an area. Dragging the selection moves it, or else leaves a copy.
    Select {
        copies: bool,
    },
    Erase,
}

impl Tool {
    pub const fn moving(mark: Mark) -> Self {
        Self::Mark { mark, adds_another: false }
    }

    /// Returns every form of this tool, such as the four directions of an arrow. The first is the same for all of them.
    pub fn variants(self) -> Vec<Self> {
        match self {
            Self::Mark { mark: Mark::Start | Mark::Person(_), .. } => {
                [Mark::Start].into_iter().chain((0..MAX_EXTRA_STARTS).map(Mark::Person)).map(Self::moving).collect()
            }
            Self::Mark { mark, .. } => [false, true].map(|adds_another| Self::Mark { mark, adds_another }).into(),
            Self::Tile(Tile::Arrow(_)) => {
                let clockwise = [Direction::East, Direction::South, Direction::West, Direction::North];
                clockwise.map(Tile::Arrow).map(Self::Tile).into()
            }
            Self::Tile(Tile::Portal(_)) => Emblem::ALL.map(Tile::Portal).map(Self::Tile).into(),
            Self::Tile(Tile::Key(_)) => Emblem::ALL.map(Tile::Key).map(Self::Tile).into(),
            Self::Tile(Tile::Door(_)) => Emblem::ALL.map(Tile::Door).map(Self::Tile).into(),
            Self::Select { .. } => [false, true].map(|copies| Self::Select { copies }).into(),
            Self::Wall | Self::Hole | Self::Tile(_) | Self::Erase => vec![self],
        }
    }

    pub fn first_variant(self) -> Self {
        self.variants()[0]
    }

    pub fn next_variant(self) -> Self {
        self.variants().into_iter().skip_while(|&variant| variant != self).nth(1).unwrap_or(self.first_variant())
    }

    /// Whether the tool goes on working while it is dragged. Any other places one thing at a time.
    pub fn is_dragged(self) -> bool {
        !matches!(self, Self::Mark { .. } | Self::Tile(_)) || matches!(self, Self::Tile(Tile::Mud | Tile::Ice))
    }
}
