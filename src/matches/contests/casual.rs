//! A match with the player's own options, in which anything goes.

use super::{ContestRules, Leaving, Next, Restart, Terms};
use crate::{
    matches::Series,
    records::{Contest, Record, RoundId},
    setup::{BestOf, MatchSetup, Mode},
    widgets::Words,
};

pub struct Casual;

impl ContestRules for Casual {
    fn terms(&self) -> Terms {
        Terms {
            allows_help: true,
            restart: Restart::AsPractice,
            allows_speed_change: true,
            leaving: Leaving::DiscardsTheMatch,
            hides_maze_until_go: false,
            next: Next::Round,
            go_on_label: "rematch",
            copy_label: "copy-code",
            quit_label: "quit-to-menu",
        }
    }

    fn new_match(&self, options: &MatchSetup, _: &[Record]) -> Series {
        Series::new(Contest::Casual, options.as_played())
    }

    fn name(&self, mode: Mode, words: &Words) -> String {
        words.mode(mode)
    }

    fn caption(&self, series: &Series, words: &Words) -> String {
        let round = words
            .with("round-of", [("round", series.round.into()), ("length", series.setup.best_of.to_string().into())]);
        match series.setup.level().and_then(|level| level.name.as_ref()) {
            Some(name) if series.setup.best_of == BestOf::ONE => words.phrase(name),
            Some(name) => format!("{} · {}/{}", words.phrase(name), series.round, series.setup.best_of),
            None => round,
        }
    }

    fn standing(&self, series: &Series, _: RoundId, _: &[Record], words: &Words) -> String {
        let wins = series.score.wins();
        words.with("score", [("player", wins.player.into()), ("robot", wins.robot.into())])
    }
}
