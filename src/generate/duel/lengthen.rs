//! Lengthens the longest route in one racer's part of a Duel maze. In a part as small as a quarter of the maze, some
//! generators make only routes that are too direct.

use super::{CarvedPart, Part};
use crate::{
    generate::Dice,
    maze::{Cell, Direction, Maze},
};

const MOST_CHANGES: usize = 600;

/// Makes random changes until the longest route has `wanted` moves, or the attempts run out. A change is kept only if
/// the part stays connected and its longest route gets no shorter.
pub(super) fn lengthen(mut carved: CarvedPart, part: &Part, wanted: u32, dice: &mut Dice) -> CarvedPart {
    for _ in 0..MOST_CHANGES {
        if carved.longest_route() >= wanted {
            break;
        }
        if let Some(changed) =
            divert(&carved, part, dice).filter(|changed| changed.longest_route() >= carved.longest_route())
        {
            carved = changed;
        }
    }
    carved
}

/// Blocks the longest route at a random cell, and opens another way to any cells that this cuts off. Returns `None` if
/// that does not leave the part connected.
fn divert(carved: &CarvedPart, part: &Part, dice: &mut Dice) -> Option<CarvedPart> {
    let size = carved.maze.size();
    let farthest = size.cells().find(|&cell| carved.values.distance(cell) == Some(carved.longest_route()))?;
    let route: Vec<Cell> = carved.values.walk(&carved.maze, farthest).collect();
    let step = dice.below(route.len() - 1);
    let barred = Some(route[step]).filter(|&cell| !part.is_on_exit_path(cell))?;

    let mut maze = carved.maze.clone();
    // No block can be put on a start or a goal, so both are moved to the exit.
    maze.set_start(part.exit).and(maze.set_goals([part.exit])).ok()?;
    maze.set_block(barred, true);
    maze.close(barred, Direction::between(barred, route[step + 1])?);
    let cut = CarvedPart::new(maze, part.exit);
    if is_connected(&cut, part) {
        return Some(cut);
    }
    Some(CarvedPart::new(reconnect(&cut, part, dice)?, part.exit)).filter(|mended| is_connected(mended, part))
}

/// Whether `cell` is floor in this part, but has no route to the exit.
fn is_cut_off(carved: &CarvedPart, part: &Part, cell: Cell) -> bool {
    part.contains(cell) && !carved.maze.is_block(cell) && carved.values.distance(cell).is_none()
}

fn is_connected(carved: &CarvedPart, part: &Part) -> bool {
    !carved.maze.size().cells().any(|cell| is_cut_off(carved, part, cell))
}

/// Removes a random one of the walls or blocks around the cells that are cut off.
fn reconnect(cut: &CarvedPart, part: &Part, dice: &mut Dice) -> Option<Maze> {
    let can_open_towards = |beyond: Cell| match cut.maze.is_made_of_blocks() {
        true => cut.maze.is_block(beyond) && part.floor.relative_cell(beyond).is_some(),
        false => part.contains(beyond) && cut.values.distance(beyond).is_some(),
    };
    let ways: Vec<(Cell, Direction)> = (cut.maze.size().cells().filter(|&cell| is_cut_off(cut, part, cell)))
        .flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
        .filter(|&(cell, side)| can_open_towards(cell.towards(side)))
        .collect();
    let &(cell, side) = ways.get(dice.below(ways.len()))?;
    let mut maze = cut.maze.clone();
    maze.open(cell, side);
    maze.set_block(cell.towards(side), false);
    Some(maze)
}
