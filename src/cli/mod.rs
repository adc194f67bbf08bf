//! The command line: arguments in, an exit status out.

mod args;
#[cfg(feature = "game")]
mod campaign;
mod company;
mod generate;
#[cfg(feature = "manuals")]
mod manuals;
mod output;
mod play;
#[cfg(feature = "game")]
mod records;
mod solve;
mod source;
mod trial;

use std::{fmt::Display, path::Path, process::ExitCode};

use args::{Args, Command};
use clap::Parser;

/// Runs the `maze-race` program with the arguments of this process.
///
/// The status is 0 when done, 1 when a maze has no route, a robot does not arrive or a replay does not verify, and 2 for bad input or usage.
pub fn run() -> ExitCode {
    let Args { file, command } = Args::parse();
    let ending = match command {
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
        #[cfg(feature = "manuals")]
        Some(Command::Manuals { share }) => manuals::run(&share),
        #[cfg(not(feature = "game"))]
        Some(Command::Records(_) | Command::Campaign(_) | Command::Replay(_)) => Err(Failure::needs_the_game()),
    };
    match ending {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(failure) => {
            failure.report();
            ExitCode::from(Failure::STATUS)
        }
    }
}

/// How a command ended that could do its work.
enum Answer {
    Yes,
    No,
}

/// Why a command could not do its work, in words for the user.
struct Failure(String);

impl Failure {
    const STATUS: u8 = 2;

    fn in_file(path: &Path, cause: impl Display) -> Self {
        let name = if is_standard_stream(path) { "standard input".into() } else { path.to_string_lossy() };
        Self(format!("{name}: {cause}"))
    }

    #[cfg(not(feature = "game"))]
    fn needs_the_game() -> Self {
        Self(
            "this build has only `generate`, `solve` and `trial`; build it again with the default feature `game`"
                .into(),
        )
    }

    fn report(&self) {
        output::remark("error", &self.0);
    }
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}
