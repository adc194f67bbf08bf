//! One folder for each way to win a round. Each supplies its systems, its result, and what the HUD and the result card
//! show for it.

mod chase;
mod race;

use bevy::prelude::*;
pub(super) use chase::shortest_tour;
pub use chase::{Key, Lives, Monster, Mood, Planner, Rhythm};
pub(super) use race::Resigned;
pub use race::RivalNearExit;

use super::Round;
use crate::setup::Objective;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((race::plugin, chase::plugin));
}

/// Puts the objective's entities and resources into the world, which switches its systems on.
pub(super) fn begin(world: &mut World, round: &Round) {
    world.insert_resource(ObjectiveStatus::default());
    match round.setup.objective {
        Objective::Race { .. } => race::begin(world),
        Objective::Chase { speed, .. } => chase::begin(world, round, speed),
    }
}

/// Removes the resources of whichever objective was running.
pub(super) fn end(world: &mut World) {
    world.remove_resource::<ObjectiveStatus>();
    race::end(world);
    chase::end(world);
}

/// What the HUD and the result card show for the objective. The objective keeps it up to date, and leaves `None` in the
/// fields that do not apply.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct ObjectiveStatus {
    /// The lives that the people share.
    pub lives: Option<Lives>,
    /// The keys that open the exit.
    pub keys: Option<KeyCount>,
    /// Whether the objective's own rivals are hunting or resting, and for how long.
    pub rhythm: Option<Rhythm>,
    /// The messages that take the place of those about arriving first.
    pub messages: Option<&'static ObjectiveMessages>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCount {
    pub found: usize,
    pub total: usize,
}

/// The ids of the messages with which an objective tells people what to do, and how it went.
#[derive(Debug)]
pub struct ObjectiveMessages {
    /// The task for one person while the exit is shut.
    pub task: &'static str,
    /// The task for several people while the exit is shut.
    pub team_task: &'static str,
    /// The task for several people once the exit is open.
    pub team_exit_is_open: &'static str,
    /// The label beside a person who has arrived, instead of their place.
    pub arrived: &'static str,
    /// The result card's headline for one person who has won the round.
    pub round_won: &'static str,
    /// The headline for several people who have won together.
    pub team_won: &'static str,
    /// The headline for a lost round.
    pub round_lost: &'static str,
    /// The headline for a lost match.
    pub match_lost: &'static str,
    /// The line under the maze, beside the result card, if the player reached the exit.
    pub caption_if_finished: &'static str,
    /// The line under the maze if the player did not reach the exit.
    pub caption_if_not: &'static str,
}

impl ObjectiveStatus {
    pub fn is_exit_shut(self) -> bool {
        self.keys.is_some_and(|keys| keys.found < keys.total)
    }
}
