//! A board taken apart into its cells and its marks, which can be rearranged freely and then put together again.

use crate::maze::{Board, Cell, Direction, Exits, ExtraStarts, MAX_EXTRA_STARTS, Maze, Size, Tile};

/// A start or an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    /// The start of a further person, counted from 0.
    Person(usize),
    Rival,
    Exit,
}

/// All that is on one cell, other than a mark.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub exits: Exits,
    pub is_block: bool,
    pub tile: Tile,
}

#[derive(Clone)]
pub(super) struct Grid {
    pub size: Size,
    is_made_of_blocks: bool,
    squares: Vec<Square>,
    pub marks: Vec<(Cell, Mark)>,
}

impl Square {
    const SEALED: Self = Self { exits: Exits::NONE, is_block: false, tile: Tile::Floor };

    pub fn of(board: &Board, cell: Cell) -> Self {
        Self { exits: board.exits(cell), is_block: board.is_block(cell), tile: board.tile(cell) }
    }

    pub fn floor(exits: Exits) -> Self {
        Self { exits, ..Self::SEALED }
    }
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let starts = board.own_starts();
        let people =
            starts.people.iter().enumerate().filter_map(|(person, cell)| Some(((*cell)?, Mark::Person(person))));
        let rivals = starts.robots.iter().map(|&cell| (cell, Mark::Rival));
        let exits = board.goals().iter().map(|&cell| (cell, Mark::Exit));
        Self {
            size: board.size(),
            is_made_of_blocks: board.is_made_of_blocks(),
            squares: board.size().cells().map(|cell| Square::of(board, cell)).collect(),
            marks: [(board.start(), Mark::Start)].into_iter().chain(people).chain(rivals).chain(exits).collect(),
        }
    }

    /// Returns a grid of the same kind and with the same marks, in which every cell is walled in.
    pub fn blank(&self, size: Size) -> Self {
        let squares = vec![Square::SEALED; size.cell_count()];
        Self { size, is_made_of_blocks: self.is_made_of_blocks, squares, marks: self.marks.clone() }
    }

    /// Replaces a cell, together with the walls that it shares with its neighbours.
    pub fn put(&mut self, cell: Cell, mut square: Square) {
        for side in Direction::ALL {
            match self.size.neighbour(cell, side) {
                Some(beyond) => {
                    self.squares[self.size.index(beyond)].exits.set(side.opposite(), square.exits.contains(side))
                }
                None => square.exits.set(side, false),
            }
        }
        self.squares[self.size.index(cell)] = square;
    }

    pub fn cells_of(&self, wanted: Mark) -> impl Iterator<Item = Cell> {
        self.marks.iter().filter(move |&&(_, mark)| mark == wanted).map(|&(cell, _)| cell)
    }

    /// Puts the board together. A mark replaces any block or terrain under it. Returns `None` if there is no start, no
    /// exit or one rival too many, or if two marks share a cell.
    pub fn into_board(mut self) -> Option<Board> {
        self.marks.sort_by_key(|&(cell, _)| cell);
        if self.marks.windows(2).any(|pair| pair[0].0 == pair[1].0)
            || self.cells_of(Mark::Rival).count() > MAX_EXTRA_STARTS
        {
            return None;
        }
        for &(cell, _) in &self.marks {
            self.squares[self.size.index(cell)].is_block = false;
        }
        let mut maze = if self.is_made_of_blocks {
            Maze::from_block_table(self.size, self.squares.iter().map(|square| square.is_block).collect()).ok()?
        } else {
            Maze::from_exits(self.size, self.squares.iter().map(|square| square.exits).collect())
        };
        let people = std::array::from_fn(|person| self.cells_of(Mark::Person(person)).next());
        maze.set_start(self.cells_of(Mark::Start).next()?).ok()?;
        maze.set_goals(self.cells_of(Mark::Exit)).ok()?;
        maze.set_own_starts(ExtraStarts { people, robots: self.cells_of(Mark::Rival).collect() }).ok()?;
        let mut board = Board::from(maze);
        self.size.cells().zip(&self.squares).for_each(|(cell, square)| board.lay(cell, square.tile));
        Some(board)
    }
}
