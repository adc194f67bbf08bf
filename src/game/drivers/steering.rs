//! Turns key presses and releases into moves. It handles taps, queued presses, running and auto-run.

use std::{collections::VecDeque, mem};

use bevy::prelude::*;

use crate::{
    game::Mover,
    maze::{Board, Direction, Exits, Tile},
    setup::{Intent, Movement, Rules, Ticks},
};

/// Under [`Rules::V1`], a press is dropped if this many are already queued.
const MOST_QUEUED_IN_V1: usize = 3;

/// The longest that a tap can appear to last. Keys are read once a frame, so at 30 frames a second a tap of 0.1 s can
/// seem this long. A key that has made its move makes no second one until it has been held for longer.
const LONGEST_TAP: Ticks = Ticks(16);

/// The state of one racer's direction keys, from which its next move is chosen.
#[derive(Component, Clone, Debug)]
pub struct Steering {
    movement: Movement,
    rules: Rules,
    /// The keys that are down, oldest first.
    held: Vec<HeldKey>,
    /// The presses of this tick.
    new_presses: VecDeque<Direction>,
    /// The presses that were made during a move, and wait for their turn.
    queued_presses: VecDeque<Direction>,
    /// Whether a held key keeps the racer moving.
    running: bool,
    /// How long it has been since any key was down.
    time_without_keys: Ticks,
    /// Whether the racer was moving in the last tick. Auto-run continues a movement, but never starts one.
    was_moving: bool,
    /// Whether the racer has had its first chance to move. A key that is held before then runs at once.
    has_started: bool,
    last_bump: Option<Bump>,
}

#[derive(Clone, Copy, Debug)]
struct HeldKey {
    direction: Direction,
    age: Ticks,
    has_moved: bool,
}

/// A press that was refused because its direction was blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bump {
    pub direction: Direction,
    /// The number of bumps so far, by which two bumps in the same direction can be told apart.
    pub count: u32,
}

impl Steering {
    pub(in crate::game) fn new(movement: Movement, rules: Rules) -> Self {
        Self {
            movement,
            rules,
            held: Vec::new(),
            new_presses: VecDeque::new(),
            queued_presses: VecDeque::new(),
            running: false,
            time_without_keys: Ticks::ZERO,
            was_moving: false,
            has_started: false,
            last_bump: None,
        }
    }

    pub fn last_bump(&self) -> Option<Bump> {
        self.last_bump
    }

    pub fn has_queued_presses(&self) -> bool {
        !self.queued_presses.is_empty()
    }

    /// Returns the direction of a held key that has made its first move but does not run yet, and the time until it
    /// does.
    pub fn time_until_running(&self) -> Option<(Direction, Ticks)> {
        let key = self.held.last().filter(|key| key.has_moved && !self.movement.auto_run)?;
        let runs_at = if self.running { LONGEST_TAP + Ticks(1) } else { self.movement.hold_to_run };
        (key.age < runs_at).then_some((key.direction, runs_at - key.age))
    }

    /// Drops the queued presses and stops auto-run. This is for a racer that has been put somewhere else.
    pub(in crate::game) fn clear_queue(&mut self) {
        self.queued_presses.clear();
        self.was_moving = false;
    }

    /// Applies this tick's presses and releases. Call this once a tick, before [`Steering::next_move`].
    pub(in crate::game) fn track_keys(&mut self, intents: &[Intent]) {
        self.new_presses.clear();
        self.held.iter_mut().for_each(|key| key.age.advance());
        for &intent in intents {
            match intent {
                Intent::Press(direction) => {
                    self.held.retain(|key| key.direction != direction);
                    self.held.push(HeldKey { direction, age: Ticks::ZERO, has_moved: false });
                    self.new_presses.push_back(direction);
                }
                Intent::Release(direction) => self.held.retain(|key| key.direction != direction),
                Intent::LetGo => {
                    *self = Self {
                        has_started: self.has_started,
                        last_bump: self.last_bump,
                        ..Self::new(self.movement, self.rules)
                    }
                }
                _ => {}
            }
        }
        self.time_without_keys = if self.held.is_empty() { self.time_without_keys + Ticks(1) } else { Ticks::ZERO };
        self.running &= self.time_without_keys < self.movement.run_grace;
        self.running |= self.held.iter().any(|key| key.age >= self.movement.hold_to_run);
    }

    /// Returns the move to start in this tick, if any, and queues the presses that were not used.
    pub(in crate::game) fn next_move(&mut self, board: &Board, mover: &Mover) -> Option<Direction> {
        if !mem::replace(&mut self.has_started, true) {
            self.running |= self.held.iter().any(|key| key.age > Ticks::ZERO);
        }
        // On these tiles, turning back may be the right move, so auto-run stops as it does at a fork.
        self.was_moving &= !matches!(board.tile(mover.cell()), Tile::Ice | Tile::Portal(_) | Tile::Key(_));
        let chosen =
            mover.is_ready().then(|| self.choose_move(board.ways(mover.position()), mover.heading())).flatten();
        let room = match self.rules {
            Rules::V1 => MOST_QUEUED_IN_V1 - self.queued_presses.len(),
            Rules::V2 => self.new_presses.len(),
        };
        self.queued_presses.extend(self.new_presses.drain(..).take(room));
        self.was_moving = chosen.is_some() || !mover.is_ready();

        // A newer press of the same key is a different tap, and its move is still to come.
        let moved = chosen.filter(|direction| !self.queued_presses.contains(direction));
        if let Some(key) = self.held.iter_mut().find(|key| Some(key.direction) == moved) {
            key.has_moved = true;
        }
        chosen
    }

    /// Takes the oldest press whose direction is open, or else moves without a press. Records a bump for a blocked
    /// press.
    fn choose_move(&mut self, open: Exits, heading: Option<Direction>) -> Option<Direction> {
        let mut blocked = Vec::new();
        let chosen = loop {
            match self.queued_presses.pop_front().or_else(|| self.new_presses.pop_front()) {
                Some(direction) if open.contains(direction) => break Some(direction),
                // A blocked press is dropped in the same tick, so it never delays the next.
                Some(direction) => blocked.push(direction),
                None => break self.move_without_press(open, heading),
            }
        };
        // A key that is held while the racer moves on has not been refused. It takes the next opening.
        let is_an_early_turn =
            |direction: Direction| chosen.is_some() && self.held.iter().any(|key| key.direction == direction);
        if let Some(direction) = blocked.into_iter().rfind(|&direction| !is_an_early_turn(direction)) {
            self.last_bump = Some(Bump { direction, count: self.last_bump.map_or(1, |last| last.count + 1) });
        }
        chosen
    }

    /// Returns the move that needs no press: along a corridor with auto-run, or where a held key points while running.
    fn move_without_press(&self, mut open: Exits, heading: Option<Direction>) -> Option<Direction> {
        if let (true, Some(heading)) = (self.movement.auto_run, heading) {
            // After two bends, a held key points back the way the racer came. Only a new press may turn it round.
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
