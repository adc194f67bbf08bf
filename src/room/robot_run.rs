//! Plays the run of a room's own robot from its steps. The host does so to time it, and each client to draw it.

use super::protocol::{RoomIntent, TimedIntent};
use crate::{
    game::{Clock, Lane},
    setup::{Intent, Ticks},
};

/// Plays `steps` in `lane` as fast as its robot can, until it arrives or the race clock reaches `limit`. Returns the
/// intents that this took. A move that continues a slide takes a step, and needs no intent.
pub(super) fn play(lane: &mut Lane, steps: &[RoomIntent], limit: Ticks) -> Vec<TimedIntent> {
    let mut intents = Vec::new();
    while !lane.is_done() && lane.played() < Clock::COUNTDOWN + limit {
        let step = steps.get(lane.mover().moves() as usize).copied().filter(|_| lane.can_step());
        intents.extend(step.map(|step| TimedIntent(lane.played(), step)));
        lane.play_tick(step.map(Intent::from).as_slice());
    }
    intents
}
