//! Proposes single pieces of terrain, such as a patch of mud or a pair of portals. The caller decides whether to keep
//! a piece. Each function returns `None` if the piece does not fit at the given place.

use super::{outline::Outline, walls::Room};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Emblem, Tile},
};

/// The tiles that make up one piece of terrain, each with its cell.
pub(super) type Piece = Vec<(Cell, Tile)>;

/// The least distance between twin portals, and between a key and its door, if there were no walls.
const LEAST_PAIR_DISTANCE: u32 = 5;
/// The most arrows in one row.
const LONGEST_ARROW_ROW: usize = 3;

/// Spreads `tile` from `centre` through open sides, over at most `most_cells` cells and at least two.
pub(super) fn patch(board: &Board, centre: Cell, tile: Tile, most_cells: usize) -> Option<Piece> {
    if !is_free(board, centre) {
        return None;
    }
    let mut cells = vec![centre];
    let mut next = 0;
    while next < cells.len() && cells.len() < most_cells {
        for (_, neighbour) in board.neighbours(cells[next]) {
            if is_free(board, neighbour) && !cells.contains(&neighbour) {
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells.truncate(most_cells);
    (cells.len() >= 2).then(|| cells.into_iter().map(|cell| (cell, tile)).collect())
}

/// Covers the whole of a room with ice.
pub(super) fn rink(board: &Board, room: &Room) -> Option<Piece> {
    let is_empty = room.cells.iter().all(|&cell| is_free(board, cell));
    is_empty.then(|| room.cells.iter().map(|&cell| (cell, Tile::Ice)).collect())
}

/// Puts a bridge on a straight corridor that has free floor on all four sides. The caller opens the side walls.
pub(super) fn bridge(board: &Board, outline: &Outline, cell: Cell) -> Option<Piece> {
    let has_room = Direction::ALL.into_iter().all(|side| {
        let neighbour = cell.towards(side);
        outline.contains(neighbour) && is_free(board, neighbour)
    });
    let is_straight = Direction::ALL.into_iter().any(|side| is_corridor_along(board, cell, side));
    (has_room && is_straight && is_free(board, cell)).then(|| vec![(cell, Tile::Bridge)])
}

/// Lays a row of arrows along a corridor, from `first` in `direction`. The row may begin at a bend.
pub(super) fn arrows(board: &Board, first: Cell, direction: Direction) -> Option<Piece> {
    let leads_on = |cell| board.exits(cell).len() == 2 && board.is_open(cell, direction);
    let row = std::iter::successors(Some(first), |cell| Some(cell.towards(direction)));
    let piece: Piece = row
        .take(LONGEST_ARROW_ROW)
        .take_while(|&cell| is_free(board, cell) && leads_on(cell))
        .map(|cell| (cell, Tile::Arrow(direction)))
        .collect();
    (!piece.is_empty()).then_some(piece)
}

/// Puts twin portals in two random dead ends, where they block no corridor.
pub(super) fn portals(board: &Board, outline: &Outline, emblem: Emblem, dice: &mut Dice) -> Option<Piece> {
    let first = random_dead_end(board, outline, |_| true, dice)?;
    let second = random_dead_end(board, outline, |cell| cell.manhattan(first) >= LEAST_PAIR_DISTANCE, dice)?;
    Some(vec![(first, Tile::Portal(emblem)), (second, Tile::Portal(emblem))])
}

/// Puts a door on a corridor at `door`, and its key in a random dead end.
pub(super) fn door_and_key(
    board: &Board,
    outline: &Outline,
    door: Cell,
    emblem: Emblem,
    dice: &mut Dice,
) -> Option<Piece> {
    let is_straight = Direction::ALL.into_iter().any(|side| is_corridor_along(board, door, side));
    if !is_straight || !is_free(board, door) {
        return None;
    }
    let key = random_dead_end(board, outline, |cell| cell.manhattan(door) >= LEAST_PAIR_DISTANCE, dice)?;
    Some(vec![(door, Tile::Door(emblem)), (key, Tile::Key(emblem))])
}

fn random_dead_end(
    board: &Board,
    outline: &Outline,
    is_wanted: impl Fn(Cell) -> bool,
    dice: &mut Dice,
) -> Option<Cell> {
    let is_candidate = |&cell: &Cell| board.exits(cell).len() == 1 && is_free(board, cell) && is_wanted(cell);
    let dead_ends: Vec<Cell> = outline.cells().iter().copied().filter(is_candidate).collect();
    dead_ends.get(dice.below(dead_ends.len())).copied()
}

/// Whether `cell` is plain floor on which terrain may be laid.
fn is_free(board: &Board, cell: Cell) -> bool {
    board.tile(cell) == Tile::Floor && board.takes_terrain(cell)
}

/// Whether `cell` is open in `direction` and in the opposite direction, and has walls on the other two sides.
fn is_corridor_along(board: &Board, cell: Cell, direction: Direction) -> bool {
    let exits = board.exits(cell);
    exits.len() == 2 && exits.contains(direction) && exits.contains(direction.opposite())
}
