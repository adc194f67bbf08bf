//! The geometry of a maze in grid space.

use bevy::prelude::*;

use crate::maze::{Board, Cell, Direction, Maze, Size};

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

/// Those of `cells`, which are in reading order, that lie in `area`. Of too many to tell apart, the first in each
/// square of a coarser grid.
pub fn thin_out(cells: &[Cell], area: URect) -> Vec<Cell> {
    const MOST: usize = 2_000;
    if spaced(cells, area, 1).nth(MOST).is_none() {
        return spaced(cells, area, 1).collect();
    }
    let squares = |side: u32| (area.size() + (side - 1)) / side;
    let side = (1..).find(|&side| squares(side).element_product() as usize <= MOST).unwrap_or(1);
    let columns = squares(side).x;
    let mut is_taken = [false; MOST];
    let is_first = |&cell: &Cell| {
        let square = (corner(cell) - area.min) / side;
        !std::mem::replace(&mut is_taken[(square.y * columns + square.x) as usize], true)
    };
    spaced(cells, area, side).filter(is_first).collect()
}

/// In each row of `area`, the first of `cells` in each stretch of `width`. The rest are never looked at.
fn spaced(cells: &[Cell], area: URect, width: u32) -> impl Iterator<Item = Cell> {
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
    pub(super) fn covering(self, thickness: f32) -> Rect {
        Rect::from_corners(self.from.as_vec2(), self.to.as_vec2()).inflate(thickness / 2.0)
    }

    /// Without what sticks out beyond its two corners.
    pub(super) fn between_its_ends(self, thickness: f32) -> Rect {
        let across = if self.from.y == self.to.y { Vec2::Y } else { Vec2::X } * thickness / 2.0;
        Rect { min: self.from.as_vec2() - across, max: self.to.as_vec2() + across }
    }
}

/// The walls in and around `area`, with those that line up merged.
pub fn wall_runs(maze: &Board, area: URect) -> Vec<WallRun> {
    wall_runs_beside(maze, area, |_| true)
}

/// [`wall_runs`], of only those walls that have a wanted cell on a side.
pub(super) fn wall_runs_beside(maze: &Board, area: URect, is_wanted: impl Fn(Cell) -> bool) -> Vec<WallRun> {
    let mut runs: Vec<WallRun> = Vec::new();
    let mut add = |from: UVec2, along: UVec2| match runs.last_mut() {
        Some(run) if run.to == from && (run.to - run.from).dot(along) > 0 => run.to += along,
        _ => runs.push(WallRun { from, to: from + along }),
    };
    // Between blocks there are no thin walls, but the edge has one.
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

/// The solid blocks in `area`, with those side by side in a row merged.
pub fn block_runs(maze: &Maze, area: URect) -> Vec<URect> {
    runs(area, |cell| maze.is_block(cell).then_some(())).into_iter().map(|(run, ())| run).collect()
}

/// [`block_runs`], for all but the holes.
pub fn floor_runs(board: &Board, area: URect) -> Vec<URect> {
    runs(area, |cell| (!board.is_a_hole(cell)).then_some(())).into_iter().map(|(run, ())| run).collect()
}

/// The cells of `area` that have a look, with those that are side by side in a row and look alike merged.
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

/// [`runs`], with those that lie one above the other and are alike merged too.
pub(super) fn patches<T: PartialEq>(area: URect, look_of: impl Fn(Cell) -> Option<T>) -> Vec<(URect, T)> {
    let mut patches: Vec<(URect, T)> = Vec::new();
    // By its left edge, the latest patch to begin in each column.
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

/// A race from corner to corner is entered through the west wall and left through the east wall.
/// The gates are only drawn: nobody can leave the grid.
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
    fn a_run_ends_at_another_look_at_a_gap_and_at_the_end_of_its_row() {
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
