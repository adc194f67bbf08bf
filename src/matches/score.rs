//! Who has won which round, and when that ends a match.

use crate::{
    game::{LocalResult, Outcome},
    records::Suspended,
    setup::BestOf,
};

const DRAWS_THAT_END_A_MATCH: usize = 3;

/// The winning seats of each round of a match, in order. A round can have several winners, or none.
#[derive(Clone, Debug, Default)]
pub struct Score(Vec<Vec<Winner>>);

/// A seat that has won a round.
#[derive(Clone, Copy, Debug)]
struct Winner {
    seat: usize,
    /// Whether the seat is at this screen.
    is_local: bool,
}

/// The number of rounds that each side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub player: usize,
    pub robot: usize,
}

impl Score {
    /// Restores the score of the rounds before the current one. A save stores how each round went for the seats at this
    /// screen. If the seats are scored separately, the winners are read from their stored performances instead.
    pub fn restored(save: &Suspended) -> Self {
        let round = &save.replay.round;
        let seats = round.setup.seats.len();
        let mut performances = save.progress.showings.iter().rev().filter(|round| round.len() == seats);
        let winners_of = |&result: &LocalResult| {
            let performances = performances.next();
            let has_won = |racer: &Winner| match result {
                _ if round.setup.seating().scores_each_seat => performances.is_some_and(|all| all[racer.seat].has_won),
                LocalResult::Won => racer.is_local,
                LocalResult::Lost => !racer.is_local,
                LocalResult::Drew => true,
            };
            (0..seats).map(|seat| Winner { seat, is_local: round.is_local(seat) }).filter(has_won).collect()
        };
        // The performances may include rounds before a rematch, so the two lists are matched from their ends.
        let mut rounds: Vec<_> = save.progress.results.iter().rev().map(winners_of).collect();
        rounds.reverse();
        Self(rounds)
    }

    pub fn add(&mut self, outcome: &Outcome) {
        let winners = outcome.seats.iter().enumerate().filter(|(_, result)| result.has_won);
        self.0.push(winners.map(|(seat, result)| Winner { seat, is_local: result.is_local }).collect());
    }

    /// Forgets every round after the first `rounds`.
    pub fn truncate(&mut self, rounds: usize) {
        self.0.truncate(rounds);
    }

    /// Returns the number of rounds that have been scored.
    pub fn rounds(&self) -> usize {
        self.0.len()
    }

    /// Returns how each round went for the seats at this screen.
    pub fn results(&self) -> Vec<LocalResult> {
        self.0.iter().map(|winners| local_result(winners)).collect()
    }

    /// Counts the rounds that the seats at this screen have won and lost. A draw counts for neither side.
    pub fn wins(&self) -> Wins {
        let count = |side| self.0.iter().filter(|winners| local_result(winners) == side).count();
        Wins { player: count(LocalResult::Won), robot: count(LocalResult::Lost) }
    }

    /// Returns how many rounds `seat` has won or shared.
    pub fn wins_of(&self, seat: usize) -> usize {
        self.0.iter().flatten().filter(|winner| winner.seat == seat).count()
    }

    /// Returns the result of a match in which each seat is scored separately, or `None` until a seat has enough wins.
    pub fn result_by_seats(&self, best_of: BestOf) -> Option<LocalResult> {
        let has_enough = |winner: &Winner| self.wins_of(winner.seat) >= best_of.wins_needed();
        let champions: Vec<Winner> = self.0.iter().flatten().copied().filter(has_enough).collect();
        (!champions.is_empty()).then(|| local_result(&champions))
    }

    /// Returns the result of a match between the seats at this screen and their rival, or `None` while it is undecided.
    /// Three draws in a row end it as a draw.
    pub fn result_by_sides(&self, best_of: BestOf) -> Option<LocalResult> {
        let Wins { player, robot } = self.wins();
        if player >= best_of.wins_needed() {
            Some(LocalResult::Won)
        } else if robot >= best_of.wins_needed() {
            Some(LocalResult::Lost)
        } else {
            self.results().ends_with(&[LocalResult::Drew; DRAWS_THAT_END_A_MATCH]).then_some(LocalResult::Drew)
        }
    }
}

fn local_result(winners: &[Winner]) -> LocalResult {
    LocalResult::of(|is_local| winners.iter().any(|winner| winner.is_local == is_local))
}

#[cfg(test)]
mod tests {
    use LocalResult::*;

    use super::*;

    const PLAYER: Winner = Winner { seat: 0, is_local: true };
    const ROBOT: Winner = Winner { seat: 1, is_local: false };

    fn score_of(results: &[LocalResult]) -> Score {
        let winners = |result: &LocalResult| match result {
            Won => vec![PLAYER],
            Lost => vec![ROBOT],
            Drew => vec![PLAYER, ROBOT],
        };
        Score(results.iter().map(winners).collect())
    }

    #[test]
    fn a_shared_round_counts_for_each_winner_when_seats_are_scored_separately() {
        let after = |rounds: &[LocalResult]| score_of(rounds).result_by_seats(BestOf::THREE);
        assert_eq!(after(&[Won, Lost]), None);
        assert_eq!(after(&[Won, Drew]), Some(Won));
        assert_eq!(after(&[Drew, Lost]), Some(Lost));
        assert_eq!(after(&[Won, Lost, Drew]), Some(Drew));
    }

    #[test]
    fn a_match_ends_on_a_majority_or_on_three_draws_in_a_row() {
        let after = |rounds: &[LocalResult]| score_of(rounds).result_by_sides(BestOf::THREE);
        assert_eq!(after(&[Won, Lost]), None);
        assert_eq!(after(&[Won, Lost, Won]), Some(Won));
        assert_eq!(after(&[Lost, Drew, Lost]), Some(Lost));
        assert_eq!(after(&[Drew, Drew, Won, Drew, Drew]), None);
        assert_eq!(after(&[Won, Drew, Drew, Drew]), Some(Drew));
    }
}
