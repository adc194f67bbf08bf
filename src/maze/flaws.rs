//! Finds invalid terrain. A level must have no flaw, but a board may have some while it is being edited.

use super::{Board, Cell, Tile};

/// A reason why a tile is invalid. Where a variant holds a character, it is the tile's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the portal {0:?} has no twin")]
    LonePortal(char),
    #[error("the portal {0:?} is used more than twice")]
    CrowdedPortal(char),
    #[error("the door {0:?} has no key {key:?}", key = .0.to_ascii_lowercase())]
    KeylessDoor(char),
    #[error("a bridge must be open on all four sides")]
    WalledBridge,
    #[error("no arrow or door may lie beside a bridge")]
    BarredBridge,
}

impl Board {
    /// Returns the first flaw in reading order, and the cell that has it.
    pub(crate) fn flaw(&self) -> Option<(Cell, Flaw)> {
        self.tiles().find_map(|(cell, tile)| Some((cell, self.flaw_of(cell, tile)?)))
    }

    fn flaw_of(&self, cell: Cell, tile: Tile) -> Option<Flaw> {
        let is_arrow_or_door = |(_, beside)| matches!(self.tile(beside), Tile::Arrow(_) | Tile::Door(_));
        match tile {
            Tile::Portal(_) if self.count(tile) == 1 => Some(Flaw::LonePortal(tile.mark())),
            Tile::Portal(_) if self.count(tile) > 2 => Some(Flaw::CrowdedPortal(tile.mark())),
            Tile::Door(key) if self.count(Tile::Key(key)) == 0 => Some(Flaw::KeylessDoor(tile.mark())),
            Tile::Bridge if self.exits(cell).len() < 4 => Some(Flaw::WalledBridge),
            Tile::Bridge if self.neighbours(cell).any(is_arrow_or_door) => Some(Flaw::BarredBridge),
            _ => None,
        }
    }
}
