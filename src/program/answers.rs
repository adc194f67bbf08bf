//! Writes answers to a program's standard input on a thread, so that a program that does not read blocks nobody.

use std::{
    io::Write,
    mem,
    sync::{
        Arc, Mutex,
        mpsc::{self, SyncSender, TrySendError},
    },
    thread,
};

use super::{Fault, process::lock};

/// A program loses when this many bytes are queued for it, which is about a million answers.
const MAX_QUEUED_BYTES: usize = 4 << 20;

/// The answers that a program has not read yet. Dropping the queue ends its thread and closes the pipe.
pub(super) struct AnswerQueue {
    queued: Arc<Mutex<Vec<u8>>>,
    wake_writer: SyncSender<()>,
}

impl AnswerQueue {
    pub fn new(mut pipe: impl Write + Send + 'static) -> Self {
        let queued = Arc::<Mutex<Vec<u8>>>::default();
        let (wake_writer, wake_ups) = mpsc::sync_channel(1);
        let to_write = Arc::clone(&queued);
        thread::spawn(move || {
            wake_ups.iter().try_for_each(|()| {
                let bytes = mem::take(&mut *lock(&to_write));
                pipe.write_all(&bytes)
            })
        });
        Self { queued, wake_writer }
    }

    /// Queues one answer as a line.
    pub fn push(&self, answer: &str) -> Result<(), Fault> {
        let mut queued = lock(&self.queued);
        if queued.len() >= MAX_QUEUED_BYTES {
            return Err(Fault::NotReadingAnswers);
        }
        queued.extend_from_slice(answer.as_bytes());
        queued.push(b'\n');
        drop(queued);
        // A program that has closed its input may still send commands. Its answers are discarded.
        if self.wake_writer.try_send(()) == Err(TrySendError::Disconnected(())) {
            lock(&self.queued).clear();
        }
        Ok(())
    }
}
