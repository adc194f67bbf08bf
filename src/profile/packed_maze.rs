//! A maze inside a replay or a draft, at one or two bits a cell.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Maze, Size};

#[derive(Serialize, Deserialize)]
pub(super) struct PackedMaze {
    size: [u32; 2],
    has_blocks: bool,
    /// In reading order, lowest bit first: whether each cell is a block, or else has an east and a south wall.
    walls: String,
    start: [u32; 2],
    robot_start: Option<[u32; 2]>,
    goals: Vec<[u32; 2]>,
}

pub(super) fn pack_cell(cell: Cell) -> [u32; 2] {
    [cell.x, cell.y]
}

pub(super) fn unpack_cell([x, y]: [u32; 2]) -> Cell {
    Cell::new(x, y)
}

impl PackedMaze {
    pub fn pack(maze: &Maze) -> Self {
        let (size, has_blocks) = (maze.size(), maze.is_made_of_blocks());
        let bits: Vec<bool> = if has_blocks {
            size.cells().map(|cell| maze.is_block(cell)).collect()
        } else {
            size.walls().map(|(cell, side)| !maze.is_open(cell, side)).collect()
        };
        let bytes: Vec<u8> =
            bits.chunks(8).map(|bits| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit))).collect();
        Self {
            size: [size.width(), size.height()],
            has_blocks,
            walls: BASE64.encode(&bytes),
            start: pack_cell(maze.start()),
            robot_start: maze.robot_start().map(pack_cell),
            goals: maze.goals().iter().copied().map(pack_cell).collect(),
        }
    }

    pub fn unpack(self) -> Option<Maze> {
        let size = Size::new(self.size[0], self.size[1]).ok()?;
        let bytes = BASE64.decode(self.walls.as_bytes()).ok()?;
        if bytes.len() != (size.cell_count() * if self.has_blocks { 1 } else { 2 }).div_ceil(8) {
            return None;
        }
        let is_wall = |bit: usize| bytes[bit / 8] >> (bit % 8) & 1 == 1;
        let mut maze = if self.has_blocks {
            Maze::from_blocks(size, |cell| is_wall(size.index(cell))).ok()?
        } else {
            let mut maze = Maze::walled(size);
            size.walls()
                .enumerate()
                .filter(|&(bit, _)| !is_wall(bit))
                .for_each(|(_, (cell, side))| maze.open(cell, side));
            maze
        };
        maze.set_start(unpack_cell(self.start)).ok()?;
        maze.set_robot_start(self.robot_start.map(unpack_cell)).ok()?;
        maze.set_goals(self.goals.into_iter().map(unpack_cell)).ok()?;
        Some(maze)
    }
}
