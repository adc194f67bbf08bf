//! The targets for a round: the next medal that the player has yet to win, and their best time.

use super::{Medal, bests, fastest_run_on};
use crate::{
    game::Round,
    records::{About, Record, RoundId},
    setup::{Opponent, Ticks},
};

/// The targets for one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundTargets {
    /// Whether the round can set a best pace, if it is played fairly.
    pub counts: bool,
    /// Whether the round can also earn a medal.
    pub has_medals: bool,
    /// The next better medal than the player's best so far.
    pub next_medal: Option<Medal>,
    pub best: Option<Best>,
}

/// The player's best, as a time to beat on this maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    OnThisMaze(Ticks),
    /// The time that the best pace would take here.
    AtBestPace(Ticks),
}

impl Best {
    pub fn time(self) -> Ticks {
        let (Self::OnThisMaze(time) | Self::AtBestPace(time)) = self;
        time
    }
}

impl RoundTargets {
    /// Computes the targets from the records that came before the round.
    pub fn of(round: &Round, about: &About, rival: Opponent, records: &[Record]) -> Self {
        let records = before(about.id, records);
        let mode = round.setup.mode();
        let counts = round.setup.maze.is_generated() && !round.is_practice && !about.maze_was_seen;
        let has_medals = counts && Medal::is_offered(mode, round.shortest);

        let auto_run = round.own_seat().movement().is_some_and(|movement| movement.auto_run);
        let best_pace =
            bests(records).into_iter().find(|best| (best.mode, best.rival, best.auto_run) == (mode, rival, auto_run));
        let at_best_pace = best_pace.filter(|_| counts).map(|best| bests::time_at(best.pace, round.shortest));
        let is_comparable = |run: &&Record| round.setup.terms().has_one_best_route && !run.verdict.conduct.assisted;
        let on_this_maze =
            fastest_run_on(about.maze, records).filter(is_comparable).and_then(|run| run.verdict.finish());
        Self {
            counts,
            has_medals,
            next_medal: Medal::above(records.iter().filter_map(Medal::of).max()).filter(|_| has_medals),
            best: on_this_maze.map(Best::OnThisMaze).or(at_best_pace.map(Best::AtBestPace)),
        }
    }
}

/// Returns the records before that of `round`, or all of them if `round` has no record yet.
pub fn before(round: RoundId, records: &[Record]) -> &[Record] {
    &records[..records.iter().rposition(|record| record.about.id == round).unwrap_or(records.len())]
}
