//! The geometry of a maze in grid space.

use bevy::prelude::*;

use crate::maze::{Board, Cell, Direction, Maze, Size};

pub(super) fn centre(cell: Cell) -> Vec2 {
    corner(cell).as_vec2() + 0.5
}

/// Returns a cell's top left corner.
pub(super) fn corner(cell: Cell) -> UVec2 {
    UVec2::new(cell.x, cell.y)
}

/// Returns the unit vector of a direction.
pub(super) fn unit(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

pub(super) fn extent(size: Size) -> UVec2 {
    UVec2::new(size.width(), size.height())
}

/// Returns the cells of `area` in reading order. The area's `max` corner is exclusive.
pub(super) fn cells(area: URect) -> impl Iterator<Item = Cell> {
    (area.min.y..area.max.y).flat_map(move |y| (area.min.x..area.max.x).map(move |x| Cell::new(x, y)))
}

/// Returns the `cells` that lie in `area`. They must be in reading order. If there are too many to tell apart, only the
/// first in each square of a coarser grid is returned.
pub fn thin_out(cells: &[Cell], area: URect) -> Vec<Cell> {
    const MOST: usize = 2_000;
    if first_in_each_stretch(cells, area, 1).nth(MOST).is_none() {
        return first_in_each_stretch(cells, area, 1).collect();
    }
    let squares = |side: u32| (area.size() + (side - 1)) / side;
    let side = (1..).find(|&side| squares(side).element_product() as usize <= MOST).unwrap_or(1);
    let columns = squares(side).x;
    let mut is_taken = [false; MOST];
    let is_first = |&cell: &Cell| {
        let square = (corner(cell) - area.min) / side;
        !std::mem::replace(&mut is_taken[(square.y * columns + square.x) as usize], true)
    };
    first_in_each_stretch(cells, area, side).filter(is_first).collect()
}

/// Divides each row of `area` into stretches of `width`, and returns the first of `cells` in each. A binary search
/// skips the rest.
fn first_in_each_stretch(cells: &[Cell], area: URect, width: u32) -> impl Iterator<Item = Cell> {
    (area.min.y..area.max.y).flat_map(move |y| {
        let row = &cells[cells.partition_point(|cell| cell.y < y)..cells.partition_point(|cell| cell.y <= y)];
        let first_from =
            move |x| row.get(row.partition_point(|cell| cell.x < x)).copied().filter(|cell| cell.x < area.max.x);
        let next_stretch = move |cell: &Cell| area.min.x + ((cell.x - area.min.x) / width + 1) * width;
        std::iter::successors(first_from(area.min.x), move |cell| first_from(next_stretch(cell)))
    })
}

/// A straight stretch of wall between two grid corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallRun {
    pub from: UVec2,
    pub to: UVec2,
}

impl WallRun {
    /// Returns the wall's rectangle, which extends half its thickness beyond each end.
    pub(super) fn covering(self, thickness: f32) -> Rect {
        Rect::from_corners(self.from.as_vec2(), self.to.as_vec2()).inflate(thickness / 2.0)
    }

    /// Returns the wall's rectangle, cut off at its two ends.
    pub(super) fn between_its_ends(self, thickness: f32) -> Rect {
        let across = if self.from.y == self.to.y { Vec2::Y } else { Vec2::X } * thickness / 2.0;
        Rect { min: self.from.as_vec2() - across, max: self.to.as_vec2() + across }
    }
}

/// Returns the walls in and around `area`, merging those that line up.
pub fn wall_runs(maze: &Board, area: URect) -> Vec<WallRun> {
    wall_runs_beside(maze, area, |_| true)
}

