//! Runs work on threads.
//!
//! Each piece of work gets a thread of its own. On two cores Bevy's pool has only one thread, which must stay free to
//! compile shaders.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread::{self, Thread},
    time::Duration,
};

/// Starts work that only computes.
pub fn compute(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

/// Starts work that reads or writes the game's files.
pub fn use_files(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

/// Waits up to `timeout` for a result of background work.
pub fn wait_for<T>(results: &Receiver<T>, timeout: Duration) -> Result<T, RecvTimeoutError> {
    results.recv_timeout(timeout)
}

/// A handle to work on the game's files that is done again and again.
#[derive(Clone)]
pub struct Routine(Thread);

impl Routine {
    /// Calls `turn` until it returns `None`, and between calls rests for as long as it says.
    pub fn start(mut turn: impl FnMut() -> Option<Duration> + Send + 'static) -> Self {
        let worker = thread::spawn(move || {
            while let Some(rest) = turn() {
                thread::park_timeout(rest);
            }
        });
        Self(worker.thread().clone())
    }

    /// Ends the present rest.
    pub fn hurry(&self) {
        self.0.unpark();
    }
}
