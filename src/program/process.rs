//! The running program and its three pipes. Each pipe has a thread, so that nothing the program does can block its caller.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    process::Stdio,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Command, Failure, Fault, answers::AnswerQueue};

/// A line of more bytes than this is cut into several lines.
const LONGEST_LINE: u64 = 1000;
/// When this many of a program's lines are queued, the program's next write blocks until the game catches up.
const MAX_QUEUED_LINES: usize = 10_000;
/// A failure shows this many of the last lines of the program's standard error.
const LAST_LINES: usize = 6;
/// How long to wait for a program to end after it has closed its output, and for the rest of its standard error.
const GRACE: Duration = Duration::from_millis(300);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

pub(super) struct Process {
    child: Arc<Child>,
    lines: Receiver<String>,
    answers: AnswerQueue,
    last_lines: Arc<Mutex<VecDeque<String>>>,
    listener: JoinHandle<()>,
}

/// Kills the program when dropped, even while another thread is waiting for the program.
pub struct KillOnDrop(Weak<Child>);

impl Process {
    pub fn start(command: &Command) -> Result<Self, Fault> {
        let mut child = in_a_group(command).spawn().map_err(|error| Fault::CannotStart(error.to_string()))?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        lock(&RUNNING).retain(|other| other.strong_count() > 0);
        lock(&RUNNING).push(Arc::downgrade(&child));

        let (heard, lines) = mpsc::sync_channel(MAX_QUEUED_LINES);
        thread::spawn(move || lines_of(output).try_for_each(|line| heard.send(line)));
        let answers = AnswerQueue::new(input);
        let last_lines = Arc::<Mutex<VecDeque<String>>>::default();
        let kept = Arc::clone(&last_lines);
        let is_verbose = command.is_verbose;
        let listener = thread::spawn(move || {
            for line in lines_of(errors) {
                if is_verbose {
                    _ = writeln!(io::stderr(), "  | {line}");
                }
                keep(&mut lock(&kept), line);
            }
        });
        Ok(Self { child, lines, answers, last_lines, listener })
    }

    pub fn kill_on_drop(&self) -> KillOnDrop {
        KillOnDrop(Arc::downgrade(&self.child))
    }

    pub fn listen(&self) -> Result<String, Fault> {
        if let Ok(line) = self.lines.try_recv() {
            return Ok(line);
        }
        let began = Instant::now();
        loop {
            // Something that it started may hold its output open after it has ended.
            let status = self.status();
            match (self.lines.recv_timeout(GRACE), status) {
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

    /// Ends the program.
    pub fn fail(&self, fault: Fault) -> Failure {
        kill(&self.child);
        wait_for(|| self.listener.is_finished());
        Failure { fault, last_lines: lock(&self.last_lines).iter().cloned().collect() }
    }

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

/// Puts the program in a process group or a job of its own, so that killing it also kills what it has started.
fn in_a_group(command: &Command) -> CommandWrap {
    let mut wrapped = CommandWrap::with_new(&command.program, |process| {
        process.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    wrapped.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

fn kill(child: &Child) {
    // It may have ended already.
    _ = lock(child).start_kill();
}

fn wait_for(is_done: impl Fn() -> bool) {
    const LOOKS: u32 = 100;
    (0..LOOKS).take_while(|_| !is_done()).for_each(|_| thread::sleep(GRACE / LOOKS));
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let length = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(line.trim_ascii_end()).replace(char::is_control, " "))
    })
}

fn keep(lines: &mut VecDeque<String>, line: String) {
    lines.extend(Some(line).filter(|line| !line.is_empty()));
    lines.drain(..lines.len().saturating_sub(LAST_LINES));
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
