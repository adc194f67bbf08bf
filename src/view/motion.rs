//! Works out where a mover is drawn: between its last two ticks, and with the stop before a run smoothed over.

use bevy::prelude::*;

use super::{ViewStep, grid};
use crate::{
    game::{Course, Mover, Phase, Steering},
    maze::Position,
    setup::Ticks,
};

/// How far, in cells, a figure may be drawn behind its true position while a held key is about to start a run.
const MOST_LAG: f32 = 0.3;
/// The distance, in cells, by which a figure's offset moves towards its target in each tick.
const CATCH_UP_PER_TICK: f32 = 0.06;
/// How far a figure leans into a wall that it bumps, in cells.
const BUMP_REACH: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_motion);
    app.add_systems(FixedPostUpdate, sample_ticks.run_if(resource_exists::<Course>));
    app.add_systems(Update, interpolate.in_set(ViewStep::Place));
}

/// The middle of a figure in grid space.
#[derive(Component, Clone, Copy, Deref)]
pub(super) struct Place(pub Vec2);

/// The positions at which a mover was sampled in its last two ticks, in grid space.
#[derive(Component)]
struct Motion {
    previous: Vec2,
    latest: Vec2,
    /// The offset from the mover's true position to where it is drawn.
    offset: Vec2,
    bumps_shown: u32,
}

fn add_motion(added: On<Add, Mover>, movers: Query<&Mover>, mut commands: Commands) {
    if let Ok(mover) = movers.get(added.entity) {
        let at = grid::centre(mover.cell());
        let motion = Motion { previous: at, latest: at, offset: Vec2::ZERO, bumps_shown: 0 };
        commands.entity(added.entity).insert((motion, Place(at)));
    }
}

/// Records where each mover is to be drawn at this tick, including any lag or bump.
fn sample_ticks(course: Res<Course>, phase: Res<Phase>, mut movers: Query<(&Mover, Option<&Steering>, &mut Motion)>) {
    for (mover, steering, mut motion) in &mut movers {
        let lag = steering.filter(|_| phase.is_running()).and_then(|steering| wind_up_lag(&course, mover, steering));
        motion.offset = motion.offset.move_towards(lag.unwrap_or_default(), CATCH_UP_PER_TICK);
        if let Some(bump) = steering.and_then(Steering::last_bump).filter(|bump| bump.count != motion.bumps_shown) {
            motion.bumps_shown = bump.count;
            motion.offset = grid::unit(bump.direction) * (BUMP_REACH + CATCH_UP_PER_TICK);
        }
        let along = mover.step().map_or(Vec2::ZERO, |step| grid::unit(step) * mover.fraction());
        motion.previous = motion.latest;
        motion.latest = grid::centre(mover.cell()) + along + motion.offset;
        // A portal, or going back to the start after a catch, is a jump, not a glide through the walls.
        if motion.previous.distance(motion.latest) > 1.0 {
            motion.previous = motion.latest;
        }
    }
}

/// Returns how far behind its true position a figure is drawn before a run. The rules wait after a held key's first
/// cell, in case it is only a tap. The figure falls behind during that cell and catches up during the wait, so that it
/// never stands still.
fn wind_up_lag(course: &Course, mover: &Mover, steering: &Steering) -> Option<Vec2> {
    let (direction, until_run) =
        steering.time_until_running().filter(|&(direction, _)| Some(direction) == mover.heading())?;
    let (arrival, until_arrival) = match mover.step() {
        Some(step) => (mover.cell().towards(step), mover.time_for(1)),
        None => (mover.cell(), Ticks::ZERO),
    };
    let wait = (until_run - until_arrival - Ticks(1)).0.min(12) as f32 / 12.0;
    let share = if mover.step().is_some() { wait * mover.fraction() } else { wait };
    course
        .allows(Position { cell: arrival, ..mover.position() }, direction)
        .then(|| -grid::unit(direction) * MOST_LAG * share)
}

fn interpolate(time: Res<Time<Fixed>>, mut movers: Query<(&Mover, &mut Motion, &mut Place)>) {
    for (mover, mut motion, mut place) in &mut movers {
        // Seeking in a replay, or continuing a match, plays ticks that were never sampled.
        let at = grid::centre(mover.cell());
        if motion.latest.distance(at) > 1.3 {
            motion.previous = at;
            motion.latest = at;
        }
        place.0 = motion.previous.lerp(motion.latest, time.overstep_fraction());
    }
}
