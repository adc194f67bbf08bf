//! All that there is to tell of a round that has been decided.

use super::{LevelInPlay, PartyBoard};
use crate::{
    game::{LocalResult, ObjectiveStatus, Verdict},
    matches::contests::{Moment, Standing},
    records::{
        Stars,
        standings::{Marks, Medal},
    },
    setup::{BestOf, Opponent, RobotKind, Speed, Ticks},
    view::{Faces, Figure},
};

pub struct Summary {
    /// What stands above the maze.
    pub title: String,
    pub verdict: Verdict,
    pub faces: Faces,
    pub stakes: Stakes,
    pub best_of: BestOf,
    pub party: Option<PartyBoard>,
    pub rival: Opponent,
    pub rivals_figure: Figure,
    /// The number of the profile's earlier rounds, by which the rival takes its last words in turn.
    pub earlier_results: usize,
    /// The time that it took or would have taken, where that can be known.
    pub rivals_time: Option<Ticks>,
    /// So far, overtime included. On terrain it is a cost.
    pub spent: u32,
    pub has_terrain: bool,
    pub objective: ObjectiveStatus,
    pub marks: Marks,
    pub medal: Option<Medal>,
    pub level: Option<(LevelInPlay, Stars)>,
    pub standing: Option<Standing>,
    pub moment: Option<Moment>,
    /// The fastest Oracle that this run would have beaten.
    pub beatable_speed: Option<Speed>,
    pub can_still_finish: bool,
    pub is_trapped: bool,
    pub shows_route: bool,
    /// The Learner's moves in each round on this maze, this one included.
    pub attempts: Option<Vec<u32>>,
    pub offers: Offers,
}

/// What the round has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// It stands alone.
    Race,
    /// The match goes on.
    Round,
    Match(LocalResult),
}

/// What can be done next.
#[derive(Clone, Copy)]
pub struct Offers {
    /// The id of the main button's label. `None` while the maze has to be finished.
    pub go_on: Option<&'static str>,
    /// The id of the label for leaving. `None` in mid-match, where Esc pauses, so that a slip throws nothing away.
    pub leave: Option<&'static str>,
    pub retry: bool,
    /// The best route is not drawn, and the player may ask for it.
    pub show_route: bool,
    pub watch: bool,
    pub race_ghost: bool,
    pub copy: bool,
    pub save_run: bool,
    /// After a level: whether the best run goes with the player, if there is one.
    pub companion: Option<bool>,
}

impl Summary {
    /// The rival gave up, as a program does that fails.
    pub fn is_a_walkover(&self) -> bool {
        let outcome = &self.verdict.outcome;
        self.rival == Opponent::Robot(RobotKind::Program)
            && outcome.local_result() == LocalResult::Won
            && self.verdict.finish() != Some(outcome.time)
    }

    pub fn local_result(&self) -> LocalResult {
        match self.stakes {
            Stakes::Match(winner) => winner,
            Stakes::Race | Stakes::Round => self.verdict.outcome.local_result(),
        }
    }
}
