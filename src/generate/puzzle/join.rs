//! Joins two halves into one board.

use crate::maze::{Board, Cell, Direction, ExtraStarts, Maze, Size, Tile};

/// Puts `players_half` on the left, and `robots_half` on the right with its columns reversed. The halves must have the
/// same size, and their last columns become the shared middle column.
pub(super) fn join(players_half: &Board, robots_half: &Board) -> Board {
    let half_size = players_half.size();
    let size = Size::new(2 * half_size.width() - 1, half_size.height()).expect("two halves make a small maze");
    let mirror = |cell: Cell| Cell::new(size.width() - 1 - cell.x, cell.y);

    let mut maze = Maze::walled(size);
    for (cell, side) in half_size.walls() {
        if players_half.is_open(cell, side) {
            maze.open(cell, side);
        }
        if robots_half.is_open(cell, side) {
            maze.open(mirror(cell), mirror_direction(side));
        }
    }
    let robot_start = ExtraStarts::from_cells(&[mirror(robots_half.start())], 0);
    maze.set_start(players_half.start()).expect("the player's half is in the grid");
    maze.set_own_starts(robot_start).expect("the robot's half is in the grid");
    maze.set_goals(players_half.goals().iter().copied()).expect("the goal is in the grid");

    let mut board = Board::from(maze);
    for (cell, tile) in players_half.tiles() {
        board.lay(cell, tile);
    }
    for (cell, tile) in robots_half.tiles() {
        board.lay(mirror(cell), mirror_tile(tile));
    }
    board
}

fn mirror_direction(direction: Direction) -> Direction {
    match direction {
        Direction::East | Direction::West => direction.opposite(),
        Direction::North | Direction::South => direction,
    }
}

fn mirror_tile(tile: Tile) -> Tile {
    match tile {
        Tile::Arrow(direction) => Tile::Arrow(mirror_direction(direction)),
        _ => tile,
    }
}
