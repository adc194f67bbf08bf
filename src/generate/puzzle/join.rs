//! Joins the racers' halves into one board.

use crate::maze::{Board, Cell, Direction, ExtraStarts, Maze, Size, Tile};

/// Joins one to four halves of the same size, of which the first `people` belong to people and the others to robots.
///
/// The halves form rows of two, with a row of holes between the rows. The second half of a row is mirrored, so that the
/// two share their last column, which holds the goal. A half that is alone in its row is centred.
pub(super) fn join(halves: &[Board], people: usize) -> Board {
    let half_size = halves[0].size();
    let width = if halves.len() == 1 { half_size.width() } else { 2 * half_size.width() - 1 };
    let height = halves.len().div_ceil(2) as u32 * (half_size.height() + 1) - 1;
    let size = Size::new(width, height).expect("four halves make a small maze");
    let placement_of = |index: usize| {
        let is_mirrored = index % 2 == 1;
        let is_alone = !is_mirrored && index + 1 == halves.len();
        let top = (index / 2) as u32 * (half_size.height() + 1);
        let outer_column = match (is_mirrored, is_alone) {
            (true, _) => width - 1,
            (false, true) => (width - half_size.width()) / 2,
            (false, false) => 0,
        };
        Placement { first_cell: Cell::new(outer_column, top), is_mirrored }
    };
    let placed: Vec<(&Board, Placement)> = halves.iter().zip((0..).map(placement_of)).collect();

    let mut maze = Maze::walled(size);
    for (half, placement) in &placed {
        for (cell, side) in half_size.walls().filter(|&(cell, side)| half.is_open(cell, side)) {
            maze.open(placement.cell(cell), placement.direction(side));
        }
    }
    let starts: Vec<Cell> = placed.iter().map(|(half, placement)| placement.cell(half.start())).collect();
    let goals = placed.iter().step_by(2).map(|(half, placement)| placement.cell(half.goals()[0]));
    maze.set_start(starts[0]).expect("every half is in the grid");
    maze.set_own_starts(ExtraStarts::from_cells(&starts[1..], people - 1)).expect("every half is in the grid");
    maze.set_goals(goals).expect("every half is in the grid");

    let mut board = Board::from(maze);
    for (half, placement) in &placed {
        for (cell, tile) in half.tiles() {
            board.lay(placement.cell(cell), placement.tile(tile));
        }
    }
    board
}

/// Where a half lies on the whole board.
struct Placement {
    /// The place of the half's top left cell, which is at the top right of a mirrored half.
    first_cell: Cell,
    is_mirrored: bool,
}

impl Placement {
    fn cell(&self, in_half: Cell) -> Cell {
        let x = if self.is_mirrored { self.first_cell.x - in_half.x } else { self.first_cell.x + in_half.x };
        Cell::new(x, self.first_cell.y + in_half.y)
    }

    fn direction(&self, in_half: Direction) -> Direction {
        match in_half {
            Direction::East | Direction::West if self.is_mirrored => in_half.opposite(),
            _ => in_half,
        }
    }

    fn tile(&self, in_half: Tile) -> Tile {
        match in_half {
            Tile::Arrow(direction) => Tile::Arrow(self.direction(direction)),
            _ => in_half,
        }
    }
}
