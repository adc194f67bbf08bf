//! Carries anything that walks from one cell to the next.

use bevy::prelude::*;

use super::{InRound, Tick, TickStep};
use crate::{
    maze::{Cell, Direction},
    setup::{Speed, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, advance_movers.in_set(TickStep::Move));
}

#[derive(Component, Clone, Debug)]
#[require(InRound)]
pub struct Mover {
    pub speed: Speed,
    cell: Cell,
    step: Option<Direction>,
    last_step: Option<Direction>,
    /// Towards [`Speed::PROGRESS_PER_CELL`]. The remainder carries over, so no speed is rounded to whole ticks.
    progress: u32,
    moves: u32,
}

/// Every move that a mover has made: the cell it left, and the way it went.
#[derive(Component, Default, Deref)]
pub struct Trail(Vec<(Cell, Direction)>);

impl Mover {
    pub(super) fn new(cell: Cell, speed: Speed) -> Self {
        Self { speed, cell, step: None, last_step: None, progress: 0, moves: 0 }
    }

    /// The cell that it stands on, or is leaving.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The move under way.
    pub fn step(&self) -> Option<Direction> {
        self.step
    }

    /// The move under way, or else the one that brought it here.
    pub fn heading(&self) -> Option<Direction> {
        self.step.or(self.last_step)
    }

    /// How much of the move under way is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.progress as f32 / Speed::PROGRESS_PER_CELL as f32
    }

    /// Moves completed.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The time that it needs for `moves` more, the one under way included.
    pub fn time_for(&self, moves: u32) -> Ticks {
        let progress = (u64::from(moves) * u64::from(Speed::PROGRESS_PER_CELL)).saturating_sub(self.progress.into());
        Ticks(progress.div_ceil(self.speed.progress_per_tick().into()).try_into().unwrap_or(u32::MAX))
    }

    /// Where it will stand when the move under way is done.
    pub fn destination(&self) -> Cell {
        self.step.map_or(self.cell, |step| self.cell.towards(step))
    }

    /// Whether the two are within 0.6 of a cell. That is less than a wall keeps them apart, and more
    /// than they can close in a tick, so two that swap cells head-on always touch.
    pub(super) fn touches(&self, other: &Self) -> bool {
        let [x, y] = self.position();
        let [other_x, other_y] = other.position();
        x.abs_diff(other_x) + y.abs_diff(other_y) < u64::from(Speed::PROGRESS_PER_CELL) * 6 / 10
    }

    fn position(&self) -> [i64; 2] {
        let (dx, dy) = self.step.map_or((0, 0), Direction::offset);
        let along = |cell: u32, sign: i32| {
            i64::from(cell) * i64::from(Speed::PROGRESS_PER_CELL) + i64::from(sign) * i64::from(self.progress)
        };
        [along(self.cell.x, dx), along(self.cell.y, dy)]
    }

    pub fn put_at(&mut self, cell: Cell) {
        *self = Self { moves: self.moves, ..Self::new(cell, self.speed) };
    }

    pub(super) fn is_ready(&self) -> bool {
        self.step.is_none()
    }

    pub(super) fn start(&mut self, direction: Direction) {
        self.step = Some(direction);
    }
}

fn advance_movers(mut movers: Query<(&mut Mover, Option<&mut Trail>)>) {
    for (mut mover, trail) in &mut movers {
        let Some(direction) = mover.step else {
            mover.progress = 0;
            continue;
        };
        mover.progress += mover.speed.progress_per_tick();
        if mover.progress >= Speed::PROGRESS_PER_CELL {
            if let Some(mut trail) = trail {
                trail.0.push((mover.cell, direction));
            }
            mover.progress -= Speed::PROGRESS_PER_CELL;
            mover.cell = mover.cell.towards(direction);
            mover.last_step = mover.step.take();
            mover.moves += 1;
        }
    }
}
