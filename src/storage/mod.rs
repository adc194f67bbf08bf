//! The player's files and database. The formats are in docs/storage.md.

mod backlog;
mod checksum;
mod claims;
mod database;
mod disk;
mod drafts;
mod folders;
mod names;
mod notice;
mod profile_file;
mod recovery;
mod replay_file;
mod room_keys;
mod roster;
mod run_file;
mod runs;
mod settings_fields;
mod settings_file;
mod settings_seats;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod transfer;
mod v1;
mod v2;
mod v3;
mod writer;

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::Arc,
};

use backlog::PendingPlay;
use bevy::prelude::Resource;
pub use claims::FalseClaim;
pub use database::Contents;
use disk::Files;
pub use disk::WriteResult;
use drafts::Drafts;
pub use folders::{Folders, dated_file_name, safe_file_stem};
pub use notice::Notice;
pub use profile_file::PROFILE_EXTENSION;
pub use replay_file::{AnyReplay, ReplayError, ReplayFile};
pub use room_keys::{KeyLock, RoomKey};
pub use roster::ProfileEntry;
pub use shelf::{PackKey, PackKind, ShelvedPack};
pub use store::Store;
pub use writer::Writer;

pub use crate::setup::ProfileId;
use crate::{
    editing::Work,
    formats::Message,
    game::Clock,
    records::{Fingerprint, Progress, Record, Replay, RoundId, RunRecord, RunReplay, Suspended, first_result},
    settings::Settings,
};

/// The records and saves of the profile in use. They are held in memory and written on a background thread, so that no
/// frame waits for the disk, and the game plays the same when there is none to write to.
#[derive(Resource)]
pub struct Profile {
    /// The record of every decided round, oldest first.
    pub records: Vec<Record>,
    /// Matches that can be continued, oldest first.
    pub suspended: Vec<Suspended>,
    /// The record of every run of Rush, finished or not, oldest first.
    pub runs: Vec<RunRecord>,
    /// Unsaved work that the Workshop had when the game last ended, until the Workshop takes it.
    pub draft: Option<Work>,
    /// The packs that the player has added or made, oldest first.
    shelf: Vec<ShelvedPack>,
    /// The mazes that the player has been shown.
    seen: HashSet<Fingerprint>,
    /// The runs that have been kept since the profile was opened, with their logs. These can be read without a disk.
    kept_runs: HashMap<RoundId, Arc<RunReplay>>,
    folders: Option<Folders>,
    writer: Writer,
}

/// A profile whose files have just been read, ready for [`Profile::switch_to`]. Any thread may do the reading.
pub struct LoadedProfile {
    folders: Folders,
    store: Store,
    contents: Contents,
    settings: Settings,
    notices: Vec<Notice>,
}

impl LoadedProfile {
    pub fn at(folders: Folders) -> Self {
        let mut notices = Vec::new();
        let settings = settings_file::load(&folders.settings(), &mut notices);
        let (store, contents) = Store::open(folders.clone(), &mut notices);
        Self { folders, store, contents, settings, notices }
    }
}

impl Profile {
    /// Opens a profile and its settings. This never fails: [`Profile::take_results`] reports any problem as a notice.
    pub fn open(folders: Option<Folders>) -> (Self, Settings) {
        let Some(folders) = folders else {
            let notice = Notice::CannotSave(Message::new("stored-no-home"));
            return (Self::new(Contents::default(), None, None, vec![notice]), Settings::default());
        };
        let LoadedProfile { folders, store, contents, settings, mut notices } = LoadedProfile::at(folders);
        let (drafts, draft) = Drafts::open(&folders, &mut notices);
        let shelf = shelf::load(&folders, &mut notices);
        let files = Files { folders, store, drafts, settings: settings.clone() };
        let mut profile = Self::new(contents, draft, Some(files), notices);
        profile.shelf = shelf;
        (profile, settings)
    }

