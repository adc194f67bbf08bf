//! The desktop, which has files, threads and processes.

#[cfg(feature = "game")]
pub mod background;
#[cfg(feature = "game")]
pub mod dialogs;
#[cfg(feature = "game")]
pub mod fonts;
pub mod fs;
#[cfg(feature = "game")]
pub mod page;
pub mod process;
mod save;
#[cfg(feature = "game")]
pub mod sqlite;

use super::Abilities;

pub const ABILITIES: Abilities =
    Abilities { runs_programs: true, hosts_rooms: true, has_paths: true, owns_its_window: true };
