//! Why a program lost, or cannot be started.

use super::Words;
use crate::program::{CommandError, Fault};

impl Words {
    /// Explains why a program's command is not valid.
    pub fn wrong_command(&self, error: &CommandError) -> String {
        match error {
            CommandError::Empty => self.get("command-empty"),
            CommandError::OpenQuote => self.get("command-open-quote"),
            CommandError::NotFound(name) => self.with("command-not-found", [("name", name.into())]),
        }
    }

    /// Explains why a program lost the round.
    pub fn fault(&self, fault: &Fault) -> String {
        let (id, detail) = match fault {
            Fault::Command(error) => return self.wrong_command(error),
            Fault::CannotStart(cause) => ("fault-cannot-start", cause.clone()),
            Fault::Ended(status) => ("fault-ended", status.clone()),
            Fault::Silent => ("fault-silent", Fault::SILENCE.as_secs().to_string()),
            Fault::Misunderstood(line) => ("fault-misunderstood", line.clone()),
            Fault::NotReadingAnswers => return self.get("fault-deaf"),
            Fault::Stuck => ("fault-stuck", Fault::MOST_CRASHES.to_string()),
            Fault::Idle => ("fault-idle", Fault::TIME_LIMIT.as_secs().to_string()),
            Fault::Lost(moves) => ("fault-lost", moves.to_string()),
            Fault::Unsupported(name) => ("fault-unsupported", name.to_string()),
        };
        self.with(id, [("detail", detail.into())])
    }
}
