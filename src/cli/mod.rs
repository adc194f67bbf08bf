//! The command line: parses the arguments, runs the command, and returns its exit status.

mod args;
#[cfg(feature = "game")]
mod campaign;
mod generate;
#[cfg(feature = "manuals")]
mod manuals;
mod output;
mod play;
#[cfg(feature = "game")]
mod records;
#[cfg(feature = "game")]
mod rooms;
#[cfg(feature = "game")]
mod runs;
mod seat_counts;
mod seed_range;
mod solve;
mod source;
mod trial;

use std::{fmt::Display, path::Path, process::ExitCode};

use args::{Args, Command};
use clap::Parser;

/// Runs the `maze-race` program with the arguments of this process.
///
/// The exit status is 0 on success, and 2 for bad input or usage. It is 1 if a maze has no route, a robot does not
/// arrive or a replay does not verify.
pub fn run() -> ExitCode {
    let Args { file, command } = Args::parse();
    let result = match command {
        None => play::menu(file),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Trial(args)) => trial::run(args),
        #[cfg(feature = "game")]
        Some(Command::Records(args)) => records::list(&args),
        #[cfg(feature = "game")]
        Some(Command::Replay(args)) => records::verify(&args),
        #[cfg(feature = "game")]
        Some(Command::Campaign(args)) => campaign::list(&args),
        #[cfg(feature = "game")]
        Some(Command::Serve(args)) => rooms::serve(args),
        #[cfg(feature = "game")]
        Some(Command::Join(args)) => rooms::join(args),
        #[cfg(feature = "manuals")]
        Some(Command::Manuals { share }) => manuals::run(&share),
        #[cfg(not(feature = "game"))]
        Some(Command::Records(_) | Command::Campaign(_) | Command::Replay(_)) => Err(Failure::needs_the_game()),
    };
    match result {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(failure) => {
            failure.report();
            ExitCode::from(Failure::STATUS)
        }
    }
}

/// The result of a command that ran to its end.
enum Answer {
    /// The command succeeded. The exit status is 0.
    Yes,
    /// The maze has no route, a robot did not arrive, or a replay does not verify. The exit status is 1.
    No,
}

/// An error message that tells the user why a command could not run.
struct Failure(String);

impl Failure {
    /// The exit status after any failure.
    const STATUS: u8 = 2;

    /// Makes a failure whose message begins with the file's name.
    fn in_file(path: &Path, cause: impl Display) -> Self {
        let name = if is_standard_stream(path) { "standard input".into() } else { path.to_string_lossy() };
        Self(format!("{name}: {cause}"))
    }

    /// Makes a failure about a maze, which names the maze's `file` if it has one.
    fn about_maze(file: Option<&Path>, cause: impl Display) -> Self {
        match file {
            Some(path) => Self::in_file(path, cause),
            None => Self(cause.to_string()),
        }
    }

    /// Makes the failure for a command that is missing because the feature `game` is off.
    #[cfg(not(feature = "game"))]
    fn needs_the_game() -> Self {
        Self(
            "this build has only `generate`, `solve` and `trial`; build it again with the default feature `game`"
                .into(),
        )
    }

    /// Prints the message to standard error.
    fn report(&self) {
        output::remark("error", &self.0);
    }
}

/// Returns whether `path` is `-`, which means standard input or standard output.
fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}
