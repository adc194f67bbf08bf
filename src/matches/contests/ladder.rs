//! The Ladder: single Duels against an Oracle whose speed is the player's rating.

use super::{ContestRules, Leaving, Next, Restart, Terms};
use crate::{
    matches::Series,
    records::{Contest, Record, RoundId, standings},
    setup::{MatchSetup, Mode, Speed},
    view::Persona,
    widgets::Words,
};

pub struct Ladder;

impl ContestRules for Ladder {
    fn terms(&self) -> Terms {
        Terms {
            allows_help: false,
            restart: Restart::Never,
            allows_speed_change: false,
            leaving: Leaving::LosesTheRound,
            hides_maze_until_go: false,
            next: Next::Match,
            go_on_label: "next-round",
            copy_label: "copy-code",
            quit_label: "quit-to-menu",
        }
    }

    fn new_match(&self, options: &MatchSetup, records: &[Record]) -> Series {
        let ladder = standings::Ladder::of(records);
        let mut series = Series::new(Contest::Ladder, ladder.next_match(options.movement));
        series.must_finish = ladder.placement_round().is_some();
        series
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        words.get("ladder")
    }

    fn persona(&self, speed: Speed) -> Option<Persona> {
        Some(Persona::Rank(standings::Rank::of(speed)))
    }

    fn standing(&self, _: &Series, round: RoundId, records: &[Record], words: &Words) -> String {
        let earlier = records.iter().rposition(|record| record.about.id == round).unwrap_or(records.len());
        let placement = standings::Ladder::of(&records[..earlier]).placement_round();
        status(placement, standings::Ladder::of(records).rating(), words)
    }
}

/// `placement` is the number of a placement round, while those last.
pub fn status(placement: Option<usize>, rating: Speed, words: &Words) -> String {
    let speed = ("speed", rating.to_string().into());
    let rounds = ("rounds", standings::Ladder::PLACEMENT_ROUNDS.into());
    match placement {
        Some(round) => words.with("placement", [("round", round.into()), rounds, speed]),
        None => words.with("rating-now", [speed]),
    }
}
