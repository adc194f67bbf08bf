//! The Records screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Screen,
    files::{self, Errand},
    watching,
};
use crate::{
    storage::Profile,
    ui::records::{self, Action, Browsing},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_records.run_if(in_state(Screen::Records)));
}

fn show_records(mut commands: Commands, mut screens: Screens, profile: Res<Profile>, mut browsing: Local<Browsing>) {
    if let Some(action) = screens.show("records", |page| records::show(page, &profile.records, &mut browsing)) {
        commands.run_system_cached_with(act, action);
    }
}

pub(super) fn act(In(action): In<Action>, mut commands: Commands) {
    match action {
        Action::Watch(round) => commands.run_system_cached_with(watching::watch_own, round),
        Action::OpenReplay => commands.run_system_cached_with(files::begin, Errand::Replay),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}
