//! What a player keeps: settings, records and replays. The formats are in docs/storage.md.

mod checksum;
mod claims;
mod database;
mod folders;
mod keys;
mod notice;
mod packed_log;
mod packed_maze;
mod record;
mod replay;
mod replay_file;
mod settings;
mod settings_file;
pub mod standings;
mod store;
#[cfg(test)]
mod tests;
mod writer;

use std::{collections::HashSet, path::PathBuf};

use bevy::prelude::Resource;
pub use folders::Folders;
pub use keys::{Binding, Keys};
pub use notice::Notice;
pub use record::{Contest, Fingerprint, Record, Report, RoundId};
pub use replay::{About, Progress, Replay, Suspended};
pub use replay_file::ReplayError;
pub use settings::{Language, Settings, ThemeName};
pub use store::Store;
pub use writer::Done;
use writer::{Job, Writer};

/// Everything is held in memory and written on a thread of its own, so that no frame waits for a
/// disk, and the game plays the same when there is none to write to.
#[derive(Resource)]
pub struct Profile {
    /// Oldest first.
    pub records: Vec<Record>,
    /// Matches that can be continued, oldest first.
    pub suspended: Vec<Suspended>,
    seen: HashSet<Fingerprint>,
    folders: Option<Folders>,
    writer: Writer,
}

impl Profile {
    /// Never fails: what goes wrong comes back from [`Profile::finished_work`] as a notice.
    pub fn open(folders: Option<Folders>) -> (Self, Settings) {
        let mut notices = Vec::new();
        let settings =
            folders.as_ref().map(|folders| settings_file::load(&folders.settings(), &mut notices)).unwrap_or_default();
        let (store, contents) = Store::open(folders.clone(), &mut notices);
        let seen = contents.seen.into_iter().chain(contents.records.iter().map(|record| record.maze)).collect();
        let writer = Writer::start(store, settings.clone(), notices);
        (Self { records: contents.records, suspended: contents.suspended, seen, folders, writer }, settings)
    }

    pub fn has_seen(&self, maze: Fingerprint) -> bool {
        self.seen.contains(&maze)
    }

    /// Notes that a maze has been shown. Returns whether it had been before.
    pub fn see(&mut self, maze: Fingerprint) -> bool {
        let is_new = self.seen.insert(maze);
        if is_new {
            self.writer.send(Job::See(maze));
        }
        !is_new
    }

    /// Stores a decided round, or adds to it. Its match is then no longer suspended.
    pub fn keep(&mut self, replay: Replay, series: RoundId) {
        let Some(record) = replay.record() else { return };
        self.seen.insert(record.maze);
        match self.records.iter_mut().rfind(|kept| kept.id == record.id) {
            Some(kept) => *kept = record,
            None => self.records.push(record),
        }
        self.suspended.retain(|suspended| suspended.series != series);
        self.writer.send(Job::Keep(Box::new(replay), series));
    }

    pub fn suspend(&mut self, suspended: Suspended) {
        self.suspended.retain(|earlier| earlier.series != suspended.series);
        self.suspended.push(suspended.clone());
        self.writer.send(Job::Suspend(Box::new(suspended)));
    }

    pub fn discard(&mut self, series: RoundId) {
        if self.suspended.extract_if(.., |suspended| suspended.series == series).count() > 0 {
            self.writer.send(Job::Discard(series));
        }
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.writer.send(Job::SaveSettings(Box::new(settings.clone())));
    }

    pub fn replay_path(&self, id: RoundId) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.replay(id))
    }

    pub fn finished_work(&self) -> Vec<Done> {
        self.writer.finished_work()
    }

    /// Waits until all that was asked for is on the disk.
    pub fn flush(&self) {
        self.writer.flush();
    }
}
