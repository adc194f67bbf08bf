//! How mud and ice affect one racer. Only the upgrades of Rush make that differ from the rules of the terrain.

use std::borrow::Cow;

use super::{Board, Direction, Move, Position, TerrainKind, TerrainMix, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footing {
    pub mud_cost: u32,
    pub ice_cost: u32,
    /// Whether the racer can stop and turn on ice, instead of sliding.
    pub grips_ice: bool,
}

impl Default for Footing {
    fn default() -> Self {
        Self { mud_cost: Tile::Mud.cost(), ice_cost: Tile::Ice.cost(), grips_ice: false }
    }
}

impl Footing {
    /// Returns what it costs this racer to make `made`.
    pub fn cost_of(self, board: &Board, made: Move) -> u32 {
        match board.tile(made.to.cell) {
            Tile::Mud => self.mud_cost,
            Tile::Ice => self.ice_cost,
            _ => made.cost,
        }
    }

    /// Returns `board` without the terrain that is like floor to this racer. A search of the result finds the racer's
    /// own routes.
    pub fn effective_board(self, board: &Board) -> Cow<'_, Board> {
        let kinds = [(TerrainKind::Mud, self.mud_cost == Tile::Floor.cost()), (TerrainKind::Ice, self.grips_ice)];
        let like_floor: TerrainMix = kinds.into_iter().filter(|&(_, is_so)| is_so).map(|(kind, _)| kind).collect();
        if like_floor == TerrainMix::NONE { Cow::Borrowed(board) } else { Cow::Owned(board.without(like_floor)) }
    }

    /// Works like [`Board::make_move`], for this racer.
    pub fn make_move(self, board: &Board, from: Position, direction: Direction) -> Option<Move> {
        board.make_move(from, direction).map(|made| Move { cost: self.cost_of(board, made), ..made })
    }

    /// Works like [`Board::next_slide_move`], for this racer.
    pub fn next_slide_move(self, board: &Board, last: Move) -> Option<Move> {
        let stops = self.grips_ice && board.tile(last.to.cell) == Tile::Ice;
        let next = board.next_slide_move(last).filter(|_| !stops)?;
        Some(Move { cost: self.cost_of(board, next), ..next })
    }
}
