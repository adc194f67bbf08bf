//! The maze itself: a grid of cells, the walls between them, a start and its goals. Terrain is a layer beside it.

mod board;
mod cell;
mod direction;
mod flaws;
mod footing;
mod mix;
mod moves;
mod size;
mod starts;
#[cfg(test)]
pub(crate) mod strategies;
mod tile;

pub use board::Board;
pub use cell::{Cell, ParseCellError};
pub use direction::Direction;
pub(crate) use direction::Exits;
pub(crate) use flaws::Flaw;
pub(crate) use footing::Footing;
pub(crate) use mix::{TerrainKind, TerrainMix};
pub(crate) use moves::{Move, Position};
pub use size::{Size, SizeError};
pub(crate) use starts::{ExtraStarts, MAX_EXTRA_STARTS};
pub(crate) use tile::{Emblem, KeyRing, Tile};

/// A rectangular maze of either kind: thin walls between cells, or solid blocks that fill cells.
/// Nobody can leave the grid: its edge is always closed.
///
/// ```
/// use maze_race::maze::{Cell, Direction, Maze, Size};
///
/// let mut maze = Maze::walled(Size::new(2, 1)?);
/// assert_eq!(maze.step(Cell::new(0, 0), Direction::East), None);
/// maze.open(Cell::new(0, 0), Direction::East);
/// assert_eq!(maze.step(Cell::new(0, 0), Direction::East), Some(Cell::new(1, 0)));
/// # Ok::<(), maze_race::maze::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    /// The open sides of each cell, in reading order. An exit always leads to a cell of the grid that has the opposite
    /// exit.
    exits: Vec<Exits>,
    /// Whether each cell is solid, or `None` in a maze of thin walls. A block maze derives its exits from this table.
    blocks: Option<Vec<bool>>,
    start: Cell,
    goals: Vec<Cell>,
    /// The starts of the racers who have a cell of their own to begin on, instead of sharing `start`.
    own_starts: ExtraStarts,
}

/// A start or goal was put where nobody can stand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// The cell is not in the grid.
    #[error("{0} is outside the {1} maze (cells are x,y from the top left, from 0)")]
    Outside(Cell, Size),
    /// The cell is a solid block.
    #[error("{0} is inside a wall")]
    InsideWall(Cell),
    /// Every cell is a solid block.
    #[error("the maze has no floor")]
    NoFloor,
    /// The list of goals was empty.
    #[error("a maze needs at least one goal")]
    NoGoal,
}

impl Maze {
    /// Creates a maze with every wall standing, the start at the top left and the goal at the bottom right.
    pub fn walled(size: Size) -> Self {
        Self::from_exits(size, vec![Exits::NONE; size.cell_count()])
    }

    /// Creates a maze of the thin-wall kind that has no inner walls.
    pub(crate) fn open_floor(size: Size) -> Self {
        Self::from_exits(
            size,
            size.cells().map(|cell| Exits::matching(|side| size.contains(cell.towards(side)))).collect(),
        )
    }

    /// Creates a maze of thin walls from each cell's exits, in reading order. The caller must make sure that every exit
    /// leads to a cell that has the opposite exit.
    pub(crate) fn from_exits(size: Size, exits: Vec<Exits>) -> Self {
        debug_assert_eq!(exits.len(), size.cell_count());
        Self {
            size,
            exits,
            blocks: None,
            start: Cell::new(0, 0),
            goals: vec![size.last_cell()],
            own_starts: ExtraStarts::default(),
        }
    }

    /// Creates a maze of solid blocks. The start is the first floor cell in reading order, and the goal is the last.
    ///
    /// # Errors
    /// If every cell is a block.
    pub fn from_blocks(size: Size, is_block: impl FnMut(Cell) -> bool) -> Result<Self, PlacementError> {
        Self::from_block_table(size, size.cells().map(is_block).collect())
    }

