//! The statistics that the `getStat` command reports. As in mms, a run goes from the start to a goal, and distances are
//! in half steps, of which a cell has two.

const SCORE_UNTIL_SOLVED: f64 = 2000.0;
/// After a reset, this is added to the effective distance of the next run.
const PENALTY_FOR_A_RESET: f64 = 15.0;

/// A statistic that a program can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stat {
    Of(Span, Measure),
    /// The turns and effective distance of the best run, plus a tenth of those of all moves. A lower score is better.
    Score,
}

/// Which moves a statistic covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Span {
    Total,
    BestRun,
    CurrentRun,
}

/// What a statistic counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Distance,
    Turns,
    /// The distance, except that each half step after the first two of a move counts only half.
    EffectiveDistance,
}

impl Stat {
    /// Parses the argument of `getStat`, such as `best-run-turns`.
    pub fn parse(name: &str) -> Option<Self> {
        if name == "score" {
            return Some(Self::Score);
        }
        let spans = [("total-", Span::Total), ("best-run-", Span::BestRun), ("current-run-", Span::CurrentRun)];
        let (rest, span) = spans.into_iter().find_map(|(prefix, span)| Some((name.strip_prefix(prefix)?, span)))?;
        let measure = match rest {
            "distance" => Measure::Distance,
            "turns" => Measure::Turns,
            "effective-distance" => Measure::EffectiveDistance,
            _ => return None,
        };
        Some(Self::Of(span, measure))
    }
}

/// An amount for each [`Measure`], indexed by the measure.
#[derive(Clone, Copy, Default)]
struct Measurements([f64; 3]);

impl Measurements {
    fn score(self) -> f64 {
        self.0[Measure::Turns as usize] + self.0[Measure::EffectiveDistance as usize]
    }
}

#[derive(Default)]
pub(super) struct Stats {
    total: Measurements,
    current: Measurements,
    best: Option<Measurements>,
    is_on_a_run: bool,
    /// The penalty that the next run will begin with.
    penalty: f64,
}

impl Stats {
    /// Returns the statistic, rounded to two decimal places. Those of the best run are −1 until a run has finished.
    pub fn get(&self, stat: Stat) -> f64 {
        let value = match stat {
            Stat::Of(Span::Total, measure) => self.total.0[measure as usize],
            Stat::Of(Span::CurrentRun, measure) => self.current.0[measure as usize],
            Stat::Of(Span::BestRun, measure) => self.best.map_or(-1.0, |best| best.0[measure as usize]),
            Stat::Score => self.best.map_or(SCORE_UNTIL_SOLVED, |best| best.score() + self.total.score() / 10.0),
        };
        (value * 100.0).round() / 100.0
    }

    pub fn begin_run(&mut self) {
        self.current = Measurements::default();
        self.is_on_a_run = true;
        let penalty = std::mem::take(&mut self.penalty);
        self.add(Measure::EffectiveDistance, penalty);
    }

    /// Counts one forward move of `cells` cells.
    pub fn count_straight(&mut self, cells: i64) {
        let half_steps = 2.0 * cells as f64;
        self.add(Measure::Distance, half_steps);
        self.add(Measure::EffectiveDistance, half_steps.min(half_steps / 2.0 + 1.0));
    }

    pub fn count_turn(&mut self) {
        self.add(Measure::Turns, 1.0);
    }

    pub fn finish_run(&mut self) {
        self.is_on_a_run = false;
        if self.best.is_none_or(|best| self.current.score() < best.score()) {
            self.best = Some(self.current);
        }
    }

    pub fn abandon_run(&mut self) {
        self.is_on_a_run = false;
    }

    pub fn count_reset(&mut self) {
        self.abandon_run();
        self.penalty = PENALTY_FOR_A_RESET;
    }

    fn add(&mut self, measure: Measure, amount: f64) {
        self.total.0[measure as usize] += amount;
        if self.is_on_a_run {
            self.current.0[measure as usize] += amount;
        }
    }
}
