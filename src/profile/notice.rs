//! What the player must be told about their files.

use std::path::PathBuf;

/// The messages here go to standard error. The window has its own, in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("a damaged file was moved to {}", .0.display())]
    MovedAside(PathBuf),
    #[error("{} is from a newer version of Maze Race, and is left as it is", .0.display())]
    Newer(PathBuf),
    #[error("cannot save: {0}")]
    CannotSave(String),
    #[error("the setting {0} is not valid, so its default is used")]
    BadSetting(String),
}