    /// Does the same as [`Maze::from_blocks`], from a table that says, in reading order, whether each cell is solid.
    pub(crate) fn from_block_table(size: Size, blocks: Vec<bool>) -> Result<Self, PlacementError> {
        let ends = blocks.iter().position(|solid| !solid).zip(blocks.iter().rposition(|solid| !solid));
        let (first, last) = ends.ok_or(PlacementError::NoFloor)?;
        let mut exits = Vec::with_capacity(blocks.len());
        exits.extend(size.cells().map(|cell| exits_between_blocks(size, &blocks, cell)));
        Ok(Self {
            size,
            exits,
            blocks: Some(blocks),
            start: size.cell(first),
            goals: vec![size.cell(last)],
            own_starts: ExtraStarts::default(),
        })
    }

    /// Whether `cell` is a solid block.
    pub fn is_block(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.blocks.as_ref().is_some_and(|blocks| blocks[self.size.index(cell)])
    }

    /// Whether this maze is of the block kind rather than the thin-wall kind. A block maze need not contain a block.
    pub(crate) fn is_made_of_blocks(&self) -> bool {
        self.blocks.is_some()
    }

    /// Fills or clears a cell of a block maze. Does nothing to a start or a goal, or in a maze of thin walls.
    pub(crate) fn set_block(&mut self, cell: Cell, solid: bool) {
        let size = self.size;
        let is_start_or_goal = self.is_start_or_goal(cell);
        let Some(blocks) = self.blocks.as_mut().filter(|_| size.contains(cell) && !is_start_or_goal) else { return };
        blocks[size.index(cell)] = solid;
        for near in Direction::ALL.into_iter().filter_map(|side| size.neighbour(cell, side)).chain([cell]) {
            self.exits[size.index(near)] = exits_between_blocks(size, blocks, near);
        }
    }

    /// Width and height in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the player starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where the robot starts, if it has a start of its own. If several robots do, this is the first in reading order.
    pub fn robot_start(&self) -> Option<Cell> {
        self.own_starts.robots.first().copied()
    }

    /// Returns the starts of the racers who have a cell of their own to begin on, instead of sharing [`Maze::start`]. A
    /// maze file marks them `2`, `3` and `4` for the other people, and `R` for robots.
    pub(crate) fn own_starts(&self) -> &ExtraStarts {
        &self.own_starts
    }

    /// Returns the main start, then the other people's starts, then the robots'.
    pub(crate) fn starts(&self) -> impl Iterator<Item = Cell> {
        [self.start].into_iter().chain(self.own_starts.cells())
    }

    /// Replaces the starts other than the main one. Changes nothing if one of them is not on floor.
    pub(crate) fn set_own_starts(&mut self, mut starts: ExtraStarts) -> Result<(), PlacementError> {
        starts.cells().try_for_each(|cell| self.check_floor(cell))?;
        starts.robots.sort_unstable();
        self.own_starts = starts;
        Ok(())
    }

    /// Moves every start. `cells` has the new cell for each of [`Maze::starts`], in the same order.
    pub(crate) fn move_starts(&mut self, cells: &[Cell]) -> Result<(), PlacementError> {
        let people = self.own_starts.people.iter().flatten().count();
        self.set_start(cells[0])?;
        self.set_own_starts(ExtraStarts::from_cells(&cells[1..], people))
    }

    /// The cells that end a route, in reading order. There is at least one.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether reaching `cell` ends a route.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// Whether a start or a goal is on `cell`.
    pub(crate) fn is_start_or_goal(&self, cell: Cell) -> bool {
        self.is_goal(cell) || self.starts().any(|start| start == cell)
    }

    /// Moves the start.
    ///
    /// # Errors
    /// If nobody can stand on `cell`. The maze is then unchanged.
    pub fn set_start(&mut self, cell: Cell) -> Result<(), PlacementError> {
        self.check_floor(cell)?;
        self.start = cell;
        Ok(())
    }

