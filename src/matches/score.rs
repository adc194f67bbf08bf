//! Who has won which round, and when that ends a match.

use crate::{game::LocalResult, setup::BestOf};

const DRAWS_THAT_END_A_MATCH: usize = 3;

/// The result of each round of a match, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score(Vec<LocalResult>);

/// The number of rounds that each side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub player: usize,
    pub robot: usize,
}

impl From<Vec<LocalResult>> for Score {
    fn from(results: Vec<LocalResult>) -> Self {
        Self(results)
    }
}

impl Score {
    pub fn add(&mut self, result: LocalResult) {
        self.0.push(result);
    }

    pub fn results(&self) -> &[LocalResult] {
        &self.0
    }

    pub fn wins(&self) -> Wins {
        let count = |side| self.0.iter().filter(|&&result| result == side).count();
        Wins { player: count(LocalResult::Won), robot: count(LocalResult::Lost) }
    }

    /// Returns the result of the match, or `None` while it is undecided. Three draws in a row end it as a draw.
    pub fn match_result(&self, best_of: BestOf) -> Option<LocalResult> {
        let Wins { player, robot } = self.wins();
        if player >= best_of.wins_needed() {
            Some(LocalResult::Won)
        } else if robot >= best_of.wins_needed() {
            Some(LocalResult::Lost)
        } else {
            self.0.ends_with(&[LocalResult::Drew; DRAWS_THAT_END_A_MATCH]).then_some(LocalResult::Drew)
        }
    }
}

#[cfg(test)]
mod tests {
    use LocalResult::*;

    use super::*;

    #[test]
    fn a_match_ends_on_a_majority_or_on_three_draws_in_a_row() {
        let after = |rounds: &[LocalResult]| Score(rounds.to_vec()).match_result(BestOf::THREE);
        assert_eq!(after(&[Won, Lost]), None);
        assert_eq!(after(&[Won, Lost, Won]), Some(Won));
        assert_eq!(after(&[Lost, Drew, Lost]), Some(Lost));
        assert_eq!(after(&[Drew, Drew, Won, Drew, Drew]), None);
        assert_eq!(after(&[Won, Drew, Drew, Drew]), Some(Drew));
    }
}
