//! The running program and its three pipes. Each pipe has a thread, so that nothing the program does can block the
//! caller.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Command, Failure, Fault, answers::AnswerQueue};
use crate::platform::process;

/// A line of more bytes than this is cut into several lines.
const MAX_LINE_BYTES: u64 = 1000;
/// When this many of a program's lines are queued, the program's next write blocks until the game catches up.
const MAX_QUEUED_LINES: usize = 10_000;
/// A failure shows this many of the last lines of the program's standard error.
const MAX_ERROR_LINES: usize = 6;
/// How long to wait for a program to end after it has closed its output, and for the rest of its standard error.
const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(300);

type Child = Mutex<process::Child>;

/// Every program that has been started and may still be running, for [`stop_all`].
static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// A running program. Dropping this kills the program.
pub(super) struct Process {
    child: Arc<Child>,
    /// The lines of the program's standard output.
    lines: Receiver<String>,
    answers: AnswerQueue,
    /// The last lines of the program's standard error.
    last_lines: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: JoinHandle<()>,
}

/// Kills the program when dropped, even while another thread is waiting for the program.
pub struct KillOnDrop(Weak<Child>);

impl Process {
    pub fn start(command: &Command) -> Result<Self, Fault> {
        let started = process::start(&command.program, &command.arguments);
        let mut child = started.map_err(|error| Fault::CannotStart(error.to_string()))?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        lock(&RUNNING).retain(|other| other.strong_count() > 0);
        lock(&RUNNING).push(Arc::downgrade(&child));

        let (line_sender, lines) = mpsc::sync_channel(MAX_QUEUED_LINES);
        thread::spawn(move || lines_of(output).try_for_each(|line| line_sender.send(line)));
        let answers = AnswerQueue::new(input);
        let last_lines = Arc::<Mutex<VecDeque<String>>>::default();
        let kept = Arc::clone(&last_lines);
        let is_verbose = command.is_verbose;
        let stderr_reader = thread::spawn(move || {
            for line in lines_of(errors) {
                if is_verbose {
                    _ = writeln!(io::stderr(), "  | {line}");
                }
                push_last_line(&mut lock(&kept), line);
            }
        });
        Ok(Self { child, lines, answers, last_lines, stderr_reader })
    }

    pub fn kill_on_drop(&self) -> KillOnDrop {
        KillOnDrop(Arc::downgrade(&self.child))
    }

    /// Waits for the program's next line of output. Fails if the program ends, or is silent for longer than
    /// [`Fault::SILENCE`].
    pub fn read_line(&self) -> Result<String, Fault> {
        if let Ok(line) = self.lines.try_recv() {
            return Ok(line);
        }
        let began = Instant::now();
        loop {
            // A process that the program started may keep the output open after the program has ended.
            let status = self.status();
            match (self.lines.recv_timeout(EXIT_GRACE_PERIOD), status) {
                (Ok(line), _) => return Ok(line),
                (Err(_), Some(status)) => return Err(Fault::Ended(status)),
                (Err(RecvTimeoutError::Disconnected), None) => {
                    wait_for(|| self.status().is_some());
                    return Err(Fault::Ended(self.status().unwrap_or("it closed its output".into())));
                }
                _ if began.elapsed() > Fault::SILENCE => return Err(Fault::Silent),
                _ => {}
            }
        }
    }

    pub fn answer(&self, answer: &str) -> Result<(), Fault> {
        self.answers.push(answer)
    }

    /// Kills the program, and returns `fault` with the last lines of the program's standard error.
    pub fn fail(&self, fault: Fault) -> Failure {
        kill(&self.child);
        wait_for(|| self.stderr_reader.is_finished());
        Failure { fault, last_lines: lock(&self.last_lines).iter().cloned().collect() }
    }

    /// The program's exit status as text, or `None` while the program is running.
    fn status(&self) -> Option<String> {
        lock(&self.child).try_wait().ok()?.map(|status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
        wait_for(|| self.status().is_some());
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.upgrade().inspect(|child| kill(child));
    }
}

/// Kills every running program. Call this before an exit that runs no destructors.
pub fn stop_all() {
    lock(&RUNNING).drain(..).map(KillOnDrop).for_each(drop);
}

fn kill(child: &Child) {
    // Killing fails if the program has already ended, which is harmless.
    _ = lock(child).start_kill();
}

/// Polls until `is_done` returns `true`, for at most [`EXIT_GRACE_PERIOD`].
fn wait_for(is_done: impl Fn() -> bool) {
    const POLLS: u32 = 100;
    (0..POLLS).take_while(|_| !is_done()).for_each(|_| thread::sleep(EXIT_GRACE_PERIOD / POLLS));
}

/// Reads `pipe` line by line. Trailing whitespace is removed, and other control characters become spaces.
fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let length = pipe.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(line.trim_ascii_end()).replace(char::is_control, " "))
    })
}

/// Appends `line` unless it is empty, and drops all but the last [`MAX_ERROR_LINES`] lines.
fn push_last_line(lines: &mut VecDeque<String>, line: String) {
    lines.extend(Some(line).filter(|line| !line.is_empty()));
    lines.drain(..lines.len().saturating_sub(MAX_ERROR_LINES));
}

/// Locks `mutex`, even if a panic has poisoned it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
