//! What differs between the desktop and the browser.
//!
//! `desktop` and `browser` have the same modules, with the same functions, and exactly one of the two is compiled. The
//! rest of the game calls those functions, or reads [`ABILITIES`], and never asks which platform it is on.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::PathBuf;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use web_time::Instant;

/// What a platform lets the game do. The screens leave out whatever it cannot.
pub struct Abilities {
    pub runs_programs: bool,
    /// Whether the game can host a room, and search for rooms on the local network.
    pub hosts_rooms: bool,
    /// Whether the player can name a file by its path. Otherwise a file is chosen in a dialog, or saved as a download.
    pub has_paths: bool,
    /// Whether the game has a window of its own, which it can close.
    pub owns_its_window: bool,
}

/// The folders in which the game keeps its files, and those in which it puts files for the player.
pub struct StandardFolders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub downloads: PathBuf,
    pub documents: PathBuf,
}

/// Why files that have been written have not reached lasting storage. On the desktop, the write itself fails instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
pub enum StorageTrouble {
    Refused,
    Full,
}

/// A font file, and the index of the wanted face in it.
pub struct FontFace {
    pub bytes: Vec<u8>,
    pub index: u32,
}

/// A control on the screen, as it is described to the page round the game.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct ControlDescription {
    pub label: String,
    /// The left, the top, the width and the height, in logical pixels.
    pub bounds: [f32; 4],
    /// The content, if the control is a text field.
    pub text: Option<String>,
}
