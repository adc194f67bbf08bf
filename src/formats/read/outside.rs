//! Tells a maze that is no rectangle, such as an L or a heart, from the blank space round it.
//!
//! A reader takes that space for floor, since it looks the same. A route could then go round the outside of the maze,
//! and two mazes on one sheet would be read as one.

use super::{edge::Edge, geometry};
use crate::{
    formats::base::{Cause, ReadError},
    maze::{Cell, Direction, Maze},
};

/// An outline with a larger share of openings is no outer wall, and the maze is open ground with obstacles.
const MOST_OPEN_SHARE: f64 = 0.15;

/// Walls off the space round the maze, and moves the maze's default start and goal inside. Returns the cells at the
/// gaps in the outer wall, in reading order, or `None` if nothing was walled off. `marked` has the starts and goals.
pub(super) fn wall_off(maze: &mut Maze, edge: &Edge, marked: &[Cell]) -> Result<Option<Vec<Cell>>, ReadError> {
    let size = maze.size();
    // An end that is not in the maze is refused later.
    let found = Outside::find(maze, edge).filter(|_| marked.iter().all(|&mark| size.contains(mark)));
    let Some(mut outside) = found else { return Ok(None) };
    // A start or a goal that lies away from every gap shows that the space is meant to be walked on.
    let is_out_in_the_open = |&mark: &Cell| outside.has(mark) && outside.ways_in_from(mark) == 0;
    if !outside.surrounds_a_walled_maze() || marked.iter().any(is_out_in_the_open) {
        return Ok(None);
    }
    let is_a_straight_route_between_two_gaps = edge.open_sides().count() == 2 && !outside.gaps().is_empty();
    if is_a_straight_route_between_two_gaps {
        return Ok(None);
    }
    if outside.separates_two_mazes() {
        let is_marked_as_a_corridor = marked.iter().any(|&mark| outside.has(mark));
        return if is_marked_as_a_corridor { Ok(None) } else { Err(Cause::Malformed("read-several-mazes").into()) };
    }
    if outside.is_only_entrances() {
        return Ok(None);
    }
    // A mark in front of a gap stays on floor.
    marked.iter().for_each(|&mark| outside.cells[size.index(mark)] = false);
    let gaps = outside.gaps();
    let is_outside = outside.cells;

    let is_floor_inside = |&cell: &Cell| !is_outside[size.index(cell)] && !maze.is_block(cell);
    let first = size.cells().find(is_floor_inside).ok_or(Cause::NoFloor)?;
    let last = size.cells().rfind(is_floor_inside).ok_or(Cause::NoFloor)?;
    maze.set_start(first).and(maze.set_goals([last])).map_err(|_| Cause::NoFloor)?;
    for cell in size.cells().filter(|&cell| is_outside[size.index(cell)]) {
        if maze.is_made_of_blocks() {
            maze.set_block(cell, true);
        } else {
            Direction::ALL.into_iter().for_each(|side| maze.close(cell, side));
        }
    }
    Ok(Some(gaps))
}

/// Whether there is blank space round the maze, and an outer wall between the two.
pub(super) fn surrounds_a_walled_maze(maze: &Maze, edge: &Edge) -> bool {
    Outside::find(maze, edge).is_some_and(|outside| outside.surrounds_a_walled_maze())
}

/// The floor that may lie outside a maze.
struct Outside<'a> {
    maze: &'a Maze,
    edge: &'a Edge,
    /// For each cell in reading order, this says whether it is outside.
    cells: Vec<bool>,
}

impl<'a> Outside<'a> {
    /// Finds the outside, or returns `None` if no cell is outside. The outside begins at an open corner, a wide bay or
    /// a lane that runs right across. It spreads over cells that have a clear view of two edges, and through space that
    /// is two cells wide, so it does not pass through a gap of one cell.
    fn find(maze: &'a Maze, edge: &'a Edge) -> Option<Self> {
        let size = maze.size();
        let mut edges_in_view = vec![0_u8; size.cell_count()];
        let mut outside = Self { maze, edge, cells: vec![false; size.cell_count()] };
        let mut frontier = Vec::new();
        for (cell, side) in edge.open_sides() {
            let mut farthest = cell;
            for seen in std::iter::successors(Some(cell), |&cell| maze.step(cell, side.opposite())) {
                edges_in_view[size.index(seen)] += 1;
                farthest = seen;
            }
            let is_open_to_the_edge = |cell, side| size.neighbour(cell, side).is_none() && edge.is_open_at(cell, side);
            let is_an_open_corner =
                Direction::ALL.iter().any(|&other| other != side && is_open_to_the_edge(cell, other));
            let sees_right_across = is_open_to_the_edge(farthest, side.opposite());
            frontier
                .extend((is_an_open_corner || sees_right_across || outside.is_in_a_bay(cell, side)).then_some(cell));
        }
        let sees_two_edges = |cell| edges_in_view[size.index(cell)] >= 2;
        if frontier.is_empty() {
            return None;
        }
        frontier.iter().for_each(|&cell| outside.cells[size.index(cell)] = true);
        while let Some(cell) = frontier.pop() {
            for (side, next) in maze.neighbours(cell) {
                if !outside.has(next) && (sees_two_edges(next) || outside.is_wide(cell, side)) {
                    outside.cells[size.index(next)] = true;
                    frontier.push(next);
                }
            }
        }
        Some(outside)
    }

