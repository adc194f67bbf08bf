//! The Ladder: single Duels against an Oracle whose speed is the player's rating.

use super::{Achievement, ContestRules, ContestTerms, Leaving, Next, Restart, Standing};
use crate::{
    matches::Series,
    records::{
        Contest, Record,
        standings::{self, Persona, Rank},
    },
    setup::{MatchOptions, Mode, Speed},
    words::Words,
};

pub struct Ladder;

impl ContestRules for Ladder {
    fn terms(&self) -> ContestTerms {
        ContestTerms {
            allows_help: false,
            allows_help_afterwards: true,
            restart: Restart::Never,
            allows_speed_change: false,
            leaving: Leaving::LosesTheRound,
            hides_maze_until_go: false,
            next: Next::Match,
            continue_label: "next-round",
            quit_label: "quit-to-menu",
        }
    }

    fn new_match(&self, options: &MatchOptions, records: &[Record]) -> Series {
        let ladder = standings::Ladder::of(records);
        let mut series = Series::new(Contest::Ladder, &ladder.next_match(options.movement, options.ladder_puzzles));
        series.must_finish = ladder.placement_round().is_some();
        series
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        words.get("ladder")
    }

    fn persona(&self, speed: Speed) -> Option<Persona> {
        Some(Persona::Rank(Rank::of(speed)))
    }

    fn standing(&self, _: &Series, round: &Record, records: &[Record]) -> Option<Standing> {
        let [before, now] = ladder_before_and_after(round, records)?;
        Some(Standing::Rating { before: before.rating(), after: now.rating(), placement: before.placement_round() })
    }

    fn moment(&self, _: &Series, round: &Record, records: &[Record]) -> Option<Achievement> {
        let [before, now] = ladder_before_and_after(round, records)?;
        let rank = Rank::of(now.best?);
        match before.best {
            None => Some(Achievement::Placed(rank)),
            Some(best) if rank > Rank::of(best) => Some(Achievement::Promoted(rank)),
            Some(_) => Some(now.wins_running).filter(|&wins| is_a_milestone(wins)).map(Achievement::WinsRunning),
        }
    }
}

/// Returns the Ladder before `round` and now, or `None` if `round` was practice and did not count.
fn ladder_before_and_after(round: &Record, records: &[Record]) -> Option<[standings::Ladder; 2]> {
    let counts = !round.verdict.conduct.practice;
    counts.then(|| [standings::before(round.about.id, records), records].map(standings::Ladder::of))
}

/// Whether a winning streak of this length is celebrated: 3 wins, and every multiple of 5.
fn is_a_milestone(wins: usize) -> bool {
    wins == 3 || wins > 0 && wins.is_multiple_of(5)
}
