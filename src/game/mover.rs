//! Moves racers and monsters from one cell to the next.

use bevy::prelude::*;

use super::{Course, InRound, Tick, TickStep};
use crate::{
    maze::{Board, Cell, Direction, Footing, Move, Position},
    search::CostGrid,
    setup::{Speed, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, advance_movers.in_set(TickStep::Move));
}

/// The position of a racer or a monster, and its progress through the current move.
#[derive(Component, Clone, Debug)]
#[require(InRound)]
pub struct Mover {
    pub speed: Speed,
    pub footing: Footing,
    /// The time for which the mover makes no progress, even in the middle of a move.
    stalled: Ticks,
    position: Position,
    /// The move that is being made, or `None` while the mover stands on a cell.
    current_move: Option<Move>,
    /// The direction of the last completed move.
    last_direction: Option<Direction>,
    /// The progress through the current move, which needs [`Speed::PROGRESS_PER_CELL`] for each unit of its cost. Any
    /// excess carries over to the next move, so that no speed is rounded to whole ticks.
    progress: u32,
    moves: u32,
    spent: u32,
}

/// Every move that a mover has completed, as the cell that it left and the direction in which it went.
#[derive(Component, Default, Deref)]
pub struct Trail(Vec<(Cell, Direction)>);

impl Mover {
    pub(super) fn new(cell: Cell, speed: Speed) -> Self {
        Self {
            speed,
            footing: Footing::default(),
            stalled: Ticks::ZERO,
            position: cell.into(),
            current_move: None,
            last_direction: None,
            progress: 0,
            moves: 0,
            spent: 0,
        }
    }

    /// Returns the cell that the mover stands on, or is leaving.
    pub fn cell(&self) -> Cell {
        self.position.cell
    }

    /// Returns [`Mover::cell`] together with the keys that the mover holds.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Returns the direction of the current move, or `None` while the mover stands still.
    pub fn step(&self) -> Option<Direction> {
        self.current_move.map(|made| made.direction)
    }

    /// Returns the direction of the current move, or else that of the last one.
    pub fn heading(&self) -> Option<Direction> {
        self.step().or(self.last_direction)
    }