    /// Whether `cell` is outside.
    fn has(&self, cell: Cell) -> bool {
        self.cells[self.maze.size().index(cell)]
    }

    /// Whether one `side` of `cell` has no wall, even if that side is on the edge.
    fn is_open(&self, cell: Cell, side: Direction) -> bool {
        match self.maze.size().neighbour(cell, side) {
            Some(_) => self.maze.is_open(cell, side),
            None => self.edge.is_open_at(cell, side),
        }
    }

    /// Returns the neighbours to the left and the right of a move from `cell` to `side`, with which that move lies in a
    /// square of four cells that has no wall in it.
    fn open_flanks(&self, cell: Cell, side: Direction) -> impl Iterator<Item = Cell> {
        let sideways = self.maze.neighbours(cell).filter(move |&(way, _)| way != side && way != side.opposite());
        let is_open_square = move |&(way, beside): &(Direction, Cell)| {
            self.maze
                .step(cell, side)
                .is_some_and(|ahead| self.maze.is_open(ahead, way) && self.maze.is_open(beside, side))
        };
        sideways.filter(is_open_square).map(|(_, beside)| beside)
    }

    /// Whether the move from `cell` to `side` runs through space that is at least two cells wide.
    fn is_wide(&self, cell: Cell, side: Direction) -> bool {
        self.open_flanks(cell, side).next().is_some()
    }

    /// Whether the edge is open beside `cell` on both hands, and those three cells are clear for two cells inwards. An
    /// entrance is never so large.
    fn is_in_a_bay(&self, cell: Cell, outward: Direction) -> bool {
        self.open_flanks(cell, outward.opposite()).filter(|&beside| self.is_open(beside, outward)).count() == 2
    }

    /// Counts the openings that lead from an outside cell into the maze.
    fn ways_in_from(&self, cell: Cell) -> usize {
        self.maze.neighbours(cell).filter(|&(_, next)| !self.has(next)).count()
    }

    fn cells_inside(&self) -> impl Iterator<Item = Cell> {
        self.maze.size().cells().filter(|&cell| !self.has(cell))
    }

    /// Returns each side of an inside cell that faces the outside or the edge.
    fn outline(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let sides = self.cells_inside().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(|&(cell, side)| self.maze.size().neighbour(cell, side).is_none_or(|beyond| self.has(beyond)))
    }

    /// Returns the inside cells at which the outline is open, in reading order.
    fn gaps(&self) -> Vec<Cell> {
        let openings = self.outline().filter(|&(cell, side)| self.is_open(cell, side));
        let mut gaps: Vec<Cell> = openings.map(|(cell, _)| cell).collect();
        gaps.dedup();
        gaps
    }

    /// Whether the floor inside is at least an eighth of all cells, and has an outer wall that is whole but for its
    /// gaps.
    fn surrounds_a_walled_maze(&self) -> bool {
        let floor = self.cells_inside().filter(|&cell| !self.maze.is_block(cell)).count();
        let is_walled = || self.gaps().len() as f64 <= MOST_OPEN_SHARE * self.outline().count() as f64;
        8 * floor >= self.cells.len() && is_walled()
    }

    /// Whether the floor inside lies in parts that do not touch, not even wall to wall.
    fn separates_two_mazes(&self) -> bool {
        let size = self.maze.size();
        let floor = || self.cells_inside().filter(|&cell| !self.maze.is_block(cell));
        let Some(first) = floor().next() else { return false };
        let is_in_first_part = geometry::flood_fill(size, first, |cell| !self.has(cell));
        floor().any(|cell| !is_in_first_part[size.index(cell)])
    }

    /// Whether each area that seems to be outside is only a way in: an open corner cell, or a narrow passage along the
    /// edge that leads to one gap.
    fn is_only_entrances(&self) -> bool {
        let size = self.maze.size();
        let mut is_visited = vec![false; size.cell_count()];
        for first in size.cells() {
            if !self.has(first) || std::mem::replace(&mut is_visited[size.index(first)], true) {
                continue;
            }
            let mut area = vec![first];
            let mut explored = 0;
            while let Some(&cell) = area.get(explored) {
                let onward = self.maze.neighbours(cell).map(|(_, next)| next).filter(|&next| self.has(next));
                area.extend(onward.filter(|&next| !std::mem::replace(&mut is_visited[size.index(next)], true)));
                explored += 1;
            }
            let is_narrow = |&cell: &Cell| !self.maze.exits(cell).any(|side| self.is_wide(cell, side));
            let ways_in: usize = area.iter().map(|&cell| self.ways_in_from(cell)).sum();
            let is_a_corner_cell = area.len() == 1 && ways_in > 0;
            let is_a_passage = ways_in == 1 && area.iter().all(is_narrow);
            if !is_a_corner_cell && !is_a_passage {
                return false;
            }
        }
        true
    }
}
