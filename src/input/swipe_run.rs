//! Runs a racer to the next fork after a swipe. It taps a direction for each cell, so that the rules, the replays and
//! the rooms see only ordinary presses.

use bevy::prelude::*;

use crate::{
    game::{Controlled, Course, Intents, Mover, Phase, Steering, Waiting},
    maze::{Board, Direction, Position, Tile},
    setup::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Controlled, SwipeRun>();
    let stop = stop_after_a_catch.run_if(resource_exists_and_changed::<Phase>);
    app.add_systems(FixedPreUpdate, (stop, tap_directions).chain().run_if(resource_exists::<Course>));
}

/// What a racer still has to do for the swipes so far.
#[derive(Component, Default)]
pub(super) struct SwipeRun {
    /// Whether the racer is following a corridor.
    is_running: bool,
    /// The direction to take at the next fork.
    kept: Option<Direction>,
    /// The racer's count of moves when it last stood on a cell.
    moves: u32,
}

impl SwipeRun {
    /// Keeps a swipe for the next fork. A swipe against the racer's movement turns it round at once instead, unless it
    /// can be meant for that fork. Even then, a second such swipe turns it round.
    pub fn swipe(&mut self, direction: Direction, board: &Board, mover: &Mover) {
        let is_repeated = self.kept.replace(direction) == Some(direction);
        if let Some(heading) = mover.heading().filter(|heading| heading.opposite() == direction) {
            self.is_running &= !is_repeated && next_fork_offers(board, mover.next_stop(board), heading, direction);
        }
    }

    /// Returns the direction to tap for a racer that stands on a cell.
    fn next_tap(&mut self, board: &Board, mover: &Mover) -> Option<Direction> {
        // A racer that has arrived or given up no longer moves, and further taps would only fill its log.
        self.is_running &= std::mem::replace(&mut self.moves, mover.moves()) != mover.moves();
        let onward = mover.heading().and_then(|heading| only_way_on(board, mover.position(), heading));
        if self.is_running && onward.is_some() {
            return onward;
        }
        let kept = self.kept.take();
        let is_open = kept.is_some_and(|direction| board.ways(mover.position()).contains(direction));
        let was_running = std::mem::replace(&mut self.is_running, is_open);
        // A racer that was standing bumps into the wall, which shows that the swipe was noticed.
        kept.filter(|_| is_open || !was_running)
    }
}

/// Returns the way along a corridor. There is none at a fork, at a dead end, or on a tile where turning back may be right.
fn only_way_on(board: &Board, at: Position, heading: Direction) -> Option<Direction> {
    let mut onward = board.ways(at).without(heading.opposite());
    let is_a_corridor = onward.len() == 1 && !matches!(board.tile(at.cell), Tile::Ice | Tile::Portal(_) | Tile::Key(_));
    onward.next().filter(|_| is_a_corridor)
}

/// Whether the corridor that a racer is in ends at a fork from which it can go on in the `wanted` direction.
fn next_fork_offers(board: &Board, mut at: Position, mut heading: Direction, wanted: Direction) -> bool {
    // The limit is for a corridor that is a closed ring.
    for _ in 0..board.size().cell_count() {
        let onward = only_way_on(board, at, heading).and_then(|way| board.stride(at, way).last());
        let Some(made) = onward else { break };
        (at, heading) = (made.to, made.direction);
    }
    board.ways(at).without(heading.opposite()).contains(wanted)
}

fn stop_after_a_catch(phase: Res<Phase>, mut runs: Query<&mut SwipeRun>) {
    if *phase == Phase::Caught {
        runs.iter_mut().for_each(|mut run| *run = SwipeRun::default());
    }
}

type FreeToMove = (With<Controlled>, Without<Waiting>);

fn tap_directions(
    course: Res<Course>,
    phase: Res<Phase>,
    mut racers: Query<(&mut SwipeRun, &Mover, &Steering, &mut Intents), FreeToMove>,
) {
    for (mut run, mover, steering, mut intents) in racers.iter_mut().filter(|_| phase.is_running()) {
        if steering.has_queued_presses() || intents.iter().any(|intent| matches!(intent, Intent::Press(_))) {
            // Another device has taken over.
            *run = SwipeRun::default();
        } else if mover.step().is_none()
            && let Some(direction) = run.next_tap(&course, mover)
        {
            intents.extend([Intent::Press(direction), Intent::Release(direction)]);
        }
    }
}
