//! Scatters small pieces of terrain all over a maze. No piece can trap a racer, so none needs a search to check it.

use super::region::{Region, corridor_axis};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, TerrainKind, TerrainMix, Tile},
};

/// There is one piece for about this many cells, counting all kinds together. A mix of one kind gets half as many.
const CELLS_PER_PIECE: usize = 27;
const ATTEMPTS_PER_PIECE: usize = 12;
/// A newly opened passage saves at most this many moves, so that the maze does not become trivial.
const LONGEST_SHORTCUT: u32 = 10;

/// A function that tries to lay one piece at a cell. It returns `None` if the piece does not fit there.
type LayPiece = fn(&mut Board, &Region, Cell, &mut Dice) -> Option<()>;

const PIECES: [(TerrainKind, LayPiece); 4] = [
    (TerrainKind::Bridges, bridge),
    (TerrainKind::Arrows, one_way_passage),
    (TerrainKind::Ice, icy_corridor),
    (TerrainKind::Mud, mud_patch),
];

pub(super) fn scatter(board: &mut Board, region: &Region, mix: TerrainMix, dice: &mut Dice) {
    let count = region.cells.len() / (CELLS_PER_PIECE * mix.kinds().count().max(2));
    for (_, piece) in PIECES.into_iter().filter(|&(kind, _)| mix.has(kind)) {
        for _ in 0..count {
            (0..ATTEMPTS_PER_PIECE)
                .find_map(|_| piece(board, region, region.cells[dice.below(region.cells.len())], dice));
        }
    }
}

/// Whether a passage between the two cells would save at most [`LONGEST_SHORTCUT`] moves.
fn is_a_small_shortcut(region: &Region, one: Cell, other: Cell) -> bool {
    let distances = region.distances.distance(one).zip(region.distances.distance(other));
    distances.is_some_and(|(one, other)| one.abs_diff(other) <= LONGEST_SHORTCUT)
}

/// Builds a bridge on a straight corridor, unless that would open a long shortcut.
fn bridge(board: &mut Board, region: &Region, cell: Cell, _: &mut Dice) -> Option<()> {
    corridor_axis(board, cell)?;
    let is_small = |way: Direction| is_a_small_shortcut(region, cell.towards(way), cell.towards(way.opposite()));
    [Direction::North, Direction::East].into_iter().all(is_small).then(|| region.build_bridge(board, cell))?
}

/// Opens the far end of a dead end, and puts an arrow in it. No other cell's route passes through a dead end, so the
/// arrow is safe in either direction.
fn one_way_passage(board: &mut Board, region: &Region, cell: Cell, dice: &mut Dice) -> Option<()> {
    let back = board.exits(cell).next().filter(|_| board.exits(cell).len() == 1)?;
    let onward = back.opposite();
    let is_clear = [cell, cell.towards(back), cell.towards(onward)].into_iter().all(|cell| region.is_free(board, cell));
    let fits =
        is_clear && region.can_join(board, cell, onward) && is_a_small_shortcut(region, cell, cell.towards(onward));
    fits.then(|| {
        board.maze_mut().open(cell, onward);
        board.lay(cell, Tile::Arrow([back, onward][dice.below(2)]));
    })
}

/// Lays ice along a straight corridor, where a sliding racer can miss no turn.
fn icy_corridor(board: &mut Board, region: &Region, cell: Cell, _: &mut Dice) -> Option<()> {
    let heading = corridor_axis(board, cell)?;
    let is_straight = |&cell: &Cell| region.is_free(board, cell) && corridor_axis(board, cell) == Some(heading);
    let run: Vec<Cell> =
        std::iter::successors(Some(cell), |cell| Some(cell.towards(heading))).take_while(is_straight).collect();
    (run.len() >= 2).then(|| run.into_iter().for_each(|cell| board.lay(cell, Tile::Ice)))
}

/// Lays mud on `cell` and on one of its open neighbours.
fn mud_patch(board: &mut Board, region: &Region, cell: Cell, dice: &mut Dice) -> Option<()> {
    let beside = cell.towards(dice.direction(board.exits(cell))?);
    (region.is_free(board, cell) && region.is_free(board, beside)).then(|| {
        board.lay(cell, Tile::Mud);
        board.lay(beside, Tile::Mud);
    })
}
