//! Lengthens the longest route of a part. In a quarter of a maze, some generators are too direct by nature.

use super::{Dug, Part};
use crate::{
    generate::Dice,
    maze::{Cell, Direction, Maze},
};

const MOST_CHANGES: usize = 600;

/// Makes random changes, and keeps each that leaves the part whole and no shallower.
pub(super) fn deepen(mut dug: Dug, part: &Part, wanted: u32, dice: &mut Dice) -> Dug {
    for _ in 0..MOST_CHANGES {
        if dug.depth() >= wanted {
            break;
        }
        if let Some(changed) = divert(&dug, part, dice).filter(|changed| changed.depth() >= dug.depth()) {
            dug = changed;
        }
    }
    dug
}

/// Bars the longest route somewhere, and opens another way to whatever that cuts off.
fn divert(dug: &Dug, part: &Part, dice: &mut Dice) -> Option<Dug> {
    let size = dug.maze.size();
    let deepest = size.cells().find(|&cell| dug.values.distance(cell) == Some(dug.depth()))?;
    let route: Vec<Cell> = dug.values.walk(&dug.maze, deepest).collect();
    let step = dice.below(route.len() - 1);
    let barred = Some(route[step]).filter(|&cell| !part.leads_out(cell))?;

    let mut maze = dug.maze.clone();
    // Ends cannot be built on.
    maze.set_start(part.exit).and(maze.set_goals([part.exit])).ok()?;
    maze.set_block(barred, true);
    maze.close(barred, Direction::between(barred, route[step + 1])?);
    let cut = Dug::new(maze, part.exit);
    if is_whole(&cut, part) {
        return Some(cut);
    }
    Some(Dug::new(reconnect(&cut, part, dice)?, part.exit)).filter(|mended| is_whole(mended, part))
}

fn is_cut_off(dug: &Dug, part: &Part, cell: Cell) -> bool {
    part.contains(cell) && !dug.maze.is_block(cell) && dug.values.distance(cell).is_none()
}

fn is_whole(dug: &Dug, part: &Part) -> bool {
    !dug.maze.size().cells().any(|cell| is_cut_off(dug, part, cell))
}

/// Takes away one of the walls or blocks round what is cut off.
fn reconnect(cut: &Dug, part: &Part, dice: &mut Dice) -> Option<Maze> {
    let can_give_way = |beyond: Cell| match cut.maze.is_made_of_blocks() {
        true => cut.maze.is_block(beyond) && part.floor.local(beyond).is_some(),
        false => part.contains(beyond) && cut.values.distance(beyond).is_some(),
    };
    let ways: Vec<(Cell, Direction)> = (cut.maze.size().cells().filter(|&cell| is_cut_off(cut, part, cell)))
        .flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
        .filter(|&(cell, side)| can_give_way(cell.towards(side)))
        .collect();
    let &(cell, side) = ways.get(dice.below(ways.len()))?;
    let mut maze = cut.maze.clone();
    maze.open(cell, side);
    maze.set_block(cell.towards(side), false);
    Some(maze)
}
