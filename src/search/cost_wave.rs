//! Fills a [`CostGrid`] by searching backwards from the goals.
//!
//! The search needs no priority queue. It spreads in rings, and each ring costs 1 more than the last. A cell of mud
//! waits for two extra rings before it is expanded, and a slide is followed back by one cell in each ring. The first
//! value that a cell gets is therefore its best.

use std::collections::VecDeque;

use super::{CostGrid, ValueGrid};
use crate::maze::{Board, Cell, Direction, Exits, KeyRing, Position, Tile};

/// The search that fills a [`CostGrid`]. It can be run one cell at a time.
#[derive(Clone, Debug)]
pub(crate) struct CostWave {
    costs: CostGrid,
    /// The entries that have not been expanded yet, cheapest first.
    front: VecDeque<Entry>,
    /// How many values have been assigned.
    reached: usize,
}

/// An entry of the queue: a racer, on a cell and with a set of keys, whose cost to a goal is known.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The cell's index in reading order.
    index: u32,
    keys: KeyRing,
    /// The sides from which the cell can be entered. They are read when the entry is queued, so that expanding the
    /// entry does not wait for memory.
    sides: Exits,
    tile: Tile,
    /// The cost from this cell to a goal. In mud, it grows by 1 for each ring that the entry has waited.
    cost: u32,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    /// The racer has stopped on the cell. The entry is expanded after `rings_to_wait` more rings.
    Standing { rings_to_wait: u8 },
    /// The racer is passing over ice or a bridge in this direction.
    Sliding(Direction),
}

impl CostWave {
    pub fn new(board: &Board) -> Self {
        let useful_keys = board.useful_keys();
        let grids = (0..=useful_keys.index()).map(|_| ValueGrid::blank(board.size())).collect();
        let mut wave = Self { costs: CostGrid { grids, useful_keys }, front: VecDeque::new(), reached: 0 };
        for keys in useful_keys.subsets() {
            for &goal in board.goals() {
                let sides = board.exits(goal);
                let index = board.size().index(goal) as u32;
                wave.record_standing(Entry {
                    index,
                    keys,
                    sides,
                    tile: Tile::Floor,
                    cost: 0,
                    motion: Motion::Standing { rings_to_wait: 0 },
                });
            }
        }
        wave
    }

    /// Runs the search to its end.
    pub(super) fn finish(mut self, board: &Board) -> CostGrid {
        while let Some(entry) = self.front.pop_front() {
            self.process(board, entry);
        }
        self.costs
    }

    /// The values so far.
    pub fn costs(&self) -> &CostGrid {
        &self.costs
    }

    /// How many values have been assigned, in all the grids together.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Returns a function that tells whether a cell has a value for these `keys` but has not been expanded yet.
    pub fn front(&self, board: &Board, keys: KeyRing) -> impl Fn(Cell) -> bool + use<> {
        let size = board.size();
        let mut is_in_front = vec![false; size.cell_count()];
        for entry in self.front.iter().filter(|entry| entry.keys == keys) {
            is_in_front[entry.index as usize] |= matches!(entry.motion, Motion::Standing { .. });
        }
        move |cell| is_in_front[size.index(cell)]
    }

    /// The greatest cost so far.
    pub fn reach(&self) -> u32 {
        let farthest = || self.costs.grids.iter().map(ValueGrid::farthest).max().unwrap_or_default();
        self.front.back().map_or_else(farthest, |entry| entry.cost)
    }

    /// Runs until one cell has been expanded, and returns that cell with its keys. Returns `None` when the grids are
    /// full.
    pub fn step(&mut self, board: &Board) -> Option<Position> {
        loop {
            let entry = self.front.pop_front()?;
            self.process(board, entry);
            if entry.motion == (Motion::Standing { rings_to_wait: 0 }) {
                return Some(Position { cell: board.size().cell(entry.index as usize), keys: entry.keys });
            }
        }
    }

    /// Handles one entry of the queue. The entry either waits for another ring, or passes its cost on.
    #[inline(always)]
    fn process(&mut self, board: &Board, entry: Entry) {
        match entry.motion {
            Motion::Standing { rings_to_wait: 0 } => self.expand_standing(board, entry),
            Motion::Standing { rings_to_wait } => {
                let motion = Motion::Standing { rings_to_wait: rings_to_wait - 1 };
                self.front.push_back(Entry { cost: entry.cost + 1, motion, ..entry });
            }
            Motion::Sliding(direction) if entry.sides.contains(direction.opposite()) => {
                self.step_back(board, entry, direction);
            }
            Motion::Sliding(_) => {}
        }
    }

    /// Follows back each move after which a racer stops on the cell of `entry`, holding its keys.
    #[inline(always)]
    fn expand_standing(&mut self, board: &Board, entry: Entry) {
        if let Tile::Floor | Tile::Mud = entry.tile {
            return entry.sides.for_each(|side| self.step_back(board, entry, side.opposite()));
        }
        let at = Position { cell: board.size().cell(entry.index as usize), keys: entry.keys };
        let cell = board.twin(at.cell).unwrap_or(at.cell);
        let entered = Entry { index: board.size().index(cell) as u32, ..entry };
        for direction in board.exits(cell).map(Direction::opposite) {
            if entry.tile.is_slippery() && board.allows(at, direction) {
                continue;
            }
            self.step_back(board, entered, direction);
            if let Tile::Key(key) = entry.tile
                && at.keys.has(key)
            {
                self.step_back(board, Entry { keys: at.keys.without(key), ..entered }, direction);
            }
        }
    }

    /// Passes the cost on to the cell from which a move in `direction` leads to `entered`.
    #[inline(always)]
    fn step_back(&mut self, board: &Board, entered: Entry, direction: Direction) {
        let index = board.size().index_towards(entered.index as usize, direction.opposite());
        let tile = board.tile_at(index);
        if !tile.leads_to(entered.tile, direction, entered.keys) {
            return;
        }
        let sides = board.exit_table()[index];
        let motion = Motion::Sliding(direction);
        let sliding = Entry { index: index as u32, keys: entered.keys, sides, tile, cost: entered.cost + 1, motion };
        // If `entered` is floor or mud, it already has its value. Not looking back at it halves the work in a corridor.
        let is_plain = matches!(entered.tile, Tile::Floor | Tile::Mud);
        let sides = if is_plain { sides.without(direction) } else { sides };
        self.record_standing(Entry {
            sides,
            motion: Motion::Standing { rings_to_wait: tile.cost() as u8 - 1 },
            ..sliding
        });
        if tile.is_slippery() {
            self.front.push_back(sliding);
        }
    }

    /// Records the cost of a racer who stands on a cell, and queues the entry. Does nothing if the cell already has a
    /// value for these keys.
    #[inline(always)]
    fn record_standing(&mut self, entry: Entry) {
        let Entry { keys, cost, .. } = entry;
        let index = entry.index as usize;
        // A racer who stands on a key holds it. So the grid without that key copies this cell's value from the grid
        // with the key.
        let key = match entry.tile {
            Tile::Key(key) if self.costs.useful_keys.has(key) => Some(key),
            _ => None,
        };
        if key.is_some_and(|key| !keys.has(key)) || !self.costs.grids[keys.index()].fill_in(index, cost) {
            return;
        }
        if let Some(key) = key {
            self.costs.grids[keys.without(key).index()].fill_in(index, cost);
        }
        self.reached += 1;
        self.front.push_back(entry);
    }
}
