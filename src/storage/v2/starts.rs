//! The starts for which a maze of version 1 has no place.

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Cell, ExtraStarts, Maze},
    storage::{names::Fault, v1},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Starts {
    /// The starts of the people `2`, `3` and `4`.
    further_starts: [Option<[u32; 2]>; 3],
    /// The starts of the robots after the first.
    further_robots: Vec<[u32; 2]>,
}

impl Starts {
    /// Returns `maze` with these starts added.
    pub fn read(self, mut maze: Maze) -> Result<Maze, Fault> {
        const FAULT: Fault = "its starts do not fit its maze";
        let cell = |[x, y]: [u32; 2]| Cell::new(x, y);
        let people = self.further_starts.map(|start| start.map(cell));
        let mut starts = ExtraStarts { people, ..maze.own_starts().clone() };
        for start in self.further_robots {
            starts.robots.try_push(cell(start)).map_err(|_| FAULT)?;
        }
        maze.set_own_starts(starts).map_err(|_| FAULT)?;
        Ok(maze)
    }

    pub fn write(maze: &Maze) -> Self {
        let ExtraStarts { people, robots } = maze.own_starts();
        Self {
            further_starts: people.map(|start| start.map(|cell| [cell.x, cell.y])),
            further_robots: v1::write_cells(robots.get(1..).unwrap_or_default()),
        }
    }
}
