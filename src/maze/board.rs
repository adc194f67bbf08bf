//! A maze with its terrain.

use std::{collections::BTreeSet, ops::Deref};

use super::{Cell, Emblem, KeyRing, Maze, TerrainKind, TerrainMix, Tile};

/// A [`Maze`] with a layer of terrain: mud, ice, bridges, arrows, portals, keys and doors.
/// It dereferences to the maze, which knows only the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    maze: Maze,
    /// Row by row, and empty while all is floor.
    tiles: Vec<Tile>,
    /// How many there are of each tile but floor, in the order of [`Tile::MARKS`].
    census: [usize; Tile::MARKS.len()],
    /// For each emblem.
    portals: [BTreeSet<Cell>; 3],
}

impl From<Maze> for Board {
    fn from(maze: Maze) -> Self {
        Self { maze, tiles: Vec::new(), census: Default::default(), portals: Default::default() }
    }
}

impl Deref for Board {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}

impl Board {
    /// With all eight sets of keys, a board has eight value grids.
    pub(crate) const MOST_CELLS_WITH_TERRAIN: usize = 1_000_000;

    /// The caller keeps the size, and keeps the starts, the goals and the blocks off the terrain.
    pub(crate) fn maze_mut(&mut self) -> &mut Maze {
        &mut self.maze
    }

    pub(crate) fn into_maze(self) -> Maze {
        self.maze
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.is_empty()
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.tile_at(self.size().index(cell)) } else { Tile::Floor }
    }

    /// By [`Size::index`](super::Size::index), for the searches' inner loops.
    #[inline]
    pub(crate) fn tile_at(&self, index: usize) -> Tile {
        self.tiles.get(index).copied().unwrap_or_default()
    }

    /// All but floor, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size().cells().zip(self.tiles.iter().copied()).filter(|&(_, tile)| tile != Tile::Floor)
    }

    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.census[tile.ordinal()]
    }

    pub(crate) fn mix(&self) -> TerrainMix {
        Tile::MARKS
            .iter()
            .filter(|&&(tile, _)| self.count(tile) > 0)
            .filter_map(|&(tile, _)| TerrainKind::of(tile))
            .collect()
    }

    /// Those that open a door.
    pub(crate) fn useful_keys(&self) -> KeyRing {
        Emblem::ALL.into_iter().filter(|&key| self.count(Tile::Door(key)) > 0).fold(KeyRing::NONE, KeyRing::with)
    }

    /// The other end of the portal on `cell`, if it has exactly one.
    pub(crate) fn twin(&self, cell: Cell) -> Option<Cell> {
        let Tile::Portal(emblem) = self.tile(cell) else { return None };
        let ends = &self.portals[emblem as usize];
        ends.iter().copied().find(|&end| end != cell).filter(|_| ends.len() == 2)
    }

    /// Whether terrain can lie on `cell`.
    pub(crate) fn takes_terrain(&self, cell: Cell) -> bool {
        let size = self.size();
        size.contains(cell)
            && size.cell_count() <= Self::MOST_CELLS_WITH_TERRAIN
            && !self.is_block(cell)
            && !self.is_an_end(cell)
    }

    /// A cell with a wall on every side and nothing on it. These give a level its outline.
    pub(crate) fn is_a_hole(&self, cell: Cell) -> bool {
        let is_sealed = self.exits(cell).len() == 0 && !self.is_made_of_blocks();
        is_sealed && self.tile(cell) == Tile::Floor && !self.is_an_end(cell)
    }

    /// Does nothing where [`Board::takes_terrain`] does not hold.
    pub(crate) fn lay(&mut self, cell: Cell, tile: Tile) {
        let before = self.tile(cell);
        if before == tile || !self.takes_terrain(cell) {
            return;
        }
        let size = self.size();
        self.tiles.resize(size.cell_count(), Tile::Floor);
        self.tiles[size.index(cell)] = tile;
        self.census[before.ordinal()] -= usize::from(before != Tile::Floor);
        self.census[tile.ordinal()] += usize::from(tile != Tile::Floor);
        if let Tile::Portal(emblem) = before {
            self.portals[emblem as usize].remove(&cell);
        }
        if let Tile::Portal(emblem) = tile {
            self.portals[emblem as usize].insert(cell);
        }
        if self.census.iter().all(|&count| count == 0) {
            self.tiles.clear();
        }
    }

    /// The same board with floor in place of some of its terrain.
    pub(crate) fn without(&self, mix: TerrainMix) -> Self {
        let mut board = self.clone();
        for (cell, _) in self.tiles().filter(|&(_, tile)| TerrainKind::of(tile).is_some_and(|kind| mix.has(kind))) {
            board.lay(cell, Tile::Floor);
        }
        board
    }
}
