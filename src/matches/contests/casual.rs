//! The casual contest: a match with the player's own options, in which help, restarts and changes of speed are all
//! allowed.

use super::{Achievement, ContestRules, ContestTerms, Leaving, Next, Restart, Standing};
use crate::{
    game::LocalResult,
    matches::Series,
    records::{Contest, Record},
    setup::{BestOf, MatchOptions, Mode},
    words::Words,
};

pub struct Casual;

impl ContestRules for Casual {
    fn terms(&self) -> ContestTerms {
        ContestTerms {
            allows_help: true,
            allows_help_afterwards: true,
            restart: Restart::AsPractice,
            allows_speed_change: true,
            leaving: Leaving::DiscardsTheMatch,
            hides_maze_until_go: false,
            next: Next::Round,
            continue_label: "rematch",
            quit_label: "quit-to-menu",
        }
    }

    fn new_match(&self, options: &MatchOptions, _: &[Record]) -> Series {
        Series::new(Contest::Casual, &options.as_played())
    }

    fn name(&self, mode: Mode, words: &Words) -> String {
        words.mode(mode)
    }

    fn caption(&self, series: &Series, words: &Words) -> String {
        let round = words
            .with("round-of", [("round", series.round.into()), ("length", series.setup.best_of.to_string().into())]);
        match series.setup.mazes.level().and_then(|level| level.name.as_ref()) {
            Some(name) if series.setup.best_of == BestOf::ONE => words.phrase(name),
            Some(name) => format!("{} · {}/{}", words.phrase(name), series.round, series.setup.best_of),
            None if series.setup.best_of == BestOf::ONE => words.mode(series.setup.mode),
            None => round,
        }
    }

    fn standing(&self, series: &Series, _: &Record, _: &[Record]) -> Option<Standing> {
        let best_of = series.setup.best_of;
        (best_of != BestOf::ONE).then(|| Standing::Score(series.score.wins(), best_of))
    }

    fn moment(&self, series: &Series, round: &Record, _: &[Record]) -> Option<Achievement> {
        let moment = if round.ghost.is_some() { Achievement::GhostBeaten } else { Achievement::MatchWon };
        (series.local_result() == Some(LocalResult::Won)).then_some(moment)
    }
}
