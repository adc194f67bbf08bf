//! Writes the backlog to disk in the background, so that no frame has to wait for a write.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{
    Contents, LoadedProfile, Notice, WriteResult,
    backlog::Backlog,
    disk::{Disk, Files},
};
use crate::{
    platform::{Instant, background::Routine},
    settings::Settings,
};

/// The usual time between writes. About this much play is lost if the process is killed.
const PERIOD: Duration = Duration::from_secs(1);
const PERIOD_WHILE_FAILING: Duration = Duration::from_secs(5);
/// A huge maze or a slow disk is written less often: the writer rests this many times as long as it worked.
const REST_TO_WORK_RATIO: u32 = 10;

/// A handle to the writer, which any thread may hold. The writer ends once every handle is dropped.
#[derive(Clone)]
pub struct Writer {
    shared: Arc<Shared>,
    routine: Routine,
}

struct Shared {
    backlog: Mutex<Backlog>,
    /// This lock is held for as long as a write takes, so that writes keep their order.
    disk: Mutex<Disk>,
    done: Mutex<Vec<WriteResult>>,
}

impl Writer {
    pub(super) fn start(files: Option<Files>, notices: Vec<Notice>) -> Self {
        let mut disk = Disk::default();
        disk.files = files;
        let done = disk.without_repeats(notices.into_iter().map(WriteResult::Notice).collect());
        let shared = Arc::new(Shared { backlog: Mutex::default(), disk: disk.into(), done: done.into() });
        let while_in_use = Arc::downgrade(&shared);
        let routine = Routine::start(move || while_in_use.upgrade().map(|shared| shared.write()));
        Self { shared, routine }
    }

    pub(super) fn backlog(&self) -> MutexGuard<'_, Backlog> {
        lock(&self.shared.backlog)
    }

    pub(super) fn take_results(&self) -> Vec<WriteResult> {
        mem::take(&mut lock(&self.shared.done))
    }

    /// Wakes the writer to write the backlog now, and does not wait for it.
    pub fn hurry(&self) {
        self.routine.hurry();
    }

    /// Flushes the backlog, and from then on writes to another profile. Returns `None`, and does not switch, if some
    /// play or settings are still unwritten.
    pub(super) fn switch_profile(&self, opened: LoadedProfile) -> Option<(Contents, Settings)> {
        self.flush();
        let mut disk = lock(&self.shared.disk);
        let files = disk.files.as_mut().filter(|_| self.backlog().is_empty())?;
        let LoadedProfile { folders, store, contents, settings, notices } = opened;
        files.folders = folders;
        files.store = store;
        files.settings.clone_from(&settings);
        let done = disk.without_repeats(notices.into_iter().map(WriteResult::Notice).collect());
        lock(&self.shared.done).extend(done);
        Some((contents, settings))
    }

    /// Whether all play and settings have reached the disk.
    pub fn has_written_everything(&self) -> bool {
        // While a write is under way, the backlog is empty although the write may still fail.
        let _disk = lock(&self.shared.disk);
        self.backlog().is_empty()
    }

    /// Writes the backlog on the caller's thread.
    pub fn flush(&self) {
        self.shared.write();
    }
}

impl Shared {
    /// Writes the backlog, and returns how long to wait before the next write.
    fn write(&self) -> Duration {
        let mut disk = lock(&self.disk);
        let began = Instant::now();
        let mut backlog = mem::take(&mut *lock(&self.backlog));
        let done = disk.write(&mut backlog);
        lock(&self.backlog).requeue(backlog);
        lock(&self.done).extend(done);
        if disk.is_failing() { PERIOD_WHILE_FAILING } else { PERIOD.max(began.elapsed() * REST_TO_WORK_RATIO) }
    }
}

/// Locks a mutex even if it is poisoned, because saving matters most after another thread has panicked.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
