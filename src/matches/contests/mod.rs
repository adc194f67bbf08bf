//! What a match counts towards. Each contest states all of its rules in one file, and nothing else asks which it is.

mod campaign;
mod casual;
pub mod daily;
mod ladder;
mod party;
mod payoff;

pub use payoff::{Moment, Standing};

use super::Series;
use crate::{
    records::{Contest, Record, RoundId, standings::Persona},
    setup::{CampaignLevel, MatchSetup, Mode, Speed},
    words::Words,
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
    fn standing(&self, _series: &Series, _round: &Record, _records: &[Record]) -> Option<Standing> {
        None
    }

    /// What there is to celebrate after `round`.
    fn moment(&self, series: &Series, round: &Record, records: &[Record]) -> Option<Moment>;

    /// The level that is played, if this release has it.
    fn level(&self) -> Option<&'static CampaignLevel> {
        None
    }

    /// Who a robot of this speed is.
    fn persona(&self, _speed: Speed) -> Option<Persona> {
        self.level().map(|level| Persona::World(level.world))
    }

    /// The round whose run may keep the player company.
    fn companion(&self, _records: &[Record]) -> Option<RoundId> {
        None
    }

    /// Where `round`, which has been decided, leads when the terms say [`Next::Level`].
    fn onward(&self, _round: &Record, _records: &[Record]) -> Onward {
        Onward::Home
    }

    /// What Copy gives after `round`.
    fn text_to_share(&self, round: &Record, _records: &[Record], words: &Words) -> Option<String> {
        let code = ("code", round.code.clone()?.into());
        Some(match round.verdict.finish() {
            Some(time) => words.with("share-run", [code, ("time", time.to_string().into())]),
            None => words.with("share-maze", [code]),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub allows_help: bool,
    pub restart: Restart,
    pub allows_speed_change: bool,
    pub leaving: Leaving,
    /// Then a round on a maze that has been seen all the same is practice.
    pub hides_maze_until_go: bool,
    pub next: Next,
    /// The id of the main button's label, for when the match is over.
    pub go_on_label: &'static str,
    /// And of the one that leaves from the pause, when that loses nothing.
    pub quit_label: &'static str,
}

/// Whether an undecided round can be restarted. After its result, any maze can be run again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restart {
    Never,
    /// A restart after Go makes the round practice.
    AsPractice,
    /// As practice, and only from the pause menu, so that nobody in a party restarts by accident.
    FromThePause,
    /// A restart is a new attempt, which counts like any other.
    AsRetry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Retry,
    To(Contest),
    Ending,
    Home,
}

/// What leaving an undecided round after Go does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    DiscardsTheMatch,
    /// It waits under Continue, so that no one hand of many throws it away.
    SuspendsTheMatch,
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
    /// See [`ContestRules::onward`].
    Level,
}

pub fn rules(contest: Contest) -> Box<dyn ContestRules> {
    match contest {
        Contest::Casual => Box::new(casual::Casual),
        Contest::Campaign(level, difficulty) => Box::new(campaign::Campaign { level, difficulty }),
        Contest::Party => Box::new(party::Party),
        Contest::Ladder => Box::new(ladder::Ladder),
        Contest::Daily(date) => Box::new(daily::Daily(date)),
    }
}
