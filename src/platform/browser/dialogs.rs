//! Asks the player for a file, or for the text on the clipboard.

use std::path::{Path, PathBuf};

use bevy_egui::EguiClipboard;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    async fn choose_file() -> JsValue;
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste() -> Option<String>;
}

/// Returns the name under which [`fs`](super::fs) has the chosen file.
pub async fn file_to_open(_: PathBuf) -> Option<PathBuf> {
    choose_file().await.as_string().map(PathBuf::from)
}

/// Returns the name unchanged, because the browser decides where a download goes.
pub async fn file_to_save(name: PathBuf) -> Option<PathBuf> {
    Some(name)
}

/// Returns only the file's name, so that nothing that the player types can name a stored file.
pub fn complete_path(typed: &Path, _: Option<&Path>) -> PathBuf {
    typed.file_name().unwrap_or_default().into()
}

/// Asks the player to paste into a prompt. Most browsers let no page read the clipboard by itself.
pub fn paste(_: &mut EguiClipboard) -> Option<String> {
    ask_for_paste()
}
