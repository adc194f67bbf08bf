//! The running program and its three pipes. Each pipe has a thread, so that nothing the program does can block its caller.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    process::Stdio,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Command, Failure, Fault};

/// In bytes. What goes beyond counts as another line.
const LONGEST_LINE: u64 = 1000;
/// Of commands that wait to be heard, and of answers that wait to be read.
const MOST_WAITING: usize = 10_000;
const LAST_LINES: usize = 6;
/// For a program that has closed its output to end, and for the last of its standard error to come.
const GRACE: Duration = Duration::from_millis(300);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

pub(super) struct Process {
    child: Arc<Child>,
    lines: Receiver<String>,
    answers: SyncSender<String>,
    last_lines: Arc<Mutex<VecDeque<String>>>,
    listener: JoinHandle<()>,
}

/// Dropping it ends the program, whichever thread is talking to that.
pub struct Leash(Weak<Child>);

impl Process {
    pub fn start(command: &Command) -> Result<Self, Fault> {
        let mut child = in_a_group(command).spawn().map_err(|error| Fault::CannotStart(error.to_string()))?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        lock(&RUNNING).retain(|other| other.strong_count() > 0);
        lock(&RUNNING).push(Arc::downgrade(&child));

        let (heard, lines) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || lines_of(output).try_for_each(|line| heard.send(line)));
        let (answers, to_write) = mpsc::sync_channel::<String>(MOST_WAITING);
        thread::spawn(move || to_write.iter().try_for_each(|answer| input.write_all(answer.as_bytes())));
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

    pub fn leash(&self) -> Leash {
        Leash(Arc::downgrade(&self.child))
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

    /// A program that has closed its input may still have more to say.
    pub fn answer(&self, answer: &str) -> Result<(), Fault> {
        match self.answers.try_send(format!("{answer}\n")) {
            Err(TrySendError::Full(_)) => Err(Fault::Deaf),
            _ => Ok(()),
        }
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

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.upgrade().inspect(|child| kill(child));
    }
}

/// For when this process is about to end without unwinding.
pub fn stop_all() {
    lock(&RUNNING).drain(..).map(Leash).for_each(drop);
}

/// So that whatever the program starts ends with it.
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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
