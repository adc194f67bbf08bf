//! Ends the program when the player quits or closes the window, after asking about unsaved work in the Workshop.
//!
//! The game cannot ask on Cmd+Q on macOS: winit learns of it only once macOS has decided to end the application. Bevy
//! then clears the world, which drops the `Profile`, and that saves the match and the unsaved work.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    matches::MatchStep,
    screens::{Quit, workshop::AfterSaveRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(AfterSaveRequest::Exit));
    let quit = |mut commands: Commands| commands.trigger(Quit);
    app.add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>).after(MatchStep::Record));
}
