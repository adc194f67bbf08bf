//! Turns the path of a pointer, or of the keyboard's cursor, into edits.

use super::{
    Edit, Tool,
    edit::{is_free_floor, is_void},
};
use crate::maze::{Board, Cell, Direction, Size, Tile};

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// One drag of a tool, from the press to the release.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    effect: Effect,
    /// Where the stroke has got to.
    end: Point,
}

/// What a stroke does, which is decided by where it begins.
#[derive(Clone, Copy, Debug)]
enum Effect {
    /// Moves the mark that is now on this cell.
    Carries(Cell),
    /// Draws walls if `solid`, and otherwise erases them. The first wall that is touched decides which.
    Walls {
        solid: Option<bool>,
    },
    Holes {
        is_hole: bool,
    },
    Paints(Tile),
    /// Erases the walls and the cells that it touches, or with `spares_walls` only the cells.
    Erases {
        spares_walls: bool,
    },
    /// Makes this edit, and then nothing more.
    Places(Option<Edit>),
}

impl Point {
    pub fn corner_of(cell: Cell) -> Self {
        Self { x: cell.x as f32, y: cell.y as f32 }
    }

    pub fn centre_of(cell: Cell) -> Self {
        Self { x: cell.x as f32 + 0.5, y: cell.y as f32 + 0.5 }
    }

    pub fn cell_in(self, size: Size) -> Option<Cell> {
        Some(Cell::new(self.x as u32, self.y as u32))
            .filter(|&cell| self.x >= 0.0 && self.y >= 0.0 && size.contains(cell))
    }

    pub fn nearest_cell_in(self, size: Size) -> Cell {
        Cell::new((self.x as u32).min(size.width() - 1), (self.y as u32).min(size.height() - 1))
    }

    /// Returns the wall that the point is on: no farther than `reach` from it, and within `span` of its middle.
    fn wall_in(self, size: Size, reach: f32, span: f32) -> Option<(Cell, Direction)> {
        let cell = self.cell_in(size)?;
        let (right, down) = (self.x.fract() - 0.5, self.y.fract() - 0.5);
        let (side, across, along) = match right.abs() > down.abs() {
            true => (if right > 0.0 { Direction::East } else { Direction::West }, right, down),
            false => (if down > 0.0 { Direction::South } else { Direction::North }, down, right),
        };
        (0.5 - across.abs() <= reach && along.abs() <= span).then_some((cell, side))
    }

    /// Returns the wall that a click here would draw or erase.
    pub fn clicked_wall_in(self, size: Size) -> Option<(Cell, Direction)> {
        self.wall_in(size, 0.4, 0.33).filter(|&(cell, side)| size.neighbour(cell, side).is_some())
    }
}

impl Stroke {
    /// Begins a stroke at `point`. `erases` is set for the secondary mouse button.
    pub fn begin(tool: Tool, board: &Board, point: Point, erases: bool) -> Self {
        let cell = point.cell_in(board.size());
        let is_between_cells = !board.is_made_of_blocks() && point.wall_in(board.size(), 0.15, 0.5).is_some();
        let marked = cell.filter(|&cell| board.is_start_or_goal(cell) && !is_between_cells);
        let has = |tile| cell.is_some_and(|cell| board.tile(cell) == tile);
        let is_on_a_void = cell.is_some_and(|cell| is_void(board, cell));
        let effect = match (tool, marked) {
            (Tool::Wall | Tool::Mark { .. }, Some(cell)) if !erases => Effect::Carries(cell),
            (Tool::Wall, _) if !board.is_made_of_blocks() => Effect::Walls { solid: erases.then_some(false) },
            (Tool::Wall | Tool::Hole, _) => Effect::Holes { is_hole: !erases && !is_on_a_void },
            (Tool::Erase, _) => Effect::Erases { spares_walls: false },
            _ if erases => Effect::Erases { spares_walls: true },
            (Tool::Tile(tile), _) if tool.is_dragged() => Effect::Paints(if has(tile) { Tile::Floor } else { tile }),
            (Tool::Tile(tile), _) => {
                Effect::Places(cell.map(|cell| Edit::Tile { cell, tile: tile_after_a_click(tile, board.tile(cell)) }))
            }
            (Tool::Mark { mark, adds_another }, _) => {
                Effect::Places(cell.map(|cell| Edit::Mark { cell, mark, is_another: adds_another }))
            }
            (Tool::Select { .. }, _) => Effect::Places(None),
        };
        Self { effect, end: point }
    }

    /// Extends the stroke to `point`, and returns the edits that it makes on the way.
    pub fn extend_to(&mut self, point: Point, board: &Board) -> Vec<Edit> {
        let from = std::mem::replace(&mut self.end, point);
        if let Effect::Carries(mark) = &mut self.effect {
            let to = point.cell_in(board.size()).filter(|&cell| is_free_floor(board, cell));
            return Vec::from_iter(to.map(|to| Edit::MoveMark { from: std::mem::replace(mark, to), to }));
        }
        // The pointer can cross several cells in a frame, so its path is sampled to leave no gaps in the line.
        let (right, down) = (point.x - from.x, point.y - from.y);
        let steps = (right.hypot(down) * 4.0).ceil().clamp(1.0, 400.0);
        let path = (0..=steps as u32).map(|step| step as f32 / steps);
        let path = path.map(|share| Point { x: from.x + right * share, y: from.y + down * share });
        let mut edits: Vec<Edit> = path.filter_map(|sample| self.effect.edit_at(sample, board)).collect();
        edits.dedup();
        edits
    }
}

impl Effect {
    fn edit_at(&mut self, point: Point, board: &Board) -> Option<Edit> {
        let size = board.size();
        let cell = point.cell_in(size)?;
        match self {
            Self::Walls { solid } => {
                // Near a corner it is unclear which wall is meant, and a line along one wall would catch its neighbours.
                let wall = if solid.is_some() { point.wall_in(size, 0.3, 0.2) } else { point.clicked_wall_in(size) };
                let (cell, side) = wall?;
                let solid = *solid.get_or_insert(board.is_open(cell, side));
                (board.is_open(cell, side) == solid).then_some(Edit::Wall { cell, side, solid })
            }
            &mut Self::Holes { is_hole } => (is_void(board, cell) != is_hole).then_some(Edit::Hole { cell, is_hole }),
            &mut Self::Paints(tile) => (board.tile(cell) != tile).then_some(Edit::Tile { cell, tile }),
            &mut Self::Erases { spares_walls } => match point.wall_in(size, 0.15, 0.35) {
                Some((cell, side)) if !spares_walls && !board.is_made_of_blocks() => {
                    Some(Edit::Wall { cell, side, solid: false })
                }
                _ => Some(Edit::Erase(cell)),
            },
            Self::Places(edit) => edit.take(),
            Self::Carries(_) => None,
        }
    }
}

/// Returns the tile that a click with `brush` leaves on a cell that has `tile`. A second click turns an arrow clockwise,
/// and removes any other tile.
fn tile_after_a_click(brush: Tile, tile: Tile) -> Tile {
    match (brush, tile) {
        (Tile::Arrow(_), Tile::Arrow(way)) => Tile::Arrow(Direction::ALL[(way as usize + 1) % Direction::ALL.len()]),
        _ if brush == tile => Tile::Floor,
        _ => brush,
    }
}
