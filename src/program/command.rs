//! The command that starts a program. It is split into words here, and no shell ever sees it.

use std::{path::PathBuf, str::FromStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<String>,
    /// All of its standard error is passed on as it comes.
    pub is_verbose: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("the command is empty")]
    Empty,
    #[error("the command has a quotation mark that is never closed")]
    OpenQuote,
    #[error("{0:?} is not found, or cannot be run; a script may need its interpreter, as in \"python3 mouse.py\"")]
    NotFound(String),
}

impl FromStr for Command {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text).ok_or(CommandError::OpenQuote)?.into_iter();
        let name = words.next().ok_or(CommandError::Empty)?;
        let program = which::which(&name).map_err(|_| CommandError::NotFound(name))?;
        Ok(Self { program, arguments: words.collect(), is_verbose: false })
    }
}
