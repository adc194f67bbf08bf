//! What a match counts towards. Each contest states all of its rules in one file, and nothing else asks which it is.

mod casual;
pub mod daily;
pub mod ladder;

use super::Series;
use crate::{
    records::{Contest, Record, RoundId},
    setup::{MatchSetup, Mode},
    widgets::Words,
};

pub trait ContestRules {
    fn terms(&self) -> Terms;

    /// `options` are the player's own, of which a contest takes what it likes.
    fn new_match(&self, options: &MatchSetup, records: &[Record]) -> Series;

    fn name(&self, mode: Mode, words: &Words) -> String;

    /// What stands under the clock.
    fn caption(&self, series: &Series, words: &Words) -> String {
        self.name(series.setup.mode, words)
    }

    /// Where `round`, which has been decided, leaves the player.
    fn standing(&self, series: &Series, round: RoundId, records: &[Record], words: &Words) -> String;

    /// What Copy gives after `round`.
    fn text_to_share(&self, round: &Record, _records: &[Record], _words: &Words) -> Option<String> {
        round.code.clone()
    }
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub allows_help: bool,
    pub allows_restart: bool,
    pub allows_speed_change: bool,
    pub leaving: Leaving,
    /// Then a round on a maze that has been seen all the same is practice.
    pub hides_maze_until_go: bool,
    pub next: Next,
    /// The ids of two buttons' labels, for when the match is over.
    pub go_on_label: &'static str,
    pub copy_label: &'static str,
}

/// What leaving an undecided round after Go does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    DiscardsTheMatch,
    LosesTheRound,
}

/// What comes after a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// Of the same match, or of a rematch.
    Round,
    /// It follows from the records, so those of other copies of the game are read first, and one that was
    /// suspended must be finished first.
    Match,
}

pub fn rules(contest: Contest) -> Box<dyn ContestRules> {
    match contest {
        Contest::Casual => Box::new(casual::Casual),
        Contest::Ladder => Box::new(ladder::Ladder),
        Contest::Daily(date) => Box::new(daily::Daily(date)),
    }
}