    /// Returns how much of the current move is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.progress as f32 / (self.current_move.map_or(1, |made| made.cost) * Speed::PROGRESS_PER_CELL) as f32
    }

    /// Returns the number of completed moves.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Returns the total cost of the completed moves.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// Returns the least cost of reaching the exit, including the whole of the current move. Returns `None` in a trap,
    /// or on the way into one.
    pub fn cost_to_go(&self, board: &Board, values: &CostGrid) -> Option<u32> {
        match self.step() {
            Some(direction) => values.cost_via(board, self.position, direction),
            None => values.cost(self.position),
        }
    }

    /// Returns the current move, if there is one, followed by the best route from there.
    pub fn way_on(&self, board: &Board, values: &CostGrid) -> impl Iterator<Item = Move> {
        values.walk_starting_with(board, self.current_move.or_else(|| values.walk(board, self.position).next()))
    }

    /// Works like [`Mover::way_on`], but allows for the mud and ice that this mover's footing ignores. Each call
    /// searches the whole board.
    pub(super) fn own_best_route(&self, board: &Board) -> Vec<Move> {
        let board = self.footing.effective_board(board);
        self.way_on(&board, &CostGrid::new(&board)).collect()
    }

    /// Returns the next position at which the mover can be steered. On ice, that is the end of the slide.
    pub fn next_stop(&self, board: &Board) -> Position {
        let last = self.step().and_then(|direction| board.stride(self.position, direction).last());
        last.map_or(self.position, |made| made.to)
    }

    /// Returns the time that the mover needs for moves of this total `cost`, of which the current move is the first.
    pub fn time_for(&self, cost: u32) -> Ticks {
        let progress = (u64::from(cost) * u64::from(Speed::PROGRESS_PER_CELL)).saturating_sub(self.progress.into());
        self.speed.time_for_progress(progress)
    }

    /// Returns the time that the mover needs to reach the exit by the best route.
    pub fn time_to_exit(&self, board: &Board, values: &CostGrid) -> Ticks {
        self.stalled + self.time_for(self.way_on(board, values).map(|made| self.footing.cost_of(board, made)).sum())
    }

    /// Stops the mover for `time`, in addition to any time for which it is stopped already.
    pub(super) fn stall(&mut self, time: Ticks) {
        self.stalled = self.stalled + time;
    }

    pub fn is_stalled(&self) -> bool {
        self.stalled > Ticks::ZERO
    }

    /// Whether the mover is on `cell`, is entering it, or is about to come out of a portal there.
    pub(super) fn occupies(&self, cell: Cell) -> bool {
        cell == self.cell() || cell == self.destination() || self.current_move.is_some_and(|made| made.to.cell == cell)
    }

    /// Returns the cell that the mover stands on, or is entering.
    pub fn destination(&self) -> Cell {
        self.step().map_or(self.cell(), |step| self.cell().towards(step))
    }

    /// Whether two movers are within 0.6 of a cell of each other. A wall keeps them further apart than that, and they
    /// cannot close that distance in one tick, so two movers that swap cells head-on always touch.
    pub(super) fn touches(&self, other: &Self) -> bool {
        let [x, y] = self.exact_coordinates();
        let [other_x, other_y] = other.exact_coordinates();
        x.abs_diff(other_x) + y.abs_diff(other_y) < u64::from(Speed::PROGRESS_PER_CELL) * 6 / 10
    }

    /// Returns x and y in units of progress, including the part of the current move that is done.
    fn exact_coordinates(&self) -> [i64; 2] {
        let (dx, dy) = self.step().map_or((0, 0), Direction::offset);
        let along = |cell: u32, sign: i32| {
            i64::from(cell) * i64::from(Speed::PROGRESS_PER_CELL) + i64::from(sign) * i64::from(self.progress)
        };
        [along(self.cell().x, dx), along(self.cell().y, dy)]
    }

    /// Places the mover on `cell`, standing still and without keys. Its speed, move count and total cost are kept.
    pub fn put_at(&mut self, cell: Cell) {
        *self = Self { moves: self.moves, spent: self.spent, ..Self::new(cell, self.speed) };
    }

    /// Whether the mover stands on a cell, and so can start a move.
    pub(super) fn is_ready(&self) -> bool {
        self.current_move.is_none()
    }

    /// Starts a move in `direction`, unless the way is blocked.
    pub(super) fn start(&mut self, board: &Board, direction: Direction) {
        self.current_move = self.footing.make_move(board, self.position, direction);
    }

    /// Makes one tick's progress, and returns the move that this completes, if any.
    pub(super) fn advance(&mut self, board: &Board) -> Option<Move> {
        if self.is_stalled() {
            self.stalled = self.stalled - Ticks(1);
            return None;
        }
        let Some(made) = self.current_move else {
            self.progress = 0;
            return None;
        };
        self.progress += self.speed.progress_per_tick();
        self.progress = self.progress.checked_sub(made.cost * Speed::PROGRESS_PER_CELL)?;
        self.position = made.to;
        self.last_direction = Some(made.direction);
        // A slide goes straight into its next move, so presses wait for its end as they do during any move.
        self.current_move = self.footing.next_slide_move(board, made);
        self.moves += 1;
        self.spent += made.cost;
        Some(made)
    }
}

/// These methods let a simulation skip the ticks in which a mover only makes progress.
#[cfg(test)]
impl Mover {
    /// Returns the number of ticks before the one that ends the current move, or `None` while the mover stands still.
    pub(super) fn quiet_ticks(&self) -> Option<Ticks> {
        self.current_move.map(|made| self.stalled + self.time_for(made.cost) - Ticks(1))
    }

    /// Has the same effect on the mover as playing `ticks`, which must not exceed [`Mover::quiet_ticks`].
    pub(super) fn skip(&mut self, ticks: Ticks) {
        let active = ticks - self.stalled;
        self.stalled = self.stalled - ticks;
        if self.current_move.is_some() {
            self.progress += active.0 * self.speed.progress_per_tick();
        } else if active > Ticks::ZERO {
            self.progress = 0;
        }
    }
}

fn advance_movers(course: Res<Course>, mut movers: Query<(&mut Mover, Option<&mut Trail>)>) {
    for (mut mover, trail) in &mut movers {
        if let (Some(made), Some(mut trail)) = (mover.advance(&course), trail) {
            trail.0.push((made.from, made.direction));
        }
    }
}
