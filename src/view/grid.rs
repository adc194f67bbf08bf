//! The geometry of a maze in grid space.

use bevy::prelude::*;

use crate::maze::{Cell, Direction, Maze, Size};

pub(super) fn centre(cell: Cell) -> Vec2 {
    corner(cell).as_vec2() + 0.5
}

pub(super) fn corner(cell: Cell) -> UVec2 {
    UVec2::new(cell.x, cell.y)
}

pub(super) fn unit(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

pub(super) fn extent(size: Size) -> UVec2 {
    UVec2::new(size.width(), size.height())
}

/// The cells of `area`, whose upper corner is exclusive.
pub(super) fn cells(area: URect) -> impl Iterator<Item = Cell> {
    (area.min.y..area.max.y).flat_map(move |y| (area.min.x..area.max.x).map(move |x| Cell::new(x, y)))
}

/// A straight stretch of wall between two grid corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallRun {
    pub from: UVec2,
    pub to: UVec2,
}

/// The walls in and around `area`, with those that line up merged.
pub fn wall_runs(maze: &Maze, area: URect) -> Vec<WallRun> {
    let mut runs: Vec<WallRun> = Vec::new();
    let mut add = |from: UVec2, along: UVec2| match runs.last_mut() {
        Some(run) if run.to == from && (run.to - run.from).dot(along) > 0 => run.to += along,
        _ => runs.push(WallRun { from, to: from + along }),
    };
    // Between blocks there are no thin walls, but the edge has one.
    let is_wall = |cell, side| {
        if maze.is_made_of_blocks() { maze.size().neighbour(cell, side).is_none() } else { !maze.is_open(cell, side) }
    };
    for cell in cells(URect { max: area.max + UVec2::Y, ..area }) {
        if is_wall(cell, Direction::North) {
            add(corner(cell), UVec2::X);
        }
    }
    for cell in (area.min.x..=area.max.x).flat_map(|x| (area.min.y..area.max.y).map(move |y| Cell::new(x, y))) {
        if is_wall(cell, Direction::West) && !is_gate(maze, cell) {
            add(corner(cell), UVec2::Y);
        }
    }
    runs
}

/// The solid blocks in `area`, with those side by side in a row merged.
pub fn block_runs(maze: &Maze, area: URect) -> Vec<URect> {
    let mut runs: Vec<URect> = Vec::new();
    for at in cells(area).filter(|&cell| maze.is_block(cell)).map(corner) {
        match runs.last_mut() {
            Some(run) if run.max == at + UVec2::Y => run.max.x += 1,
            _ => runs.push(URect { min: at, max: at + 1 }),
        }
    }
    runs
}

/// A race from corner to corner is entered through the west wall and left through the east wall.
/// The gates are only drawn: nobody can leave the grid.
fn is_gate(maze: &Maze, east_of_the_wall: Cell) -> bool {
    let (entrance, exit) = (Cell::new(0, 0), maze.size().last_cell());
    let is_corner_to_corner = maze.start() == entrance && maze.goals() == [exit];
    is_corner_to_corner && [entrance, exit.towards(Direction::East)].contains(&east_of_the_wall)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_that_line_up_are_one_run_and_gates_are_left_open() {
        let maze = crate::formats::read(b"+-+-+\n|S  |\n+-+ +\n|  G|\n+-+-+").unwrap().maze;
        let runs: Vec<_> =
            wall_runs(&maze, URect::new(0, 0, 2, 2)).iter().map(|run| (run.from.into(), run.to.into())).collect();
        assert_eq!(runs, [((0, 0), (2, 0)), ((0, 1), (1, 1)), ((0, 2), (2, 2)), ((0, 1), (0, 2)), ((2, 0), (2, 1))]);
    }
}
