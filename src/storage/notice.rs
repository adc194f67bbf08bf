//! What the player must be told about their files.

use std::path::{Path, PathBuf};

use crate::{formats::Message, platform::StorageTrouble};

/// A problem with the player's files, or its end. The texts here go to standard error; the window has its own, in the
/// player's language.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Notice {
    #[error("a damaged file was moved to {}", .0.display())]
    MovedAside(PathBuf),
    #[error("{} is from a newer version of Maze Race, and is left as it is", .0.display())]
    Newer(PathBuf),
    #[error("{} does not verify, so it is left out of the rebuilt records", .0.display())]
    NotCounted(PathBuf),
    #[error("cannot save: {0}")]
    CannotSave(Message),
    #[error("saving works again")]
    SavingAgain,
    #[error("cannot lock {0}; run only one copy of the game at a time")]
    CannotLock(Message),
    #[error("another profile is named {0:?}")]
    NameTaken(String),
    #[error("the setting {0} is not valid, so its default is used")]
    BadSetting(String),
    #[error("a pack has been left out: {0}")]
    UnreadablePack(Message),
}

impl Notice {
    pub(super) fn cannot_save(path: &Path, cause: impl Into<Message>) -> Self {
        Self::CannotSave(cause.into().in_file(path))
    }
}

impl From<StorageTrouble> for Notice {
    fn from(trouble: StorageTrouble) -> Self {
        Self::CannotSave(match trouble {
            StorageTrouble::Refused => Message::new("stored-browser-refuses"),
            StorageTrouble::Full => Message::new("stored-browser-full"),
        })
    }
}
