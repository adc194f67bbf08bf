//! The browser, which has one thread and no file system. The JavaScript that this module calls is in `assets/web`.

pub mod background;
pub mod dialogs;
pub mod fonts;
pub mod fs;
pub mod page;
pub mod process;
pub mod sqlite;

use super::Abilities;

pub const ABILITIES: Abilities =
    Abilities { runs_programs: false, hosts_rooms: false, has_paths: false, owns_its_window: false };
