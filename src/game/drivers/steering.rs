//! Turns presses and releases into moves: taps, the queue, running and auto-run.

use std::{collections::VecDeque, mem};

use bevy::prelude::*;

use crate::{
    game::Mover,
    maze::{Board, Direction, Exits, Tile},
    setup::{Intent, Movement, Rules, Ticks},
};

/// Under the first rules, presses beyond this many were dropped.
const MOST_WAITING_IN_V1: usize = 3;

/// Keys are seen once a frame, so at 30 frames a second a tap of 0.1 s can seem this long.
/// A key that has made its move makes no second one until it is older.
const LONGEST_TAP: Ticks = Ticks(16);

#[derive(Component, Debug)]
pub struct Steering {
    movement: Movement,
    rules: Rules,
    /// Oldest first.
    held: Vec<HeldKey>,
    /// Presses of this tick.
    fresh: VecDeque<Direction>,
    /// Presses made during a move.
    waiting: VecDeque<Direction>,
    running: bool,
    /// For how long no key has been held.
    idle: Ticks,
    /// A move was under way in the last tick, so this is an arrival and not a standing start.
    was_moving: bool,
    has_started: bool,
    bumps: Option<Bump>,
}

#[derive(Clone, Copy, Debug)]
struct HeldKey {
    direction: Direction,
    age: Ticks,
    has_moved: bool,
}

/// The latest press that was refused, because its way was blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bump {
    pub direction: Direction,
    /// How many there have been, so that two alike can be told apart.
    pub count: u32,
}

impl Steering {
    pub(super) fn new(movement: Movement, rules: Rules) -> Self {
        Self {
            movement,
            rules,
            held: Vec::new(),
            fresh: VecDeque::new(),
            waiting: VecDeque::new(),
            running: false,
            idle: Ticks::ZERO,
            was_moving: false,
            has_started: false,
            bumps: None,
        }
    }

    pub fn last_bump(&self) -> Option<Bump> {
        self.bumps
    }

    pub fn has_waiting_presses(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The key that has made its first move and may yet turn out to be a run, with the time until it does.
    pub fn wind_up(&self) -> Option<(Direction, Ticks)> {
        let key = self.held.last().filter(|key| key.has_moved && !self.movement.auto_run)?;
        let runs_at = if self.running { LONGEST_TAP + Ticks(1) } else { self.movement.hold_to_run };
        (key.age < runs_at).then_some((key.direction, runs_at - key.age))
    }

    /// Forgets the presses that were meant for where the player was.
    pub(in crate::game) fn start_afresh(&mut self) {
        self.waiting.clear();
        self.was_moving = false;
    }

    /// Call once a tick, before [`Steering::decide`].
    pub(super) fn listen(&mut self, intents: &[Intent]) {
        self.fresh.clear();
        self.held.iter_mut().for_each(|key| key.age.advance());
        for &intent in intents {
            match intent {
                Intent::Press(direction) => {
                    self.held.retain(|key| key.direction != direction);
                    self.held.push(HeldKey { direction, age: Ticks::ZERO, has_moved: false });
                    self.fresh.push_back(direction);
                }
                Intent::Release(direction) => self.held.retain(|key| key.direction != direction),
                Intent::LetGo => {
                    *self = Self {
                        has_started: self.has_started,
                        bumps: self.bumps,
                        ..Self::new(self.movement, self.rules)
                    }
                }
                _ => {}
            }
        }
        self.idle = if self.held.is_empty() { self.idle + Ticks(1) } else { Ticks::ZERO };
        self.running &= self.idle < self.movement.run_grace;
        self.running |= self.held.iter().any(|key| key.age >= self.movement.hold_to_run);
    }

    /// The move to start in this tick, if any.
    pub(super) fn decide(&mut self, board: &Board, mover: &Mover) -> Option<Direction> {
        if !mem::replace(&mut self.has_started, true) {
            self.running |= self.held.iter().any(|key| key.age > Ticks::ZERO);
        }
        // Here the way back may be the right one, so auto-run stops as it does at a fork.
        self.was_moving &= !matches!(board.tile(mover.cell()), Tile::Ice | Tile::Portal(_) | Tile::Key(_));
        let chosen = mover.is_ready().then(|| self.choose(board.ways(mover.position()), mover.heading())).flatten();
        let room = match self.rules {
            Rules::V1 => MOST_WAITING_IN_V1 - self.waiting.len(),
            Rules::V2 => self.fresh.len(),
        };
        self.waiting.extend(self.fresh.drain(..).take(room));
        self.was_moving = chosen.is_some() || !mover.is_ready();

        // A newer press of the same key is a different tap, and its move is still to come.
        let moved = chosen.filter(|direction| !self.waiting.contains(direction));
        if let Some(key) = self.held.iter_mut().find(|key| Some(key.direction) == moved) {
            key.has_moved = true;
        }
        chosen
    }

    fn choose(&mut self, open: Exits, heading: Option<Direction>) -> Option<Direction> {
        let mut blocked = Vec::new();
        let chosen = loop {
            match self.waiting.pop_front().or_else(|| self.fresh.pop_front()) {
                Some(direction) if open.contains(direction) => break Some(direction),
                // A blocked press is dropped in the same tick, so it never delays the next.
                Some(direction) => blocked.push(direction),
                None => break self.go_on(open, heading),
            }
        };
        // A key that is held while the racer moves on has not been refused. It takes the next opening.
        let is_an_early_turn =
            |direction: Direction| chosen.is_some() && self.held.iter().any(|key| key.direction == direction);
        if let Some(direction) = blocked.into_iter().rfind(|&direction| !is_an_early_turn(direction)) {
            self.bumps = Some(Bump { direction, count: self.bumps.map_or(1, |last| last.count + 1) });
        }
        chosen
    }

    /// The move that needs no press: along a corridor with auto-run, or where a held key points.
    fn go_on(&self, mut open: Exits, heading: Option<Direction>) -> Option<Direction> {
        if let (true, Some(heading)) = (self.movement.auto_run, heading) {
            // After two bends a held key points back the way it came. Only a new press turns round.
            open = open.without(heading.opposite());
            if self.was_moving && open.len() == 1 {
                return open.next();
            }
        }
        if !self.running {
            return None;
        }
        let mut overruled = Exits::NONE;
        let key = self.held.iter().rev().find(|key| {
            overruled.set(key.direction.opposite(), true);
            open.contains(key.direction) && !overruled.contains(key.direction)
        })?;
        (!key.has_moved || key.age > LONGEST_TAP).then_some(key.direction)
    }
}
