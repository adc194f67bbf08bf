//! The rules of terrain: which moves are allowed, what they cost and where they end.

use std::iter;

use super::{Board, Cell, Direction, Exits, KeyRing, Tile};

/// A racer's cell and the keys that the racer holds. Together they decide which moves are possible.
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
    /// Where the move ends. A move into a portal ends on the portal's twin.
    pub to: Position,
    pub cost: u32,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { cell, keys: KeyRing::NONE }
    }
}

impl Move {
    /// Lists `start` and every cell that `moves` pass through, including both ends of each portal.
    pub fn cells_passed(start: Cell, moves: impl IntoIterator<Item = Self>) -> Vec<Cell> {
        let mut cells = vec![start];
        cells.extend(moves.into_iter().flat_map(|made| [made.from.towards(made.direction), made.to.cell]));
        cells.dedup();
        cells
    }
}

impl Tile {
    /// Whether a racer who holds `keys` may move in `direction` from this tile onto `next`. Walls are not considered.
    #[inline]
    pub(crate) fn leads_to(self, next: Self, direction: Direction, keys: KeyRing) -> bool {
        let against = Self::Arrow(direction.opposite());
        let is_locked = matches!(next, Self::Door(key) if !keys.has(key));
        self != against && next != against && !is_locked
    }
}

impl Board {
    /// Whether the walls and the terrain both allow a move in `direction`.
    pub(crate) fn allows(&self, from: Position, direction: Direction) -> bool {
        let next = self.step(from.cell, direction);
        next.is_some_and(|next| self.tile(from.cell).leads_to(self.tile(next), direction, from.keys))
    }

    /// The directions in which a move is allowed.
    pub(crate) fn ways(&self, from: Position) -> Exits {
        Exits::matching(|direction| self.allows(from, direction))
    }

    /// Works out one move, which may pick up a key or pass through a portal. Returns `None` if it is not allowed.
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

    /// Returns the move that ice or a bridge forces on a racer who has just made `last`, if there is one.
    pub(crate) fn next_slide_move(&self, last: Move) -> Option<Move> {
        self.tile(last.to.cell).is_slippery().then(|| self.make_move(last.to, last.direction))?
    }

    /// Returns the moves that one key press makes: the first move, and any slide that follows from it.
    pub(crate) fn stride(&self, from: Position, direction: Direction) -> impl Iterator<Item = Move> {
        iter::successors(self.make_move(from, direction), |&last| self.next_slide_move(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::board_from_map, maze::Direction::*};

    /// Returns the cell that `presses` lead to from the start, and their total cost.
    fn end_and_cost_of(map: &str, presses: &[Direction]) -> (Cell, u32) {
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

    /// Draws the map of a one-row maze that has a cell for each character of `marks`.
    fn corridor(marks: &str) -> String {
        let fence = format!("{}+", "+---".repeat(marks.len()));
        let cells: Vec<String> = marks.chars().map(String::from).collect();
        format!("{fence}\n| {} |\n{fence}", cells.join("   "))
    }

    #[test]
    fn each_tile_decides_where_a_move_ends_and_what_it_costs() {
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
            assert_eq!(end_and_cost_of(&corridor(marks), presses), (Cell::new(x, 0), cost), "{marks}");
        }
    }
}
