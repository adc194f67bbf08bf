//! Lays the terrain of a half, one piece at a time.
//!
//! The first pieces of a kind are aimed at the *decoy*, which is the best route before that kind was laid. The other
//! pieces go anywhere, so that the mere presence of terrain does not give the decoy away.

use super::{
    PuzzleRecipe, checks,
    outline::Outline,
    pieces::{self, Piece},
    walls::Room,
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Emblem, Move, TerrainKind, Tile},
    search::CostGrid,
};

/// The kinds that need particular cells come first. Ice and mud then fill the floor that is left.
const LAYING_ORDER: [TerrainKind; 6] = [
    TerrainKind::Bridges,
    TerrainKind::Portals,
    TerrainKind::Doors,
    TerrainKind::Arrows,
    TerrainKind::Ice,
    TerrainKind::Mud,
];
/// How many places are tried for one piece.
const TRIES_PER_PIECE: usize = 16;
/// Featured mud or ice covers at least one in this many cells of floor.
const CELLS_PER_FEATURED_TILE: usize = 8;
/// Mud or ice that is not featured covers at least one in this many cells of floor.
const CELLS_PER_OTHER_TILE: usize = 20;

/// A half whose terrain is being laid. After every piece, the half still has no flaw and no trap.
pub(super) struct TerrainBuilder<'a> {
    pub recipe: &'a PuzzleRecipe,
    pub outline: &'a Outline,
    pub rooms: &'a [Room],
    /// The emblems that this half may use for portals and for keys.
    pub emblems: &'a [Emblem],
    /// The half so far. Its start is provisional, and serves to aim the pieces.
    pub board: Board,
    /// The costs on `board`.
    pub costs: CostGrid,
}

/// What a piece is laid for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The piece must make the best route differ from the decoy.
    Divert,
    /// The piece may go anywhere.
    Scatter,
}

