//! A profile's standing in Rush: its best runs and its feats.

use jiff::civil::Date;

use crate::{
    generate::Seed,
    records::RunRecord,
    rush::{Feat, Hat, RushRun, Unlocked},
    setup::Speed,
};

#[derive(Default)]
pub struct RushStanding {
    /// Every finished run with its record, highest score first.
    finished: Vec<(RunRecord, RushRun)>,
    /// The feats of all runs, including those that are not finished.
    pub feats: Vec<Feat>,
    /// The newest run that can be continued.
    pub unfinished: Option<(RunRecord, RushRun)>,
}

impl RushStanding {
    /// `records` are in the order in which they were begun.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a RunRecord>) -> Self {
        let runs: Vec<_> =
            records.into_iter().filter_map(|record| Some((record.clone(), record.run().ok()?))).collect();
        let feats = Feat::all().filter(|feat| runs.iter().any(|(_, run)| feat.is_achieved_by(run))).collect();
        let (mut finished, mut unfinished): (Vec<_>, Vec<_>) =
            runs.into_iter().partition(|(record, run)| record.was_given_up || run.is_over());
        finished.sort_by_key(|(_, run)| std::cmp::Reverse(run.score));
        Self { finished, feats, unfinished: unfinished.pop() }
    }

    /// Returns the finished runs that began at `speed`, best first.
    pub fn best_at(&self, speed: Speed) -> impl Iterator<Item = &(RunRecord, RushRun)> {
        self.finished.iter().filter(move |(_, run)| run.setup.speed == speed)
    }

    pub fn best_run(&self) -> Option<&RushRun> {
        self.finished.first().map(|(_, run)| run)
    }

    /// Returns the Daily Rush of `date`, if it has been finished.
    pub fn daily(&self, date: Date) -> Option<&RushRun> {
        self.finished.iter().find(|(record, _)| record.daily == Some(date)).map(|(_, run)| run)
    }

    /// Returns the seed that everyone has for the Daily Rush of `date`.
    pub fn daily_seed(date: Date) -> Seed {
        Seed::from_text(&format!("rush {date}"))
    }

    /// Returns the hats that the profile's feats have unlocked.
    pub fn hats(&self) -> impl Iterator<Item = Hat> {
        self.feats.iter().filter_map(|feat| if let Unlocked::Hat(hat) = feat.unlocks() { Some(hat) } else { None })
    }
}
