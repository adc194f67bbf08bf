//! Writes a backlog to disk and reports the results. Each problem is reported only once.

use std::path::PathBuf;

use super::{
    Folders, Notice, ProfileId, Store,
    backlog::{Backlog, PendingPlay},
    drafts::Drafts,
    settings_file, shelf,
};
use crate::{
    platform::fs,
    records::{Record, RoundId},
    settings::Settings,
};

/// A result that the writer reports to the game.
#[derive(Debug, PartialEq)]
pub enum WriteResult {
    /// The writer has finished with a decided round or a finished run. The path is that of its replay, or `None` if
    /// that could not be stored.
    Kept(RoundId, Option<PathBuf>),
    /// The round does not count, since another copy of the game stored this record first.
    Overruled(RoundId, Box<Record>),
    Notice(Notice),
}

/// The files that the writer writes to: those of the profile in use, the drafts and the packs.
pub(super) struct Files {
    pub folders: Folders,
    pub store: Store,
    pub drafts: Drafts,
    /// The settings as they were last read or written.
    pub settings: Settings,
}

/// The writer's files, and its memory of the problems that it has reported.
#[derive(Default)]
pub(super) struct Disk {
    /// This is `None` for a user with no home folder.
    pub files: Option<Files>,
    reported: Vec<Notice>,
    /// Whether a failure to save has been reported, and no write has succeeded since.
    is_failing: bool,
}

impl Disk {
    /// Writes the backlog, and leaves in it the failed changes that are worth trying again.
    pub fn write(&mut self, backlog: &mut Backlog) -> Vec<WriteResult> {
        let mut done = Vec::new();
        let mut has_written = false;
        let mut failures = Vec::new();
        let mut should_retry = |result: Result<(), Notice>| {
            has_written |= result.is_ok();
            // Other failures are permanent: a file from a newer version will never accept the write.
            let is_temporary = matches!(result, Err(Notice::CannotSave(_)));
            failures.extend(result.err());
            is_temporary
        };
        let awaited_ids = backlog.play.awaited_ids();
        let Backlog { play, mut other_profiles, settings, draft, mut packs } = std::mem::take(backlog);
        if let Some(files) = &mut self.files {
            other_profiles.retain(|&profile, play| should_retry(files.save_in_other_profile(profile, play, &mut done)));
            backlog.other_profiles = other_profiles;
            if !play.is_empty() && should_retry(files.store.write(&play, &mut done)) {
                backlog.play = play;
            }
            backlog.settings = settings.filter(|settings| should_retry(files.save_settings(settings, &mut done)));
            backlog.draft = draft.filter(|draft| should_retry(files.drafts.save(draft.as_ref())));
            packs.retain(|&key, pack| should_retry(shelf::save(&files.folders, key, pack.as_deref())));
            backlog.packs = packs;
        }

        // Every round and finished run gets a result even if its write failed, so that the game does not wait for ever
        // on a full disk.
        for awaited in awaited_ids {
            if !done
                .iter()
                .any(|done| matches!(*done, WriteResult::Kept(id, _) | WriteResult::Overruled(id, _) if id == awaited))
            {
                done.push(WriteResult::Kept(awaited, None));
            }
        }
        failures.extend(fs::storage_trouble().map(Notice::from));
        let has_database = self.files.as_ref().is_some_and(|files| files.store.database.is_some());
        if has_written && has_database && failures.is_empty() && std::mem::take(&mut self.is_failing) {
            done.push(WriteResult::Notice(Notice::SavingAgain));
        }
        done.extend(failures.into_iter().map(WriteResult::Notice));
        self.without_repeats(done)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Removes the notices that have already been reported, and remembers the new ones.
    pub fn without_repeats(&mut self, mut done: Vec<WriteResult>) -> Vec<WriteResult> {
        done.retain(|done| match done {
            WriteResult::Notice(Notice::CannotSave(_)) => !std::mem::replace(&mut self.is_failing, true),
            WriteResult::Notice(Notice::SavingAgain) | WriteResult::Kept(..) | WriteResult::Overruled(..) => true,
            WriteResult::Notice(notice) if self.reported.contains(notice) => false,
            WriteResult::Notice(notice) => {
                self.reported.push(notice.clone());
                true
            }
        });
        done
    }
}

impl Files {
    /// Stores rounds in another profile, unless that profile has been deleted.
    fn save_in_other_profile(
        &self,
        profile: ProfileId,
        play: &PendingPlay,
        done: &mut Vec<WriteResult>,
    ) -> Result<(), Notice> {
        if !self.folders.profile_exists(profile) {
            return Ok(());
        }
        let mut other_results = Vec::new();
        let written = Store::unopened(self.folders.of(profile)).write(play, &mut other_results);
        // Only notices are passed on, because the profile in use reports the result of each round.
        done.extend(other_results.into_iter().filter(|done| matches!(done, WriteResult::Notice(_))));
        written
    }

    fn save_settings(&mut self, settings: &Settings, done: &mut Vec<WriteResult>) -> Result<(), Notice> {
        let notices = settings_file::save(&self.folders.settings(), &self.settings, settings)?;
        done.extend(notices.into_iter().map(WriteResult::Notice));
        self.settings.clone_from(settings);
        Ok(())
    }
}
