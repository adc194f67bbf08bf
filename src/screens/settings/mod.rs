//! The Settings screen.

pub mod draw;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use draw::Editing;

use super::Screen;
use crate::{
    settings::{Key, Settings},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Settings)));
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut settings: ResMut<Settings>,
    mut editing: Local<Editing>,
    mut keys: MessageReader<KeyboardInput>,
) {
    let presses = keys.read().filter(|key| key.state.is_pressed() && !key.repeat);
    let pressed = presses.filter_map(|key| Key::at(key.key_code)).last();
    if screens.show("settings", |page| draw::show(page, &mut settings, &mut editing, pressed)) {
        commands.set_state(Screen::Menu);
    }
}
