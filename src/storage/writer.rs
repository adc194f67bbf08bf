//! The thread that takes the backlog to the disk, so that no frame waits for one.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, Thread},
    time::{Duration, Instant},
};

use super::{
    Contents, Done, Notice, Opened,
    backlog::Backlog,
    disk::{Disk, Files},
};
use crate::settings::Settings;

/// About this much play is lost if the process is killed.
const PERIOD: Duration = Duration::from_secs(1);
const PERIOD_WHILE_FAILING: Duration = Duration::from_secs(5);
/// A huge maze or a slow disk is written less often: the writer rests this many times as long as it worked.
const REST_TO_WORK: u32 = 10;

/// A handle that any thread may hold.
#[derive(Clone)]
pub struct Writer {
    shared: Arc<Shared>,
    thread: Thread,
}

struct Shared {
    backlog: Mutex<Backlog>,
    /// Held for as long as a write takes, so that writes keep their order.
    disk: Mutex<Disk>,
    done: Mutex<Vec<Done>>,
}

impl Writer {
    pub(super) fn start(files: Option<Files>, notices: Vec<Notice>) -> Self {
        let mut disk = Disk::default();
        disk.files = files;
        let done = disk.without_repeats(notices.into_iter().map(Done::Notice).collect());
        let shared = Arc::new(Shared { backlog: Mutex::default(), disk: disk.into(), done: done.into() });
        let while_in_use = Arc::downgrade(&shared);
        let worker = thread::spawn(move || {
            while let Some(rest) = while_in_use.upgrade().map(|shared| shared.write()) {
                thread::park_timeout(rest);
            }
        });
        Self { shared, thread: worker.thread().clone() }
    }

    pub(super) fn backlog(&self) -> MutexGuard<'_, Backlog> {
        lock(&self.shared.backlog)
    }

    pub(super) fn finished_work(&self) -> Vec<Done> {
        mem::take(&mut lock(&self.shared.done))
    }

    /// Has the backlog written now, and does not wait for it.
    pub fn hurry(&self) {
        self.thread.unpark();
    }

    /// Writes what is left, and from then on writes to another profile. Fails, changing nothing, if any is still left.
    pub(super) fn turn_to(&self, opened: Opened) -> Option<(Contents, Settings)> {
        self.flush();
        let mut disk = lock(&self.shared.disk);
        let files = disk.files.as_mut().filter(|_| self.backlog().is_empty())?;
        let Opened { folders, store, contents, settings, notices } = opened;
        files.folders = folders;
        files.store = store;
        files.settings.clone_from(&settings);
        let done = disk.without_repeats(notices.into_iter().map(Done::Notice).collect());
        lock(&self.shared.done).extend(done);
        Some((contents, settings))
    }

    /// Writes the backlog on the caller's thread.
    pub fn flush(&self) {
        self.shared.write();
    }
}

impl Shared {
    /// Returns how long the next write can wait.
    fn write(&self) -> Duration {
        let mut disk = lock(&self.disk);
        let began = Instant::now();
        let mut backlog = mem::take(&mut *lock(&self.backlog));
        let done = disk.write(&mut backlog);
        lock(&self.backlog).put_back(backlog);
        lock(&self.done).extend(done);
        if disk.is_failing() { PERIOD_WHILE_FAILING } else { PERIOD.max(began.elapsed() * REST_TO_WORK) }
    }
}

/// A panic on another thread is the time at which saving matters most.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
