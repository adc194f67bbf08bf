//! Generates candidates for one half until one of them passes every check.

use super::{
    PuzzleRecipe,
    checks::{self, SimplifiedBoard},
    outline::Outline,
    sparks::{self, Sparks},
    terrain::TerrainBuilder,
    walls,
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Emblem, Maze, TerrainKind, TerrainMix, Tile},
    search::{CostGrid, ValueGrid},
};

/// How many candidates are tried for a half before its outline is given up.
const MOST_CANDIDATES: usize = 400;
/// The halves use different emblems, so that no portal or key of one half belongs to the other.
const PLAYERS_EMBLEMS: [Emblem; 2] = [Emblem::Diamond, Emblem::Triangle];
const ROBOTS_EMBLEMS: [Emblem; 1] = [Emblem::Circle];

/// Generates a half whose terrain misleads the player, and places its sparks.
pub(super) fn for_player(recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) -> Option<(Board, Sparks)> {
    (0..MOST_CANDIDATES).find_map(|_| {
        let mut candidate = Candidate::new(recipe, outline, &PLAYERS_EMBLEMS, dice)?;
        candidate.keep_misleading_starts(recipe);
        let (board, costs) = candidate.finish(outline, dice)?;
        let sparks = sparks::place(&board, &costs, dice)?;
        Some((board, sparks))
    })
}

/// Generates the robot's half. A robot cannot be misled, so any start of the right cost will do.
pub(super) fn for_robot(recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) -> Option<Board> {
    (0..MOST_CANDIDATES).find_map(|_| {
        let candidate = Candidate::new(recipe, outline, &ROBOTS_EMBLEMS, dice)?;
        let (board, _) = candidate.finish(outline, dice)?;
        Some(board)
    })
}

/// A half that has its walls and terrain, but not yet its final start.
struct Candidate {
    board: Board,
    costs: CostGrid,
    /// The cells that can still become the start. The best route from each has exactly the recipe's cost.
    starts: Vec<Cell>,
}

impl Candidate {
    fn new(recipe: &PuzzleRecipe, outline: &Outline, emblems: &[Emblem], dice: &mut Dice) -> Option<Self> {
        let (mut maze, rooms) = walls::carve(recipe, outline, dice);
        if rooms.is_empty() {
            return None;
        }
        let start = provisional_start(recipe, outline, &maze)?;
        maze.set_start(start).ok()?;

        let board = Board::from(maze);
        let costs = CostGrid::new(&board);
        let builder = TerrainBuilder { recipe, outline, rooms: &rooms, emblems, board, costs };
        let (board, costs) = builder.lay_all(dice)?;

        let is_start = |&cell: &Cell| board.tile(cell) == Tile::Floor && costs.cost(cell) == Some(recipe.cost);
        let starts: Vec<Cell> = outline.outer_cells().filter(is_start).collect();
        (!starts.is_empty()).then_some(Self { board, costs, starts })
    }

    /// Keeps the starts from which a player is misled by ignoring all the terrain, and also by ignoring just the main
    /// kind. A recipe without terrain keeps every start.
    fn keep_misleading_starts(&mut self, recipe: &PuzzleRecipe) {
        if recipe.terrain == TerrainMix::NONE {
            return;
        }
        let main_kind = recipe.main_kind().map(TerrainMix::from);
        for ignored in [TerrainMix::ALL].into_iter().chain(main_kind) {
            let simplified = SimplifiedBoard::new(self.board.without(ignored));
            self.starts.retain(|&start| simplified.misleads(&self.board, &self.costs, start));
        }
    }

    /// Moves the start to one of the remaining cells. Returns `None` if the best route from there has too few
    /// alternatives.
    fn finish(mut self, outline: &Outline, dice: &mut Dice) -> Option<(Board, CostGrid)> {
        let start = *self.starts.get(dice.below(self.starts.len()))?;
        self.board.maze_mut().set_start(start).ok()?;
        checks::has_other_ways(&self.board, &self.costs, outline).then_some((self.board, self.costs))
    }
}

/// Chooses a cell from which the best route is likely to have about the recipe's cost once the terrain is laid.
fn provisional_start(recipe: &PuzzleRecipe, outline: &Outline, maze: &Maze) -> Option<Cell> {
    // Portals shorten a route, while most other terrain lengthens it.
    let percent = match recipe.main_kind() {
        None => 100,
        Some(TerrainKind::Portals) => 110,
        Some(_) => 85,
    };
    let wanted = recipe.cost * percent / 100;
    let distances = ValueGrid::new(maze);
    let errors = outline.outer_cells().filter_map(|cell| Some((distances.distance(cell)?.abs_diff(wanted), cell)));
    let (error, cell) = errors.min()?;
    (error <= recipe.cost / 10).then_some(cell)
}
