//! The command that starts a program. The command is split into words here, and no shell ever sees it.

use std::{
    iter,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use super::syntax::Syntax;
use crate::platform;

/// An executable that was found, and its arguments. Parsing follows the quoting rules of this system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<String>,
    /// Whether the program's standard error is copied to our own as it arrives.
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
        let mut words = Syntax::NATIVE.split(text)?.into_iter();
        let name = words.next().ok_or(CommandError::Empty)?;
        let program = platform::process::find(&name).ok_or(CommandError::NotFound(name))?;
        Ok(Self { program, arguments: words.collect(), is_verbose: false })
    }
}

impl Command {
    /// Returns text that parses to this command from any working folder, so that it can be remembered.
    ///
    /// The executable gets its full path, and so does each argument that names something in the working folder.
    /// Symbolic links are not followed, because the `python` of a virtual environment is one.
    /// Returns `None` if a path cannot be written as text, because it is not Unicode or the working folder is gone.
    pub fn text_with_full_paths(&self) -> Option<String> {
        let arguments = self.arguments.iter().map(|argument| {
            if is_existing_relative_path(argument) { full_path(Path::new(argument)) } else { Some(argument.clone()) }
        });
        let words: Option<Vec<String>> = iter::once(full_path(&self.program)).chain(arguments).collect();
        Some(Syntax::NATIVE.join(&words?))
    }
}

/// Whether `argument` is the relative path of a file or folder that exists. A folder counts only if it is written as a
/// path, such as `.` or `build/classes`. A bare word that happens to be a folder's name usually means something else,
/// as in `python3 -m mouse`.
fn is_existing_relative_path(argument: &str) -> bool {
    let path = Path::new(argument);
    let is_written_as_path = matches!(argument, "." | "..") || argument.contains(path::is_separator);
    path.is_relative() && (path.is_file() || is_written_as_path && path.is_dir())
}

fn full_path(path: &Path) -> Option<String> {
    path::absolute(path).ok()?.into_os_string().into_string().ok()
}

#[cfg(test)]
mod tests {
    use std::env;

    use super::*;

    fn with_full_paths(text: &str) -> Command {
        let command: Command = text.parse().unwrap();
        command.text_with_full_paths().unwrap().parse().unwrap()
    }

    #[test]
    fn a_command_is_split_into_words_and_nothing_in_it_is_expanded() {
        let command: Command = r#"cargo "a b" $HOME *;x"#.parse().unwrap();
        assert_eq!(command.arguments, ["a b", "$HOME", "*;x"]);
    }

    #[test]
    fn a_command_without_an_executable_is_refused() {
        assert_eq!(" ".parse::<Command>(), Err(CommandError::Empty));
        assert_eq!("no-such-mouse 1".parse::<Command>(), Err(CommandError::NotFound("no-such-mouse".into())));
    }

    /// Cargo runs tests in the package's folder, where `docs` is a folder and `Cargo.toml` is a file.
    #[test]
    fn files_and_folders_get_full_paths_and_other_arguments_stay_as_they_are() {
        let here = env::current_dir().unwrap();
        let command = with_full_paths(r#"cargo docs/flood_fill.py Cargo.toml ./docs . docs missing.py "a b" -v"#);
        let (paths, others) = command.arguments.split_at(4);
        let paths: Vec<&Path> = paths.iter().map(Path::new).collect();
        assert_eq!(paths, ["docs/flood_fill.py", "Cargo.toml", "docs", ""].map(|name| here.join(name)));
        assert_eq!(others, ["docs", "missing.py", "a b", "-v"]);
    }

    #[test]
    fn the_text_names_the_executable_by_its_full_path_and_does_not_change_again() {
        let text = "cargo Cargo.toml".parse::<Command>().unwrap().text_with_full_paths().unwrap();
        let executable = PathBuf::from(&Syntax::NATIVE.split(&text).unwrap()[0]);
        assert!(executable.is_absolute() && executable.is_file(), "{text}");
        assert_eq!(text.parse::<Command>().unwrap().text_with_full_paths(), Some(text));
    }

    #[cfg(unix)]
    #[test]
    fn a_relative_executable_gets_its_full_path_and_a_link_is_not_followed() {
        assert_eq!(with_full_paths("./scripts/play").program, env::current_dir().unwrap().join("scripts/play"));

        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("my python");
        std::os::unix::fs::symlink("/bin/sh", &link).unwrap();
        assert_eq!(with_full_paths(&format!("'{}'", link.display())).program, link);
    }
}
