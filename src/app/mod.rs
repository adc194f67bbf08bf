//! Assembles the window, and does what belongs to no one screen: frame pacing, diagnostics, quitting.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod direct_drawing;
#[cfg(any(test, target_family = "wasm"))]
mod golden;
mod language;
mod launch;
mod preferences;
mod quit;
mod resting;
mod statistics;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
pub use launch::FirstScreen;

use crate::{
    game, input, jobs, matches, screens, sound, view, widgets,
    words::{Toasts, Words},
};

/// Adds every part of the game that can run without a real window, as it does in the tests.
fn plugin(app: &mut App) {
    app.init_resource::<Words>().init_resource::<Toasts>();
    app.add_plugins((game::plugin, view::plugin, input::plugin, jobs::plugin, matches::plugin, screens::plugin));
    app.add_plugins((preferences::plugin, resting::plugin, statistics::plugin, quit::plugin));
}

/// Adds the parts that need a real window.
fn window_plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, language::plugin, direct_drawing::plugin, sound::plugin));
}