    /// Replaces the goals.
    ///
    /// # Errors
    /// If there is none, or nobody can stand on one. The maze is then unchanged.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = Cell>) -> Result<(), PlacementError> {
        let mut goals: Vec<Cell> = goals.into_iter().collect();
        if goals.is_empty() {
            return Err(PlacementError::NoGoal);
        }
        goals.iter().try_for_each(|&goal| self.check_floor(goal))?;
        goals.sort_unstable();
        goals.dedup();
        self.goals = goals;
        Ok(())
    }

    /// The cell that one move from `cell` leads to, unless a wall is in the way.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.is_open(cell, direction).then(|| cell.towards(direction))
    }

    /// The moves that can be made from `cell`, in the order of [`Direction::ALL`].
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + use<> {
        self.exits(cell).map(move |direction| (direction, cell.towards(direction)))
    }

    /// Removes the wall on one side of `cell`. The edge of the grid stays closed, and a maze of
    /// blocks has no such walls.
    pub fn open(&mut self, cell: Cell, side: Direction) {
        self.set_passage(cell, side, true);
    }

    /// Builds the wall on one side of `cell`.
    pub fn close(&mut self, cell: Cell, side: Direction) {
        self.set_passage(cell, side, false);
    }

    /// Whether `cell` has no wall on that side.
    pub(crate) fn is_open(&self, cell: Cell, side: Direction) -> bool {
        self.exits(cell).contains(side)
    }

    /// The open sides of `cell`. A cell outside the grid has none.
    pub(crate) fn exits(&self, cell: Cell) -> Exits {
        if self.size.contains(cell) { self.exits[self.size.index(cell)] } else { Exits::NONE }
    }

    /// Every cell's exits, indexed by [`Size::index`]. The inner loops of the searches read this table directly.
    pub(crate) fn exit_table(&self) -> &[Exits] {
        &self.exits
    }

    fn set_passage(&mut self, cell: Cell, side: Direction, open: bool) {
        if let (Some(beyond), None) = (self.size.neighbour(cell, side), &self.blocks) {
            self.exits[self.size.index(cell)].set(side, open);
            self.exits[self.size.index(beyond)].set(side.opposite(), open);
        }
    }

    fn check_floor(&self, cell: Cell) -> Result<(), PlacementError> {
        if !self.size.contains(cell) {
            return Err(PlacementError::Outside(cell, self.size));
        }
        if self.is_block(cell) {
            return Err(PlacementError::InsideWall(cell));
        }
        Ok(())
    }
}

/// The sides of `cell` that lead to floor in a block maze. A block has no exits.
#[inline]
fn exits_between_blocks(size: Size, blocks: &[bool], cell: Cell) -> Exits {
    let is_floor = |cell| size.contains(cell) && !blocks[size.index(cell)];
    if is_floor(cell) { Exits::matching(|side| is_floor(cell.towards(side))) } else { Exits::NONE }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_by_two() -> Maze {
        Maze::walled(Size::new(2, 2).unwrap())
    }

    #[test]
    fn opening_or_closing_a_wall_affects_both_of_its_sides() {
        let mut maze = two_by_two();
        maze.open(Cell::new(0, 0), Direction::South);
        assert!(maze.is_open(Cell::new(0, 1), Direction::North));
        maze.close(Cell::new(0, 1), Direction::North);
        assert_eq!(maze, two_by_two());
    }

    #[test]
    fn the_edge_cannot_be_opened_from_either_side() {
        let mut maze = two_by_two();
        maze.open(Cell::new(0, 0), Direction::West);
        maze.open(Cell::new(2, 0), Direction::West);
        assert_eq!(maze, two_by_two());
    }

    #[test]
    fn setting_a_block_gives_the_same_maze_as_building_with_that_block() {
        let size = Size::new(3, 3).unwrap();
        let middle = Cell::new(1, 1);
        let open = Maze::from_blocks(size, |_| false);
        let blocked = Maze::from_blocks(size, |cell| cell == middle);
        let mut maze = open.clone().unwrap();
        maze.set_block(middle, true);
        maze.set_block(maze.start(), true);
        assert_eq!(Ok(&maze), blocked.as_ref());
        assert_eq!(maze.set_start(middle), Err(PlacementError::InsideWall(middle)));
        maze.set_block(middle, false);
        assert_eq!(Ok(maze), open);
    }

    #[test]
    fn a_refused_placement_changes_nothing() {
        let mut maze = two_by_two();
        assert!(maze.set_start(Cell::new(2, 0)).is_err());
        assert!(maze.set_goals([Cell::new(0, 1), Cell::new(0, 2)]).is_err());
        assert_eq!(maze.set_goals([]), Err(PlacementError::NoGoal));
        assert_eq!(maze, two_by_two());
    }
}
