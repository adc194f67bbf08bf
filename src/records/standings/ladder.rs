//! The Ladder: a robot whose speed follows the player's results. That speed is the rating.

use crate::{
    game::LocalResult,
    records::{Contest, Record},
    setup::{MatchOptions, Mode, Movement, Speed},
};

const FIRST_SPEED: f64 = 2.5;
const RATING_RANGE: (f64, f64) = (0.5, 9.5);
/// During placement, the rating is the player's median pace times this. It is a little under 1, so that the first
/// rounds after placement can be won.
const PLACEMENT_FACTOR: f64 = 0.95;
/// The rating is multiplied by one of these two factors after each win or loss. They balance at 59 wins in 100.
const WIN_FACTOR: f64 = 1.06;
const LOSS_FACTOR: f64 = 0.92;

/// The player's standing on the Ladder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    /// The rating after each round.
    pub history: Vec<Speed>,
    /// The highest rating since placement.
    pub best: Option<Speed>,
    /// The number of rounds won in a row, up to the latest.
    pub wins_running: usize,
    placement_paces: Vec<f64>,
}

impl Ladder {
    pub const PLACEMENT_ROUNDS: usize = 5;

    pub fn of(records: &[Record]) -> Self {
        let mut ladder = Self::default();
        let counts = |record: &&Record| record.about.contest == Contest::Ladder && !record.verdict.conduct.practice;
        records.iter().filter(counts).for_each(|record| ladder.add(record));
        ladder
    }

    pub fn rating(&self) -> Speed {
        self.history.last().copied().unwrap_or(Speed::nearest(FIRST_SPEED))
    }

    /// Returns the number of the next placement round, from 1, or `None` once placement is complete.
    pub fn placement_round(&self) -> Option<usize> {
        Some(self.placement_paces.len() + 1).filter(|&round| round <= Self::PLACEMENT_ROUNDS)
    }

    pub fn next_match(&self, movement: Movement, puzzles: bool) -> MatchOptions {
        MatchOptions { mode: Mode::Duel, robot_speed: self.rating(), movement, puzzles, ..MatchOptions::single_round() }
    }

    fn add(&mut self, round: &Record) {
        let raced_at = round.robot_speed.cells_per_second();
        let next = match (
            round.verdict.pace().filter(|_| self.placement_round().is_some()),
            round.verdict.outcome.local_result(),
        ) {
            (Some(pace), _) => {
                self.placement_paces.push(pace);
                PLACEMENT_FACTOR * median(&mut self.placement_paces)
            }
            (None, LocalResult::Won) => raced_at * WIN_FACTOR,
            (None, LocalResult::Lost) => raced_at * LOSS_FACTOR,
            (None, LocalResult::Drew) => raced_at,
        };
        let rating = Speed::nearest((next.clamp(RATING_RANGE.0, RATING_RANGE.1) * 100.0).round() / 100.0);
        self.history.push(rating);
        self.wins_running =
            if round.verdict.outcome.local_result() == LocalResult::Won { self.wins_running + 1 } else { 0 };
        if self.placement_round().is_none() {
            self.best = self.best.max(Some(rating));
        }
    }
}

fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::{Dice, Seed},
        records::standings::finished_duel,
    };

    fn play(ladder: &mut Ladder, pace: f64) -> LocalResult {
        let round = finished_duel(Contest::Ladder, ladder.rating(), pace);
        ladder.add(&round);
        round.verdict.outcome.local_result()
    }

    #[test]
    fn placement_follows_the_median_pace_and_then_results_move_the_rating() {
        let mut ladder = Ladder::default();
        assert_eq!(ladder.rating(), Speed::nearest(2.5));
        for pace in [2.0, 4.0, 10.0, 1.0, 5.0, 10.0, 1.0] {
            play(&mut ladder, pace);
        }
        assert_eq!(ladder.history, [1.9, 2.85, 3.8, 2.85, 3.8, 4.03, 3.71].map(Speed::nearest));
        assert_eq!(ladder.best, Some(Speed::nearest(4.03)));

        (0..30).for_each(|_| _ = play(&mut ladder, 10.0));
        assert_eq!(ladder.rating(), Speed::nearest(9.5));
        (0..50).for_each(|_| _ = play(&mut ladder, 0.1));
        assert_eq!(ladder.rating(), Speed::SLOWEST);
    }

    #[test]
    fn an_abandoned_placement_round_is_a_loss_and_is_played_again() {
        let mut abandoned = finished_duel(Contest::Ladder, Speed::nearest(2.5), 1.0);
        abandoned.verdict.outcome.seats[0].finish = None;
        let ladder = Ladder::of(&[abandoned, finished_duel(Contest::Casual, Speed::JOG, 9.0)]);
        assert_eq!((ladder.rating(), ladder.placement_round()), (Speed::nearest(2.3), Some(1)));
    }

    #[test]
    fn simulated_players_are_placed_near_their_pace_and_then_win_a_little_over_half() {
        const PLAYERS: u32 = 1000;
        let mut dice = Dice::new(Seed::from_text("ladder"));
        // The sum of twelve uniform numbers is close to normally distributed.
        let mut noise =
            || 1.0 + 0.2 * ((0..12).map(|_| f64::from(dice.roll()) / f64::from(u32::MAX)).sum::<f64>() - 6.0);
        let mut well_placed = 0;
        let mut win_rates = Vec::new();
        for player in 0..PLAYERS {
            let skill = 1.0 + 6.0 * f64::from(player) / f64::from(PLAYERS);
            let mut ladder = Ladder::default();
            let mut round = |ladder: &mut Ladder| play(ladder, skill * noise().max(0.1));
            (0..Ladder::PLACEMENT_ROUNDS).for_each(|_| _ = round(&mut ladder));
            well_placed += u32::from((ladder.rating().cells_per_second() / skill - 1.0).abs() <= 0.2);
            win_rates.push((0..200).filter(|_| round(&mut ladder) == LocalResult::Won).count() / 2);
        }
        win_rates.sort_unstable();
        println!(
            "{well_placed} of {PLAYERS} placed within 20%; they win {} to {}%",
            win_rates[0],
            win_rates[win_rates.len() - 1]
        );
        assert_eq!(well_placed, 917);
        assert!(win_rates.iter().all(|rate| (57..=61).contains(rate)));
    }
}
