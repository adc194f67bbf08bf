//! The outline of a half, which says which cells are floor and which are holes.

use crate::{
    generate::Dice,
    maze::{Cell, Maze, Size},
    search::ValueGrid,
};

/// A shape that is cut out of a rectangular half.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cut {
    /// A triangle at two corners.
    Bevel(Corners, Depth),
    /// A square at two corners.
    Square(Corners, Depth),
    /// A wedge in the middle of the outer edge.
    Notch,
    /// A narrow rectangle in the middle of the outer edge.
    Slot,
    /// A dent in the top edge, and another further along the bottom edge.
    Bays,
    /// Regular gaps along the top, bottom and outer edges.
    Teeth,
    /// The middle of the top, bottom and outer edges, so that the corners stand out as towers.
    Recesses,
    /// A small hole at a random place near the centre.
    Pond,
    /// A rectangular hole at the centre.
    Courtyard,
    /// A round hole at the centre.
    Hub,
    /// Four single holes around the centre.
    Pillars,
}

/// Two corners of a half. The inner side of a half is the one that faces the goal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Corners {
    Outer,
    Inner,
    /// The outer bottom corner and the inner top corner.
    Rising,
    /// The outer top corner and the inner bottom corner.
    Falling,
}

/// How much of a corner is cut off.
#[derive(Clone, Copy, Debug)]
pub(super) enum Depth {
    Slight,
    Shallow,
    Deep,
}

/// The floor of a half. The half's last column holds only the goal, which does not count as floor here.
pub(super) struct Outline {
    size: Size,
    /// The floor cells, in reading order. They are all connected.
    cells: Vec<Cell>,
    /// The floor cells in the outer half of the columns, which are far enough from the goal to look right as a start.
    outer_cells: Vec<Cell>,
    /// Whether each cell of the grid is floor, in reading order.
    is_floor: Vec<bool>,
}

/// The goal of a half of this size, which is in the middle of the last column.
pub(super) fn goal_of(size: Size) -> Cell {
    Cell::new(size.width() - 1, size.height() / 2)
}

impl Outline {
    /// Applies `cuts` to a rectangle. Any floor that the cuts separate from the goal becomes a hole too.
    pub fn new(size: Size, cuts: &[Cut], dice: &mut Dice) -> Self {
        let goal = goal_of(size);
        let frame = Frame::new(goal.x, size.height(), dice);
        let is_hole = |cell: Cell| {
            let is_at_goal = cell.y == goal.y && cell.x + 1 >= goal.x;
            !is_at_goal && (cell.x == goal.x || cuts.iter().any(|&cut| frame.is_cut(cut, cell)))
        };
        let blocks = Maze::from_blocks(size, is_hole).expect("the goal is never a hole");
        let distances = ValueGrid::towards(&blocks, &[goal]);
        let is_floor: Vec<bool> = size.cells().map(|cell| cell != goal && distances.distance(cell).is_some()).collect();
        let cells: Vec<Cell> = size.cells().filter(|&cell| is_floor[size.index(cell)]).collect();
        let outer_cells = cells.iter().copied().filter(|cell| cell.x < size.width() / 2).collect();
        Self { size, cells, outer_cells, is_floor }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.is_floor[self.size.index(cell)]
    }

    pub fn random_cell(&self, dice: &mut Dice) -> Cell {
        self.cells[dice.below(self.cells.len())]
    }

    pub fn outer_cells(&self) -> impl Iterator<Item = Cell> {
        self.outer_cells.iter().copied()
    }
}

/// The rectangle that is cut, and the random measures that vary the cuts from one maze to the next.
struct Frame {
    width: u32,
    height: u32,
    /// Some cuts are longer by this many cells, which is 0 or 1.
    stretch: u32,
    /// The top left cell of the pond.
    pond: Cell,
}

impl Frame {
    fn new(width: u32, height: u32, dice: &mut Dice) -> Self {
        let stretch = dice.below(2) as u32;
        let pond_x = width / 2 - 1 + dice.below(2) as u32;
        let pond_y = height / 2 - 1 + dice.below(2) as u32;
        Self { width, height, stretch, pond: Cell::new(pond_x, pond_y) }
    }

    /// Whether `cut` removes `cell`, which must be inside the rectangle.
    fn is_cut(&self, cut: Cut, cell: Cell) -> bool {
        let from_outer = cell.x;
        let from_inner = self.width - 1 - cell.x;
        let from_side = from_outer.min(from_inner);
        let from_top_or_bottom = cell.y.min(self.height - 1 - cell.y);
        let from_middle_row = cell.y.abs_diff(self.height / 2);
        // A half of even width has two middle columns.
        let from_middle_column = from_outer.abs_diff(from_inner) / 2;
        match cut {
            Cut::Bevel(corners, depth) => {
                self.columns_from(corners, cell) + from_top_or_bottom < self.bevel_length(depth)
            }
            Cut::Square(corners, depth) => {
                let side = self.square_side(depth);
                self.columns_from(corners, cell) < side + self.stretch && from_top_or_bottom < side
            }
            Cut::Notch => from_outer + from_middle_row < self.height / 4,
            Cut::Slot => from_outer < 2 + self.stretch && from_middle_row <= 1,
            Cut::Bays => {
                let along_edge = if cell.y < self.height / 2 { from_inner } else { from_outer };
                from_top_or_bottom == 0 && (2..4 + self.stretch).contains(&along_edge)
            }
            Cut::Teeth => {
                let is_gap_in_row = from_top_or_bottom == 0 && from_inner % 4 >= 2;
                let is_gap_in_column = from_outer == 0 && from_middle_row % 4 >= 2;
                is_gap_in_row || is_gap_in_column
            }
            Cut::Recesses => {
                let tower = 3;
                let is_recess_in_row = from_top_or_bottom <= self.stretch && from_side >= tower;
                let is_recess_in_column = from_outer == 0 && from_top_or_bottom >= tower;
                is_recess_in_row || is_recess_in_column
            }
            Cut::Pond => {
                let columns = self.pond.x..self.pond.x + 2;
                let rows = self.pond.y..=self.pond.y + self.stretch;
                columns.contains(&cell.x) && rows.contains(&cell.y)
            }
            Cut::Courtyard => from_middle_column <= 1 && from_middle_row <= 1,
            Cut::Hub => from_middle_column + from_middle_row <= 1 + self.stretch,
            Cut::Pillars => from_side == self.width / 3 && from_middle_row == 2,
        }
    }

    /// How many columns lie between `cell` and whichever of `corners` is on the same side of the middle row.
    fn columns_from(&self, corners: Corners, cell: Cell) -> u32 {
        let is_above_middle = cell.y < self.height / 2;
        let is_corner_outer = match corners {
            Corners::Outer => true,
            Corners::Inner => false,
            Corners::Rising => !is_above_middle,
            Corners::Falling => is_above_middle,
        };
        if is_corner_outer { cell.x } else { self.width - 1 - cell.x }
    }

    fn bevel_length(&self, depth: Depth) -> u32 {
        match depth {
            Depth::Slight => self.height / 6,
            Depth::Shallow => self.height / 4 + self.stretch,
            Depth::Deep => self.height / 2 - 1,
        }
    }

    fn square_side(&self, depth: Depth) -> u32 {
        match depth {
            Depth::Slight => 1,
            Depth::Shallow => self.height / 4,
            Depth::Deep => self.height / 3,
        }
    }
}
