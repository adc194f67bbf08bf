//! The three goals of a level, and the stars that they earn. A star needs all the stars before it.

use super::Contest;
use crate::{
    game::{Lives, LocalResult, Round, Verdict},
    setup::{LevelTag, Origin, Speed, Ticks},
};

/// The time limit for the second star of a race. A player who follows the rival arrives at about the rival's time, and
/// so cannot meet this limit.
const PERCENT_OF_THE_RIVALS_TIME: u32 = 70;

pub const STARS_A_LEVEL: usize = 3;

/// A number of stars, from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(usize);

/// The condition for one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win the race. The value is the rival's time.
    BeatTheRival(Ticks),
    FinishWithin(Ticks),
    /// Take the best route. The value is that route's cost.
    WasteNoMove(u32),
    Escape,
    KeepEveryLife,
    /// Win a test run of a level that has no author's time yet.
    SetTheTime,
}

/// The state of a level while it is being played. It holds nothing about the player's route.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub time: Ticks,
    /// The lives that are left, if the objective has lives.
    pub lives: Option<Lives>,
    pub is_lost: bool,
    pub is_assisted: bool,
}

impl Goal {
    /// Returns the three goals of `round`. They follow from the round alone, so a replay needs no level file.
    pub fn all_of(round: &Round) -> [Self; STARS_A_LEVEL] {
        let speed = round.setup.rival_speed().unwrap_or(Speed::STROLL);
        // A time limit is rounded down to a tenth of a second, so that the limit that is shown is the one that counts.
        let within = |time: Ticks| Self::FinishWithin(Ticks(time.0 - time.0 % Ticks::from_millis(100).0));
        if !round.setup.terms().has_robots {
            // The time limit is what a monster would need to fetch the keys and leave, with nothing to dodge.
            return [Self::Escape, Self::KeepEveryLife, within(speed.time_for(round.shortest))];
        }
        let rivals_time = speed.time_for(round.robot_walk_cost());
        let target = u64::from(rivals_time.0) * u64::from(PERCENT_OF_THE_RIVALS_TIME) / 100;
        [Self::BeatTheRival(rivals_time), within(Ticks(target as u32)), Self::WasteNoMove(round.shortest)]
    }

    /// Returns the three goals of a level whose author has beaten it in `authors_time`. That time is the third goal. It is
    /// rounded up to a tenth of a second, so that the author's own run meets it.
    pub fn against_an_author(round: &Round, authors_time: Option<Ticks>) -> [Self; STARS_A_LEVEL] {
        let Some(time) = authors_time else { return Self::all_of(round) };
        Self::ending_with(round, Self::FinishWithin(Ticks(time.0.next_multiple_of(Ticks::from_millis(100).0))))
    }

    /// Returns the goals of winning, of winning flawlessly, and `last`.
    fn ending_with(round: &Round, last: Self) -> [Self; STARS_A_LEVEL] {
        let [win, second, third] = Self::all_of(round);
        [win, if round.setup.terms().has_robots { third } else { second }, last]
    }

    /// Returns the three goals of `round`, if `contest` is played for stars.
    pub fn in_contest(contest: Contest, round: &Round) -> Option<[Self; STARS_A_LEVEL]> {
        match contest.custom_level() {
            Some(LevelTag { origin: Origin::Editor, authors_time: None, .. }) => {
                Some(Self::ending_with(round, Self::SetTheTime))
            }
            Some(tag) => Some(Self::against_an_author(round, tag.authors_time)),
            None => contest.level_name().map(|_| Self::all_of(round)),
        }
    }

    fn can_still_be_met(self, attempt: Attempt) -> bool {
        match self {
            _ if attempt.is_lost => false,
            Self::FinishWithin(target) => attempt.time <= target,
            Self::KeepEveryLife => attempt.lives == Some(Lives::AT_FIRST),
            Self::Escape => attempt.lives != Some(Lives(0)),
            // Showing that a move was wasted would tell the player that a turn was wrong.
            Self::BeatTheRival(_) | Self::WasteNoMove(_) | Self::SetTheTime => true,
        }
    }

    pub fn is_met_by(self, verdict: &Verdict) -> bool {
        let outcome = &verdict.outcome;
        let is_met = match self {
            Self::BeatTheRival(_) | Self::Escape | Self::SetTheTime => true,
            Self::FinishWithin(target) => outcome.time <= target,
            Self::WasteNoMove(least) => outcome.spent <= least,
            Self::KeepEveryLife => outcome.lives == Some(Lives::AT_FIRST),
        };
        is_met && outcome.local_result() == LocalResult::Won
    }
}

