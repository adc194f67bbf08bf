//! The rules of terrain: which moves are allowed, what they cost and where they end.

use std::iter;

use super::{Board, Cell, Direction, Exits, KeyRing, Tile};

/// All that decides what a racer can do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub cell: Cell,
    pub keys: KeyRing,
}

/// One move, into the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub from: Cell,
    pub direction: Direction,
    /// After a portal, this is its twin.
    pub to: Position,
    pub cost: u32,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { cell, keys: KeyRing::NONE }
    }
}

impl Move {
    /// From `start` on, with both ends of each portal.
    pub fn cells_passed(start: Cell, moves: impl IntoIterator<Item = Self>) -> Vec<Cell> {
        let mut cells = vec![start];
        cells.extend(moves.into_iter().flat_map(|made| [made.from.towards(made.direction), made.to.cell]));
        cells.dedup();
        cells
    }
}

impl Tile {
    /// Whether one may go from this tile to the `next`, walls aside.
    #[inline]
    pub(crate) fn leads_to(self, next: Self, direction: Direction, keys: KeyRing) -> bool {
        let against = Self::Arrow(direction.opposite());
        let is_locked = matches!(next, Self::Door(key) if !keys.has(key));
        self != against && next != against && !is_locked
    }
}

impl Board {
    pub(crate) fn allows(&self, from: Position, direction: Direction) -> bool {
        let next = self.step(from.cell, direction);
        next.is_some_and(|next| self.tile(from.cell).leads_to(self.tile(next), direction, from.keys))
    }

    pub(crate) fn ways(&self, from: Position) -> Exits {
        Exits::matching(|direction| self.allows(from, direction))
    }

    pub(crate) fn make_move(&self, from: Position, direction: Direction) -> Option<Move> {
        if !self.allows(from, direction) {
            return None;
        }
        let entered = from.cell.towards(direction);
        let tile = self.tile(entered);
        let keys = if let Tile::Key(key) = tile { from.keys.with(key) } else { from.keys };
        let to = Position { cell: self.twin(entered).unwrap_or(entered), keys };
        Some(Move { from: from.cell, direction, to, cost: tile.cost() })
    }

    /// The move that ice or a bridge forces on one who has just made `last`.
    pub(crate) fn slide_on(&self, last: Move) -> Option<Move> {
        self.tile(last.to.cell).is_slippery().then(|| self.make_move(last.to, last.direction))?
    }

    /// The moves that one press makes: the first, and any slide that follows from it.
    pub(crate) fn stride(&self, from: Position, direction: Direction) -> impl Iterator<Item = Move> {
        iter::successors(self.make_move(from, direction), |&last| self.slide_on(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::board_from_map, maze::Direction::*};

    /// Where the presses lead from the start, and what they cost.
    fn after(map: &str, presses: &[Direction]) -> (Cell, u32) {
        let board = board_from_map(map);
        let mut at = Position::from(board.start());
        let mut cost = 0;
        for &press in presses {
            for made in board.stride(at, press) {
                at = made.to;
                cost += made.cost;
            }
        }
        (at.cell, cost)
    }

    fn corridor(marks: &str) -> String {
        let fence = format!("{}+", "+---".repeat(marks.len()));
        let cells: Vec<String> = marks.chars().map(String::from).collect();
        format!("{fence}\n| {} |\n{fence}", cells.join("   "))
    }

    #[test]
    fn each_tile_keeps_its_rule() {
        for (marks, presses, x, cost) in [
            ("S~ G", &[East, East][..], 2, 4),
            ("S==~G", &[East], 3, 5),
            ("GS==", &[East], 3, 2),
            ("S==<G", &[East], 2, 2),
            ("S==AaG", &[East], 2, 2),
            ("S< G", &[East], 0, 0),
            ("S> G", &[East, West], 1, 1),
            ("S^ G", &[East, East, West], 1, 3),
            ("S@  @G", &[East], 4, 1),
            ("S@  @G", &[East, West, East], 1, 3),
            ("S=@ @=G", &[East], 4, 2),
            ("aSAG", &[East], 1, 0),
            ("aSAG", &[West, East, East], 2, 3),
            ("baSBG", &[West, East, East], 2, 2),
        ] {
            assert_eq!(after(&corridor(marks), presses), (Cell::new(x, 0), cost), "{marks}");
        }
    }
}
