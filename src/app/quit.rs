//! Ends the program, but not behind the back of unsaved work.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    matches::MatchStep,
    screens::{Quit, lab::OnceSaved},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(OnceSaved::Exit));
    let quit = |mut commands: Commands| commands.trigger(Quit);
    app.add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>).after(MatchStep::Record));
}
