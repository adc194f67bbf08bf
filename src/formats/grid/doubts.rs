//! What must hold before a reading of a grid is believed.

use super::{
    alphabet::{Alphabet, Meaning},
    cells::Cells,
    table::Table,
};
use crate::{
    formats::{
        characters::{self, Role, Symbol},
        edge::Edge,
        error::{Cause, ReadError},
        lattice,
        marks::Marks,
    },
    maze::Cell,
};

/// Each symbol that is neither wall, floor nor mark must be a spare mark, or part of a route that is drawn in.
pub(super) fn explain_extras(cells: &Cells, alphabet: &Alphabet, marks: &Marks) -> Result<Option<char>, ReadError> {
    let size = cells.size;
    let is_extra = |cell| alphabet.meaning(cells.at(cell)) == Meaning::Extra && !marks.has_spare_at(cell);
    let Some(first) = size.cells().find(|&cell| is_extra(cell)) else { return Ok(None) };
    let is_an_end = |cell| characters::is_mark(cells.at(cell)) || marks.has_spare_at(cell);
    let piece = lattice::piece(size, first, |cell| is_extra(cell) || is_an_end(cell));
    let route = || size.cells().zip(&piece).filter(|(_, is_on_it)| **is_on_it).map(|(cell, _)| cell);

    let on_the_edge = Edge::open_where(size, |cell| piece[size.index(cell)]);
    let leads_somewhere = route().any(is_an_end) || on_the_edge.gaps() > 1;
    let is_a_route = leads_somewhere && route().nth(2).is_some() && on_the_edge.open_share() < 0.6;
    let is_explained = |cell| is_a_route && piece[size.index(cell)] && Role::Route.suits(cells.at(cell));
    match size.cells().find(|&cell| is_extra(cell) && !is_explained(cell)).map(|cell| cells.origin(cell)) {
        Some((found, place)) => Err(Cause::Stray(found).at(place)),
        None => Ok(Some(cells.origin(first).0)),
    }
}

/// Some files have 1 for a wall, and as many have 1 for floor.
pub(super) fn check_polarity(
    cells: &Cells,
    alphabet: &Alphabet,
    table: &Table,
    has_ends: bool,
) -> Result<(), ReadError> {
    let (Some(wall), Some(floor)) = (alphabet.wall, alphabet.floor) else { return Ok(()) };
    if Role::SureWall.suits(wall) || !Role::Wall.suits(floor) {
        return Ok(());
    }
    if floor_is_a_frame(cells, wall) || !has_ends && walls_join_the_corners(cells, wall) {
        return Err(Cause::EitherWay(table.spelling(wall), table.spelling(floor)).into());
    }
    Ok(())
}

/// The floor runs all round the edge, and the walls within hang together as corridors do.
fn floor_is_a_frame(cells: &Cells, wall: Symbol) -> bool {
    let size = cells.size;
    let is_a_corridor = |cell| cells.at(cell) == wall || characters::is_mark(cells.at(cell));
    let edge = Edge::open_where(size, is_a_corridor);
    let corridors = size.cells().filter(|&cell| is_a_corridor(cell)).count();
    edge.gaps() <= 2
        && edge.open_share() < 0.2
        && 4 * corridors > size.cell_count()
        && lattice::is_one_piece(size, is_a_corridor)
}

/// There is a way from corner to corner on what would be walls, and they are no frame round one piece of floor.
fn walls_join_the_corners(cells: &Cells, wall: Symbol) -> bool {
    let size = cells.size;
    let is_wall = |cell| cells.at(cell) == wall;
    let edge = Edge::open_where(size, |cell| !is_wall(cell));
    let is_framed = || edge.is_a_frame() && (edge.gaps() <= 2 || lattice::is_one_piece(size, |cell| !is_wall(cell)));
    let first = Cell::new(0, 0);
    is_wall(first)
        && is_wall(size.last_cell())
        && !is_framed()
        && lattice::piece(size, first, is_wall)[size.cell_count() - 1]
}
