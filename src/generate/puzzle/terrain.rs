//! Lays the terrain of a half, one piece at a time.
//!
//! The first pieces of a kind are aimed at the *decoy*, which is the best route before that kind was laid. The other
//! pieces go anywhere, so that the mere presence of terrain does not give the decoy away.

use super::{
    PuzzleRecipe, checks,
    outline::Outline,
    pieces::{self, Piece},
    start::{Racer, StartFinder},
    walls::Room,
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Emblem, Move, TerrainKind, Tile},
    search::CostGrid,
};

/// The kinds that need particular cells come before ice and mud, which fill the floor that is left. The recipe's main
/// kind is taken out of this order and laid last, so that nothing spoils its effect.
const LAYING_ORDER: [TerrainKind; 6] = [
    TerrainKind::Bridges,
    TerrainKind::Portals,
    TerrainKind::Doors,
    TerrainKind::Arrows,
    TerrainKind::Ice,
    TerrainKind::Mud,
];
/// How many places are tried for one piece.
const TRIES_PER_PIECE: usize = 12;
/// How many places are tried for the piece that must mislead, whose failure wastes all the work on the half.
const TRIES_TO_MISLEAD: usize = 40;
/// Featured mud or ice covers at least one in this many cells of floor.
const CELLS_PER_FEATURED_TILE: usize = 8;
/// Mud or ice that is not featured covers at least one in this many cells of floor.
const CELLS_PER_OTHER_TILE: usize = 20;

/// A half whose terrain is being laid. After every piece, the half still has no flaw and no trap.
pub(super) struct TerrainBuilder<'a> {
    pub recipe: &'a PuzzleRecipe,
    pub outline: &'a Outline,
    pub rooms: &'a [Room],
    pub racer: Racer,
    /// The half so far. Its start is provisional, and serves to aim the pieces.
    pub board: Board,
    /// The costs on `board`.
    pub costs: CostGrid,
}

/// What a piece is laid for.
#[derive(Clone, Copy)]
enum Purpose<'a> {
    /// The piece may go anywhere.
    Scatter,
    /// The piece is aimed at the decoy, and must make the decoy worse compared with the best route.
    Divert,
    /// The piece is aimed at the decoy, and the finder must then find a start.
    Mislead(&'a StartFinder<'a>),
    /// The piece may go anywhere, as long as the finder still finds a start.
    KeepMisleading(&'a StartFinder<'a>),
}

