//! How a maze is shared out among two, three or four.

use std::ops::Range;

use crate::maze::{Cell, Direction, Size};

pub(super) struct Part {
    pub exit: Cell,
    /// The side of the exit on which this part meets it.
    pub door: Direction,
    /// With thin walls, the parts and the exit fill the maze.
    ground: Vec<Area>,
    /// With blocks, a line of them lies between any two parts.
    pub floor: Area,
}

#[derive(Clone)]
pub(super) struct Area {
    columns: Range<u32>,
    rows: Range<u32>,
}

/// Returns the exit too. The parts are of about the same area.
pub(super) fn divide(size: Size, racers: usize) -> (Cell, Vec<Part>) {
    use Direction::*;
    let width = size.width();
    let height = size.height();
    let x = if racers == 3 { (width / 3).max(2) } else { width / 2 };
    let y = height / 2;
    let exit = Cell::new(x, y);
    let area = |columns, rows| Area { columns, rows };
    let part = |door, ground: &[Area], floor| Part { exit, door, ground: ground.into(), floor };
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
        // A T on its side.
        3 => vec![
            part(West, &[west], area(0..x - 1, 0..height)),
            part(North, &[north_east.clone(), area(x + 1..midway, y..y + 1)], north_east),
            part(South, &[south_east.clone(), area(midway..width, y..y + 1)], south_east),
        ],
        // A pinwheel.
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
        self.ground.iter().any(|area| area.local(cell).is_some())
    }

    /// The exit, and the way from it to the edge of the floor. No block may stand there.
    pub fn leads_out(&self, cell: Cell) -> bool {
        let doorstep = self.exit.towards(self.door);
        let is_a_passage = self.floor.local(doorstep).is_none();
        cell == self.exit || cell == doorstep || is_a_passage && cell == doorstep.towards(self.door)
    }
}

impl Area {
    pub fn size(&self) -> Size {
        Size::new(self.columns.len() as u32, self.rows.len() as u32).expect("a Duel's maze is 5x5 or more")
    }

    /// `cell` as counted from the area's own corner, if it lies inside.
    pub fn local(&self, cell: Cell) -> Option<Cell> {
        let is_inside = self.columns.contains(&cell.x) && self.rows.contains(&cell.y);
        is_inside.then(|| Cell::new(cell.x - self.columns.start, cell.y - self.rows.start))
    }
}
