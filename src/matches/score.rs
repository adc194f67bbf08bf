//! Who has won which round, and when that ends a match.

use crate::{game::Winner, setup::BestOf};

const DRAWS_THAT_END_A_MATCH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score(Vec<Winner>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub player: usize,
    pub robot: usize,
}

impl From<Vec<Winner>> for Score {
    fn from(winners: Vec<Winner>) -> Self {
        Self(winners)
    }
}

impl Score {
    pub fn add(&mut self, winner: Winner) {
        self.0.push(winner);
    }

    pub fn winners(&self) -> &[Winner] {
        &self.0
    }

    pub fn wins(&self) -> Wins {
        let count = |side| self.0.iter().filter(|&&winner| winner == side).count();
        Wins { player: count(Winner::Player), robot: count(Winner::Robot) }
    }

    pub fn match_winner(&self, best_of: BestOf) -> Option<Winner> {
        let Wins { player, robot } = self.wins();
        if player >= best_of.wins_needed() {
            Some(Winner::Player)
        } else if robot >= best_of.wins_needed() {
            Some(Winner::Robot)
        } else {
            self.0.ends_with(&[Winner::Draw; DRAWS_THAT_END_A_MATCH]).then_some(Winner::Draw)
        }
    }
}

#[cfg(test)]
mod tests {
    use Winner::*;

    use super::*;

    #[test]
    fn a_match_ends_on_a_majority_or_on_three_draws_running() {
        let after = |rounds: &[Winner]| Score(rounds.to_vec()).match_winner(BestOf::THREE);
        assert_eq!(after(&[Player, Robot]), None);
        assert_eq!(after(&[Player, Robot, Player]), Some(Player));
        assert_eq!(after(&[Robot, Draw, Robot]), Some(Robot));
        assert_eq!(after(&[Draw, Draw, Player, Draw, Draw]), None);
        assert_eq!(after(&[Player, Draw, Draw, Draw]), Some(Draw));
    }
}
