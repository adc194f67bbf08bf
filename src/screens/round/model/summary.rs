//! The model of the result card: everything that is shown about a round that has been decided.

use super::{Leaderboard, LevelInPlay};
use crate::{
    game::{LocalResult, ObjectiveStatus, Verdict},
    matches::contests::{Achievement, Standing},
    records::{
        Stars,
        standings::{Medal, RoundTargets},
    },
    setup::{BestOf, Opponent, RobotKind, Speed, Ticks},
    view::{Faces, Figure},
};

pub struct Summary {
    /// The title above the maze.
    pub title: String,
    pub verdict: Verdict,
    pub faces: Faces,
    pub stakes: Stakes,
    pub best_of: BestOf,
    pub leaderboard: Option<Leaderboard>,
    pub rival: Opponent,
    pub rivals_figure: Figure,
    /// The number of the profile's earlier rounds, which is used to rotate through the rival's comments.
    pub earlier_results: usize,
    /// The time that the rival took or would have taken, where that can be known.
    pub rivals_time: Option<Ticks>,
    /// The player's moves so far, including overtime. On terrain, this is the cost of those moves.
    pub spent: u32,
    pub has_terrain: bool,
    pub objective: ObjectiveStatus,
    /// The medals and the best time that the round is measured against.
    pub marks: RoundTargets,
    pub medal: Option<Medal>,
    /// The level and the stars that the round earned, if it is played for stars.
    pub level: Option<(LevelInPlay, Stars)>,
    /// The score, the rating or the streak after this round.
    pub standing: Option<Standing>,
    /// The special achievement to celebrate, if there is one.
    pub moment: Option<Achievement>,
    /// The speed of the fastest Oracle that this run would have beaten.
    pub beatable_speed: Option<Speed>,
    pub can_still_finish: bool,
    pub is_trapped: bool,
    pub shows_route: bool,
    /// The Learner's moves in each round on this maze, this one included.
    pub attempts: Option<Vec<u32>>,
    pub offers: Offers,
}

/// What the round has decided: a single race, one round of a match, or the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// The round was a single race, and not part of a longer match.
    Race,
    /// The round was one of a match that goes on.
    Round,
    /// The round ended the match with this result.
    Match(LocalResult),
}

/// The buttons that the result card offers.
#[derive(Clone, Copy)]
pub struct Offers {
    /// The message id of the main button's label. It is `None` while the player has to finish the maze.
    pub main_label: Option<&'static str>,
    /// The message id of the label of the button that leaves. It is `None` in the middle of a match, where Esc pauses
    /// instead, so that a slip throws nothing away.
    pub leave: Option<&'static str>,
    pub retry: bool,
    /// Whether the player may ask for the best route, which is not drawn yet.
    pub show_route: bool,
    pub watch: bool,
    pub race_ghost: bool,
    pub copy: bool,
    pub save_run: bool,
    /// After a level that has a best run, whether that run's ghost is set to run with the player.
    pub companion: Option<bool>,
}

impl Summary {
    /// Whether the player won because the rival, a program, failed.
    pub fn is_a_walkover(&self) -> bool {
        let outcome = &self.verdict.outcome;
        self.rival == Opponent::Robot(RobotKind::Program)
            && outcome.local_result() == LocalResult::Won
            && self.verdict.finish() != Some(outcome.time)
    }

    /// Returns the result of the match if this round ended it, and otherwise the result of the round.
    pub fn local_result(&self) -> LocalResult {
        match self.stakes {
            Stakes::Match(winner) => winner,
            Stakes::Race | Stakes::Round => self.verdict.outcome.local_result(),
        }
    }
}