    fn new(contents: Contents, draft: Option<Work>, files: Option<Files>, notices: Vec<Notice>) -> Self {
        let folders = files.as_ref().map(|files| files.folders.clone());
        let writer = Writer::start(files, notices);
        let mut profile = Self {
            seen: HashSet::new(),
            records: Vec::new(),
            suspended: Vec::new(),
            runs: Vec::new(),
            kept_runs: HashMap::new(),
            draft,
            shelf: Vec::new(),
            folders,
            writer,
        };
        profile.set_contents(contents);
        profile
    }

    fn set_contents(&mut self, contents: Contents) {
        self.seen = contents.seen.into_iter().chain(contents.records.iter().map(|record| record.about.maze)).collect();
        self.records = contents.records;
        self.suspended = contents.suspended;
        self.runs = contents.runs;
        self.kept_runs.clear();
    }

    /// Switches to another profile and returns its settings. Returns `None`, and does not switch, while some of the
    /// current profile's play or settings cannot be saved.
    pub fn switch_to(&mut self, opened: LoadedProfile) -> Option<Settings> {
        let folders = opened.folders.clone();
        let (contents, settings) = self.writer.switch_profile(opened)?;
        self.folders = Some(folders);
        self.set_contents(contents);
        Some(settings)
    }

    /// Returns `None` for a user with no home folder.
    pub fn folders(&self) -> Option<&Folders> {
        self.folders.as_ref()
    }

    pub fn has_seen(&self, maze: Fingerprint) -> bool {
        self.seen.contains(&maze)
    }

    /// Marks a maze as seen, also in any unfinished suspended round on it. Returns whether it had been seen before,
    /// which includes a suspended round that is past its countdown.
    pub fn see(&mut self, maze: Fingerprint) -> bool {
        let mut was_seen = !self.seen.insert(maze);
        let play = &mut self.writer.backlog().play;
        play.seen.push(maze);
        for save in self.suspended.iter_mut().filter(|save| save.replay.about.maze == maze) {
            was_seen |= save.replay.log.length >= Clock::COUNTDOWN;
            if save.replay.verdict.as_ref().is_none_or(|verdict| verdict.finish().is_none()) {
                save.replay.about.maze_was_seen = true;
                play.set_save(save.series, Some(save.clone()));
            }
        }
        was_seen
    }

    /// Stores a round if it is decided, and updates the save of its match, `series`. With `progress` the match can be
    /// continued from this point, and without it the save is deleted. Returns the round's record if that is new.
    pub fn keep(&mut self, replay: Replay, series: RoundId, progress: Option<Progress>) -> Option<Record> {
        // The backlog stays locked throughout, so that a round and the save of its match are written together.
        let writer = self.writer.clone();
        let play = &mut writer.backlog().play;
        let new_record = self.add_result(&replay, play);
        let save = progress.map(|progress| Suspended { series, progress, replay });
        let was_suspended = self.suspended.extract_if(.., |earlier| earlier.series == series).count() > 0;
        self.suspended.extend(save.clone());
        if was_suspended || save.is_some() {
            play.set_save(series, save);
        }
        new_record
    }

    /// Stores a round once it is decided, and leaves the save of its match alone. Returns its record if that is new.
    pub fn keep_result(&mut self, replay: &Replay) -> Option<Record> {
        let writer = self.writer.clone();
        self.add_result(replay, &mut writer.backlog().play)
    }

    /// Adds or updates the record of a decided round, and queues its replay. Returns the record if that is new.
    fn add_result(&mut self, replay: &Replay, play: &mut PendingPlay) -> Option<Record> {
        let verdict = replay.verdict.as_ref()?;
        self.seen.insert(replay.about.maze);
        let kept = self.records.iter_mut().rfind(|kept| kept.about.id == replay.about.id);
        // This runs in every frame of overtime, and a record is costly to make: it needs a share code or a level's
        // goals.
        if kept.as_ref().is_some_and(|kept| {
            kept.verdict.outcome.seats == verdict.outcome.seats && kept.about.contest == replay.about.contest
        }) {
            return None;
        }
        let record = replay.record()?;
        play.add_round(replay.clone());
        match kept {
            Some(kept) => {
                *kept = record;
                None
            }
            None => Some(self.records.push_mut(record).clone()),
        }
    }

