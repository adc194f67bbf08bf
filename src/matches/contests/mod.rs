//! The contests that a match can count towards. Each states its rules in one file, so that other code can ask for a
//! rule instead of asking which contest it is.

mod campaign;
mod casual;
mod custom_level;
pub mod daily;
mod ladder;
mod party;
mod payoff;
mod room;

pub use payoff::{Achievement, Standing};

use super::Series;
use crate::{
    records::{Contest, Record, RoundId, standings::Persona},
    setup::{MatchOptions, Mode, Speed, StarredLevel, Ticks},
    words::Words,
};

/// The rules of one contest.
pub trait ContestRules {
    /// Returns what the contest allows.
    fn terms(&self) -> ContestTerms;

    /// Creates a match. `options` are the player's own, of which the contest may use any or none.
    fn new_match(&self, options: &MatchOptions, records: &[Record]) -> Series;

    /// Returns the contest's name in the player's language.
    fn name(&self, mode: Mode, words: &Words) -> String;

    /// Returns the text under the clock.
    fn caption(&self, series: &Series, words: &Words) -> String {
        self.name(series.setup.mode, words)
    }

    /// Returns the player's standing after the decided `round`, if the contest has one.
    fn standing(&self, _series: &Series, _round: &Record, _records: &[Record]) -> Option<Standing> {
        None
    }

    /// Returns the achievement to celebrate after `round`, if there is one.
    fn moment(&self, series: &Series, round: &Record, records: &[Record]) -> Option<Achievement>;

    /// Returns how long the countdown of each round is, if it is shorter than usual.
    fn countdown(&self) -> Option<Ticks> {
        None
    }

    /// Returns the level that is played for stars, if there is one and this release has it.
    fn level(&self) -> Option<StarredLevel> {
        None
    }

    /// Returns the character that a robot of this speed appears as, if any.
    fn persona(&self, _speed: Speed) -> Option<Persona> {
        self.level().map(|level| Persona::World(level.world()))
    }

    /// Returns the time and the round of the player's best run on the level, which may be shown as a ghost beside them.
    fn best_run(&self, _records: &[Record]) -> Option<(Ticks, RoundId)> {
        None
    }

    /// Returns where the player goes after the decided `round`. This applies only if the terms say [`Next::Level`].
    fn onward(&self, _round: &Record, _records: &[Record]) -> AfterLevel {
        AfterLevel::Home
    }

    /// Returns the text that Copy puts on the clipboard after `round`.
    fn text_to_share(&self, round: &Record, _records: &[Record], words: &Words) -> Option<String> {
        let code = ("code", round.code.clone()?.into());
        Some(match round.verdict.finish() {
            Some(time) => words.with("share-run", [code, ("time", time.to_string().into())]),
            None => words.with("share-maze", [code]),
        })
    }
}

/// What a contest allows, and what happens between its rounds.
#[derive(Clone, Copy)]
pub struct ContestTerms {
    /// Whether a hint or the value grid may be shown during a round.
    pub allows_help: bool,
    /// Whether a hint or the value grid may be shown once the round is over.
    pub allows_help_afterwards: bool,
    pub restart: Restart,
    pub allows_speed_change: bool,
    pub leaving: Leaving,
    /// Hides the maze during the countdown. If the player has already seen this maze, the round counts as practice.
    pub hides_maze_until_go: bool,
    pub next: Next,
    /// The message id of the main button's label once the match is over.
    pub continue_label: &'static str,
    /// The message id of the pause menu's button for leaving, when leaving does not lose the round.
    pub quit_label: &'static str,
}

/// Whether an undecided round can be restarted. After its result, any maze can be run again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restart {
    Never,
    /// A restart after Go makes the round practice.
    AsPractice,
    /// Like `AsPractice`, but only from the pause menu, so that nobody in a party restarts by accident.
    FromThePause,
    /// A restart is a new attempt, which counts like any other.
    AsRetry,
}

/// Where the player goes after a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterLevel {
    /// The same level again, because no star was earned.
    Retry,
    /// The next level.
    To(Contest),
    /// The next level of the pack.
    NextInPack,
    /// Back to the editor, after a test run.
    Editor,
    /// The campaign's ending, after its last level.
    Ending,
    /// Back to the screen from which levels are chosen.
    Home,
}

/// What happens if the player leaves an undecided round after Go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    DiscardsTheMatch,
    /// The match is saved under Continue, so that one person in a party cannot throw it away.
    SuspendsTheMatch,
    LosesTheRound,
}

/// What comes after a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// The next round of the same match, or the first of a rematch.
    Round,
    /// A new match whose setup follows from the records. The records that other running copies of the game have stored
    /// are read first, and a suspended match of this contest must be finished first.
    Match,
    /// Whatever [`ContestRules::onward`] returns.
    Level,
}

/// Returns the rules of `contest`.
pub fn rules(contest: Contest) -> Box<dyn ContestRules> {
    match contest {
        Contest::Casual => Box::new(casual::Casual),
        Contest::Campaign(level, difficulty) => Box::new(campaign::Campaign { level, difficulty }),
        Contest::CustomLevel(tag) => Box::new(custom_level::CustomLevel(tag)),
        Contest::Party => Box::new(party::Party),
        Contest::Room(_) => Box::new(room::Room),
        Contest::Ladder => Box::new(ladder::Ladder),
        Contest::Daily(date) => Box::new(daily::Daily(date)),
    }
}
