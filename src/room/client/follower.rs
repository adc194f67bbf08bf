//! Plays another machine's racer from its relayed intents, so that it can be drawn moving smoothly.
//!
//! The racer is shown a little in the past, by about as much as its intents have lately been late. An intent then nearly
//! always arrives before the tick that needs it. If one comes later, the racer is put back to that tick.

use std::collections::VecDeque;

use crate::{
    game::Lane,
    maze::Move,
    room::protocol::{MOST_INTENTS_IN_A_ROUND, TimedIntent},
    setup::{Intent, Ticks},
};

/// The delay that is added to an intent's lateness, to allow for jitter.
const MARGIN: Ticks = Ticks::from_millis(200);
/// An intent that is later than this was held up by a lost connection, and says nothing about the usual delay.
const LONGEST_DELAY: Ticks = Ticks::from_millis(1500);
/// A racer who is shown further behind than this jumps ahead. Otherwise it catches up at twice its speed.
const LONGEST_CATCH_UP: Ticks = Ticks::from_millis(1000);
/// The number of recent moves that are kept, to be drawn as a tail.
const TAIL_LENGTH: usize = 5;

pub struct Follower {
    shown: Playhead,
    /// The state just before the latest intents that have been played. No intent that is still to come is earlier.
    checkpoint: Playhead,
    intents: Vec<TimedIntent>,
    /// How far behind the client's own clock the racer is shown.
    delay: Ticks,
}

/// A racer's state at one tick.
#[derive(Clone)]
struct Playhead {
    lane: Lane,
    tail: VecDeque<Move>,
    /// The index of the first intent that has not been played.
    next_intent: usize,
}

impl Follower {
    /// Returns a follower of a racer whose first `intents` are known already.
    pub(super) fn new(lane: Lane, intents: Vec<TimedIntent>) -> Self {
        let shown = Playhead { lane, tail: VecDeque::new(), next_intent: 0 };
        Self { checkpoint: shown.clone(), shown, intents, delay: Ticks::ZERO }
    }

    pub fn lane(&self) -> &Lane {
        &self.shown.lane
    }

    /// Lists the racer's last few moves, oldest first.
    pub fn tail(&self) -> impl Iterator<Item = Move> {
        self.shown.tail.iter().copied()
    }

    /// Takes an intent that has arrived when the client's clock showed `now`. One that is out of order is dropped.
    pub(super) fn receive(&mut self, intent: TimedIntent, now: Ticks) {
        let tick = intent.0;
        if self.intents.last().is_some_and(|last| tick < last.0) || self.intents.len() >= MOST_INTENTS_IN_A_ROUND {
            return;
        }
        self.intents.push(intent);
        let needed = now - tick + MARGIN;
        if needed <= LONGEST_DELAY {
            // The delay rises at once and falls slowly, so that it stays near the worst of the recent intents.
            self.delay = needed.max(self.delay - Ticks(1));
        }
        if tick < self.shown.lane.played() {
            self.shown = self.checkpoint.clone();
            self.play_until(tick);
        }
    }

    /// Plays on to where the racer should be shown at `now`. Call this once for each tick.
    pub(super) fn advance(&mut self, now: Ticks) {
        let target = now - self.delay;
        let played = self.shown.lane.played();
        self.play_until(if target - played > LONGEST_CATCH_UP { target } else { target.min(played + Ticks(2)) });
    }

    fn play_until(&mut self, end: Ticks) {
        while self.shown.lane.played() < end {
            let tick = self.shown.lane.played();
            let due = self.intents[self.shown.next_intent..].iter().take_while(|intent| intent.0 == tick);
            let due: Vec<Intent> = due.map(|intent| intent.1.into()).collect();
            if !due.is_empty() {
                self.checkpoint = self.shown.clone();
            }
            self.shown.next_intent += due.len();
            self.shown.tail.extend(self.shown.lane.play_tick(&due));
            if self.shown.tail.len() > TAIL_LENGTH {
                self.shown.tail.pop_front();
            }
        }
    }
}