    /// Stores a decided round with another profile, which had a seat in it.
    pub fn keep_for(&self, other: ProfileId, replay: Replay) {
        self.writer.backlog().other_profiles.entry(other).or_default().add_round(replay);
    }

    /// Deletes the save of a match.
    pub fn discard(&mut self, series: RoundId) {
        if self.suspended.extract_if(.., |suspended| suspended.series == series).count() > 0 {
            self.writer.backlog().play.set_save(series, None);
            self.writer.hurry();
        }
    }

    /// Replaces a round that [`WriteResult::Overruled`] has named with the record that overruled it.
    pub fn overrule(&mut self, round: RoundId, standing: Record) {
        self.suspended.retain(|save| save.replay.about.id != round);
        self.records.retain(|record| record.about.id != round && record.about.id != standing.about.id);
        self.seen.insert(standing.about.maze);
        self.records.push(standing);
    }

    /// Returns a closure that flushes the backlog and reads the database, which other copies of the game may have added
    /// to.
    pub fn reader(&self) -> impl FnOnce() -> Contents + use<> {
        let writer = self.writer.clone();
        let folders = self.folders.clone();
        move || {
            writer.flush();
            folders.map(|folders| Store::open(folders, &mut Vec::new()).1).unwrap_or_default()
        }
    }

    /// Merges in the records that other copies of the game have stored, their saves of rated rounds, and their
    /// finished runs.
    pub fn merge_stored(&mut self, stored: Contents) {
        let known: HashSet<RoundId> = self.records.iter().map(|record| record.about.id).collect();
        self.records.extend(stored.records.into_iter().filter(|record| !known.contains(&record.about.id)));
        self.seen.extend(stored.seen.into_iter().chain(self.records.iter().map(|record| record.about.maze)));
        for save in stored.suspended.into_iter().filter(|save| save.replay.about.contest.is_rated()) {
            self.suspended.retain(|own| own.series != save.series);
            self.suspended.push(save);
        }
        self.suspended.retain(|save| first_result::overruling(&save.replay, &self.records).is_none());
        self.merge_finished_runs(stored.runs);
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.writer.backlog().settings = Some(settings.clone());
    }

    /// Queues the Workshop's unsaved work for writing. Pass `None` when there is none any more.
    pub fn save_draft(&self, draft: Option<Work>) {
        self.writer.backlog().draft = Some(draft);
    }

    /// Returns the folder for files that the player will send on. For a user with no home, that is the working folder.
    pub fn outbox(&self) -> PathBuf {
        self.folders.as_ref().map_or(".".into(), |folders| folders.outbox.clone())
    }

    /// Returns the folder in which the Workshop offers to save a new maze.
    pub fn documents(&self) -> PathBuf {
        self.folders.as_ref().map_or_else(std::env::temp_dir, |folders| folders.documents.clone())
    }

    pub fn replay_path(&self, id: RoundId) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.replay(id))
    }

    /// Returns a closure that reads one of the player's own replays. It flushes the backlog first, since the replay may
    /// not have reached the disk yet.
    pub fn replay_reader(&self, id: RoundId) -> impl FnOnce() -> Result<Replay, Message> + use<> {
        let writer = self.writer.clone();
        let path = self.replay_path(id).unwrap_or_default();
        move || {
            writer.flush();
            Replay::load(&path).map_err(|error| error.message().in_file(&path))
        }
    }

    /// Takes the results that the writer has produced since the last call.
    pub fn take_results(&self) -> Vec<WriteResult> {
        self.writer.take_results()
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.writer.flush();
    }
}
