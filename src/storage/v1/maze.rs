//! A maze inside a replay or a draft, at one or two bits a cell.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::{
    generate::chase::{KEYS, Layout, MOST_MONSTERS},
    maze::{self, Cell, ExtraStarts, Size},
    setup::Mode,
    storage::names::Fault,
};

#[derive(Serialize, Deserialize)]
pub struct Maze {
    size: [u32; 2],
    has_blocks: bool,
    /// A bit set in base 64, in reading order and lowest bit first. With `has_blocks`, one bit says whether each cell
    /// is a block. Otherwise two bits say whether it has an east and a south wall.
    walls: String,
    start: [u32; 2],
    robot_start: Option<[u32; 2]>,
    goals: Vec<[u32; 2]>,
}

fn write_cell(cell: Cell) -> [u32; 2] {
    [cell.x, cell.y]
}

fn read_cell([x, y]: [u32; 2]) -> Cell {
    Cell::new(x, y)
}

pub fn write_cells(cells: &[Cell]) -> Vec<[u32; 2]> {
    cells.iter().copied().map(write_cell).collect()
}

/// Reads the cells of Chase's keys and of its monsters' dens, and checks them against the maze and the mode.
pub fn read_layout(keys: Vec<[u32; 2]>, dens: Vec<[u32; 2]>, maze: &maze::Maze, mode: Mode) -> Result<Layout, Fault> {
    let keys: Vec<Cell> = keys.into_iter().map(read_cell).collect();
    let dens: Vec<Cell> = dens.into_iter().map(read_cell).collect();
    let has_the_right_number = match mode {
        Mode::Chase => keys.len() == KEYS && (1..=MOST_MONSTERS).contains(&dens.len()),
        Mode::Race | Mode::Duel => keys.is_empty() && dens.is_empty(),
    };
    if has_the_right_number && keys.iter().chain(&dens).all(|&cell| maze.size().contains(cell)) {
        Ok(Layout { keys, dens })
    } else {
        Err("its keys and monsters do not fit its maze")
    }
}

impl Maze {
    pub fn write(maze: &maze::Maze) -> Self {
        let size = maze.size();
        let has_blocks = maze.is_made_of_blocks();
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
            start: write_cell(maze.start()),
            robot_start: maze.robot_start().map(write_cell),
            goals: write_cells(maze.goals()),
        }
    }

    pub fn read(self) -> Result<maze::Maze, Fault> {
        self.unpack().ok_or("its maze is not whole")
    }

    fn unpack(self) -> Option<maze::Maze> {
        let size = Size::new(self.size[0], self.size[1]).ok()?;
        let bytes = BASE64.decode(self.walls.as_bytes()).ok()?;
        if bytes.len() != (size.cell_count() * if self.has_blocks { 1 } else { 2 }).div_ceil(8) {
            return None;
        }
        let is_wall = |bit: usize| bytes[bit / 8] >> (bit % 8) & 1 == 1;
        let mut maze = if self.has_blocks {
            maze::Maze::from_blocks(size, |cell| is_wall(size.index(cell))).ok()?
        } else {
            let mut maze = maze::Maze::walled(size);
            size.walls()
                .enumerate()
                .filter(|&(bit, _)| !is_wall(bit))
                .for_each(|(_, (cell, side))| maze.open(cell, side));
            maze
        };
        maze.set_start(read_cell(self.start)).ok()?;
        let robots = self.robot_start.map(read_cell).into_iter().collect();
        maze.set_own_starts(ExtraStarts { robots, ..ExtraStarts::default() }).ok()?;
        maze.set_goals(self.goals.into_iter().map(read_cell)).ok()?;
        Some(maze)
    }
}