impl TerrainBuilder<'_> {
    /// Lays every kind in the recipe. Returns `None` if there is no room for enough of some kind.
    pub fn lay_all(mut self, dice: &mut Dice) -> Option<(Board, CostGrid)> {
        let main_kind = self.recipe.main_kind();
        for kind in LAYING_ORDER {
            if self.recipe.terrain.has(kind) && Some(kind) != main_kind {
                self.lay_other_kind(kind, dice)?;
            }
        }
        if let Some(kind) = main_kind {
            self.lay_main_kind(kind, dice)?;
        }
        Some((self.board, self.costs))
    }

    /// Lays a kind other than the main one. Its first pieces divert the best route if they can.
    fn lay_other_kind(&mut self, kind: TerrainKind, dice: &mut Dice) -> Option<()> {
        let decoy = self.best_route();
        let piece_count = self.piece_count(kind);
        let diverting_count = match kind {
            TerrainKind::Bridges => 0,
            TerrainKind::Mud => (piece_count - 1).max(1),
            _ => 1,
        };
        for _ in 0..diverting_count {
            self.divert_or_scatter(kind, &decoy, dice);
        }
        for _ in diverting_count..piece_count {
            self.lay_piece(kind, Purpose::Scatter, &decoy, dice);
        }
        self.has_enough(kind).then_some(())
    }

    /// Lays the kind that makes the half a puzzle.
    fn lay_main_kind(&mut self, kind: TerrainKind, dice: &mut Dice) -> Option<()> {
        let decoy = self.best_route();
        let finder = StartFinder::new(self.recipe, self.outline, &self.board, self.racer);
        let mut pieces_left = self.piece_count(kind);
        // One patch of mud costs too little to mislead, so all but two of the patches prepare for it.
        while kind == TerrainKind::Mud && pieces_left > 2 {
            self.divert_or_scatter(kind, &decoy, dice);
            pieces_left -= 1;
        }
        if !self.lay_piece(kind, Purpose::Mislead(&finder), &decoy, dice) {
            return None;
        }
        for _ in 1..pieces_left {
            self.lay_piece(kind, Purpose::KeepMisleading(&finder), &decoy, dice);
        }
        self.has_enough(kind).then_some(())
    }

    fn divert_or_scatter(&mut self, kind: TerrainKind, decoy: &[Move], dice: &mut Dice) {
        if !self.lay_piece(kind, Purpose::Divert, decoy, dice) {
            self.lay_piece(kind, Purpose::Scatter, decoy, dice);
        }
    }

    /// Whether the provisional start may have this cost before the main kind is laid. The final start is usually near
    /// the provisional one, and portals can only lower the cost.
    fn is_near_wanted_cost(&self, cost: u32) -> bool {
        let wanted = self.recipe.cost;
        let least = if self.recipe.main_kind() == Some(TerrainKind::Portals) { wanted } else { wanted * 3 / 4 };
        (least..=wanted * 4 / 3).contains(&cost)
    }

    fn best_route(&self) -> Vec<Move> {
        self.costs.walk(&self.board, self.board.start()).collect()
    }

    /// The emblems for this half's portals and keys. The halves share none, so that nothing links them.
    fn emblems(&self) -> &'static [Emblem] {
        match self.racer {
            Racer::Player => &[Emblem::Diamond, Emblem::Triangle],
            Racer::OtherPerson | Racer::Robot => &[Emblem::Circle],
        }
    }

    /// The first of this half's emblems that is not yet on a tile of the sort that `tile_with` makes.
    fn unused_emblem(&self, tile_with: fn(Emblem) -> Tile) -> Option<Emblem> {
        self.emblems().iter().copied().find(|&emblem| self.board.count(tile_with(emblem)) == 0)
    }

    /// How many pieces of `kind` the half gets. A longer route gets more of them.
    fn piece_count(&self, kind: TerrainKind) -> usize {
        let is_featured = self.recipe.featured.has(kind);
        let cost = self.recipe.cost as usize;
        match (kind, is_featured) {
            (TerrainKind::Portals | TerrainKind::Doors, true) => self.emblems().len(),
            (TerrainKind::Portals | TerrainKind::Doors, false) => 1,
            (TerrainKind::Bridges, true) => 1 + cost / 25,
            (TerrainKind::Bridges, false) => 1 + cost / 45,
            (TerrainKind::Arrows, true) => cost / 7,
            (TerrainKind::Arrows, false) => cost / 16,
            (TerrainKind::Ice | TerrainKind::Mud, true) => 1 + cost / 10,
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

    /// Tries several places for a piece of `kind`. Returns whether the piece was laid.
    fn lay_piece(&mut self, kind: TerrainKind, purpose: Purpose, decoy: &[Move], dice: &mut Dice) -> bool {
        let (places, tries) = match purpose {
            Purpose::Mislead(_) => (self.places_on(decoy), TRIES_TO_MISLEAD),
            Purpose::Divert => (self.places_on(decoy), TRIES_PER_PIECE),
            Purpose::Scatter | Purpose::KeepMisleading(_) => (Vec::new(), TRIES_PER_PIECE),
        };
        let mut rejected: Vec<Piece> = Vec::new();
        for _ in 0..tries {
            let place = match places.get(dice.below(places.len())) {
                Some(&place) => place,
                None => self.random_place(dice),
            };
            let Some(piece) = self.propose(kind, place, dice).filter(|piece| !rejected.contains(piece)) else {
                continue;
            };
            if self.keep_if_good(&piece, purpose, decoy) {
                return true;
            }
            rejected.push(piece);
        }
        false
    }

    /// Lists the places on the decoy that have no terrain yet. Each place faces against the decoy.
    fn places_on(&self, decoy: &[Move]) -> Vec<Place> {
        let places = decoy.iter().map(|made| Place { cell: made.to.cell, facing: made.direction.opposite() });
        places.filter(|place| self.board.tile(place.cell) == Tile::Floor).collect()
    }

    fn random_place(&self, dice: &mut Dice) -> Place {
        let cell = self.outline.random_cell(dice);
        let facing = dice.direction(self.board.exits(cell)).unwrap_or(Direction::East);
        Place { cell, facing }
    }

    fn propose(&self, kind: TerrainKind, place: Place, dice: &mut Dice) -> Option<Piece> {
        let board = &self.board;
        match kind {
            TerrainKind::Mud => pieces::patch(board, place.cell, Tile::Mud, 3 + dice.below(2)),
            TerrainKind::Ice => match self.rooms.iter().find(|room| room.cells.contains(&place.cell)) {
                Some(room) => pieces::rink(board, room),
                None => pieces::patch(board, place.cell, Tile::Ice, 4 + dice.below(3)),
            },
            TerrainKind::Bridges => pieces::bridge(board, self.outline, place.cell),
            TerrainKind::Arrows => pieces::arrows(board, place.cell, place.facing),
            TerrainKind::Portals => pieces::portals(board, self.outline, self.unused_emblem(Tile::Portal)?, dice),
            TerrainKind::Doors => {
                pieces::door_and_key(board, self.outline, place.cell, self.unused_emblem(Tile::Door)?, dice)
            }
        }
    }

    /// Lays `piece` if it serves its purpose and leaves the half sound. Returns whether the piece was laid.
    fn keep_if_good(&mut self, piece: &Piece, purpose: Purpose, decoy: &[Move]) -> bool {
        let board = with_piece(&self.board, piece);
        let costs = CostGrid::new(&board);
        let Some(cost) = costs.cost(board.start()) else { return false };
        let is_cost_near = self.is_near_wanted_cost(cost);
        let serves_purpose = match purpose {
            Purpose::Scatter => is_cost_near,
            Purpose::Divert => is_cost_near && loss(decoy, &board, &costs) > loss(decoy, &self.board, &self.costs),
            Purpose::Mislead(finder) | Purpose::KeepMisleading(finder) => finder.find(&board, &costs).is_some(),
        };
        // Mud blocks no move, so the slower checks can be skipped for it.
        let is_mud = piece.iter().all(|&(_, tile)| tile == Tile::Mud);
        let is_sound =
            || checks::is_safe(&board, &costs, self.outline) && checks::is_all_reachable(&board, self.outline);
        let is_good = serves_purpose && (is_mud || is_sound());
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

/// How much more `decoy` costs than the best route. A decoy that is blocked has the greatest possible loss.
fn loss(decoy: &[Move], board: &Board, costs: &CostGrid) -> u32 {
    match (checks::cost_of_following(board, board.start(), decoy), costs.cost(board.start())) {
        (Some(followed), Some(best)) => followed.saturating_sub(best),
        _ => u32::MAX,
    }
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
