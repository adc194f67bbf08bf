//! The contest of a party, in which two to four racers share one screen. Its rounds count only towards its own score.

use super::{Achievement, ContestRules, ContestTerms, Leaving, Next, Restart};
use crate::{
    game::LocalResult,
    matches::Series,
    records::{Contest, Record},
    setup::{BestOf, MatchOptions, Mode},
    words::Words,
};

pub struct Party;

impl ContestRules for Party {
    fn terms(&self) -> ContestTerms {
        ContestTerms {
            allows_help: false,
            allows_help_afterwards: false,
            restart: Restart::FromThePause,
            allows_speed_change: false,
            leaving: Leaving::SuspendsTheMatch,
            hides_maze_until_go: false,
            next: Next::Round,
            continue_label: "rematch",
            quit_label: "save-and-leave",
        }
    }

    fn new_match(&self, options: &MatchOptions, _: &[Record]) -> Series {
        Series::new(Contest::Party, &MatchOptions { fog: false, ..options.as_played() })
    }

    fn name(&self, mode: Mode, words: &Words) -> String {
        format!("{} · {}", words.get("party"), words.mode(mode))
    }

    fn caption(&self, series: &Series, words: &Words) -> String {
        let best_of = series.setup.best_of;
        if best_of == BestOf::ONE {
            return self.name(series.setup.mode, words);
        }
        words.with("round-first-to", [("round", series.round.into()), ("wins", best_of.wins_needed().into())])
    }

    fn moment(&self, series: &Series, _: &Record, _: &[Record]) -> Option<Achievement> {
        series.local_result().filter(|&winner| winner != LocalResult::Lost).map(|_| Achievement::MatchWon)
    }
}
