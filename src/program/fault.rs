//! The ways in which a program loses.

use std::{fmt, time::Duration};

use super::CommandError;

/// The reason why a program has lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Command(CommandError),
    #[error("the program cannot be started: {0}")]
    CannotStart(String),
    /// The text is the program's exit status, as the system describes it.
    #[error("the program ended before it arrived ({0})")]
    Ended(String),
    #[error("the program was silent for {} s; it must flush its output after each command", Self::SILENCE.as_secs())]
    Silent,
    /// The program went silent after this line. It most likely misspelt a command, and is waiting for the answer.
    #[error(
        "the program was silent for {seconds} s after {0:?}, which is no command",
        seconds = Self::SILENCE.as_secs()
    )]
    Misunderstood(String),
    #[error("the program flooded its output without reading the answers")]
    NotReadingAnswers,
    #[error("the program drove into a wall {} times without moving", Self::MOST_CRASHES)]
    Stuck,
    #[error("the program made no move for {} s", Self::TIME_LIMIT.as_secs())]
    Idle,
    #[error("the program had not arrived after {0} moves")]
    Lost(u32),
    #[error("the program asked for {0}, but half steps and turns of 45° are not supported")]
    Unsupported(&'static str),
}

impl Fault {
    /// The longest that a program may print nothing.
    pub const SILENCE: Duration = Duration::from_secs(10);
    /// How often a program may drive into a wall between two moves.
    pub const MOST_CRASHES: u32 = 1000;
    /// The time that a program may use for one move, and the time after which a run of very many moves is ended.
    pub const TIME_LIMIT: Duration = Duration::from_secs(60);
}

/// A fault, together with what the program last reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The last lines of the program's standard error.
    pub last_lines: Vec<String>,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, last_lines: Vec::new() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)?;
        self.last_lines.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}
