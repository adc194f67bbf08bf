//! The screens, each in a folder of its own. A screen's `mod.rs` registers its systems and carries out its actions. Its
//! `draw.rs` draws a model and returns the action that the player chose.

pub mod campaign;
pub mod editor;
mod ending;
pub mod files;
mod first_keys;
pub mod join;
pub mod lab;
pub mod links;
pub mod loading;
pub mod lobby;
pub mod menu;
mod navigation;
pub mod packs;
mod pause;
pub mod profiles;
pub mod records;
pub mod replay;
pub mod room;
pub mod round;
pub mod rush;
mod settings;
mod sharing;
#[cfg(test)]
mod tests;
pub mod workshop;

use bevy::prelude::*;
pub use navigation::{Home, LevelEntered, Quit, ResultLeftForReplay, RoundState, RushState, Screen, WatchReplay};
pub use sharing::{CopyText, SavePack, SaveResults, SaveRun, Saving};

pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, sharing::plugin, links::plugin));
    app.add_plugins((menu::plugin, loading::plugin, round::plugin, pause::plugin, replay::plugin));
    app.add_plugins((records::plugin, settings::plugin, lab::plugin, files::plugin));
    app.add_plugins((campaign::plugin, ending::plugin, lobby::plugin, profiles::plugin, rush::plugin));
    app.add_plugins((join::plugin, room::plugin, packs::plugin, workshop::plugin, editor::plugin));
}
