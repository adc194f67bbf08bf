//! Carries anything that walks from one cell to the next.

use bevy::prelude::*;

use super::{Course, InRound, Tick, TickStep};
use crate::{
    maze::{Board, Cell, Direction, Move, Position},
    search::CostGrid,
    setup::{Speed, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, advance_movers.in_set(TickStep::Move));
}

#[derive(Component, Clone, Debug)]
#[require(InRound)]
pub struct Mover {
    pub speed: Speed,
    position: Position,
    under_way: Option<Move>,
    last_step: Option<Direction>,
    /// [`Speed::PROGRESS_PER_CELL`] for each unit of cost. The remainder carries over, so no speed is rounded to whole ticks.
    progress: u32,
    moves: u32,
    spent: u32,
}

/// Every move that a mover has made: the cell it left, and the way it went.
#[derive(Component, Default, Deref)]
pub struct Trail(Vec<(Cell, Direction)>);

impl Mover {
    pub(super) fn new(cell: Cell, speed: Speed) -> Self {
        Self { speed, position: cell.into(), under_way: None, last_step: None, progress: 0, moves: 0, spent: 0 }
    }

    /// The cell that it stands on, or is leaving.
    pub fn cell(&self) -> Cell {
        self.position.cell
    }

    /// [`Mover::cell`], with the keys that it holds.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The move under way.
    pub fn step(&self) -> Option<Direction> {
        self.under_way.map(|made| made.direction)
    }

    /// The move under way, or else the one that brought it here.
    pub fn heading(&self) -> Option<Direction> {
        self.step().or(self.last_step)
    }

    /// How much of the move under way is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.progress as f32 / (self.under_way.map_or(1, |made| made.cost) * Speed::PROGRESS_PER_CELL) as f32
    }

    /// Moves completed.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The cost of those moves.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// The least that the rest of the way can cost, the move under way included. `None` in a trap, or on the way into one.
    pub fn cost_to_go(&self, board: &Board, values: &CostGrid) -> Option<u32> {
        match self.step() {
            Some(direction) => values.cost_via(board, self.position, direction),
            None => values.cost(self.position),
        }
    }

    /// The move under way, and the best route from there.
    pub fn way_on(&self, board: &Board, values: &CostGrid) -> impl Iterator<Item = Move> {
        values.walk_starting_with(board, self.under_way.or_else(|| values.walk(board, self.position).next()))
    }

    /// Where it can next be steered.
    pub fn next_stop(&self, board: &Board) -> Position {
        let last = self.step().and_then(|direction| board.stride(self.position, direction).last());
        last.map_or(self.position, |made| made.to)
    }

    /// The time that it needs for moves of this `cost`, the one under way included.
    pub fn time_for(&self, cost: u32) -> Ticks {
        let progress = (u64::from(cost) * u64::from(Speed::PROGRESS_PER_CELL)).saturating_sub(self.progress.into());
        self.speed.time_for_progress(progress)
    }

    /// The cell that it stands on, or is entering.
    pub fn destination(&self) -> Cell {
        self.step().map_or(self.cell(), |step| self.cell().towards(step))
    }

    /// Whether the two are within 0.6 of a cell. That is less than a wall keeps them apart, and more
    /// than they can close in a tick, so two that swap cells head-on always touch.
    pub(super) fn touches(&self, other: &Self) -> bool {
        let [x, y] = self.exact_place();
        let [other_x, other_y] = other.exact_place();
        x.abs_diff(other_x) + y.abs_diff(other_y) < u64::from(Speed::PROGRESS_PER_CELL) * 6 / 10
    }

    fn exact_place(&self) -> [i64; 2] {
        let (dx, dy) = self.step().map_or((0, 0), Direction::offset);
        let along = |cell: u32, sign: i32| {
            i64::from(cell) * i64::from(Speed::PROGRESS_PER_CELL) + i64::from(sign) * i64::from(self.progress)
        };
        [along(self.cell().x, dx), along(self.cell().y, dy)]
    }

    pub fn put_at(&mut self, cell: Cell) {
        *self = Self { moves: self.moves, spent: self.spent, ..Self::new(cell, self.speed) };
    }

    pub(super) fn is_ready(&self) -> bool {
        self.under_way.is_none()
    }

    pub(super) fn start(&mut self, board: &Board, direction: Direction) {
        self.under_way = board.make_move(self.position, direction);
    }
}

fn advance_movers(course: Res<Course>, mut movers: Query<(&mut Mover, Option<&mut Trail>)>) {
    for (mut mover, trail) in &mut movers {
        let Some(made) = mover.under_way else {
            mover.progress = 0;
            continue;
        };
        mover.progress += mover.speed.progress_per_tick();
        if let Some(remainder) = mover.progress.checked_sub(made.cost * Speed::PROGRESS_PER_CELL) {
            if let Some(mut trail) = trail {
                trail.0.push((made.from, made.direction));
            }
            mover.progress = remainder;
            mover.position = made.to;
            mover.last_step = Some(made.direction);
            // On ice it is never ready, so presses wait as they do during any move.
            mover.under_way = course.next_slide_move(made);
            mover.moves += 1;
            mover.spent += made.cost;
        }
    }
}
