//! Checks that refuse a grid which would otherwise be misread in silence.

use super::{
    alphabet::{Alphabet, Meaning},
    cells::CellSymbols,
    table::Table,
};
use crate::{
    formats::{
        base::{Cause, ReadError},
        read::{
            characters::{self, Role, Symbol},
            edge::Edge,
            geometry,
            marks::FoundMarks,
        },
    },
    maze::Cell,
};

/// Checks that each symbol which is neither wall, floor nor mark is a fallback mark in use, or is part of one route
/// that is drawn in. Returns the first character of that route, if there is one.
pub(super) fn check_route_symbols(
    cells: &CellSymbols,
    alphabet: &Alphabet,
    marks: &FoundMarks,
) -> Result<Option<char>, ReadError> {
    let size = cells.size;
    let needs_a_route =
        |cell| alphabet.meaning(cells.at(cell)) == Meaning::RouteOrFallback && !marks.has_fallback_at(cell);
    let Some(first) = size.cells().find(|&cell| needs_a_route(cell)) else { return Ok(None) };
    let is_start_or_goal = |cell| characters::is_mark(cells.at(cell)) || marks.has_fallback_at(cell);
    let is_on_route = geometry::flood_fill(size, first, |cell| needs_a_route(cell) || is_start_or_goal(cell));
    let route = || size.cells().zip(&is_on_route).filter(|(_, is_on_it)| **is_on_it).map(|(cell, _)| cell);

    let on_the_edge = Edge::open_where(size, |cell| is_on_route[size.index(cell)]);
    let leads_somewhere = route().any(is_start_or_goal) || on_the_edge.gaps() > 1;
    let is_a_route = leads_somewhere && route().nth(2).is_some() && on_the_edge.open_share() < 0.6;
    let is_explained = |cell| is_a_route && is_on_route[size.index(cell)] && Role::Route.suits(cells.at(cell));
    match size.cells().find(|&cell| needs_a_route(cell) && !is_explained(cell)).map(|cell| cells.origin(cell)) {
        Some((found, place)) => Err(Cause::Stray(found).at(place)),
        None => Ok(Some(cells.origin(first).0)),
    }
}

/// Refuses rows that begin with line numbers or with the sign of a comment, which would be read as a column of the
/// maze.
pub(super) fn check_first_column(cells: &CellSymbols, alphabet: &Alphabet) -> Result<(), ReadError> {
    let size = cells.size;
    if size.height() < 4 || size.width() < 4 {
        return Ok(());
    }
    let column = |x| (0..size.height()).map(move |y| cells.at(Cell::new(x, y)));
    let top: Vec<Symbol> = column(0).take(4).collect();
    let counts = top == b"0123" || top == b"1234";
    let is_a_margin = column(0).all(|symbol| symbol == top[0]) && column(1).all(|symbol| symbol == b' ');
    let outer_wall = column(2).filter(|&symbol| Some(symbol) == alphabet.wall).count();
    if counts || is_a_margin && top[0] != b' ' && outer_wall + 2 >= size.height() as usize {
        let cause = Cause::Malformed("read-row-numbers");
        return Err(cause.at(cells.origin(Cell::new(0, 0)).1));
    }
    Ok(())
}

/// Refuses a grid in which a goal's letter, such as `B`, runs all round the edge, since that letter must be the wall.
pub(super) fn check_marks_are_no_frame(cells: &CellSymbols, alphabet: &Alphabet) -> Result<(), ReadError> {
    let corner = Cell::new(0, 0);
    let is_in_doubt = alphabet.wall.is_some_and(|wall| !Role::SureWall.suits(wall));
    let share = || Edge::open_where(cells.size, |cell| cells.at(cell) == cells.at(corner)).open_share();
    if is_in_doubt && Role::Goal.suits(cells.at(corner)) && share() > 0.8 {
        let (found, place) = cells.origin(corner);
        return Err(Cause::Stray(found).at(place));
    }
    Ok(())
}

/// Refuses a grid that makes more sense with its walls and floor swapped. Some files have 1 for a wall, and as many
/// have 1 for floor. `has_ends` says that both ends are marked, or that the user has given a start.
pub(super) fn check_polarity(
    cells: &CellSymbols,
    alphabet: &Alphabet,
    table: &Table,
    has_ends: bool,
) -> Result<(), ReadError> {
    let (Some(wall), Some(floor)) = (alphabet.wall, alphabet.floor) else { return Ok(()) };
    if Role::SureWall.suits(wall) || !Role::Wall.suits(floor) {
        return Ok(());
    }
    if floor_is_a_frame(cells, floor) || !has_ends && walls_join_the_corners(cells, wall) {
        return Err(Cause::AmbiguousPolarity { wall: table.spelling(wall), floor: table.spelling(floor) }.into());
    }
    Ok(())
}

/// Whether the floor runs all round the edge, and the walls within it are connected as corridors would be.
fn floor_is_a_frame(cells: &CellSymbols, floor: Symbol) -> bool {
    let size = cells.size;
    let is_a_corridor = |cell| cells.at(cell) != floor;
    let edge = Edge::open_where(size, is_a_corridor);
    let corridors = size.cells().filter(|&cell| is_a_corridor(cell)).count();
    edge.gaps() <= 2
        && edge.open_share() < 0.2
        && 4 * corridors > size.cell_count()
        && geometry::is_connected(size, is_a_corridor)
}

/// Whether the walls make a path from the first cell to the last, and are not simply an outer wall round the floor.
fn walls_join_the_corners(cells: &CellSymbols, wall: Symbol) -> bool {
    let size = cells.size;
    let is_wall = |cell| cells.at(cell) == wall;
    let edge = Edge::open_where(size, |cell| !is_wall(cell));
    let is_framed = || edge.is_a_frame() && (edge.gaps() <= 2 || geometry::is_connected(size, |cell| !is_wall(cell)));
    let first = Cell::new(0, 0);
    is_wall(first)
        && is_wall(size.last_cell())
        && !is_framed()
        && geometry::flood_fill(size, first, is_wall)[size.cell_count() - 1]
}
