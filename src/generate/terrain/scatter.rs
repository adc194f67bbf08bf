//! Terrain all over a maze, in forms that can trap nobody. So none of it needs a search.

use super::lot::{Lot, heading_of_corridor};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, TerrainKind, TerrainMix, Tile},
};

/// For each piece, of all kinds together.
const CELLS_A_PIECE: usize = 27;
const TRIES_A_PIECE: usize = 12;
/// A passage that is opened saves at most this many moves, so that the maze stays one.
const LONGEST_SHORTCUT: u32 = 10;

type Piece = fn(&mut Board, &Lot, Cell, &mut Dice) -> Option<()>;

const PIECES: [(TerrainKind, Piece); 4] = [
    (TerrainKind::Bridges, bridge),
    (TerrainKind::Arrows, one_way_passage),
    (TerrainKind::Ice, chute),
    (TerrainKind::Mud, puddle),
];

pub(super) fn scatter(board: &mut Board, lot: &Lot, mix: TerrainMix, dice: &mut Dice) {
    let count = lot.cells.len() / (CELLS_A_PIECE * mix.kinds().count().max(2));
    for (_, piece) in PIECES.into_iter().filter(|&(kind, _)| mix.has(kind)) {
        for _ in 0..count {
            (0..TRIES_A_PIECE).find_map(|_| piece(board, lot, lot.cells[dice.below(lot.cells.len())], dice));
        }
    }
}

fn is_a_small_shortcut(lot: &Lot, one: Cell, other: Cell) -> bool {
    let distances = lot.distances.distance(one).zip(lot.distances.distance(other));
    distances.is_some_and(|(one, other)| one.abs_diff(other) <= LONGEST_SHORTCUT)
}

fn bridge(board: &mut Board, lot: &Lot, cell: Cell, _: &mut Dice) -> Option<()> {
    heading_of_corridor(board, cell)?;
    let is_modest = |way: Direction| is_a_small_shortcut(lot, cell.towards(way), cell.towards(way.opposite()));
    [Direction::North, Direction::East].into_iter().all(is_modest).then(|| lot.build_bridge(board, cell))?
}

/// Opens the far end of a dead end. No other cell depends on that one, so either arrow is safe.
fn one_way_passage(board: &mut Board, lot: &Lot, cell: Cell, dice: &mut Dice) -> Option<()> {
    let back = board.exits(cell).next().filter(|_| board.exits(cell).len() == 1)?;
    let onward = back.opposite();
    let is_clear = [cell, cell.towards(back), cell.towards(onward)].into_iter().all(|cell| lot.is_free(board, cell));
    (is_clear && lot.can_join(board, cell, onward) && is_a_small_shortcut(lot, cell, cell.towards(onward))).then(|| {
        board.maze_mut().open(cell, onward);
        board.lay(cell, Tile::Arrow([back, onward][dice.below(2)]));
    })
}

/// Ice along a straight corridor, where there is no turn to miss.
fn chute(board: &mut Board, lot: &Lot, cell: Cell, _: &mut Dice) -> Option<()> {
    let heading = heading_of_corridor(board, cell)?;
    let is_straight = |&cell: &Cell| lot.is_free(board, cell) && heading_of_corridor(board, cell) == Some(heading);
    let run: Vec<Cell> =
        std::iter::successors(Some(cell), |cell| Some(cell.towards(heading))).take_while(is_straight).collect();
    (run.len() >= 2).then(|| run.into_iter().for_each(|cell| board.lay(cell, Tile::Ice)))
}

fn puddle(board: &mut Board, lot: &Lot, cell: Cell, dice: &mut Dice) -> Option<()> {
    let beside = cell.towards(dice.direction(board.exits(cell))?);
    (lot.is_free(board, cell) && lot.is_free(board, beside)).then(|| {
        board.lay(cell, Tile::Mud);
        board.lay(beside, Tile::Mud);
    })
}
