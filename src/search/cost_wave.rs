//! Fills the grids of costs, backwards from the goals.
//!
//! It needs no priority queue. Each ring of the wave costs 1 more than the last, so mud waits for two more rings,
//! and a slide is followed back a cell in each ring. The first value that a cell gets is then its best.

use std::collections::VecDeque;

use super::{CostGrid, ValueGrid};
use crate::maze::{Board, Cell, Direction, Exits, KeyRing, Position, Tile};

#[derive(Clone, Debug)]
pub(crate) struct CostWave {
    costs: CostGrid,
    front: VecDeque<Ripple>,
    /// How many values have been given.
    reached: usize,
}

/// A racer from whom the way to a goal is known.
#[derive(Clone, Copy, Debug)]
struct Ripple {
    index: u32,
    keys: KeyRing,
    /// The sides from which the cell can be entered. They are read early, so that spreading does not wait for memory.
    sides: Exits,
    tile: Tile,
    /// Of the way on from here. In mud, it grows by what has been waited.
    cost: u32,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Standing { rings_to_wait: u8 },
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
                wave.stand(Ripple {
                    index,
                    keys,
                    sides,
                    tile: Tile::Floor,
                    cost: 0,
                    state: State::Standing { rings_to_wait: 0 },
                });
            }
        }
        wave
    }

    pub(super) fn finish(mut self, board: &Board) -> CostGrid {
        while let Some(ripple) = self.front.pop_front() {
            self.spread(board, ripple);
        }
        self.costs
    }

    /// The values so far.
    pub fn costs(&self) -> &CostGrid {
        &self.costs
    }

    /// How many values have been given, in all the grids.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Tells whether a cell has a value for these `keys`, and has not yet passed it on.
    pub fn front(&self, board: &Board, keys: KeyRing) -> impl Fn(Cell) -> bool + use<> {
        let size = board.size();
        let mut is_in_front = vec![false; size.cell_count()];
        for ripple in self.front.iter().filter(|ripple| ripple.keys == keys) {
            is_in_front[ripple.index as usize] |= matches!(ripple.state, State::Standing { .. });
        }
        move |cell| is_in_front[size.index(cell)]
    }

    /// The greatest cost so far.
    pub fn reach(&self) -> u32 {
        let farthest = || self.costs.grids.iter().map(ValueGrid::farthest).max().unwrap_or_default();
        self.front.back().map_or_else(farthest, |ripple| ripple.cost)
    }

    /// Goes on until a cell has passed on its value, and returns that. `None` when the grids are full.
    pub fn step(&mut self, board: &Board) -> Option<Position> {
        loop {
            let ripple = self.front.pop_front()?;
            self.spread(board, ripple);
            if ripple.state == (State::Standing { rings_to_wait: 0 }) {
                return Some(Position { cell: board.size().cell(ripple.index as usize), keys: ripple.keys });
            }
        }
    }

    #[inline(always)]
    fn spread(&mut self, board: &Board, ripple: Ripple) {
        match ripple.state {
            State::Standing { rings_to_wait: 0 } => self.reach_those_who_stop(board, ripple),
            State::Standing { rings_to_wait } => {
                let state = State::Standing { rings_to_wait: rings_to_wait - 1 };
                self.front.push_back(Ripple { cost: ripple.cost + 1, state, ..ripple });
            }
            State::Sliding(direction) if ripple.sides.contains(direction.opposite()) => {
                self.step_back(board, ripple, direction);
            }
            State::Sliding(_) => {}
        }
    }

    /// Follows back each move that leaves a racer standing as `ripple` does.
    #[inline(always)]
    fn reach_those_who_stop(&mut self, board: &Board, ripple: Ripple) {
        if let Tile::Floor | Tile::Mud = ripple.tile {
            return ripple.sides.for_each(|side| self.step_back(board, ripple, side.opposite()));
        }
        let at = Position { cell: board.size().cell(ripple.index as usize), keys: ripple.keys };
        let cell = board.twin(at.cell).unwrap_or(at.cell);
        let entered = Ripple { index: board.size().index(cell) as u32, ..ripple };
        for direction in board.exits(cell).map(Direction::opposite) {
            if ripple.tile.is_slippery() && board.allows(at, direction) {
                continue;
            }
            self.step_back(board, entered, direction);
            if let Tile::Key(key) = ripple.tile
                && at.keys.has(key)
            {
                self.step_back(board, Ripple { keys: at.keys.without(key), ..entered }, direction);
            }
        }
    }

    /// Passes the value on to the cell from which a move in `direction` leads to `entered`.
    #[inline(always)]
    fn step_back(&mut self, board: &Board, entered: Ripple, direction: Direction) {
        let index = board.size().index_towards(entered.index as usize, direction.opposite());
        let tile = board.tile_at(index);
        if !tile.leads_to(entered.tile, direction, entered.keys) {
            return;
        }
        let sides = board.exit_table()[index];
        let state = State::Sliding(direction);
        let sliding = Ripple { index: index as u32, keys: entered.keys, sides, tile, cost: entered.cost + 1, state };
        // Floor and mud have their value already, and not looking back at them is half of the work in a corridor.
        let is_plain = matches!(entered.tile, Tile::Floor | Tile::Mud);
        let sides = if is_plain { sides.without(direction) } else { sides };
        self.stand(Ripple { sides, state: State::Standing { rings_to_wait: tile.cost() as u8 - 1 }, ..sliding });
        if tile.is_slippery() {
            self.front.push_back(sliding);
        }
    }

    #[inline(always)]
    fn stand(&mut self, ripple: Ripple) {
        let Ripple { keys, cost, .. } = ripple;
        let index = ripple.index as usize;
        // Whoever stands on a key has it, so both grids take that cell's value from the one with the key.
        let key = match ripple.tile {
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
        self.front.push_back(ripple);
    }
}
