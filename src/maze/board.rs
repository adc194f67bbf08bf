//! A maze with its terrain.

use std::{collections::BTreeSet, ops::Deref};

use super::{Cell, Emblem, KeyRing, Maze, TerrainKind, TerrainMix, Tile};

/// A [`Maze`] with a layer of terrain: mud, ice, bridges, arrows, portals, keys and doors.
/// It dereferences to the maze, which knows only the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    maze: Maze,
    /// Each cell's tile, in reading order. The list is empty while the board has no terrain.
    tiles: Vec<Tile>,
    /// How often each tile occurs, in the order of [`Tile::MARKS`]. Floor is not counted.
    tile_counts: [usize; Tile::MARKS.len()],
    /// The cells that hold a portal, for each [`Emblem`].
    portals: [BTreeSet<Cell>; 3],
}

impl From<Maze> for Board {
    fn from(maze: Maze) -> Self {
        Self { maze, tiles: Vec::new(), tile_counts: Default::default(), portals: Default::default() }
    }
}

impl Deref for Board {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}

impl Board {
    /// The largest board that may have terrain. Searching a board takes a value grid for each set of keys, which can be
    /// eight grids.
    pub(crate) const MOST_CELLS_WITH_TERRAIN: usize = 1_000_000;

    /// Gives access to the walls. The caller must not change the size, or put a start, a goal or a block on terrain.
    pub(crate) fn maze_mut(&mut self) -> &mut Maze {
        &mut self.maze
    }

    pub(crate) fn into_maze(self) -> Maze {
        self.maze
    }

    /// Whether the board has no terrain.
    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.is_empty()
    }

    /// The tile on `cell`. A cell outside the grid counts as floor.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.tile_at(self.size().index(cell)) } else { Tile::Floor }
    }

    /// Looks up a tile by [`Size::index`](super::Size::index), for the inner loops of the searches.
    #[inline]
    pub(crate) fn tile_at(&self, index: usize) -> Tile {
        self.tiles.get(index).copied().unwrap_or_default()
    }

    /// Lists every tile other than floor, with its cell, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let laid = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != Tile::Floor);
        laid.map(|(index, &tile)| (self.size().cell(index), tile))
    }

    /// How many cells have this tile. Floor always gives 0.
    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.tile_counts[tile.ordinal()]
    }

    /// The kinds of terrain that occur on the board.
    pub(crate) fn mix(&self) -> TerrainMix {
        Tile::MARKS
            .iter()
            .filter(|&&(tile, _)| self.count(tile) > 0)
            .filter_map(|&(tile, _)| TerrainKind::of(tile))
            .collect()
    }

    /// The keys for which the board has a door.
    pub(crate) fn useful_keys(&self) -> KeyRing {
        Emblem::ALL.into_iter().filter(|&key| self.count(Tile::Door(key)) > 0).fold(KeyRing::NONE, KeyRing::with)
    }

    /// The other end of the portal on `cell`, if the portal has exactly one other end.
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
            && !self.is_start_or_goal(cell)
    }

    /// Whether `cell` has a thin wall on every side, and holds no terrain, start or goal. Levels use such cells to have
    /// an outline that is not a rectangle.
    pub(crate) fn is_a_hole(&self, cell: Cell) -> bool {
        let is_sealed = self.exits(cell).len() == 0 && !self.is_made_of_blocks();
        is_sealed && self.tile(cell) == Tile::Floor && !self.is_start_or_goal(cell)
    }

    /// Puts `tile` on `cell`. Does nothing unless [`Board::takes_terrain`] allows terrain there.
    pub(crate) fn lay(&mut self, cell: Cell, tile: Tile) {
        let before = self.tile(cell);
        if before == tile || !self.takes_terrain(cell) {
            return;
        }
        let size = self.size();
        self.tiles.resize(size.cell_count(), Tile::Floor);
        self.tiles[size.index(cell)] = tile;
        self.tile_counts[before.ordinal()] -= usize::from(before != Tile::Floor);
        self.tile_counts[tile.ordinal()] += usize::from(tile != Tile::Floor);
        if let Tile::Portal(emblem) = before {
            self.portals[emblem as usize].remove(&cell);
        }
        if let Tile::Portal(emblem) = tile {
            self.portals[emblem as usize].insert(cell);
        }
        if self.tile_counts.iter().all(|&count| count == 0) {
            self.tiles.clear();
        }
    }

    /// Returns a copy of the board in which floor replaces the kinds of terrain in `mix`.
    pub(crate) fn without(&self, mix: TerrainMix) -> Self {
        let mut board = self.clone();
        for (cell, _) in self.tiles().filter(|&(_, tile)| TerrainKind::of(tile).is_some_and(|kind| mix.has(kind))) {
            board.lay(cell, Tile::Floor);
        }
        board
    }
}
