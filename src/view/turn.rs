//! Turns a wide maze by a quarter in a tall window, so that its cells can be larger.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Quat, Vec2};

use crate::maze::{Cell, Direction, Size};

/// A window is tall if its height is at least this many times its width.
const TALL: f32 = 1.25;

/// How the maze lies in the window. Only the picture and the controls are turned: the rules and the logs are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    Upright,
    /// The maze is turned clockwise, so that its east is at the bottom.
    Quarter,
}

impl Turn {
    pub fn of(maze: Size, window: Vec2) -> Self {
        if maze.width() > maze.height() { Self::of_a_wide_maze(window) } else { Self::Upright }
    }

    pub fn of_a_wide_maze(window: Vec2) -> Self {
        if window.y >= TALL * window.x { Self::Quarter } else { Self::Upright }
    }

    /// Converts a vector from the grid's axes to the window's.
    pub fn in_window(self, along_grid: Vec2) -> Vec2 {
        if self == Self::Quarter { along_grid.perp() } else { along_grid }
    }

    /// Converts a vector from the window's axes to the grid's.
    pub fn in_grid(self, along_window: Vec2) -> Vec2 {
        if self == Self::Quarter { -along_window.perp() } else { along_window }
    }

    /// Returns the direction in which a move seems to go, where north stands for up.
    pub fn as_seen(self, in_maze: Direction) -> Direction {
        self.clockwise(in_maze, 1)
    }

    /// Returns the direction in the maze that the player means by one on the screen.
    pub fn as_meant(self, on_screen: Direction) -> Direction {
        self.clockwise(on_screen, 3)
    }

    fn clockwise(self, direction: Direction, quarters: usize) -> Direction {
        if self == Self::Quarter { Direction::ALL[(direction as usize + quarters) % 4] } else { direction }
    }

    /// Returns the size that a maze seems to have.
    pub fn size_as_seen(self, maze: Size) -> Size {
        Size::new(maze.height(), maze.width()).ok().filter(|_| self == Self::Quarter).unwrap_or(maze)
    }

    /// Returns the column and the row in which a cell seems to be.
    pub fn cell_as_seen(self, cell: Cell, maze: Size) -> Cell {
        if self == Self::Quarter { Cell::new(maze.height() - 1 - cell.y, cell.x) } else { cell }
    }

    /// Returns the cell that seems to be in a column and a row.
    pub fn cell_as_meant(self, seen: Cell, maze: Size) -> Cell {
        if self == Self::Quarter { Cell::new(seen.y, maze.height() - 1 - seen.x) } else { seen }
    }

    /// Returns the rotation of the camera. A sprite with the same rotation looks upright.
    pub(super) fn rotation(self) -> Quat {
        if self == Self::Quarter { Quat::from_rotation_z(FRAC_PI_2) } else { Quat::IDENTITY }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::grid;

    #[test]
    fn only_a_wide_maze_in_a_tall_window_is_turned() {
        let (portrait, landscape) = (Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0));
        assert_eq!(Turn::of(Size::MEDIUM, portrait), Turn::Quarter);
        assert_eq!(Turn::of(Size::MEDIUM, landscape), Turn::Upright);
        assert_eq!(Turn::of(Size::MEDIUM, Vec2::new(900.0, 1000.0)), Turn::Upright);
        assert_eq!(Turn::of(Size::new(16, 16).unwrap(), portrait), Turn::Upright);
    }

    #[test]
    fn directions_vectors_and_cells_are_all_turned_the_same_way() {
        let (turn, size, cell) = (Turn::Quarter, Size::MEDIUM, Cell::new(3, 2));
        assert_eq!(turn.as_seen(Direction::East), Direction::South);
        for way in Direction::ALL {
            assert_eq!(turn.as_meant(turn.as_seen(way)), way);
            assert_eq!(turn.in_window(grid::unit(way)), grid::unit(turn.as_seen(way)));
            assert_eq!(turn.in_grid(grid::unit(way)), grid::unit(turn.as_meant(way)));
            assert_eq!(
                turn.cell_as_seen(cell.towards(way), size),
                turn.cell_as_seen(cell, size).towards(turn.as_seen(way))
            );
        }
        assert_eq!(turn.cell_as_meant(turn.cell_as_seen(cell, size), size), cell);
    }
}
