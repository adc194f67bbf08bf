//! Finds and starts other programs.

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub type Child = Box<dyn ChildWrapper>;

/// Returns the path of the program that a shell would run for `name`.
pub fn find(name: &str) -> Option<PathBuf> {
    which::which(name).ok()
}

/// Starts a program with three pipes. It gets a process group or a job of its own, so that killing it also kills what it
/// has started.
pub fn start(program: &Path, arguments: &[String]) -> io::Result<Child> {
    let mut wrapped = CommandWrap::with_new(program, |process| {
        process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    wrapped.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}
