//! Finds the start of a half: a cell from which the best route has the wanted cost, and the obvious route misleads.

use super::{PuzzleRecipe, checks, outline::Outline};
use crate::{
    maze::{Board, Cell, Move, TerrainKind, TerrainMix, Tile},
    search::CostGrid,
};

/// A route that is not blocked misleads if it costs at least this many percent more than the best route.
const LEAST_LOSS_PERCENT: u32 = 20;
/// The same limit for a route that overlooks only the portals. A half is too small for portals to save much more.
const LEAST_PORTAL_LOSS_PERCENT: u32 = 5;
/// At least one in this many moves of the best route must be off a misleading route.
const MOVES_PER_DIFFERENT_MOVE: u32 = 5;

/// Who races in a half.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Racer {
    Player,
    /// A person in the robot's place, whose half must mislead as the player's does.
    OtherPerson,
    Robot,
}

/// What a start must be like. A finder stays valid while only the main kind of terrain changes.
pub(super) struct StartFinder<'a> {
    outline: &'a Outline,
    cost: u32,
    /// The best route on each of these boards must mislead.
    simplified_boards: Vec<SimplifiedBoard>,
}

impl<'a> StartFinder<'a> {
    /// A person must be misled by overlooking all the terrain, and also by overlooking just the main kind. A robot
    /// cannot be misled, so it needs only the right cost. The same holds for a recipe without terrain.
    pub fn new(recipe: &PuzzleRecipe, outline: &'a Outline, board: &Board, racer: Racer) -> Self {
        let mut simplified_boards = Vec::new();
        if racer != Racer::Robot && recipe.terrain != TerrainMix::NONE {
            simplified_boards.push(SimplifiedBoard::new(board, TerrainMix::ALL));
            simplified_boards.extend(recipe.main_kind().map(|kind| SimplifiedBoard::new(board, kind.into())));
        }
        Self { outline, cost: recipe.cost, simplified_boards }
    }

    /// Returns the outermost cell that can be the start of `board`.
    pub fn find(&self, board: &Board, costs: &CostGrid) -> Option<Cell> {
        let is_start = |&cell: &Cell| {
            costs.cost(cell) == Some(self.cost)
                && board.tile(cell) == Tile::Floor
                && self.simplified_boards.iter().all(|simplified| simplified.misleads(board, costs, cell))
        };
        self.outline.outer_cells().filter(is_start).min_by_key(|cell| cell.x)
    }
}

/// A board as it seems to a player who overlooks some of its terrain.
struct SimplifiedBoard {
    board: Board,
    costs: CostGrid,
    least_loss_percent: u32,
}

impl SimplifiedBoard {
    fn new(real: &Board, overlooked: TerrainMix) -> Self {
        let board = real.without(overlooked);
        let is_only_portals = overlooked == TerrainKind::Portals.into();
        let least_loss_percent = if is_only_portals { LEAST_PORTAL_LOSS_PERCENT } else { LEAST_LOSS_PERCENT };
        Self { costs: CostGrid::new(&board), board, least_loss_percent }
    }

    /// Whether the best route on this board is blocked on the `real` board, or costs much more than the real best
    /// route. The two routes must also differ by more than a small sidestep.
    fn misleads(&self, real: &Board, real_costs: &CostGrid, start: Cell) -> bool {
        let Some(best) = real_costs.cost(start) else { return false };
        let decoy: Vec<Move> = self.costs.walk(&self.board, start).collect();
        let is_good_enough = |cost: u32| cost * 100 < best * (100 + self.least_loss_percent);
        if checks::cost_of_following(real, start, &decoy).is_some_and(is_good_enough) {
            return false;
        }
        let is_off_decoy = |made: &Move| decoy.iter().all(|planned| planned.to.cell != made.to.cell);
        let different_moves = real_costs.walk(real, start).filter(is_off_decoy).count();
        different_moves as u32 >= best / MOVES_PER_DIFFERENT_MOVE
    }
}
