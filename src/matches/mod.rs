//! Runs a match, apart from its screens: its rounds, its score, its saving and its events.
//!
//! Pressing Play leads to a round through three events: [`StartMatch`], then [`RoundPrepared`], then [`RoundReady`].
//! The round's screen responds to the last by calling [`open_round`].

mod announcing;
mod autosave;
pub mod contests;
mod fast_forward;
mod ghosts;
mod goals;
mod moves;
mod program;
pub mod rooms;
mod rounds;
pub mod runs;
mod score;
mod series;
mod starting;

pub use announcing::{Announce, MatchEvent};
pub use autosave::{Autosave, Overruled, replay_so_far};
use bevy::prelude::*;
pub use fast_forward::FastForward;
pub use ghosts::{RaceBestGhost, RaceChallenge, RaceGhost};
pub use goals::Goals;
pub use moves::MatchAction;
pub use program::{DrawnByProgram, ProgramFailed};
pub use rounds::{CaughtUp, ReturnToResult, RoundReady, RoundsBegun, ThisRound, close_round, open_round};
pub use score::{Score, Wins};
pub use series::Series;
pub use starting::{ContinueMatch, RoundPrepared, StartMatch};

/// Orders the [`MatchStep`]s, and adds the submodules that have systems or observers. [`Score`] and [`Series`] are
/// plain data, and have no plugin.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (MatchStep::Record, MatchStep::Ask, MatchStep::Act).chain());
    app.add_plugins((starting::plugin, rounds::plugin, moves::plugin, ghosts::plugin, program::plugin));
    app.add_plugins((fast_forward::plugin, autosave::plugin, announcing::plugin, goals::plugin, runs::plugin));
    app.add_plugins(rooms::plugin);
}

/// The steps of a match within `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatchStep {
    /// What the rules decided is scored, saved and queued for announcing. The round's screen sets when this step runs.
    Record,
    /// Shortcuts are turned into requests.
    Ask,
    /// The requests are carried out.
    Act,
}
