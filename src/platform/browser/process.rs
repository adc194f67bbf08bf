//! A browser can run no other program.

use std::{
    io,
    path::{Path, PathBuf},
    process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus},
};

/// This type has no values, so none of its methods is ever called.
pub enum NoChild {}

pub type Child = Box<NoChild>;

impl NoChild {
    pub fn stdin(&mut self) -> &mut Option<ChildStdin> {
        match *self {}
    }

    pub fn stdout(&mut self) -> &mut Option<ChildStdout> {
        match *self {}
    }

    pub fn stderr(&mut self) -> &mut Option<ChildStderr> {
        match *self {}
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }

    pub fn start_kill(&mut self) -> io::Result<()> {
        match *self {}
    }
}

pub fn find(_: &str) -> Option<PathBuf> {
    None
}

pub fn start(_: &Path, _: &[String]) -> io::Result<Child> {
    Err(io::ErrorKind::Unsupported.into())
}
