//! What `getStat` answers. A run is from the start to a goal, and distances are in half steps, as in mms.

const SCORE_UNTIL_SOLVED: f64 = 2000.0;
/// It is added to the effective distance of the next run.
const PENALTY_FOR_A_RESET: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stat {
    Of(Span, Measure),
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Span {
    Total,
    BestRun,
    CurrentRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Distance,
    Turns,
    /// A long straight counts for less than its length.
    EffectiveDistance,
}

impl Stat {
    pub fn named(name: &str) -> Option<Self> {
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

/// By [`Measure`].
#[derive(Clone, Copy, Default)]
struct Tally([f64; 3]);

impl Tally {
    fn score(self) -> f64 {
        self.0[Measure::Turns as usize] + self.0[Measure::EffectiveDistance as usize]
    }
}

#[derive(Default)]
pub(super) struct Stats {
    total: Tally,
    current: Tally,
    best: Option<Tally>,
    is_on_a_run: bool,
    penalty: f64,
}

impl Stats {
    /// −1 for one that has no value yet.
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
        self.current = Tally::default();
        self.is_on_a_run = true;
        let penalty = std::mem::take(&mut self.penalty);
        self.add(Measure::EffectiveDistance, penalty);
    }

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
