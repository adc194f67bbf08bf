//! The terrain of a replay or a draft.

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Board, Maze, Tile},
    storage::names::Fault,
};

/// Each cell's character, as in a level file, in reading order. The string is empty if the maze has no terrain.
#[derive(Default, Serialize, Deserialize)]
pub struct Terrain(String);

impl Terrain {
    pub fn read(self, maze: Maze) -> Result<Board, Fault> {
        const FAULT: Fault = "its terrain does not fit its maze";
        let mut board = Board::from(maze);
        if ![0, board.size().cell_count()].contains(&self.0.len()) {
            return Err(FAULT);
        }
        for (cell, mark) in board.size().cells().zip(self.0.chars()) {
            let tile = Tile::marked(mark).filter(|&tile| tile == Tile::Floor || board.takes_terrain(cell));
            board.lay(cell, tile.ok_or(FAULT)?);
        }
        Ok(board)
    }

    pub fn write(board: &Board) -> Self {
        Self(board.size().cells().take_while(|_| !board.is_plain()).map(|cell| board.tile(cell).mark()).collect())
    }
}
