//! Writes a backlog out, and says what came of it. Each trouble is told once.

use std::path::PathBuf;

use super::{
    Folders, Notice, ProfileId, Store,
    backlog::{Backlog, Play},
    drafts::Drafts,
    settings_file,
};
use crate::{
    records::{Record, RoundId},
    settings::Settings,
};

#[derive(Debug, PartialEq)]
pub enum Done {
    /// A round has been dealt with. Without a path, its replay could not be stored.
    Kept(RoundId, Option<PathBuf>),
    /// The round does not count, since another copy of the game stored this record first.
    Overruled(RoundId, Box<Record>),
    Notice(Notice),
}

pub(super) struct Files {
    pub folders: Folders,
    pub store: Store,
    pub drafts: Drafts,
    /// As they were last read or written.
    pub settings: Settings,
}

#[derive(Default)]
pub(super) struct Disk {
    /// `None` for a user with no home.
    pub files: Option<Files>,
    told: Vec<Notice>,
    is_failing: bool,
}

impl Disk {
    /// Leaves in `backlog` what is worth trying again.
    pub fn write(&mut self, backlog: &mut Backlog) -> Vec<Done> {
        let mut done = Vec::new();
        let mut has_written = false;
        let mut troubles = Vec::new();
        let mut should_retry = |result: Result<(), Notice>| {
            has_written |= result.is_ok();
            // A file of a newer version will never take it.
            let may_pass = matches!(result, Err(Notice::CannotSave(_)));
            troubles.extend(result.err());
            may_pass
        };
        let rounds: Vec<RoundId> = backlog.play.rounds.iter().map(|round| round.about.id).collect();
        let Backlog { play, mut other_profiles, settings, draft } = std::mem::take(backlog);
        if let Some(files) = &mut self.files {
            other_profiles.retain(|&profile, play| should_retry(files.save_for(profile, play, &mut done)));
            backlog.other_profiles = other_profiles;
            if !play.is_empty() && should_retry(files.store.write(&play, &mut done)) {
                backlog.play = play;
            }
            backlog.settings = settings.filter(|settings| should_retry(files.save_settings(settings, &mut done)));
            backlog.draft = draft.filter(|draft| should_retry(files.drafts.save(draft.as_ref())));
        }

        // Whoever waits for a round must not wait for a disk that may never have room.
        for round in rounds {
            if !done.iter().any(|done| matches!(*done, Done::Kept(id, _) | Done::Overruled(id, _) if id == round)) {
                done.push(Done::Kept(round, None));
            }
        }
        let has_database = self.files.as_ref().is_some_and(|files| files.store.database.is_some());
        if has_written && has_database && troubles.is_empty() && std::mem::take(&mut self.is_failing) {
            done.push(Done::Notice(Notice::SavingAgain));
        }
        done.extend(troubles.into_iter().map(Done::Notice));
        self.without_repeats(done)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn without_repeats(&mut self, mut done: Vec<Done>) -> Vec<Done> {
        done.retain(|done| match done {
            Done::Notice(Notice::CannotSave(_)) => !std::mem::replace(&mut self.is_failing, true),
            Done::Notice(Notice::SavingAgain) | Done::Kept(..) | Done::Overruled(..) => true,
            Done::Notice(notice) if self.told.contains(notice) => false,
            Done::Notice(notice) => {
                self.told.push(notice.clone());
                true
            }
        });
        done
    }
}

impl Files {
    /// Stores rounds with another profile, unless that has been deleted.
    fn save_for(&self, profile: ProfileId, play: &Play, done: &mut Vec<Done>) -> Result<(), Notice> {
        if !self.folders.has(profile) {
            return Ok(());
        }
        let mut its_own = Vec::new();
        let written = Store::unopened(self.folders.of(profile)).write(play, &mut its_own);
        // What is announced of a round comes from the profile in use.
        done.extend(its_own.into_iter().filter(|done| matches!(done, Done::Notice(_))));
        written
    }

    fn save_settings(&mut self, settings: &Settings, done: &mut Vec<Done>) -> Result<(), Notice> {
        let notices = settings_file::save(&self.folders.settings(), &self.settings, settings)?;
        done.extend(notices.into_iter().map(Done::Notice));
        self.settings.clone_from(settings);
        Ok(())
    }
}