impl Stars {
    pub const ALL: Self = Self(STARS_A_LEVEL);

    /// Returns the stars that `verdict` earns. An assisted round can still earn the first, so that no level blocks a
    /// player for ever.
    pub fn earned(goals: [Goal; STARS_A_LEVEL], verdict: &Verdict) -> Self {
        Self::for_goals(goals, verdict.conduct.assisted, |goal| goal.is_met_by(verdict))
    }

    /// Returns the most stars that an attempt can still earn, as far as the player may know.
    pub fn within_reach(goals: [Goal; STARS_A_LEVEL], attempt: Attempt) -> Self {
        Self::for_goals(goals, attempt.is_assisted, |goal| goal.can_still_be_met(attempt))
    }

    fn for_goals(goals: [Goal; STARS_A_LEVEL], is_assisted: bool, counts: impl Fn(&Goal) -> bool) -> Self {
        let most = if is_assisted { 1 } else { STARS_A_LEVEL };
        Self(goals.into_iter().take(most).take_while(counts).count())
    }

    pub fn new(count: usize) -> Option<Self> {
        (count <= STARS_A_LEVEL).then_some(Self(count))
    }

    pub fn count(self) -> usize {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{
            Course, Finished, Robot,
            tests::{
                evader::{Reflexes, evade},
                test_round::TestRound,
            },
        },
        setup::{CampaignLevel, Difficulty, Intent, Mode, Movement},
    };

    const TICKS_A_PRESS: u32 = Ticks::PER_SECOND / 6;

    fn start(level: &CampaignLevel) -> TestRound {
        TestRound::solo(level.match_options(Difficulty::Normal, Movement::default()))
    }

    fn levels(is_chase: bool) -> impl Iterator<Item = &'static CampaignLevel> {
        let mode = |level: &CampaignLevel| level.match_options(Difficulty::Normal, Movement::default()).mode;
        CampaignLevel::all().iter().filter(move |level| (mode(level) == Mode::Chase) == is_chase)
    }

    fn stars(round: &TestRound) -> usize {
        Stars::earned(Goal::all_of(round.resource()), &round.verdict()).count()
    }

    #[test]
    fn six_presses_a_second_earn_every_star_in_a_race() {
        for level in levels(false) {
            assert_eq!(stars(start(level).take_the_best_route(TICKS_A_PRESS)), 3, "{:?}", level.name);
        }
    }

    #[test]
    fn six_presses_a_second_earn_every_star_in_a_chase() {
        for level in levels(true) {
            let attempt = |ticks_per_move| {
                let mut round = start(level);
                evade(round.world(), Reflexes { ticks_per_move, reaction: TICKS_A_PRESS as usize });
                stars(&round)
            };
            // Like a person, the evader may retry with slightly different timing.
            let attempts: Vec<usize> = (TICKS_A_PRESS as usize..).take(8).map(attempt).collect();
            assert!(attempts.contains(&3), "{:?}: {attempts:?}", level.name);
        }
    }

    /// The player copies each of the rival's moves as soon as it begins, and so wins wherever the two share a start.
    #[test]
    fn following_the_rival_earns_one_star_at_most() {
        for level in levels(false) {
            let mut round = start(level);
            round.copy_the_rivals_moves();
            assert_eq!(stars(&round), usize::from(level.level.board.robot_start().is_none()), "{:?}", level.name);
        }
    }

    #[test]
    fn the_rivals_time_is_known_before_the_start() {
        for level in levels(false) {
            let mut round = start(level);
            round.wait_for_outcome();
            let time = round.get::<Finished, Robot>().0;
            assert_eq!(Goal::all_of(round.resource())[0], Goal::BeatTheRival(time), "{:?}", level.name);
        }
    }

    #[test]
    fn slowness_a_detour_and_help_each_cost_their_stars() {
        let first = &CampaignLevel::all()[0];
        assert_eq!(stars(start(first).take_the_best_route(100)), 1);

        let mut round = start(first);
        let way = round.resource::<Course>().exits(round.cell()).next().unwrap();
        round.taps(&[way, way.opposite()]).wait(0.3);
        assert_eq!(stars(round.take_the_best_route(TICKS_A_PRESS)), 2);

        assert_eq!(stars(start(first).intend(0, Intent::Assist).take_the_best_route(TICKS_A_PRESS)), 1);
    }
}
