//! The screen that follows the last level of the campaign.

pub mod draw;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Screen;
use crate::{records::standings::Campaign, sound::Cue, storage::Profile, widgets::Screens};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), |mut cues: MessageWriter<Cue>| _ = cues.write(Cue::Fanfare));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Ending)));
}

fn show(mut commands: Commands, mut screens: Screens, profile: Res<Profile>) {
    if screens.show("ending", |page| draw::show(page, &Campaign::of(&profile.records))) {
        commands.set_state(Screen::Campaign);
    }
}
