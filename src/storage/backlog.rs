//! The changes that have yet to be written to disk. Only the latest state of each round, save, run and file is kept.

use std::{collections::BTreeMap, sync::Arc};

use super::{PackKey, ProfileId, Work};
use crate::{
    records::{Fingerprint, Replay, RoundId, RunReplay, Suspended},
    settings::Settings,
    setup::Pack,
};

#[derive(Default)]
pub(super) struct Backlog {
    /// The unwritten play of the profile in use.
    pub play: PendingPlay,
    /// The rounds of a party that go to the other profiles that had seats.
    pub other_profiles: BTreeMap<ProfileId, PendingPlay>,
    pub settings: Option<Settings>,
    /// The Workshop's draft, if it has changed. `Some(None)` means that the draft's file is to be removed.
    pub draft: Option<Option<Work>>,
    /// The packs that have changed. `None` means that a pack's file is to be removed.
    pub packs: BTreeMap<PackKey, Option<Arc<Pack>>>,
}

/// One profile's unwritten play. It is stored in one transaction, so that a round and the save of its match always
/// agree.
#[derive(Default)]
pub(super) struct PendingPlay {
    /// The mazes that have been shown to the player.
    pub seen: Vec<Fingerprint>,
    /// The rounds that have been decided, oldest first.
    pub rounds: Vec<Replay>,
    /// The save of each match, by the match's id. `None` deletes the save of a match that is over.
    pub saves: Vec<(RoundId, Option<Suspended>)>,
    /// The runs of Rush that have advanced, oldest first.
    pub runs: Vec<Arc<RunReplay>>,
}

impl Backlog {
    /// Returns whether all play and settings have been stored. Drafts and packs belong to no profile, and do not count.
    pub fn is_empty(&self) -> bool {
        self.play.is_empty() && self.other_profiles.is_empty() && self.settings.is_none()
    }

    /// Puts back changes whose write failed. A change that has been queued since then takes precedence.
    pub fn requeue(&mut self, failed: Self) {
        self.settings = self.settings.take().or(failed.settings);
        self.draft = self.draft.take().or(failed.draft);
        for (key, pack) in failed.packs {
            self.packs.entry(key).or_insert(pack);
        }
        self.play.requeue(failed.play);
        for (profile, play) in failed.other_profiles {
            self.other_profiles.entry(profile).or_default().requeue(play);
        }
    }
}

impl PendingPlay {
    fn requeue(&mut self, failed: Self) {
        let newer = std::mem::replace(self, failed);
        self.seen.extend(newer.seen);
        newer.rounds.into_iter().for_each(|round| self.add_round(round));
        newer.saves.into_iter().for_each(|(series, save)| self.set_save(series, save));
        newer.runs.into_iter().for_each(|run| self.set_run(run));
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_empty() && self.rounds.is_empty() && self.saves.is_empty() && self.runs.is_empty()
    }

    /// Returns the ids of the decided rounds and the finished runs. The game waits for a result for each of them.
    pub fn awaited_ids(&self) -> Vec<RoundId> {
        let finished_runs = self.runs.iter().map(|run| &run.record).filter(|record| record.is_finished());
        self.rounds.iter().map(|round| round.about.id).chain(finished_runs.map(|record| record.id)).collect()
    }

    /// Queues a round, replacing any queued version of the same round.
    pub fn add_round(&mut self, round: Replay) {
        match self.rounds.iter_mut().find(|earlier| earlier.about.id == round.about.id) {
            Some(earlier) => *earlier = round,
            None => self.rounds.push(round),
        }
    }

    /// Queues a run, replacing any queued version of the same run.
    pub fn set_run(&mut self, run: Arc<RunReplay>) {
        match self.runs.iter_mut().find(|earlier| earlier.record.id == run.record.id) {
            Some(earlier) => *earlier = run,
            None => self.runs.push(run),
        }
    }

    pub fn set_save(&mut self, series: RoundId, save: Option<Suspended>) {
        self.saves.retain(|&(earlier, _)| earlier != series);
        self.saves.push((series, save));
    }
}