/// Returns the same as [`wall_runs`], but only for the walls that have a wanted cell on either side.
pub(super) fn wall_runs_beside(maze: &Board, area: URect, is_wanted: impl Fn(Cell) -> bool) -> Vec<WallRun> {
    let mut runs: Vec<WallRun> = Vec::new();
    let mut add = |from: UVec2, along: UVec2| match runs.last_mut() {
        Some(run) if run.to == from && (run.to - run.from).dot(along) > 0 => run.to += along,
        _ => runs.push(WallRun { from, to: from + along }),
    };
    // A maze of blocks has no thin walls, except along its edge.
    let is_void = |cell| !maze.size().contains(cell) || maze.is_a_hole(cell);
    let is_wall = |cell: Cell, side| {
        if !is_wanted(cell) && !is_wanted(cell.towards(side)) {
            return false;
        }
        if maze.is_made_of_blocks() {
            return maze.size().neighbour(cell, side).is_none();
        }
        !(maze.is_open(cell, side) || is_void(cell) && is_void(cell.towards(side)))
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

/// Returns the solid blocks in `area`, merging neighbours in a row.
pub fn block_runs(maze: &Maze, area: URect) -> Vec<URect> {
    runs(area, |cell| maze.is_block(cell).then_some(())).into_iter().map(|(run, ())| run).collect()
}

/// Returns the cells of `area` that are not holes, merging neighbours in a row.
pub fn floor_runs(board: &Board, area: URect) -> Vec<URect> {
    runs(area, |cell| (!board.is_a_hole(cell)).then_some(())).into_iter().map(|(run, ())| run).collect()
}

/// Returns the cells of `area` for which `look_of` gives a value, merging neighbours in a row that have equal values.
pub(super) fn runs<T: PartialEq>(area: URect, look_of: impl Fn(Cell) -> Option<T>) -> Vec<(URect, T)> {
    let mut runs: Vec<(URect, T)> = Vec::new();
    for (at, look) in cells(area).filter_map(|cell| Some((corner(cell), look_of(cell)?))) {
        match runs.last_mut() {
            Some((run, its_look)) if run.max == at + UVec2::Y && *its_look == look => run.max.x += 1,
            _ => runs.push((URect { min: at, max: at + 1 }, look)),
        }
    }
    runs
}

/// Returns the same cells as [`runs`], but also merges a run with one directly above it of the same width and value.
pub(super) fn patches<T: PartialEq>(area: URect, look_of: impl Fn(Cell) -> Option<T>) -> Vec<(URect, T)> {
    let mut patches: Vec<(URect, T)> = Vec::new();
    // For each column, this holds the index of the latest patch whose left edge is in that column.
    let mut latest = vec![usize::MAX; area.width() as usize];
    for (run, look) in runs(area, look_of) {
        let above = &mut latest[(run.min.x - area.min.x) as usize];
        match patches.get_mut(*above) {
            Some((patch, its_look)) if patch.max == run.max - UVec2::Y && *its_look == look => patch.max = run.max,
            _ => {
                *above = patches.len();
                patches.push((run, look));
            }
        }
    }
    patches
}

/// Returns whether a wall is left out as a gate. A race from corner to corner is entered through the west wall and left
/// through the east wall. The gates are only drawn: nobody can leave the grid.
fn is_gate(maze: &Maze, east_of_the_wall: Cell) -> bool {
    let entrance = Cell::new(0, 0);
    let exit = maze.size().last_cell();
    let is_corner_to_corner = maze.start() == entrance && maze.goals() == [exit];
    is_corner_to_corner && [entrance, exit.towards(Direction::East)].contains(&east_of_the_wall)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_ends_at_a_different_value_at_a_gap_and_at_the_end_of_its_row() {
        let rows = [b"aab b", b"bbbbb"];
        let look = |cell: Cell| Some(rows[cell.y as usize][cell.x as usize]).filter(|&look| look != b' ');
        let expected = [((0, 0, 2), b'a'), ((2, 0, 3), b'b'), ((4, 0, 5), b'b'), ((0, 1, 5), b'b')];
        assert_eq!(
            runs(URect::new(0, 0, 5, 2), look),
            expected.map(|((x, y, end), look)| (URect::new(x, y, end, y + 1), look))
        );
    }

    #[test]
    fn patches_cover_the_same_cells_with_fewer_rectangles() {
        let rows = [b"aab ", b"aa b", b"aaab"];
        let look = |cell: Cell| Some(rows[cell.y as usize][cell.x as usize]).filter(|&look| look != b' ');
        let expected = [([0, 0, 2, 2], b'a'), ([2, 0, 3, 1], b'b'), ([3, 1, 4, 3], b'b'), ([0, 2, 3, 3], b'a')];
        assert_eq!(
            patches(URect::new(0, 0, 4, 3), look),
            expected.map(|([x, y, right, bottom], look)| (URect::new(x, y, right, bottom), look))
        );
    }

    #[test]
    fn a_crowd_of_cells_is_thinned_out_and_one_that_stands_apart_is_kept() {
        let crowd: Vec<Cell> = cells(URect::new(0, 0, 900, 900)).chain([Cell::new(999, 999)]).collect();
        let kept = thin_out(&crowd, URect::new(0, 0, 1000, 1000));
        assert!((1000..=2000).contains(&kept.len()) && kept.contains(&Cell::new(999, 999)));
        assert_eq!(thin_out(&crowd, URect::new(890, 890, 950, 950)).len(), 100);
    }

    #[test]
    fn walls_that_line_up_are_one_run_and_gates_are_left_open() {
        let maze = crate::formats::read_board(b"+-+-+\n|S  |\n+-+ +\n|  G|\n+-+-+").unwrap();
        let runs: Vec<_> =
            wall_runs(&maze, URect::new(0, 0, 2, 2)).iter().map(|run| (run.from.into(), run.to.into())).collect();
        assert_eq!(runs, [((0, 0), (2, 0)), ((0, 1), (1, 1)), ((0, 2), (2, 2)), ((0, 1), (0, 2)), ((2, 0), (2, 1))]);
    }
}