impl TerrainBuilder<'_> {
    /// Lays every kind in the recipe. Returns `None` if there is no room for enough of some kind.
    pub fn lay_all(mut self, dice: &mut Dice) -> Option<(Board, CostGrid)> {
        for kind in LAYING_ORDER {
            if self.recipe.terrain.has(kind) {
                self.lay_kind(kind, dice)?;
            }
        }
        Some((self.board, self.costs))
    }

    fn lay_kind(&mut self, kind: TerrainKind, dice: &mut Dice) -> Option<()> {
        let decoy: Vec<Move> = self.costs.walk(&self.board, self.board.start()).collect();
        let piece_count = self.piece_count(kind);
        let diverting_count = match kind {
            TerrainKind::Bridges => 0,
            TerrainKind::Mud if self.recipe.featured.has(kind) => piece_count - 1,
            _ => 1,
        };
        for number in 0..piece_count {
            let has_diverted = number < diverting_count && self.lay_piece(kind, number, Purpose::Divert, &decoy, dice);
            if number == 0 && !has_diverted && self.recipe.main_kind() == Some(kind) && diverting_count > 0 {
                return None;
            }
            if !has_diverted {
                self.lay_piece(kind, number, Purpose::Scatter, &decoy, dice);
            }
        }
        self.has_enough(kind).then_some(())
    }

    /// How many pieces of `kind` the half gets. A longer route gets more of them.
    fn piece_count(&self, kind: TerrainKind) -> usize {
        let is_featured = self.recipe.featured.has(kind);
        let cost = self.recipe.cost as usize;
        match (kind, is_featured) {
            (TerrainKind::Portals | TerrainKind::Doors, true) => self.emblems.len(),
            (TerrainKind::Portals | TerrainKind::Doors, false) => 1,
            (TerrainKind::Bridges, true) => 1 + cost / 25,
            (TerrainKind::Bridges, false) => 1 + cost / 45,
            (TerrainKind::Arrows, true) => cost / 7,
            (TerrainKind::Arrows, false) => cost / 16,
            (TerrainKind::Ice | TerrainKind::Mud, true) => 1 + cost / 9,
            (TerrainKind::Ice | TerrainKind::Mud, false) => cost / 14,
        }
    }

    fn has_enough(&self, kind: TerrainKind) -> bool {
        let cells_per_tile =
            if self.recipe.featured.has(kind) { CELLS_PER_FEATURED_TILE } else { CELLS_PER_OTHER_TILE };
        let least = self.outline.cells().len() / cells_per_tile;
        match kind {
            TerrainKind::Mud => self.board.count(Tile::Mud) >= least,
            TerrainKind::Ice => self.board.count(Tile::Ice) >= least,
            _ => self.board.mix().has(kind),
        }
    }

    /// Tries several places for the piece of `kind` with this `number`. Returns whether the piece was laid.
    fn lay_piece(
        &mut self,
        kind: TerrainKind,
        number: usize,
        purpose: Purpose,
        decoy: &[Move],
        dice: &mut Dice,
    ) -> bool {
        let places = match purpose {
            Purpose::Divert => self.places_on(decoy),
            Purpose::Scatter => Vec::new(),
        };
        for _ in 0..TRIES_PER_PIECE {
            let place = match places.get(dice.below(places.len())) {
                Some(&place) => place,
                None => self.random_place(dice),
            };
            let Some(piece) = self.propose(kind, number, place, dice) else { continue };
            if self.keep_if_good(&piece, purpose, decoy) {
                return true;
            }
        }
        false
    }

    /// Lists the places on the decoy that the best route already avoids, or all its places if there is none. Each
    /// place faces against the decoy.
    fn places_on(&self, decoy: &[Move]) -> Vec<Place> {
        let best_route = self.costs.route(&self.board, self.board.start());
        let all = decoy.iter().map(|made| Place { cell: made.to.cell, facing: made.direction.opposite() });
        let avoided: Vec<Place> = all.clone().filter(|place| !best_route.contains(&place.cell)).collect();
        if avoided.is_empty() { all.collect() } else { avoided }
    }

    fn random_place(&self, dice: &mut Dice) -> Place {
        let cell = self.outline.random_cell(dice);
        let facing = dice.direction(self.board.exits(cell)).unwrap_or(Direction::East);
        Place { cell, facing }
    }

    fn propose(&self, kind: TerrainKind, number: usize, place: Place, dice: &mut Dice) -> Option<Piece> {
        let board = &self.board;
        match kind {
            TerrainKind::Mud => pieces::patch(board, place.cell, Tile::Mud, 3 + dice.below(2)),
            TerrainKind::Ice => match self.rooms.iter().find(|room| room.cells.contains(&place.cell)) {
                Some(room) => pieces::rink(board, room),
                None => pieces::patch(board, place.cell, Tile::Ice, 4 + dice.below(3)),
            },
            TerrainKind::Bridges => pieces::bridge(board, self.outline, place.cell),
            TerrainKind::Arrows => pieces::arrows(board, place.cell, place.facing),
            TerrainKind::Portals => pieces::portals(board, self.outline, *self.emblems.get(number)?, dice),
            TerrainKind::Doors => {
                pieces::door_and_key(board, self.outline, place.cell, *self.emblems.get(number)?, dice)
            }
        }
    }

    /// Lays `piece` if it serves its purpose and leaves the half sound. Returns whether the piece was laid.
    fn keep_if_good(&mut self, piece: &Piece, purpose: Purpose, decoy: &[Move]) -> bool {
        let board = with_piece(&self.board, piece);
        let costs = CostGrid::new(&board);
        let Some(cost) = costs.cost(board.start()) else { return false };

        // The final start is chosen near the provisional one, so the cost must stay near the wanted cost.
        let wanted = self.recipe.cost;
        let is_cost_near = (wanted * 3 / 4..=wanted * 4 / 3).contains(&cost);
        let serves_purpose = purpose == Purpose::Scatter
            || checks::cost_of_following(&board, board.start(), decoy.iter().copied()) != Some(cost);
        // Mud blocks no move, so the slower checks can be skipped for it.
        let is_mud = piece.iter().all(|&(_, tile)| tile == Tile::Mud);
        let is_good = is_cost_near
            && serves_purpose
            && (is_mud
                || checks::is_safe(&board, &costs, self.outline) && checks::is_all_reachable(&board, self.outline));
        if is_good {
            self.board = board;
            self.costs = costs;
        }
        is_good
    }
}

/// A cell for a piece, and the direction in which the piece points if it is a row of arrows.
#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    facing: Direction,
}

/// Returns a copy of `board` with `piece` on it. The walls around a bridge are opened.
fn with_piece(board: &Board, piece: &Piece) -> Board {
    let mut board = board.clone();
    for &(cell, tile) in piece {
        board.lay(cell, tile);
        if tile == Tile::Bridge {
            for side in Direction::ALL {
                board.maze_mut().open(cell, side);
            }
        }
    }
    board
}
