//! Divides a Duel maze into parts for two, three or four racers.

use std::ops::Range;

use crate::maze::{Cell, Direction, Size};

/// The cells that belong to one racer.
pub(super) struct Part {
    /// The exit that all the parts share.
    pub exit: Cell,
    /// The side of the exit on which this part meets the exit.
    pub exit_side: Direction,
    /// The part's cells in a maze of thin walls. There, the parts and the exit together fill the grid.
    areas: Vec<Area>,
    /// The part's cells in a maze of blocks. This area leaves room for a line of blocks between any two parts.
    pub floor: Area,
}

/// A rectangle of cells.
#[derive(Clone)]
pub(super) struct Area {
    columns: Range<u32>,
    rows: Range<u32>,
}

/// Returns the exit and a part for each racer. The parts have about the same area.
pub(super) fn divide(size: Size, racers: usize) -> (Cell, Vec<Part>) {
    use Direction::*;
    let width = size.width();
    let height = size.height();
    let x = if racers == 3 { (width / 3).max(2) } else { width / 2 };
    let y = height / 2;
    let exit = Cell::new(x, y);
    let area = |columns, rows| Area { columns, rows };
    let part = |exit_side, areas: &[Area], floor| Part { exit, exit_side, areas: areas.into(), floor };
    let west = area(0..x, 0..height);
    let east = area(x + 1..width, 0..height);
    let north_east = area(x..width, 0..y);
    let south_east = area(x..width, y + 1..height);
    let midway = (x + 1).midpoint(width);

    let parts = match racers {
        2 => vec![
            part(West, &[west.clone(), area(x..x + 1, 0..y)], west),
            part(East, &[east.clone(), area(x..x + 1, y + 1..height)], east),
        ],
        // The borders between three parts form a T on its side.
        3 => vec![
            part(West, &[west], area(0..x - 1, 0..height)),
            part(North, &[north_east.clone(), area(x + 1..midway, y..y + 1)], north_east),
            part(South, &[south_east.clone(), area(midway..width, y..y + 1)], south_east),
        ],
        // Four parts form a pinwheel around the exit.
        _ => vec![
            part(North, &[area(0..x + 1, 0..y)], area(0..x + 1, 0..y - 1)),
            part(East, &[area(x + 1..width, 0..y + 1)], area(x + 2..width, 0..y + 1)),
            part(West, &[area(0..x, y..height)], area(0..x - 1, y..height)),
            part(South, &[south_east], area(x..width, y + 2..height)),
        ],
    };
    (exit, parts)
}

impl Part {
    pub fn contains(&self, cell: Cell) -> bool {
        self.areas.iter().any(|area| area.relative_cell(cell).is_some())
    }

    /// Whether `cell` is the exit, or is on the path from the exit to the edge of `floor`. No block may stand on such a
    /// cell.
    pub fn is_on_exit_path(&self, cell: Cell) -> bool {
        let beside_exit = self.exit.towards(self.exit_side);
        let is_a_passage = self.floor.relative_cell(beside_exit).is_none();
        cell == self.exit || cell == beside_exit || is_a_passage && cell == beside_exit.towards(self.exit_side)
    }
}

impl Area {
    pub fn size(&self) -> Size {
        Size::new(self.columns.len() as u32, self.rows.len() as u32).expect("a Duel's maze is 5x5 or more")
    }

    /// Returns `cell` relative to the area's top left corner, or `None` if it lies outside the area.
    pub fn relative_cell(&self, cell: Cell) -> Option<Cell> {
        let is_inside = self.columns.contains(&cell.x) && self.rows.contains(&cell.y);
        is_inside.then(|| Cell::new(cell.x - self.columns.start, cell.y - self.rows.start))
    }
}
