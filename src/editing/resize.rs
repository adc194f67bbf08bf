//! Changes the size of a board.

use super::grid::{Grid, Mark, Square};
use crate::maze::{Board, Cell, Direction, Exits, Size};

/// Returns a copy of `old` in another size, anchored at the top left. See [`reframed`] for what is kept.
pub fn resized(old: &Board, size: Size) -> Option<Board> {
    reframed(old, size, [0, 0])
}

/// Returns a copy of `old` whose edge on `side` has been moved outwards by `cells`, or inwards if that is negative.
pub fn with_side_moved(old: &Board, side: Direction, cells: i32) -> Option<Board> {
    let (width, height) = (old.size().width(), old.size().height());
    let size = match side {
        Direction::East | Direction::West => Size::new(width.checked_add_signed(cells)?, height),
        Direction::North | Direction::South => Size::new(width, height.checked_add_signed(cells)?),
    };
    let shift = [Direction::West, Direction::North].map(|near_side| if side == near_side { cells } else { 0 });
    reframed(old, size.ok()?, shift)
}

/// Returns a board of `size` on which every cell of `old` lies further right and down by `shift`. New cells are open
/// floor. The main start and the exits move to the nearest cell if they fall outside, and other starts are dropped.
///
/// Returns `None` if there is no room for both a start and an exit, or if the size is too large for the board's terrain.
fn reframed(old: &Board, size: Size, [right, down]: [i32; 2]) -> Option<Board> {
    if !old.is_plain() && size.cell_count() > Board::MOST_CELLS_WITH_TERRAIN {
        return None;
    }
    let shifted = |cell: Cell| Cell::new(cell.x.wrapping_add_signed(right), cell.y.wrapping_add_signed(down));
    let mut grid = Grid::of(old).blank(size);
    size.cells().for_each(|cell| grid.put(cell, Square::floor(Exits::matching(|_| true))));
    for cell in old.size().cells().filter(|&cell| size.contains(shifted(cell))) {
        let is_opened = |side| !old.size().contains(cell.towards(side)) && !old.is_a_hole(cell);
        let exits = Exits::matching(|side| old.is_open(cell, side) || is_opened(side));
        grid.put(shifted(cell), Square { exits, ..Square::of(old, cell) });
    }

    let last = size.last_cell();
    let pulled_in = |cell: Cell| {
        Cell::new(cell.x.saturating_add_signed(right).min(last.x), cell.y.saturating_add_signed(down).min(last.y))
    };
    let start = pulled_in(old.start());
    let mut exits: Vec<Cell> = old.goals().iter().copied().map(pulled_in).filter(|&exit| exit != start).collect();
    if exits.is_empty() {
        exits.push(size.cells().rfind(|&cell| cell != start)?);
    }
    exits.sort_unstable();
    exits.dedup();
    let is_free = |cell: Cell| size.contains(cell) && cell != start && exits.binary_search(&cell).is_err();
    grid.marks.retain_mut(|(cell, mark)| {
        *cell = shifted(*cell);
        matches!(mark, Mark::Person(_) | Mark::Rival) && is_free(*cell)
    });
    grid.marks.push((start, Mark::Start));
    grid.marks.extend(exits.into_iter().map(|exit| (exit, Mark::Exit)));
    grid.into_board()
}
