//! Asks the player for a file, or for the text on the clipboard.

use std::path::{Path, PathBuf};

use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

/// Opens the desktop's dialog at `start`, and returns the file that the player has chosen to open.
pub async fn file_to_open(start: PathBuf) -> Option<PathBuf> {
    Some(dialog_at(&start).pick_file().await?.path().to_owned())
}

/// Opens the desktop's dialog at `start`, and returns the file that the player has agreed to write.
pub async fn file_to_save(start: PathBuf) -> Option<PathBuf> {
    Some(dialog_at(&start).save_file().await?.path().to_owned())
}

fn dialog_at(start: &Path) -> AsyncFileDialog {
    let dialog = AsyncFileDialog::new().set_file_name(start.file_name().unwrap_or_default().display().to_string());
    start.parent().into_iter().fold(dialog, AsyncFileDialog::set_directory)
}

/// Returns a typed path in full, with `~` replaced by the home folder. A relative path is taken from `folder`, or else
/// from the working folder, as a path on the command line is.
pub fn complete_path(typed: &Path, folder: Option<&Path>) -> PathBuf {
    match (typed.strip_prefix("~"), std::env::home_dir(), folder) {
        (Ok(rest), Some(home), _) => home.join(rest),
        (.., Some(folder)) => folder.join(typed),
        _ => std::path::absolute(typed).unwrap_or_default(),
    }
}

pub fn paste(clipboard: &mut EguiClipboard) -> Option<String> {
    clipboard.get_text()
}
