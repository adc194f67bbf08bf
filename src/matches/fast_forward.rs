//! Plays a round up to a later tick, a slice in each frame. This cannot be a job on a thread, because the round lives
//! in the `World`.

use bevy::prelude::*;

use super::MatchStep;
use crate::{game, jobs::FrameWorkBudget, platform::Instant, setup::Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.run_if(resource_exists::<FastForward>).before(MatchStep::Record));
}

/// Insert this resource to play the round up to the tick `to`. It is removed when that tick is reached or the round is
/// over.
#[derive(Resource)]
pub struct FastForward {
    pub to: Ticks,
}

pub(super) fn advance(world: &mut World) {
    let to = world.resource::<FastForward>().to;
    let deadline = Instant::now() + world.resource::<FrameWorkBudget>().0;
    if game::run_until(world, to, |_| Instant::now() < deadline) {
        world.remove_resource::<FastForward>();
    }
}
