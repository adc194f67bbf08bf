//! What has yet to reach the disk. Only the latest state of each thing is kept.

use std::collections::BTreeMap;

use super::{ProfileId, Work};
use crate::{
    records::{Fingerprint, Replay, RoundId, Suspended},
    settings::Settings,
};

#[derive(Default)]
pub(super) struct Backlog {
    pub play: Play,
    /// A party's rounds, for the other profiles that had seats.
    pub other_profiles: BTreeMap<ProfileId, Play>,
    pub settings: Option<Settings>,
    /// `Some(None)` once the Lab has no unsaved work any more.
    pub draft: Option<Option<Work>>,
}

/// It is stored in one transaction, so that a round and the save of its match always agree.
#[derive(Default)]
pub(super) struct Play {
    pub seen: Vec<Fingerprint>,
    /// Decided ones, oldest first.
    pub rounds: Vec<Replay>,
    /// By match. `None` for one that is over.
    pub saves: Vec<(RoundId, Option<Suspended>)>,
}

impl Backlog {
    /// Whether all that was played has been stored. A draft does not count, since it belongs to no profile.
    pub fn is_empty(&self) -> bool {
        self.play.is_empty() && self.other_profiles.is_empty() && self.settings.is_none()
    }

    /// Puts back work that failed. What has been asked for since goes before it.
    pub fn put_back(&mut self, failed: Self) {
        self.settings = self.settings.take().or(failed.settings);
        self.draft = self.draft.take().or(failed.draft);
        self.play.put_back(failed.play);
        for (profile, play) in failed.other_profiles {
            self.other_profiles.entry(profile).or_default().put_back(play);
        }
    }
}

impl Play {
    fn put_back(&mut self, failed: Self) {
        let newer = std::mem::replace(self, failed);
        self.seen.extend(newer.seen);
        newer.rounds.into_iter().for_each(|round| self.add_round(round));
        newer.saves.into_iter().for_each(|(series, save)| self.set_save(series, save));
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_empty() && self.rounds.is_empty() && self.saves.is_empty()
    }

    pub fn add_round(&mut self, round: Replay) {
        match self.rounds.iter_mut().find(|earlier| earlier.about.id == round.about.id) {
            Some(earlier) => *earlier = round,
            None => self.rounds.push(round),
        }
    }

    pub fn set_save(&mut self, series: RoundId, save: Option<Suspended>) {
        self.saves.retain(|&(earlier, _)| earlier != series);
        self.saves.push((series, save));
    }
}
